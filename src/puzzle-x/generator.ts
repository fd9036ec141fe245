import { MazesheetError } from "../errors.js";
import { GRADES } from "../maze/difficulty.js";
import type { Random } from "../random.js";
import { grouped } from "../words.js";
import type { Board } from "./board.js";
import { gradeOf, searchEffort } from "./grading.js";

export const BOARD_DIFFICULTIES = ["classic", ...GRADES] as const;
export type BoardDifficulty = (typeof BOARD_DIFFICULTIES)[number];

export const MIN_BOARD_SIZE = 4;
export const MAX_BOARD_SIZE = 5000;
const MAX_TRIES = 2000;

/** Boards with exactly one answer, no two with the same `identity`. */
export function dealBoards(
  size: number,
  difficulty: BoardDifficulty,
  count: number,
  random: Random,
  identity: (board: Board) => string = ({ white }) => new TextDecoder().decode(white),
): Board[] {
  if (!Number.isInteger(size) || size < MIN_BOARD_SIZE || size > MAX_BOARD_SIZE) {
    const sizes = `${MIN_BOARD_SIZE} to ${grouped(MAX_BOARD_SIZE)}`;
    throw new MazesheetError("bad-option", `A Puzzle X board's size is a whole number from ${sizes}, not ${size}.`);
  }
  const boards = new Map<string, Board>();
  // The share of the triangle that is white: more white means more scanning. It homes in on the grade.
  let density = difficulty === "classic" ? 1 : Math.min(0.5, 4 / size);
  for (let tries = 0; boards.size < count; tries++) {
    if (tries === MAX_TRIES) {
      throw new MazesheetError(
        "bad-option",
        `Only ${grouped(boards.size)} different ${difficulty} boards of size ${size} turned up, not ${grouped(count)}. ` +
          "Ask for fewer, or for a larger size.",
      );
    }
    const board = shuffledTriangle(size, density, random);
    const miss =
      difficulty === "classic" ? 0 : GRADES.indexOf(difficulty) - GRADES.indexOf(gradeOf(searchEffort(board)));
    if (miss > 0) density = Math.min(density * 1.5, (density + 1) / 2, 0.98);
    if (miss < 0) density = Math.max(density / 1.3, 1 / size);
    const key = miss === 0 ? identity(board) : undefined;
    if (key === undefined || boards.has(key)) continue;
    boards.set(key, board);
    tries = 0;
  }
  return [...boards.values()];
}

/** A white diagonal with black above it has one answer, and shuffling rows and columns keeps that true. */
function shuffledTriangle(size: number, density: number, random: Random): Board {
  const [rows, columns] = [0, 1].map(() => random.shuffle(Int32Array.from({ length: size }, (_, index) => index)));
  const white = new Uint8Array(size * size);
  for (let row = 0; row < size; row++) {
    for (let column = 0; column <= row; column++) {
      const isWhite = column === row || density === 1 || random.fraction() < density;
      white[rows[row] * size + columns[column]] = Number(isWhite);
    }
  }
  return { size, white, given: [] };
}
