import { describe, expect, test } from "vitest";
import { findMaze, findMazes, solve } from "../../src/index.js";
import { wayOfWalker } from "../../src/jobs/routes/walk.js";
import { bookOf, declaredSheet } from "../../src/map/grid-sheet.js";
import { TOO_CLOSE } from "../../src/read/judge/doubts.js";
import { SURE } from "../../src/read/judge/findings.js";
import { DETOUR_LEAD, DOUBT_LEAD } from "../../src/read/judge/rivals.js";
import { legendOf } from "../../src/read/legend.js";
import { NOT_PLAINLY_A_MAZE } from "../../src/vision/readers/reader.js";
import { drawnBook } from "../support/drawing.js";
import { findingsGiven, readingGiven, withScore } from "./given.js";

// Blue lies on the short way, and green in a dead end.
const DRAWING = ["#########", "#S bb  E#", "# ##### #", "#       #", "#gg######", "#########"];
const key = { b: { format: { fill: 0x0070c0 } }, g: { format: { fill: 0xc6e0b4 } } };
const book = await drawnBook(DRAWING, { key });
const BLUE = "#0070C0";
const GREEN = "#C6E0B4";
const reading = (score, ...others) => ({ range: "B2:J7", wall: ["black", ...others], score });
const doubtsOf = async (readings, options, inBook = book) => (await readingGiven(inBook, readings, options)).doubts;
const codesOf = async (...given) => (await doubtsOf(...given)).map(({ code }) => code);

describe("a rival reading", () => {
  test.each([
    [TOO_CLOSE - 0.1, ["ambiguous-walls"]],
    [TOO_CLOSE + 0.1, ["other-walls"]],
    [DOUBT_LEAD - 0.1, ["other-walls"]],
    [DOUBT_LEAD + 0.1, []],
  ])("with another answer, %f behind, gives %j", async (lead, codes) => {
    expect(await codesOf([reading(20, BLUE), reading(20 - lead)])).toEqual(codes);
  });

  test("with the same answer is no doubt, however close, and however poor both are", async () => {
    for (const score of [20, -20])
      expect(await codesOf([reading(score, BLUE), reading(score, BLUE, GREEN)])).toEqual([]);
  });

  test("is named by the kind that matters, with both answers and the cells crossed", async () => {
    const [{ text, cells }] = await doubtsOf([reading(20), reading(18, BLUE)]);
    expect(text).toBe(
      "The route crosses 2 of the blue (#0070C0) cells. If those are wall, the route is 10 steps, not 6.",
    );
    expect(cells).toEqual(["E3", "F3"]);
  });

  test("is offered with options that settle only that kind", async () => {
    const { drawn, doubts } = await readingGiven(book, [reading(20, BLUE), reading(18)]);
    const { options } = doubts[0].remedies[0];
    expect(options).toEqual({ wall: [`not:${BLUE}`] });
    expect([solve(drawn).steps, solve(await findMaze(book, options)).steps]).toEqual([10, 6]);
  });

  test.each([
    [0, ["other-walls"]],
    [DETOUR_LEAD + 0.1, []],
  ])("whose route is as long but goes another way, %f behind, gives %j", async (lead, codes) => {
    const ring = await drawnBook(["#######", "#Sbbb #", "# ### #", "# gggE#", "#######"], { key });
    const readings = [BLUE, GREEN].map((fill, at) => ({
      range: "B2:H6",
      wall: ["black", fill],
      score: 20 - at * lead,
    }));
    expect(await codesOf(readings, {}, ring)).toEqual(codes);
  });

  test("that has a route, where ours has none, counts from farther behind", async () => {
    const shut = await drawnBook(["#######", "#S b E#", "#######"], { key });
    const readings = [
      { range: "B2:H4", wall: ["black", BLUE], score: 20 },
      { range: "B2:H4", wall: ["black"], score: 20 - 2 * DOUBT_LEAD },
    ];
    expect((await doubtsOf(readings, {}, shut))[0].text).toBe(
      "If blue (#0070C0) cells are floor, there is a route, which is 4 steps.",
    );
  });

  test("says how sure each kind's role is", async () => {
    const [finding] = await findingsGiven(book, [reading(20), reading(20 - Math.log(3), BLUE)], {}, true);
    // As if none of the roles had been given.
    finding.best.evidence.settled.fill(undefined);
    const { drawn } = await readingGiven(book, [], {}, finding);
    const sureOf = (look) => legendOf(drawn).find((entry) => entry.look === look).sure;
    expect([sureOf(BLUE), sureOf("black")]).toEqual([0.75, 1]);
  });
});

describe("the question that is put to each reading is the user's own", () => {
  const readings = [reading(20, BLUE), reading(18, BLUE, GREEN)];

  test("with its stops", async () => {
    const [{ text }] = await doubtsOf([reading(20), reading(18, BLUE)], { start: "C3", end: "C5", via: ["G3"] });
    expect(text).toContain("the route is 22 steps, not 10");
    expect(await codesOf([reading(20), reading(18, BLUE)], { start: "C3", end: "C5" })).toEqual([]);
  });

  test("with its rules", async () => {
    expect(await codesOf(readings, { start: "C4", end: "E5" })).toEqual([]);
    const [{ text }] = await doubtsOf([reading(20), reading(18, BLUE)], { turnCost: 0.5 });
    expect(text).toContain("the route costs 11, not 6");
  });

  test("or a walker's way, which goes into dead ends", async () => {
    expect(await codesOf(readings)).toEqual([]);
    expect(await codesOf(readings, { travel: wayOfWalker({}) })).toEqual(["other-walls"]);
  });
});

test("a reading must beat there being no maze, unless the user vouches for one", async () => {
  const countOf = async (score, isVouchedFor) => (await findingsGiven(book, [reading(score)], {}, isVouchedFor)).length;
  expect([await countOf(0.1, false), await countOf(-0.1, false), await countOf(-0.1, true)]).toEqual([1, 0, 1]);
});

test("a picture is not listed when its grid is too unclear to be solved", async () => {
  const facts = { rows: DRAWING.length, columns: DRAWING[0].length, walls: ["black"], words: "the dark squares" };
  const sheet = declaredSheet(facts, (row, column) => ({ fill: DRAWING[row][column] === "#" ? 0 : null }));
  sheet.notes.push(NOT_PLAINLY_A_MAZE);
  for (const find of [findMaze, findMazes]) {
    await withScore(0, () => expect(find(bookOf(sheet))).rejects.toThrow(/no clear maze in the picture/));
    await withScore(SURE, () => expect(find(bookOf(sheet))).resolves.toBeDefined());
  }
});
