import { MazesheetError } from "../../basics/errors.js";
import { GRADES, type Grade } from "../../basics/grades.js";
import type { Random } from "../../basics/random.js";
import { capitalised, counted, grouped } from "../../basics/words.js";
import type { Spot } from "../../sheet/address.js";
import { type Board, NO_REGION, type Square, squareOf } from "../board.js";
import type { Order, PuzzleKind, Solution } from "../kind.js";
import { roomFor } from "./cells.js";
import { blocksAlong, firstLinesOfPairs } from "./deductions/blocks.js";
import { unitsToFill } from "./deductions/finding.js";
import { answersOf } from "./exact.js";
import { tryBoard } from "./generator.js";
import { deductionOf, lessonFor } from "./lessons.js";
import { StarsPosition } from "./position.js";
import { findingsOn, ratingOf } from "./reasoning.js";
import { boardOfRegions } from "./regions.js";
import { starCount, Wording } from "./wording.js";

const SIZES = { least: 5, most: 14 };
/** Boards that are dealt in search of one that fits the order, before it is refused. */
const MOST_TRIES = 400;
const LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXY";

/** So many stars that do not touch need four times as many cells to a side. */
export function mostStarsAt(size: number): number {
  return Math.floor(size / 4);
}

export const STARS: PuzzleKind = {
  id: "stars",
  title: "Stars",
  noun: "star board",
  mark: { noun: "star", symbol: "★", shape: "star" },
  statesQuota: true,
  isRuledOutFirst: true,
  sheetChecks: "rule",
  howToType: "Type * for a star, and x to rule a cell out.",
  storagePrefix: "stars.",
  howTo:
    "Begin with the smallest regions. Put a dot in each cell that cannot have a star: all round a star, in a full row, column or region, and wherever a star would leave some region no room.",
  difficulties: GRADES,
  sizes: SIZES,
  mostStars: mostStarsAt,
  usual: { size: 8, difficulty: "medium" },
  ranked: {
    sizes: [6, 7, 8, 9, 10],
    difficulty: "medium",
    stars: 1,
    fairness: "Every board is medium",
    nameOf: (size) => `${size} x ${size}`,
    prefix: "Stars ",
  },
  bookSizes: { easy: 7, medium: 8, hard: 10, expert: 10 },
  ageSizes: [5, 5, 7, 8, 10],

  titleOf: ({ quota }) => (quota === 1 ? "Queens" : "Star Battle"),
  rules: (quota) =>
    `Put ${quota === undefined ? "the given number of stars" : starCount(quota)} in each row, each column and each region. No two stars may touch, not even at a corner.`,
  encode: ({ size, regions = [] }) =>
    Array.from({ length: size }, (_, row) =>
      Array.from(regions.slice(row * size, (row + 1) * size), (region) => LETTERS[region] ?? "#").join(""),
    ),
  paints: (size) => LETTERS.slice(0, size),
  draft: (rows, quota) =>
    boardOfRegions(
      Array.from(rows.join(""), (letter) => (letter === "#" ? undefined : letter)),
      quota,
    ),
  decode(rows, quota = 1) {
    const board = STARS.draft(rows, quota);
    const count = new Set(board.regions?.filter((region) => region !== NO_REGION)).size;
    if (count === board.size) return board;
    throw new MazesheetError(
      "bad-board",
      `The board has ${counted(count, "region")}, and one of ${board.size} x ${board.size} needs ${board.size}.`,
    );
  },
  deal,
  answer,
  solve(board, origin) {
    const solution = answer(board, origin);
    if (solution.status !== "solved") return { ...solution, steps: [] };
    const findings = [...findingsOn({ ...board, given: cluesOf(board), crossed: [] }, "expert", solution.marks)];
    const words = new Wording(board, origin);
    return { ...solution, steps: findings.map((finding) => deductionOf(finding, words)), rating: ratingOf(findings) };
  },
  hint(board, marks, origin) {
    const [finding] = findingsOn(board, "expert", marks);
    return lessonFor(board, finding, new Wording(board, origin));
  },
  rate: (board) =>
    ratingOf([
      ...findingsOn(
        board,
        "expert",
        knownAnswers(board)[0].map((cell) => squareOf(board, cell)),
      ),
    ]),
};

/** A search may take seconds, and reading a board, solving it and drawing it all ask. */
const KNOWN = new WeakMap<Uint8Array, Map<number, number[][]>>();

/** With no regard to the marks that are made. */
export function knownAnswers(board: Board): number[][] {
  const byQuota = KNOWN.get(board.white) ?? new Map<number, number[][]>();
  KNOWN.set(board.white, byQuota.set(board.quota, byQuota.get(board.quota) ?? answersOf({ ...board, given: [] })));
  return byQuota.get(board.quota) as number[][];
}

/** Stars that are marked are a player's tries, unless the board needs them to have one answer. */
function cluesOf(board: Board): readonly Square[] {
  return knownAnswers(board).length > 1 ? board.given : [];
}

function answer(board: Board, origin: Spot): Solution {
  const answers = cluesOf(board).length > 0 ? answersOf(board) : knownAnswers(board);
  const [marks, another] = answers.map((cells) => cells.map((cell) => squareOf(board, cell)));
  if (marks) return another ? { status: "ambiguous", marks, another } : { status: "solved", marks };
  const reason =
    cluesOf(board).length > 0
      ? "None holds all the stars that are marked."
      : obstacleOn(board, new Wording(board, origin));
  return { status: "no-solution", reason };
}

function obstacleOn(board: Board, words: Wording): string {
  const position = new StarsPosition(board);
  const cramped = unitsToFill(position).find((unit) => !roomFor(board.quota, position.openIn(unit)));
  if (cramped !== undefined) return capitalised(`${words.units([cramped])} has no room for ${starCount(board.quota)}.`);
  const line = firstLinesOfPairs(board.size).find(
    (candidate) => blocksAlong(position, candidate).length < 2 * board.quota,
  );
  if (line !== undefined)
    return capitalised(`${words.units([line, line + 1])} have no room for ${starCount(2 * board.quota)}.`);
  return `Every way to place ${starCount(board.quota)} in each row, column and region makes two of them touch, or leaves one short.`;
}

function deal({ size, difficulty, stars }: Order, count: number, random: Random): Board[] {
  const refuse = (text: string): never => {
    throw new MazesheetError("bad-option", text);
  };
  if (!Number.isInteger(size) || size < SIZES.least || size > SIZES.most)
    refuse(`A star board's size is a whole number from ${SIZES.least} to ${SIZES.most}, not ${size}.`);
  const quota = stars ?? (size < 10 ? 1 : size < 14 ? 2 : 3);
  if (!Number.isInteger(quota) || quota < 1 || quota > mostStarsAt(size))
    refuse(
      `A board of ${size} x ${size} has room for ${mostStarsAt(size) > 1 ? `1 to ${mostStarsAt(size)} stars` : "one star"} to a row, not ${quota}.`,
    );
  const boards = new Map<string, Board>();
  for (let tries = 0; boards.size < count; tries++) {
    if (tries === MOST_TRIES)
      refuse(
        `Only ${grouped(boards.size)} different ${difficulty} boards of size ${size} with ${starCount(quota)} turned up, not ${grouped(count)}. Ask for fewer, another grade, or a larger size.`,
      );
    const board = tryBoard(size, quota, difficulty as Grade, random);
    if (!board || boards.has(String(board.regions))) continue;
    boards.set(String(board.regions), board);
    tries = 0;
  }
  return [...boards.values()];
}
