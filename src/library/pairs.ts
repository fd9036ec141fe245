import { type FilledPairs, fillPairs as fillPairsJob } from "../annotate/lists.js";
import { type PairOptions, type Pairs, solvePairs as solvePairsJob } from "../jobs/lists/pairs.js";
import type { Book } from "../map/book.js";
import type { DrawnMaze } from "../map/drawn-maze.js";
import { type Kind, listOf, optionsIn, TEXT, taken } from "./arguments.js";
import { bookIn } from "./files.js";
import { handedIn } from "./mazes.js";
import { PAIRS, withUnknown } from "./options.js";

const PAIR: Kind<string[]> = [
  "a start and an end, by address or label",
  (given) =>
    Array.isArray(given) && given.length === 2 ? listOf(TEXT)[1](given.map((name) => name ?? "")) : undefined,
];

/** The least cost of many trips, each from a place to a place. A bad one gets a note, and does not stop the rest. */
export function solvePairs(drawn: DrawnMaze, pairs: readonly (readonly string[])[], options?: PairOptions): Pairs {
  const maze = handedIn(drawn).drawn;
  return withUnknown(solvePairsJob(maze, taken("The pairs", pairs, listOf(PAIR)), optionsIn(options, PAIRS)), options);
}

/** `solvePairs` for two columns of a workbook, such as `Trips!A2:B201`, or `Trips!A:B` under a heading. */
export async function fillPairs(
  book: Book,
  drawn: DrawnMaze,
  range: string,
  options?: PairOptions,
): Promise<FilledPairs> {
  const [own, maze] = [bookIn(book), handedIn(drawn).drawn];
  return withUnknown(
    await fillPairsJob(own, maze, taken("The range", range, TEXT), optionsIn(options, PAIRS)),
    options,
  );
}
