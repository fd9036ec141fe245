import type { LiveSheet } from "../annotate/live/live-sheet.js";
import { choiceOf } from "../basics/kinds.js";
import { checkOptions } from "../basics/options.js";
import { HAND_RULES, type Hand } from "../jobs/routes/walk.js";
import type { Book } from "../map/book.js";
import type { DrawnMaze } from "../map/drawn-maze.js";
import { mazeIn } from "./mazes.js";

export interface LiveOptions {
  /** Makes it a walker with this hand on the wall, in place of the shortest route. */
  readonly rule?: Hand;
  /** The workbook that the sheet is for, so that its names are free there. */
  readonly book?: Book;
}

const OPTIONS = { rule: { kind: choiceOf(HAND_RULES), help: "the walker's hand" } };

/** Edits that add a sheet whose formulas solve or walk the maze again whenever its user types a wall. */
export async function liveSheet(drawn: DrawnMaze, options: LiveOptions = {}): Promise<LiveSheet> {
  const { rule } = checkOptions(OPTIONS, options);
  // The formula parser is slow to load, and most programs need none.
  return (await import("../annotate/live/live-sheet.js")).liveSheet(mazeIn(drawn), { rule, book: options?.book });
}
