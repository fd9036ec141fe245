import { choiceOf, wholeFrom } from "../../basics/kinds.js";
import { checkCellCount } from "../../basics/limits.js";
import type { OptionSpec, Options } from "../../basics/options.js";
import { pickSeed, Random } from "../../basics/random.js";
import { type DrawnBoard, drawnBoard } from "../../map/drawn-board.js";
import { KINDS } from "../../puzzles/index.js";
import type { BoardDifficulty, PuzzleKind } from "../../puzzles/kind.js";
import { KIND_OPTION } from "../../read/find-board.js";
import type { SEED_OPTION } from "../generate/options.js";

/** Each gets a sheet of its own. */
const MOST_BOARDS = 1000;

type BoardTable = {
  readonly size: OptionSpec<number>;
  readonly stars: OptionSpec<number>;
  readonly difficulty: OptionSpec<BoardDifficulty>;
  readonly count: OptionSpec<number>;
};

/** @internal What can be asked of new boards of one kind. */
export function boardOptionsFor({ sizes, usual, difficulties, mostStars, mark }: PuzzleKind): BoardTable {
  const mostMarks = mostStars(sizes.most);
  return {
    size: {
      kind: wholeFrom(sizes.least, sizes.most),
      placeholder: "n",
      help: `rows, and columns (default: ${usual.size})`,
    },
    stars: {
      kind: wholeFrom(1, mostMarks),
      placeholder: "n",
      isLibraryOnly: mostMarks === 1,
      help: `${mark.noun}s in each row, column and region (default: it rises with the size)`,
    },
    difficulty: {
      kind: choiceOf(difficulties),
      placeholder: "grade",
      help: `how hard it is (default: ${usual.difficulty})`,
    },
    count: { kind: wholeFrom(1, MOST_BOARDS), placeholder: "n", help: "how many different boards" },
  };
}

export type BoardOptions = Options<BoardTable & typeof KIND_OPTION & typeof SEED_OPTION>;

export interface GeneratedBoards {
  readonly seed: string;
  readonly difficulty: BoardDifficulty;
  readonly boards: readonly DrawnBoard[];
}

/** Below a title and a line of rules. */
const ORIGIN = { row: 3, column: 1 };

/** @internal Different boards, each with exactly one answer. */
export function generateBoards(options: BoardOptions): GeneratedBoards {
  const kind = KINDS[options.kind ?? KIND_OPTION.kind.usual];
  const { size = kind.usual.size, difficulty = kind.usual.difficulty, count = 1 } = options;
  const seed = String(options.seed ?? pickSeed());
  if (count > 1) checkCellCount(size * count, size, "That stack of boards");
  const boards = kind
    .deal({ size, difficulty, stars: options.stars }, count, new Random(seed))
    .map((board, index) => drawnBoard(board, count === 1 ? "Puzzle" : `Puzzle ${index + 1}`, ORIGIN));
  return { seed, difficulty, boards };
}
