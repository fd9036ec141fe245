import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { exportLevels, fromArray, generate, levelFiles, openFile, solve } from "../../src/index.js";
import { BLACK, drawingEdit, drawnBook, workbookOf } from "../support/drawing.js";
import { sampleOf } from "../support/samples.js";
import { expectValid } from "../support/validate.js";

const fill = (color, value = undefined) => ({ value, format: { fill: color } });
const [BLUE, GOLD, PURPLE] = [0x00b0f0, 0xffd400, 0x7030a0];
const ROOM = ["#########", "#o  #  ~#", "# # # # #", "# #   #o#", "# ##### #", "#  ~    #", "#########"];
const KEY = { o: fill(GOLD), "~": fill(BLUE) };
const room = (options = {}) => drawingEdit(ROOM, { key: KEY, ...options });
const table = (rows, at, sheet = "Sheet1") => {
  const key = Object.fromEntries(rows.flat().map((change, index) => [String.fromCharCode(97 + index), change]));
  const lines = rows.map((row, y) => row.map((_, x) => String.fromCharCode(97 + y * row.length + x)).join(""));
  return drawingEdit(lines, { key, at, sheet });
};
const coded = (codes, drawing = ROOM) => drawing.map((line) => [...line].map((sign) => codes[sign]));
const levelIn = async (book, options = {}) => (await exportLevels(await book, options)).levels[0];
const namesIn = ({ legend }) => Object.fromEntries(legend.map(({ code, name }) => [code, name]));
const textBook = (text) => openFile(Buffer.from(text));

describe("a tile's code", () => {
  const NAMED = [
    ["Wall", 0, 9],
    ["Pellet", GOLD, 4],
    ["Pool", BLUE, 12],
  ];
  test.each(
    Object.entries({
      "in its sample": NAMED.map(([name, color, code]) => [fill(color, code), { value: name }]),
      "before its sample": NAMED.map(([name, color, code]) => [{ value: code }, fill(color), { value: name }]),
      "after its name": NAMED.map(([name, color, code]) => [fill(color), { value: name }, { value: code }]),
    }),
  )("comes from a legend that has it %s", async (_, legend) => {
    const level = await levelIn(workbookOf(room(), table(legend, "M2")));
    expect(level.rows).toEqual(coded({ "#": 9, " ": 0, o: 4, "~": 12 }));
    expect(namesIn(level)).toEqual({ 0: "Floor", 4: "Pellet", 9: "Wall", 12: "Pool" });
  });

  test("comes from a legend on another sheet", async () => {
    const legend = NAMED.map(([name, color, code]) => [fill(color, code), { value: name }]);
    expect((await levelIn(workbookOf(room(), table(legend, "A1", "Key")))).rows[1][1]).toBe(4);
  });

  test("is the user's before the legend's, and the legend's before the cell's", async () => {
    const legend = NAMED.map(([name, color, code]) => [fill(color), { value: name }, { value: code }]);
    const key = { ...KEY, o: fill(GOLD, 77) };
    const book = await workbookOf(room({ key }), table(legend, "M2"));
    expect((await levelIn(book, { code: { pool: 30 } })).rows).toEqual(coded({ "#": 9, " ": 0, o: 4, "~": 30 }));
  });

  test("is otherwise the number in the cell, 0 for floor, 1 for wall, or a free number", async () => {
    const { rows } = await levelIn(drawnBook(ROOM, { key: { ...KEY, o: { value: 2 } } }));
    expect(rows).toEqual(coded({ "#": 1, " ": 0, o: 2, "~": 3 }));
  });

  test("is the same in every level, whether they are exported together or apart", async () => {
    const second = ROOM.map((line) => line.replaceAll("~", "k"));
    const book = await workbookOf(
      room({ sheet: "One" }),
      drawingEdit(second, { key: { ...KEY, k: fill(PURPLE) }, sheet: "Two" }),
    );
    const { levels } = await exportLevels(book, { all: true });
    expect(new Set([levels[0].rows[1][7], levels[1].rows[1][7], levels[0].rows[1][1]]).size).toBe(3);
    expect(levels[1].rows[1][1]).toBe(levels[0].rows[1][1]);
    for (const { sheet, rows } of levels) expect((await levelIn(book, { sheet })).rows).toEqual(rows);
  });

  test("tells a door A from its key a", async () => {
    const { rows } = await levelIn(fromArray(["#a.A#"], { wall: "#" }), { code: ["A=7", "a=8"] });
    expect(rows).toEqual([[1, 8, 0, 7, 1]]);
  });

  test.each(["pink=3", "blue", "blue=1.5"])("%s is refused", async (code) => {
    await expect(levelIn(workbookOf(room()), { code })).rejects.toMatchObject({ code: "bad-option" });
  });
});

