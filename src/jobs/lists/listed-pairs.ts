import { withHidden } from "../../basics/fields.js";
import { noted } from "../../basics/notes.js";
import type { Book } from "../../map/book.js";
import type { DrawnMaze } from "../../map/drawn-maze.js";
import type { List } from "./lists.js";
import { readList } from "./lists.js";
import type { PairOptions, Pairs } from "./pairs.js";
import { solvePairs } from "./pairs.js";

/** The answers to the trips in two columns of a sheet. */
export interface ListedPairs extends Pairs {
  /** The row of each pair, from 1. Blank rows are passed over. */
  readonly rows: readonly number[];
  /** @internal */
  readonly list: List;
}

/** @internal `range` is like `Trips!A2:B201`, or `Trips!A:B` under a heading. */
export async function listedPairs(
  book: Book,
  drawn: DrawnMaze,
  range: string,
  options: PairOptions,
): Promise<ListedPairs> {
  const list = await readList(book, drawn, range, { ...options, width: 2, by: undefined });
  const names = list.rows.map((row) => row.names);
  const solved = solvePairs(drawn, names, options, list.places);
  const rows = list.rows.map(({ row }) => row + 1);
  return withHidden({ ...solved, rows, ...noted([...solved.notes, ...list.notes]) }, { list, routeOf: solved.routeOf });
}
