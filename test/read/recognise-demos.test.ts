import { describe, expect, test } from "vitest";
import { findBoard, findMaze, solve } from "../../src/index.js";
import { bookOf } from "../../src/map/grid-sheet.js";
import { Sheet } from "../../src/sheet/sheet.js";
import { BLACK, drawingEdit, drawnBook, linesOf, WHITE, workbookOf } from "../support/drawing.js";

const fill = (color, value = undefined) => ({ format: { fill: color }, value });
const route = async (book, options = {}) => {
  const drawn = await findMaze(await book, options);
  const { start, end, steps } = solve(drawn);
  return { sheet: drawn.sheet, start, end, steps };
};
const FIELD_KEY = { ".": WHITE, S: fill(0xffffff, "Start"), E: fill(0xffffff, "End") };
const BINARY_KEY = { 0: { value: 0 }, 1: { value: 1 }, S: { value: "S" }, E: { value: "E" } };
const MAZE = `
  # #######
  # #     #
  # # ### #
  #   #   #
  ### # ###
  #   #   #
  ####### #`;

describe("an open field", () => {
  test.each([
    ["a bent wall", ["...###....", ".....#....", ".S...#..E.", ".....#....", ".....###.."], 13],
    ["a solid block", ["....###...", "....###...", ".S..###.E.", "....###...", "....###..."], 13],
    ["a room with a door", ["...####...", "...#..#...", ".S....#.E.", "...#..#...", "...####..."], 13],
  ])("%s is an obstacle, and no frame", async (_, rows, steps) => {
    const bare = "..........";
    const book = drawnBook([bare, bare, ...rows, bare, bare], { key: FIELD_KEY });
    expect(await route(book)).toMatchObject({ start: "C6", end: "J6", steps });
  });

  test("distances are neither walls nor rulers", async () => {
    const [sheet, size] = [new Sheet("Sheet1"), 12];
    const blue = sheet.styles.push({ fill: 0x0070c0, borders: [null, null, null, null] }) - 1;
    for (let row = 0; row < size; row++) {
      for (let column = 0; column < size; column++) {
        const isWall = column === 6 && row > 1 && row < 11;
        const distance = column < 6 ? Math.abs(row - 5) + column : Math.min(4 + Math.abs(row - 1), 17 - row) + column;
        sheet.setCell(row, column, isWall ? blue : 0, sheet.valueId(isWall ? null : distance));
      }
    }
    expect(await route(bookOf(sheet), { start: "A6", end: "L6" })).toMatchObject({ steps: 19 });
  });

  test("a route that someone drew is no wall", async () => {
    const drawing = `
      ############
      #.*******..#
      #.*.###.*..#
      #.*...#.*..#
      #.S...#.E..#
      #.....#....#
      #.....###..#
      #..........#
      ############`;
    const book = drawnBook(drawing, { key: { ...FIELD_KEY, "*": fill(0xffff00) } });
    expect(await route(book)).toMatchObject({ steps: 12 });
  });

  test("a corridor along the edge of a small grid is not outside", async () => {
    const book = drawnBook(["S1000", "01010", "01010", "0001E"], { key: BINARY_KEY });
    expect(await route(book)).toMatchObject({ start: "B2", end: "F5", steps: 13 });
  });
});

describe("ends at the frame", () => {
  test.each([0x000000, 0xffc000])("letters typed onto a frame of colour %i are its doors", async (color) => {
    const rows = linesOf(MAZE).map((line, row) => line.replace(" ", { 0: "S", 6: "E" }[row] ?? " "));
    const key = { "#": fill(color), S: fill(color, "S"), E: fill(color, "E") };
    expect(await route(drawnBook(rows, { key }))).toMatchObject({ start: "C2", end: "I8", steps: 20 });
  });

  test("a cell given just outside a gap means the gap", async () => {
    const drawn = await findMaze(await drawnBook(MAZE), { start: "I9", end: "C1" });
    expect(solve(drawn)).toMatchObject({ start: "I8", end: "C2", steps: 20 });
    expect(drawn.warnings).toContain("The start, I9, is just outside the maze, so the gap at I8 was taken.");
    await expect(findMaze(await drawnBook(MAZE), { start: "E1" })).rejects.toThrow("is outside the maze");
  });
});

test("a picture on the first sheet gives way to a maze on the second", async () => {
  const face = ["  ####  ", " #    # ", "# #  # #", "#      #", "# #  # #", "#  ##  #", " #    # ", "  ####  "];
  const book = workbookOf(drawingEdit(face, { sheet: "Title" }), drawingEdit(MAZE, { sheet: "Level" }));
  expect(await route(book)).toMatchObject({ sheet: "Level", steps: 20 });
});

describe("a Puzzle X board", () => {
  const key = { ".": WHITE, "#": BLACK, "~": fill(0x9bc2e6), 0: fill(0xffffff, 0) };
  const rows = ["#..#", ".#..", "..#.", "#..."];
  const framed = (edge, right = edge) => {
    const line = edge.repeat(5) + right;
    return [line, ...rows.map((row) => edge + row + right), line];
  };

  test.each([
    ["a black frame", framed("#"), "C3:F6"],
    ["a coloured canvas", framed("~", "~~~~"), "C3:F6"],
    ["a row of counts", [...rows, "0000"], "B2:E5"],
    ["counts both ways", [...rows.map((row) => `${row}0`), "0000."], "B2:E5"],
  ])("is read without %s", async (_, drawing, range) => {
    expect((await findBoard(await drawnBook(drawing, { key }))).range).toBe(range);
  });
});