test("all levels come in sheet order and then reading order, each with its ends", async () => {
  const marked = ROOM.with(1, "#S  #  E#");
  const book = await workbookOf(
    room({ sheet: "Z", at: "B12" }),
    drawingEdit(marked, { key: KEY, sheet: "Z" }),
    room({ sheet: "A" }),
  );
  const { levels } = await exportLevels(book, { all: true });
  expect(levels.map(({ sheet, range, start, ends }) => [sheet, range, start, ends])).toEqual([
    ["Z", "B2:J8", [1, 1], [[1, 7]]],
    ["Z", "B12:J18", null, []],
    ["A", "B2:J8", null, []],
  ]);
});

test("a maze of borders gives each room's walls, and its distances are those of solve", async () => {
  const maze = generate({ size: "5x6", braid: 0.5, seed: "mouse" });
  const { rows } = await levelIn(maze);
  const distances = (await levelIn(maze, { distances: true })).rows;
  for (const [row, numbers] of rows.entries()) {
    for (const [column, walls] of numbers.entries()) {
      const isShut = (to) =>
        distances[to[0]]?.[to[1]] === undefined || solve(maze, { start: [row, column], end: to }).steps > 1;
      const around = [
        [row - 1, column],
        [row, column + 1],
        [row + 1, column],
        [row, column - 1],
      ];
      expect(walls).toBe(around.reduce((sum, to, side) => sum + (isShut(to) ? 2 ** side : 0), 0));
      expect(distances[row][column]).toBe(solve(maze, { end: [row, column] }).steps);
    }
  }
});

describe("the way back", () => {
  const grids = fc
    .record({
      width: fc.integer({ min: 3, max: 9 }),
      codes: fc.uniqueArray(fc.integer({ min: -1, max: 300 }), { minLength: 2, maxLength: 30 }),
    })
    .chain(({ width, codes }) =>
      fc.array(fc.array(fc.constantFrom(...codes), { minLength: width, maxLength: width }), {
        minLength: 3,
        maxLength: 9,
      }),
    );

  test("any grid of codes, in CSV or JSON, comes back from its workbook unchanged", async () => {
    await fc.assert(
      fc.asyncProperty(grids, fc.boolean(), async (rows, isJson) => {
        const book = await textBook(isJson ? JSON.stringify({ map: rows }) : rows.join("\n"));
        const [{ content }] = await levelFiles(await exportLevels(book), "a.xlsx");
        expect((await levelIn(openFile(content))).rows).toEqual(rows);
      }),
      { numRuns: sampleOf(40) },
    );
  });

  test("a cell that is painted, or given a code, or added at the edge, is exported", async () => {
    const levels = await exportLevels(await textBook("1,1,1,1\n1,0,5,1\n1,0,0,1\n1,1,1,1"));
    const [{ content }] = await levelFiles(levels, "a.xlsx");
    await expectValid(content);
    const book = await openFile(content);
    const [sheet] = book.sheetNames;
    const wall = Number.parseInt((await levelIn(book)).legend[1].color.slice(1), 16);
    const key = { "#": fill(wall), 5: { value: 5 } };
    const edited = await book.save([drawingEdit(["", " #  ", " 5  ", "", "####"], { key, at: "A1", sheet })]);
    expect((await levelIn(openFile(edited))).rows.map((row) => row.join(""))).toEqual([
      "1111",
      "1151",
      "1501",
      "1111",
      "1111",
    ]);
  });

  test("version 1 of our JSON opens with its names and colours, and a later one is refused", async () => {
    const text = readFileSync("test/fixtures/levels-v1.json", "utf8");
    const { levels } = await exportLevels(await textBook(text), { all: true });
    const facts = ({ sheet, rows, legend }) => [
      sheet,
      rows,
      legend.map(({ code, name, color }) => [code, name, color]),
    ];
    expect(levels.map(facts)).toEqual(JSON.parse(text).levels.map(facts));
    await expect(textBook(text.replace('"version": 1', '"version": 2'))).rejects.toThrow("Update Mazesheet");
  });

  test("a ragged grid names its row", async () => {
    await expect(textBook('{"map": [[1,1,1],[1,0],[1,1,1]]}')).rejects.toThrow("Row 2");
    const { warnings } = await exportLevels(await textBook("1,1,1,1\n1,0,1\n1,0,0,1\n1,1,1,1"));
    expect(warnings).toContainEqual(expect.stringContaining("No number is in D2"));
  });
});

test("a maze of one colour needs no legend", async () => {
  const { rows } = await levelIn(drawnBook(ROOM, { key: { "#": BLACK } }));
  expect(rows).toEqual(coded({ "#": 1, " ": 0, o: 0, "~": 0 }));
});
