import { describe, expect, test } from "vitest";
import { findMaze, findMazes, solve } from "../../src/index.js";
import { bookOf, declaredSheet } from "../../src/map/grid-sheet.js";
import { SURE, TOO_CLOSE } from "../../src/read/decide.js";
import { NOT_PLAINLY_A_MAZE } from "../../src/vision/readers/reader.js";
import { drawnBook } from "../support/drawing.js";
import { findingsGiven, readingGiven, withWeights } from "./given.js";

// Blue lies on the short way, and green in a dead end.
const DRAWING = ["#########", "#S bb  E#", "# ##### #", "#       #", "#gg######", "#########"];
const key = { b: { format: { fill: 0x0070c0 } }, g: { format: { fill: 0xc6e0b4 } } };
const book = await drawnBook(DRAWING, { key });
const reading = (score, ...others) => ({ range: "B2:J7", wall: ["black", ...others], score });
const codesOf = async (readings, options) =>
  (await readingGiven(book, readings, options)).doubts.map(({ code }) => code);

describe("a rival reading", () => {
  test.each([
    [TOO_CLOSE - 0.1, ["ambiguous-walls"]],
    [TOO_CLOSE + 0.1, ["other-walls"]],
    [SURE - 0.1, ["other-walls"]],
    [SURE + 0.1, []],
  ])("with another answer, %f behind, gives %j", async (lead, codes) => {
    expect(await codesOf([reading(20, "#0070C0"), reading(20 - lead)])).toEqual(codes);
  });

  test("with the same answer is no doubt, however close", async () => {
    expect(await codesOf([reading(20, "#0070C0"), reading(20, "#0070C0", "#C6E0B4")])).toEqual([]);
  });

  test("is offered with the options that give it", async () => {
    const { drawn, doubts } = await readingGiven(book, [reading(20, "#0070C0"), reading(18)]);
    const followed = await findMaze(book, doubts[0].remedies[0].options);
    expect([solve(drawn).steps, solve(followed).steps]).toEqual([10, 6]);
  });
});

test("a reading must beat there being no maze, unless the user vouches for one", async () => {
  const countOf = async (score, isVouchedFor) =>
    (await findingsGiven(book, [reading(score)], {}, isVouchedFor)).findings.length;
  expect([await countOf(0.1, false), await countOf(-0.1, false), await countOf(-0.1, true)]).toEqual([1, 0, 1]);
});

test("a weak reading is warned of, unless its range and walls were given", async () => {
  const weak = [reading(SURE / 2 - 0.1, "#0070C0")];
  expect(await codesOf(weak)).toEqual(["hardly-a-maze"]);
  expect(await codesOf(weak, { range: "B2:J7", wall: weak[0].wall })).toEqual([]);
});

test("a picture is not listed when its grid is too unclear to be solved", async () => {
  const facts = { rows: DRAWING.length, columns: DRAWING[0].length, walls: ["black"], words: "the dark squares" };
  const sheet = declaredSheet(facts, (row, column) => ({ fill: DRAWING[row][column] === "#" ? 0 : null }));
  sheet.notes.push(NOT_PLAINLY_A_MAZE);
  for (const find of [findMaze, findMazes]) {
    await withWeights({}, () => expect(find(bookOf(sheet))).rejects.toThrow(/no clear maze in the picture/));
    await withWeights({ coloredWalls: SURE }, () => expect(find(bookOf(sheet))).resolves.toBeDefined());
  }
});
