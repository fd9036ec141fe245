import { expect, test } from "vitest";
import { findMaze, findMazes, solve } from "../../src/index.js";
import { BLACK, drawingEdit, drawnBook, TWO_WAYS, workbookOf } from "../support/drawing.js";

// Each "?" is a wall that looks a little unlike the rest. Taken for floor, it opens a short cut.
const MAZE = [
  "###########",
  "#S  ?   ? #",
  "### # # # #",
  "#   # # # #",
  "# ### # ? #",
  "# ?   #   #",
  "# # ##### #",
  "#   #E    #",
  "###########",
];
const STEPS = 34;

async function readingOf(book) {
  const drawn = await findMaze(book);
  return { range: drawn.range, steps: solve(drawn).steps };
}

test.each([
  ["another dark grey", { "#": { format: { fill: 0x262626 } }, "?": { format: { fill: 0x404040 } } }],
  ["a sign that was not coloured", { "#": { value: "X", format: { fill: 0x0070c0 } }, "?": { value: "X" } }],
])("a few walls in %s are walls too", async (_, key) => {
  expect(await readingOf(await drawnBook(MAZE, { key }))).toEqual({ range: "B2:L10", steps: STEPS });
});

test("a few dark grey cells among black ones are more likely walls than floor", async () => {
  const [drawn] = await findMazes(await drawnBook(MAZE, { key: { "?": { format: { fill: 0x404040 } } } }));
  expect(drawn.reading).toMatch(/^Walls are black or dark grey/);
});

test("a sign among prices is the wall, with no warning", async () => {
  const priced = MAZE.map((line, row) =>
    line.replaceAll(" ", (_, column) => String(1 + ((row * 7 + column * column) % 5))),
  );
  const key = Object.fromEntries([1, 2, 3, 4, 5].map((value) => [value, { value }]));
  const drawn = await findMaze(await drawnBook(priced, { key: { ...key, "#": { value: "X" }, "?": { value: "X" } } }));
  expect([solve(drawn).steps, drawn.warnings]).toEqual([STEPS, []]);
});

test("a table of the ends beside a maze does not mark them", async () => {
  const [green, red] = [0x00ff00, 0xff0000].map((fill) => ({ format: { fill } }));
  const open = MAZE.slice(1, -1).map((line) => line.slice(1));
  const maze = drawingEdit(open, { at: "C3", key: { "?": BLACK, S: green, E: red } });
  const table = drawingEdit(["S12", "E34"], {
    at: "N4",
    key: Object.fromEntries([1, 2, 3, 4].map((value) => [value, { value }])),
  });
  const drawn = await findMaze(await workbookOf(maze, table));
  expect(solve(drawn)).toMatchObject({ start: "C3", end: "G9", steps: STEPS });
});

test("where thin spacers cross, a bare cell is wall only if a wall touches it", async () => {
  const spacers = [" # # # ", "#S    #", "     # ", "#     #", " #     ", "#    E#", " # # # "];
  const drawn = await findMaze(await drawnBook(spacers), { range: "B2:H8", wall: ["black", "corners"] });
  expect(solve(drawn, { end: "D4" }).steps).toBe(2);
  expect(() => solve(drawn, { end: "F4" })).toThrow(/wall/);
});

test("a colour that is left out of the walls is named once", async () => {
  const key = { "?": { format: { fill: 0xffff00 } } };
  const { reading } = await findMaze(await drawnBook(MAZE, { key }), { wall: ["coloured", "not:yellow"] });
  expect(reading.match(/yellow/g)).toHaveLength(1);
});

const GAPPED = ["# #######", "# #     #", "# # ### #", "#   #   #", "### # ###", "#   #   #", "####### #"];

test("with one end inside and two gaps, the gap that was taken gets a warning", async () => {
  const { warnings } = await findMaze(await drawnBook(GAPPED.with(5, "#S  #   #")));
  expect(warnings).toEqual([expect.stringContaining("No word marks the end, so we took I8")]);
});

test("the green and the red of a colour scale get a warning when they are taken for the ends", async () => {
  const shades = [0x00b050, ...Array.from({ length: 9 }, (_, at) => 0xffff00 + 22 * at), 0xff0000];
  const key = Object.fromEntries(shades.map((fill, at) => ["abcdefghijk"[at], { value: at, format: { fill } }]));
  const drawn = await findMaze(await drawnBook(["#######", "#abcde#", "#####f#", "#kjihg#", "#######"], { key }));
  expect(drawn.warnings).toContainEqual(
    expect.stringContaining("No word marks the start or end, so we took C3 and C5"),
  );
});

test("a red bar among grey ones is named, since it changes the route", async () => {
  const bars = ["  r   #    ", ...Array(4).fill("  r # #  # "), "    #    # "];
  const key = { r: { format: { fill: 0xff0000 } }, "#": { format: { fill: 0xa6a6a6 } } };
  const drawn = await findMaze(await drawnBook(bars, { key }), { start: "B2", end: "L7" });
  expect(drawn.warnings).toContainEqual(expect.stringMatching(/red .*(also|not):#FF0000/));
});

test.each(["a", "b"])("a legend says which of two colours is the wall: %s", async (sample) => {
  const key = { ...TWO_WAYS.key, w: { value: "Wall" } };
  const legend = drawingEdit([`${sample}w`], { key, at: "M3" });
  const [drawn] = await findMazes(await workbookOf(drawingEdit(TWO_WAYS.drawing, { key }), legend), { range: "B2:K8" });
  expect(drawn.reading).toMatch(sample === "a" ? /^Walls are [^,]*#00B0F0/ : /^Walls are [^,]*#E26B0A/);
});

test.each([
  ["ab", "C3", "G9"],
  ["ba", "G9", "C3"],
])("a legend says which of two lone colours is the start: %s", async ([first, second], start, end) => {
  const [a, b] = [0x3366ff, 0xffc000].map((fill) => ({ format: { fill } }));
  const maze = drawingEdit(MAZE, { key: { "?": BLACK, S: a, E: b } });
  const legend = drawingEdit([`${first}S`, `${second}E`], { at: "N3", key: { a, b } });
  expect(solve(await findMaze(await workbookOf(maze, legend)))).toMatchObject({ start, end });
});

test("a named end that a range leaves out, beyond an open edge, gets a warning", async () => {
  const book = await drawnBook(["   #   ", " # # # ", " #   # ", "D      "], { key: { D: { value: "Dock" } } });
  const { warnings } = await findMaze(book, {
    range: "B2:H4",
    wall: "black",
    boundary: "area",
    start: "Dock",
    end: "H4",
  });
  expect(warnings).toEqual([expect.stringContaining('"Dock", is just outside B2:H4')]);
});
