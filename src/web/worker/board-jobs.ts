import { hintFor } from "../../jobs/boards/coach.js";
import { type BoardOptions, generateBoards } from "../../jobs/boards/generate-boards.js";
import { drawnBoard } from "../../map/drawn-board.js";
import type { Board, KindId, Square } from "../../puzzles/board.js";
import type { Lesson } from "../../puzzles/kind.js";
import { findBoard } from "../../read/find-board.js";
import type { Elsewhere } from "../page-name.js";
import type { Report } from "../task.js";
import { boardPageFor } from "./board-page.js";
import { type Offered, offeredBook } from "./file-jobs.js";

export const BOARD_JOBS = {
  async dealBoard(options: BoardOptions, report: Report): Promise<Board> {
    report("Dealing");
    return generateBoards(options).boards[0].board;
  },

  async openBoard({ kind, offered }: { kind: KindId; offered: Offered }, report: Report): Promise<Board | Elsewhere> {
    report("Reading the board");
    const book = await offeredBook(offered);
    const elsewhere = await boardPageFor(book, kind);
    return elsewhere && elsewhere.page !== kind ? elsewhere : (await findBoard(book, { kind })).board;
  },

  async hint(board: Board, report: Report): Promise<Lesson & { mistakes: readonly Square[] }> {
    report("Thinking");
    const { step, mistakes } = hintFor(drawnBoard(board, "", { row: 0, column: 0 }));
    return { ...step, mistakes };
  },
};
