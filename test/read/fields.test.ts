import { expect, test } from "vitest";
import { findMaze, solve } from "../../src/index.js";
import { drawingEdit, workbookOf } from "../support/drawing.js";

const filled = (fill) => ({ format: { fill } });
const answerOf = async (rows, key, options = {}) => {
  const drawn = await findMaze(await workbookOf(drawingEdit(rows, { at: "B2", key })), options);
  const { start, end, steps } = solve(drawn);
  return { range: drawn.range, start, end, steps };
};

test("a field of obstacles is read whole, without the legend and the table beside it", async () => {
  const rows = [
    "S                          ",
    " #### #### ####    #W  MNO ",
    " #### #### ####    gT  123 ",
    " #### #### ####    rU  213 ",
    "                       321 ",
    "      #### ####        123 ",
    "      #### ####        213 ",
    "                       321 ",
    " #### #### ####        123 ",
    " #### #### ####        213 ",
    "                       321 ",
    "                 E         ",
  ];
  const words = { W: "Wall", T: "Start", U: "End", M: "Month", N: "Cost", O: "Stock", 1: 10, 2: 25, 3: 31 };
  const texts = Object.fromEntries(Object.entries(words).map(([sign, value]) => [sign, { value }]));
  const key = { ...texts, g: filled(0x00ff00), r: filled(0xff0000) };
  expect(await answerOf(rows, key)).toEqual({ range: "B2:S13", start: "B2", end: "S13", steps: 28 });
});

test("of two copies with no frame, the one between the given ends is read alone", async () => {
  const bars = [" #   # ", ...Array(6).fill(" # # # "), "   #   "];
  const answer = await answerOf([...bars, "", ...bars], {}, { start: "B2", end: "H9" });
  expect(answer).toEqual({ range: "B2:H9", start: "B2", end: "H9", steps: 27 });
});

const WINDING = [
  "#########",
  "#S#     #",
  "# # ### #",
  "# # #   #",
  "# # # ###",
  "# # #   #",
  "#   ###E#",
  "#########",
];

test("an end may be a colour of the same name as the walls", async () => {
  const key = { "#": filled(0x0070c0), S: filled(0x3366ff), E: filled(0xcc66ff) };
  expect(await answerOf(WINDING, key)).toMatchObject({ start: "C3", end: "I8", steps: 25 });
});

test("a few red bricks among walls of many colours are no way through", async () => {
  const rows = ["abcdabcda", "bSr     b", "c a brd c", "d r c   d", "a c d abc", "b d r   d", "c   abcEa", "dabcdabcd"];
  const fills = { a: 0x002060, b: 0x7030a0, c: 0x404040, d: 0x0070c0, r: 0xc00000 };
  const key = Object.fromEntries(Object.entries(fills).map(([sign, fill]) => [sign, filled(fill)]));
  expect(await answerOf(rows, key)).toMatchObject({ start: "C3", end: "I8", steps: 25 });
});
