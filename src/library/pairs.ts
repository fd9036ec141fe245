import { pairColumn } from "../annotate/lists.js";
import type { Kind } from "../basics/kinds.js";
import { listOf, TEXT, taken } from "../basics/kinds.js";
import { noted } from "../basics/notes.js";
import { checkOptions } from "../basics/options.js";
import type { ListedPairs } from "../jobs/lists/listed-pairs.js";
import { listedPairs } from "../jobs/lists/listed-pairs.js";
import type { PairOptions, Pairs } from "../jobs/lists/pairs.js";
import { PAIR_OPTIONS, solvePairs as solvePairsJob } from "../jobs/lists/pairs.js";
import { withWalls } from "../map/added-walls.js";
import type { Book } from "../map/book.js";
import type { DrawnMaze, PlaceName } from "../map/drawn-maze.js";
import { PLACE_NAME } from "../map/ends.js";
import type { Edits } from "../sheet/edits.js";
import { bookIn } from "./files.js";
import { mazeIn } from "./mazes.js";
import { CHANGE_OPTIONS, withUnknown } from "./options.js";

const PAIR: Kind<readonly PlaceName[]> = {
  wanted: "a start and an end, by address, label or position",
  take: (given, path) =>
    Array.isArray(given) && given.length === 2
      ? listOf(PLACE_NAME).take(
          given.map((name) => name ?? ""),
          path,
        )
      : undefined,
};

export interface FilledPairs extends ListedPairs {
  /** They write each distance, or a note, in the first free column to the right of the list. */
  readonly edits: Edits;
  /** Where that is. */
  readonly sheet: string;
  readonly range: string;
}

function walledBy(maze: DrawnMaze, options: object | undefined): DrawnMaze {
  return withWalls(mazeIn(maze), checkOptions(CHANGE_OPTIONS, options).wall);
}

/** The least cost of many trips, each from a place to a place. A bad one gets a note, and does not stop the rest. */
export function solvePairs<Name extends PlaceName>(
  maze: DrawnMaze,
  pairs: readonly (readonly Name[])[],
  options?: PairOptions,
): Pairs<Name> {
  const drawn = walledBy(maze, options);
  const solved = solvePairsJob(drawn, taken("The pairs", pairs, listOf(PAIR)), checkOptions(PAIR_OPTIONS, options));
  return withUnknown(solved as Pairs<Name>, options, PAIR_OPTIONS);
}

/** `solvePairs` for two columns of a workbook, such as `Trips!A2:B201`, or `Trips!A:B` under a heading. */
export async function fillPairs(
  book: Book,
  maze: DrawnMaze,
  range: string,
  options?: PairOptions,
): Promise<FilledPairs> {
  const source = bookIn(book);
  const drawn = walledBy(maze, options);
  const pairs = await listedPairs(source, drawn, taken("The range", range, TEXT), checkOptions(PAIR_OPTIONS, options));
  const { edits, sheet, range: written, notes } = pairColumn(pairs, drawn);
  const filled = Object.assign(pairs, { edits, sheet, range: written }, noted([...pairs.notes, ...notes]));
  return withUnknown(filled, options, PAIR_OPTIONS);
}
