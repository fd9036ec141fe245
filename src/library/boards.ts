import * as draw from "../annotate/board.js";
import { INTO_OPTIONS } from "../annotate/into-options.js";
import { MazesheetError } from "../basics/errors.js";
import { listOf, objectThat, TEXT, taken } from "../basics/kinds.js";
import { checkOptions } from "../basics/options.js";
import * as coach from "../jobs/boards/coach.js";
import {
  type BoardOptions,
  boardOptionsFor,
  type GeneratedBoards,
  generateBoards as generateBoardsJob,
} from "../jobs/boards/generate-boards.js";
import { type BoardAnswer, solveBoard as solveBoardJob } from "../jobs/boards/solve-board.js";
import { SEED_OPTION } from "../jobs/generate/options.js";
import type { Book } from "../map/book.js";
import { type DrawnBoard, drawnBoard } from "../map/drawn-board.js";
import { KIND_IDS, type KindId } from "../puzzles/board.js";
import { KINDS } from "../puzzles/index.js";
import {
  FIND_BOARD_OPTIONS,
  type FindBoardOptions,
  findBoard as findBoardJob,
  KIND_OPTION,
} from "../read/find-board.js";
import { boardSvg as boardSvgJob } from "../render/pictures.js";
import { areaAt, contains, parseAddress } from "../sheet/address.js";
import type { Edits } from "../sheet/edits.js";
import { bookIn } from "./files.js";
import { withUnknown } from "./options.js";

const BOARD = objectThat<DrawnBoard>("a board from findBoard or generateBoards", (given) => {
  if (given.board && given.area) return true;
  const { kind, rows, range, sheet, stars } = given;
  const isRow = (row: unknown): boolean =>
    typeof row === "string" && row.length === (rows as string[]).length && /^[#.A-Y]+$/.test(row);
  const isPlaced = typeof range === "string" && typeof sheet === "string" && KIND_IDS.includes(kind as KindId);
  return (
    isPlaced &&
    Array.isArray(rows) &&
    rows.length > 0 &&
    Array.from(rows).every(isRow) &&
    Number.isInteger(stars) &&
    Number(stars) > 0 &&
    Number(stars) <= rows.length
  );
});
const ANSWER = objectThat<BoardAnswer>(
  "an answer from solveBoard",
  ({ marks }) => marks === null || listOf(TEXT).take(marks, ""),
);
const BOARDS = objectThat<GeneratedBoards>(
  "what generateBoards gave",
  ({ boards, seed, difficulty }) =>
    Array.isArray(boards) && boards.length > 0 && typeof seed === "string" && typeof difficulty === "string",
);

/** @internal A board, or any copy of one. */
export function boardIn(given: unknown): DrawnBoard {
  const drawn = taken("The board", given, BOARD);
  if (drawn.board) return drawn;
  const origin = parseAddress(drawn.range.split(":")[0]);
  const [marks, crossed] = [drawn.filled, drawn.crossed].map((addresses) =>
    taken("A board's filled and crossed", addresses, listOf(TEXT)).map((address) => {
      const { row, column } = parseAddress(address);
      if (contains(areaAt(origin, drawn.rows.length, drawn.rows.length), row, column))
        return { row: row - origin.row, column: column - origin.column };
      throw new MazesheetError("bad-cell", `${address} is not on the board at ${drawn.range}.`, { cells: [address] });
    }),
  );
  return drawnBoard(
    { ...KINDS[drawn.kind].decode(drawn.rows, drawn.stars), given: marks, crossed },
    drawn.sheet,
    origin,
  );
}

/** Solving always comes out the same, so an answer or its copy is only checked against that. */
function answerIn(board: DrawnBoard, given: BoardAnswer): BoardAnswer {
  const answer = taken("The answer", given, ANSWER);
  const solved = answer.steps ? answer : solveBoardJob(board);
  if (String(solved.marks) === String(answer.marks)) return solved;
  throw new MazesheetError("bad-option", "That answer is not the one that solveBoard gives for this board.");
}

export async function findBoard(book: Book, options?: FindBoardOptions): Promise<DrawnBoard> {
  return withUnknown(await findBoardJob(bookIn(book), checkOptions(FIND_BOARD_OPTIONS, options)), options);
}

export function solveBoard(drawn: DrawnBoard): BoardAnswer {
  return solveBoardJob(boardIn(drawn));
}

/** The next step from the marks that are made, or else the first mistake among them. */
export function hintFor(drawn: DrawnBoard): coach.Hint {
  return coach.hintFor(boardIn(drawn));
}

/** Whether the marks so far are right. It gives nothing away. */
export function checkBoard(drawn: DrawnBoard): coach.Check {
  return coach.checkBoard(boardIn(drawn));
}

/** Different boards, each with exactly one answer. */
export function generateBoards(options?: BoardOptions): GeneratedBoards {
  const { kind = KIND_OPTION.kind.usual } = checkOptions(KIND_OPTION, options);
  return generateBoardsJob({ kind, ...checkOptions({ ...boardOptionsFor(KINDS[kind]), ...SEED_OPTION }, options) });
}

/** Edits that write an answer into its board. Without `force`, it refuses to write over text and formulas. */
export function markBoard(drawn: DrawnBoard, answer: BoardAnswer, options?: { readonly force?: boolean }): Edits {
  const board = boardIn(drawn);
  return draw.markBoard(board, answerIn(board, answer), checkOptions(INTO_OPTIONS, options).force);
}

/** Edits that draw each board on a sheet of its own, ready to play, and a sheet of answers. */
export function drawBoards(generated: GeneratedBoards): Edits {
  const checked = taken("The argument", generated, BOARDS);
  return draw.drawBoards({ ...checked, boards: checked.boards.map(boardIn) });
}

/** A board as SVG, with the marks of `answer`. */
export function boardSvg(drawn: DrawnBoard, answer?: BoardAnswer): string {
  const board = boardIn(drawn);
  return boardSvgJob(board, answer ? answerIn(board, answer) : undefined);
}
