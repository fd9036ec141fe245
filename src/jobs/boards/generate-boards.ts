import { MazesheetError, oneOf } from "../../basics/errors.js";
import { checkCellCount } from "../../basics/limits.js";
import { pickSeed, Random } from "../../basics/random.js";
import { type DrawnBoard, drawnBoard } from "../../map/drawn-board.js";
import { KIND_IDS, type KindId } from "../../puzzles/board.js";
import { KINDS } from "../../puzzles/index.js";
import type { BoardDifficulty } from "../../puzzles/kind.js";

export interface BoardOptions {
  /** The default is "x". */
  readonly kind?: KindId;
  readonly size: number;
  /** For stars: how many to a row. The default is 1 up to size 9, then 2, and 3 at size 14. */
  readonly stars?: number;
  /** The default is "classic" for Puzzle X, and "medium" for stars. */
  readonly difficulty?: BoardDifficulty;
  /** How many different boards. The default is one. */
  readonly count?: number;
  readonly seed?: string;
}

export interface GeneratedBoards {
  readonly seed: string;
  readonly difficulty: BoardDifficulty;
  readonly boards: readonly DrawnBoard[];
}

export const MOST_BOARDS = 1000;
/** Below a title and a line of rules. */
const ORIGIN = { row: 3, column: 1 };

/** Different boards, each with exactly one answer. */
export function generateBoards({ size, count = 1, seed = pickSeed(), ...options }: BoardOptions): GeneratedBoards {
  const kind = KINDS[oneOf("kind of puzzle", options.kind ?? "x", KIND_IDS)];
  const difficulty = oneOf("difficulty", options.difficulty ?? kind.usual.difficulty, kind.difficulties);
  if (!Number.isInteger(count) || count < 1 || count > MOST_BOARDS) {
    throw new MazesheetError(
      "bad-option",
      `The count of boards is a whole number from 1 to ${MOST_BOARDS}, not ${count}.`,
    );
  }
  if (count > 1) checkCellCount(size * count, size, "That stack of boards");
  const boards = kind
    .deal({ size, difficulty, stars: options.stars }, count, new Random(seed))
    .map((board, index) => drawnBoard(board, count === 1 ? "Puzzle" : `Puzzle ${index + 1}`, ORIGIN));
  return { seed, difficulty, boards };
}
