// A large area is judged on some of its rows.

import { type Area, cellCount } from "../../sheet/address.js";

/** More cells than this are sampled. */
const MOST_CELLS = 12_000;

/** From 0 to 1. Steps of the golden ratio never fall in with a maze's own rhythm. */
export const scattered = (count: number): number => (count * 0.6180339887) % 1;

export const isSampled = (area: Area): boolean => cellCount(area) > MOST_CELLS;

/** The rows to look at, from `first` to `last`, of something that has this many cells. */
export function sampledRows(first: number, last: number, cells: number): number[] {
  const rows: number[] = [];
  for (let row = first; row <= last; row++) if (scattered(row - first) * cells < MOST_CELLS) rows.push(row);
  return rows;
}
