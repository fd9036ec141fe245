import type { Book } from "../document/book.js";
import { type DrawnBoard, drawnBoard } from "../document/drawn-board.js";
import * as draw from "../draw/board.js";
import { MazesheetError } from "../errors.js";
import {
  type BoardOptions,
  type GeneratedBoards,
  generateBoards as generateBoardsJob,
} from "../jobs/generate-boards.js";
import { type BoardAnswer, solveBoard as solveBoardJob } from "../jobs/solve-board.js";
import { boardSvg as boardSvgJob } from "../picture/pictures.js";
import { boardOfRows } from "../puzzles/x/board.js";
import { type FindBoardOptions, findBoard as findBoardJob } from "../recognise/find-board.js";
import { parseAddress } from "../sheet/address.js";
import type { Edits } from "../sheet/edits.js";
import { listOf, NUMBER, optionsIn, such, TEXT, taken } from "./arguments.js";
import { bookIn } from "./files.js";
import { AREA, withUnknown } from "./options.js";

const BOARD = such<DrawnBoard>("a board from findBoard or generateBoards", (given) => {
  if (given.board && given.area) return true;
  const { rows, range, sheet } = given;
  const isRow = (row: unknown): boolean =>
    typeof row === "string" && row.length === (rows as string[]).length && /^[#.x]+$/i.test(row);
  return (
    typeof range === "string" &&
    typeof sheet === "string" &&
    Array.isArray(rows) &&
    rows.length > 0 &&
    rows.every(isRow)
  );
});
const ANSWER = such<BoardAnswer>("an answer from solveBoard", ({ marks }) => marks === null || listOf(TEXT)[1](marks));
const BOARDS = such<GeneratedBoards>(
  "what generateBoards gave",
  ({ boards, seed, difficulty }) =>
    Array.isArray(boards) && boards.length > 0 && typeof seed === "string" && typeof difficulty === "string",
);

/** @internal A board, or any copy of one. */
export function boardIn(given: DrawnBoard): DrawnBoard {
  const drawn = taken("The board", given, BOARD);
  return drawn.board
    ? drawn
    : drawnBoard(boardOfRows(drawn.rows), drawn.sheet, parseAddress(drawn.range.split(":")[0]));
}

/** Solving is quick and always comes out the same, so an answer or its copy is only checked against that. */
function answerIn(board: DrawnBoard, given: BoardAnswer): BoardAnswer {
  const answer = taken("The answer", given, ANSWER);
  const own = answer.solution ? answer : solveBoardJob(board);
  if (String(own.marks) === String(answer.marks)) return own;
  throw new MazesheetError("bad-option", "That answer is not the one that solveBoard gives for this board.");
}

export async function findBoard(book: Book, options?: FindBoardOptions): Promise<DrawnBoard> {
  return withUnknown(await findBoardJob(bookIn(book), optionsIn(options, AREA)), options);
}

export function solveBoard(drawn: DrawnBoard): BoardAnswer {
  return solveBoardJob(boardIn(drawn));
}

/** Different Puzzle X boards, each with exactly one answer. */
export function generateBoards(options: BoardOptions): GeneratedBoards {
  const own = optionsIn(options, { size: NUMBER, difficulty: TEXT, count: NUMBER, seed: TEXT });
  return generateBoardsJob({ ...own, size: taken("size", own.size, NUMBER) });
}

/** Edits that write an answer into its board. */
export function markBoard(drawn: DrawnBoard, answer: BoardAnswer): Edits {
  const board = boardIn(drawn);
  return draw.markBoard(board, answerIn(board, answer));
}

/** Edits that draw each board on a sheet of its own, ready to play, and a sheet of answers. */
export function drawBoards(generated: GeneratedBoards): Edits {
  const own = taken("The argument", generated, BOARDS);
  return draw.drawBoards({ ...own, boards: own.boards.map(boardIn) });
}

/** A Puzzle X board as SVG, with the Xs of `answer`. */
export function boardSvg(drawn: DrawnBoard, answer?: BoardAnswer): string {
  const board = boardIn(drawn);
  return boardSvgJob(board, answer ? answerIn(board, answer) : undefined);
}
