import { describe, expect, test } from "vitest";
import { findMaze, generate, mazeJson, openFile, solve } from "../../src/index.js";
import { drawnBook } from "../support/drawing.js";

const textBook = (...rows) => openFile(Buffer.from(rows.join("\n")));
const solved = async (book, options) => solve(await findMaze(await book, options), options);

describe("a wall that is given", () => {
  test.each([0, -1, 999])("stays a wall among prices: %i", async (wall) => {
    const book = textBook(`1,${wall},1`, `2,${wall},2`, "3,4,5");
    const trip = await solved(book, { cost: "value", wall: String(wall), start: "A1", end: "C1" });
    expect([trip.path.join(), trip.cost]).toEqual(["A1,A2,A3,B3,C3,C2,C1", 17]);
  });

  test("stays a wall among arrows", async () => {
    const book = textBook("S,>,E", "v,>,^", ">,.,^");
    const trip = await solved(book, { arrows: true, wall: "v", range: "A1:C3" });
    expect((await findMaze(await book, { arrows: true, wall: "v", range: "A1:C3" })).grid.cells[1][0]).toBe("#");
    expect(trip.steps).toBe(2);
  });

  test("is refused when a rule makes floor of it", async () => {
    const book = textBook("#####", "#S~E#", "#...#", "#####");
    await expect(solved(book, { wall: ["#", "~"], cost: "~=5" })).rejects.toThrow('"~" cannot be both walls and');
  });

  test("is named when no cell looks like it", async () => {
    const { warnings } = await findMaze(await textBook("#####", "#S~E#", "#...#", "#####"), { wall: ["#", "rde"] });
    expect(warnings).toEqual([expect.stringContaining('looks like "rde"')]);
  });

  test("as two kinds of border is both", async () => {
    const line = (color) => ({ format: { borders: [undefined, { weight: "thin", color }] } });
    const book = drawnBook(["r   ", "r b ", "  b "], { key: { r: line(0xff0000), b: line(0x0000ff) } });
    const options = { range: "B2:E4", boundary: "area", start: "B2", end: "E4", wall: ["borders:red", "borders:blue"] };
    expect((await solved(book, options)).steps).toBe(9);
  });
});

test.each([{ wall: "black" }, { range: "B2:C3" }, { boundary: "frame" }, { sheet: "Other" }])(
  "a .maze.json refuses %j",
  async (options) => {
    const book = await textBook(mazeJson(generate({ size: 4 })));
    await expect(findMaze(book, options)).rejects.toThrow(`"${Object.keys(options)[0]}"`);
  },
);
