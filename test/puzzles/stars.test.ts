import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { GRADES } from "../../src/basics/grades.js";
import { Random } from "../../src/basics/random.js";
import { checkBoard, generateBoards, hintFor, solveBoard } from "../../src/index.js";
import { dailyOrder } from "../../src/jobs/boards/daily.js";
import { cellOf, isAnswer, squareOf } from "../../src/puzzles/board.js";
import { answersOf } from "../../src/puzzles/stars/exact.js";
import { STARS } from "../../src/puzzles/stars/index.js";
import { neighboursOn } from "../../src/puzzles/stars/regions.js";
import { Sat } from "../../src/puzzles/stars/sat.js";
import { answersByMiniSat } from "../support/minisat.mjs";
import { sampleOf } from "../support/samples.js";

const A1 = { row: 0, column: 0 };
const deal = (options) => generateBoards({ kind: "stars", seed: "test", ...options }).boards[0];

/** Regions that spread at random from scattered cells, with a few blocked. Most have no answer, or many. */
function wildRows(size, seed) {
  const [random, near] = [new Random(seed), neighboursOn(size)];
  const letters = Array(size * size).fill("");
  const seeds = random.shuffle([...letters.keys()]).slice(0, size);
  for (const [region, cell] of seeds.entries()) letters[cell] = String.fromCharCode(65 + region);
  while (letters.includes("")) {
    const cell = random.below(letters.length);
    letters[cell] ||= letters[near[cell][random.below(near[cell].length)]];
  }
  for (let count = random.below(size); count > 0; count--) {
    const cell = random.below(letters.length);
    if (!seeds.includes(cell)) letters[cell] = "#";
  }
  return letters.join("").match(new RegExp(`.{${size}}`, "g"));
}

/** Such a board, with cells blocked until one answer is left. Our generator had no part in it. */
function wildPuzzle(size, stars, seed) {
  const rows = wildRows(size, seed).map((row) => [...row]);
  for (;;) {
    const board = STARS.draft(
      rows.map((row) => row.join("")),
      stars,
    );
    const [answer, another] = answersOf(board);
    if (!another) return answer && { board, answer };
    const { row, column } = squareOf(
      board,
      another.find((cell) => !answer.includes(cell)),
    );
    rows[row][column] = "#";
  }
}

const shapes = fc.constantFrom([4, 1], [5, 1], [7, 1], [9, 1], [9, 2], [10, 2], [11, 2]);

test("the clause solver agrees with trying everything", () => {
  const clauses = fc.array(fc.array(fc.nat(15), { minLength: 1, maxLength: 4 }), { maxLength: 45, size: "max" });
  const property = fc.property(clauses, (all) => {
    const sat = new Sat();
    const variables = Array.from({ length: 8 }, () => sat.variable());
    const literalOf = (own) => variables[own >> 1] ^ (own & 1);
    for (const clause of all) sat.add(...clause.map(literalOf));
    const holds = (isTrue) => all.every((clause) => clause.some(isTrue));
    const isPossible = [...Array(256).keys()].some((bits) => holds((own) => ((bits >> (own >> 1)) & 1) !== (own & 1)));
    expect(sat.solve(1000)).toBe(isPossible);
    if (isPossible) expect(holds((own) => sat.isTrue(literalOf(own)))).toBe(true);
  });
  fc.assert(property, { numRuns: sampleOf(170) });
});

test("the search finds as many answers as MiniSat", () => {
  const counts = new Set();
  const property = fc.property(shapes, fc.uuid(), ([size, stars], seed) => {
    const rows = wildRows(size, seed);
    const board = STARS.decode(rows, stars);
    const answers = answersOf(board);
    expect(new Set(answers.map(String)).size).toBe(answersByMiniSat(rows, stars).length);
    for (const cells of answers)
      expect(
        isAnswer(
          board,
          cells.map((cell) => squareOf(board, cell)),
        ),
      ).toBe(true);
    counts.add(answers.length);
  });
  fc.assert(property, { numRuns: sampleOf(40) });
  expect(counts.size).toBe(3);
}, 120_000);

