import { MazesheetError } from "../../basics/errors.js";
import { solveBoard } from "../../jobs/boards/solve-board.js";
import { solvePicture } from "../../jobs/routes/solve-picture.js";
import type { Book } from "../../map/book.js";
import { KIND_IDS, type KindId } from "../../puzzles/board.js";
import { findBoard } from "../../read/find-board.js";
import type { Elsewhere } from "../page-name.js";
import { LARGEST_BOARD } from "../puzzle/largest-board.js";

/** The page for the board in a book. Many a small map has the shape of a board, but hardly any has just one answer. */
export async function boardPageFor(book: Book, likeliest: KindId = "stars"): Promise<Elsewhere | undefined> {
  for (const kind of new Set([likeliest, ...KIND_IDS])) {
    try {
      const drawn = await findBoard(book, { kind });
      if (drawn.size <= LARGEST_BOARD && solveBoard(drawn).status === "solved") return { page: kind };
    } catch (error) {
      if (!(error instanceof MazesheetError)) throw error;
    }
  }
  return undefined;
}

/** A board's picture may pass for a maze too, but only one of blocks is then solved with nothing in doubt. */
export async function isPlainMazePicture(book: Book): Promise<boolean> {
  const route = await solvePicture(book).catch(() => undefined);
  return (
    route?.status === "solved" && route.notes.length === 0 && book.picture?.read().sheet?.declared?.walls[0] !== "black"
  );
}
