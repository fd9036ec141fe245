// What a book has beside the levels that were asked for. It keeps their codes the same as the others'.

import type { Book } from "../../map/book.js";
import { areaOf, type DrawnMaze } from "../../map/drawn-maze.js";
import { looksOf } from "../../map/map-cells.js";
import { numberedSwatches } from "../../read/tiles/legend-codes.js";
import { isKeyTo, legendsOn } from "../../read/tiles/sheet-legend.js";
import { overlap } from "../../sheet/address.js";
import { isPaper } from "../../sheet/looks.js";
import { everyLevel, isSameLevel, unlessNoMaze, withoutGuessedEnds } from "./find-levels.js";
import type { Key } from "./tile-kinds.js";

export interface Context {
  readonly others: readonly DrawnMaze[];
  /** The legends, on any sheet, that are about these levels. */
  readonly keys: readonly Key[];
}

export const ALONE: Context = { others: [], keys: [] };

/** A page asks again after each change of an option. */
const LEVELS = new WeakMap<Book, readonly DrawnMaze[]>();

export async function contextOf(book: Book, mazes: readonly DrawnMaze[], areAll: boolean): Promise<Context> {
  const found = areAll || book.picture ? [] : await levelsOfBook(book);
  const others = found.filter((other) => !mazes.some((drawn) => isSameLevel(drawn, other)));
  const all = [...mazes, ...others];
  const looks = mazes.flatMap(looksOf);
  const keys: Key[] = all.map(({ placed }) => placed.source?.tiles().key ?? []);
  for (const name of book.searchOrder) {
    const sheet = await book.readSheet(name);
    const maps = all.filter((drawn) => drawn.sheet === name).map(({ placed }) => areaOf(placed));
    const beside = legendsOn(sheet).filter(({ area }) => !maps.some((map) => overlap(map, area)));
    // A list of names and numbers may be about anything, unless it speaks of walls or has colours.
    const named = beside.filter(({ isPlain, entries }) => isPlain || entries.some(({ fill }) => !isPaper(fill)));
    keys.push(...named.map(({ entries }) => entries), ...numberedSwatches(sheet, maps));
  }
  return { others, keys: keys.filter((key) => isKeyTo(key, looks)) };
}

async function levelsOfBook(book: Book): Promise<readonly DrawnMaze[]> {
  const known = LEVELS.get(book);
  if (known) return known;
  // No answer is taken from these readings, so none of them is doubted.
  const found = await unlessNoMaze(everyLevel(book, { gist: { of: () => [], differs: "" } }));
  const levels = (found?.mazes ?? []).map((drawn) => withoutGuessedEnds(drawn, false));
  LEVELS.set(book, levels);
  return levels;
}