test("every step of an explanation is true, and together they give the answer", () => {
  const grades = new Set();
  const property = fc.property(shapes, fc.uuid(), ([size, stars], seed) => {
    const puzzle = wildPuzzle(size, stars, seed);
    fc.pre(puzzle !== undefined);
    const { board, answer } = puzzle;
    const { steps, rating } = STARS.solve(board, A1);
    const cellsOf = (key) => steps.flatMap((step) => step[key].map((square) => cellOf(board, square)));
    expect(cellsOf("marks").sort((a, b) => a - b)).toEqual(answer);
    expect(cellsOf("crosses").filter((cell) => answer.includes(cell))).toEqual([]);
    for (const { text } of steps)
      expect(text).toMatch(/^[A-Z](?!.*(undefined|NaN| {2})).* (Star|Cross out) [A-Z]\d.*\.$/);
    grades.add(rating.grade);
  });
  fc.assert(property, { numRuns: 150 });
  expect(grades).toEqual(new Set(GRADES));
}, 120_000);

test("a board with no answer says why", () => {
  expect(STARS.answer(STARS.decode(["AABB", "AABB", "CCDD", "CCDD"], 2), A1).reason).toMatch(/has no room for 2 stars/);
  expect(STARS.answer(STARS.decode(["ABCC", "CCCC", "DDDD", "DDDD"]), A1).status).toBe("no-solution");
});

describe("a generated board", () => {
  const orders = [
    [5, 1],
    [6, 1],
    [9, 1],
    [8, 2],
    [10, 2],
    [12, 1],
    [13, 3],
  ];
  test.each(orders.flatMap((order) => GRADES.map((grade) => [...order, grade])))(
    "of size %i with %i stars, %s, has one answer, that grade and whole regions",
    (size, stars, difficulty) => {
      const drawn = deal({ size, stars, difficulty });
      const { grade, squares, explanation } = solveBoard(drawn);
      expect(answersByMiniSat(drawn.rows, stars)).toEqual([squares.map((square) => cellOf(drawn, square))]);
      expect(grade).toBe(difficulty);
      expect(explanation.join()).not.toContain("long search");
      const [letters, near] = [drawn.rows.join(""), neighboursOn(size)];
      for (const letter of new Set(letters)) {
        const piece = new Set([letters.indexOf(letter)]);
        for (const cell of piece) for (const next of near[cell]) if (letters[next] === letter) piece.add(next);
        expect(piece.size).toBe(letters.split(letter).length - 1);
        expect(piece.size).toBeGreaterThan(1);
      }
    },
    120_000,
  );

  test("is fixed by its seed, and the daily one by its day", () => {
    const daily = generateBoards(dailyOrder("stars", "2027-01-05")).boards[0];
    const dealt = GRADES.flatMap((difficulty) => [deal({ size: 7, difficulty }), deal({ size: 10, difficulty })]);
    expect([daily, ...dealt].map(({ rows }) => rows.join("/"))).toMatchSnapshot();
  }, 60_000);

  test("is refused where it cannot be", () => {
    expect(() => deal({ size: 7, stars: 2 })).toThrow("room for one star to a row, not 2");
    expect(() => deal({ size: 15 })).toThrow("from 5 to 14");
  });
});

describe.each([
  ["x", 8],
  ["stars", 8],
  ["stars", 10],
])("a player of %s at size %i", (kind, size) => {
  const drawn = deal({ kind, size, difficulty: "hard" });
  const { marks } = solveBoard(drawn);
  const wrong = `${marks[0][0] === "B" ? "C" : "B"}${marks[0].slice(1)}`;

  test("gets to the answer by hints alone", () => {
    let now = { ...drawn };
    while (checkBoard(now).status === "right") {
      const { place, cross } = hintFor(now);
      expect(place.length + cross.length).toBeGreaterThan(0);
      now = { ...now, filled: [...now.filled, ...place], crossed: [...now.crossed, ...cross] };
    }
    expect(now.filled.toSorted()).toEqual(marks.toSorted());
  });

  test("is told of mistakes by a check, and where they are only by a hint", () => {
    const astray = { ...drawn, filled: [wrong], crossed: [marks[2]] };
    expect(checkBoard(astray)).toEqual({ status: "wrong", mistakes: 2, text: "2 marks of yours are wrong." });
    expect(hintFor(astray)).toMatchObject({ clear: [wrong], place: [] });
    expect(hintFor({ ...astray, filled: [] }).clear).toEqual([marks[2]]);
  });
});
