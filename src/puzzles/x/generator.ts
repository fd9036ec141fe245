import { MazesheetError } from "../../basics/errors.js";
import { GRADES, type Grade } from "../../basics/grades.js";
import type { Random } from "../../basics/random.js";
import { grouped } from "../../basics/words.js";
import type { Board } from "../board.js";
import type { BoardDifficulty } from "../kind.js";
import { gradeOf, searchEffort } from "./grading.js";

export const BOARD_DIFFICULTIES = ["classic", ...GRADES] as const;

export const MIN_BOARD_SIZE = 4;
/** Its cells stay within the limit for a sheet. */
export const MAX_BOARD_SIZE = 5000;
/** Boards that are dealt in search of one that fits the order, before it is refused. */
const MAX_TRIES = 2000;

/** Different boards, each with exactly one answer. */
export function dealBoards(size: number, difficulty: BoardDifficulty, count: number, random: Random): Board[] {
  if (!Number.isInteger(size) || size < MIN_BOARD_SIZE || size > MAX_BOARD_SIZE) {
    const sizes = `${MIN_BOARD_SIZE} to ${grouped(MAX_BOARD_SIZE)}`;
    throw new MazesheetError("bad-option", `A Puzzle X board's size is a whole number from ${sizes}, not ${size}.`);
  }
  const boards = new Map<string, Board>();
  // The more bands there are, the fewer Xs are forced at a time, and the more scanning it takes. This homes in on the grade.
  let banding = { classic: 1, easy: 0.1, medium: 0.25, hard: 0.6, expert: 0.95 }[difficulty];
  for (let tries = 0; boards.size < count; tries++) {
    if (tries === MAX_TRIES) {
      throw new MazesheetError(
        "bad-option",
        `Only ${grouped(boards.size)} different ${difficulty} boards of size ${size} turned up, not ${grouped(count)}. ` +
          "Ask for fewer, or for a larger size.",
      );
    }
    const board = shuffledTriangle(size, banding, random);
    const miss = difficulty === "classic" ? 0 : missOf(board, difficulty);
    if (miss > 0) banding = Math.min(banding * 1.3, (banding + 1) / 2, 0.98);
    if (miss < 0) banding = Math.max(banding / 1.3, 0.5 / size);
    const key = miss === 0 ? new TextDecoder().decode(board.white) : undefined;
    if (key === undefined || boards.has(key)) continue;
    boards.set(key, board);
    tries = 0;
  }
  return [...boards.values()];
}

/**
 * A white diagonal with black above it has one answer, and shuffling rows and columns keeps that true. Each row
 * starts a new band by a chance of `banding`, and has white cells only under the bands before its own. That
 * keeps an easy board from being nearly all black.
 */
function shuffledTriangle(size: number, banding: number, random: Random): Board {
  const [rows, columns] = [0, 1].map(() => random.shuffle(Int32Array.from({ length: size }, (_, index) => index)));
  const white = new Uint8Array(size * size);
  const density = 0.8 + 0.2 * banding;
  for (let row = 0, bandStart = 0; row < size; row++) {
    if (random.fraction() < banding) bandStart = row;
    white[rows[row] * size + columns[row]] = 1;
    for (let column = 0; column < bandStart; column++)
      white[rows[row] * size + columns[column]] = Number(random.fraction() < density);
  }
  return { kind: "x", size, white, quota: 1, given: [] };
}

/** Positive when a board is easier than wanted. One with hardly a white cell to spare is no puzzle at any grade. */
function missOf(board: Board, wanted: Grade): number {
  const miss = GRADES.indexOf(wanted) - GRADES.indexOf(gradeOf(searchEffort(board)));
  const fewestWhite = (board.size < 7 ? 1.5 : 1.6) * board.size;
  const isBare = board.white.reduce((count, isWhite) => count + isWhite) < fewestWhite;
  return miss === 0 && isBare ? 1 : miss;
}
