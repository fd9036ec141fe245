// Cuts part of a map in two at as few cells as is easily done.

import type { Grid } from "../grid.js";
import type { MoveList } from "./move-list.js";

export interface Cut {
  /** No move joins one to the other. */
  readonly halves: readonly [number[], number[]];
  /** The cells that are in neither. */
  readonly hubs: readonly number[];
}

/** A row or a column. */
interface Line {
  placeOf(cell: number): number;
  readonly place: number;
  /** The cells on it, for each line that the part has. The least is best. */
  readonly price: number;
}

/** `lists` are the moves, forwards and backwards. */
export function cutOf(part: readonly number[], grid: Grid, lists: readonly MoveList[]): Cut {
  const row = emptiestLine(part, grid.rows, (cell) => grid.rowOf(cell));
  const column = emptiestLine(part, grid.columns, (cell) => grid.columnOf(cell));
  const { placeOf, place } = row.price < column.price ? row : column;
  // Stairs, portals and knights pass over the line.
  const leadsOver = (cell: number): boolean => {
    for (const { firsts, next } of lists)
      for (let move = firsts[cell]; move < firsts[cell + 1]; move++) if (placeOf(next[move]) > place) return true;
    return false;
  };
  const before: number[] = [];
  const after: number[] = [];
  const hubs: number[] = [];
  for (const cell of part) {
    const own = placeOf(cell);
    (own > place ? after : own === place || leadsOver(cell) ? hubs : before).push(cell);
  }
  return { halves: [before, after], hubs };
}

/** Of those in the middle third, as one through a row of racks. */
function emptiestLine(part: readonly number[], lines: number, placeOf: Line["placeOf"]): Line {
  const counts = new Int32Array(lines);
  for (const cell of part) counts[placeOf(cell)]++;
  const first = counts.findIndex(Boolean);
  const last = counts.findLastIndex(Boolean);
  const third = Math.floor((last - first) / 3);
  let place = (first + last) >> 1;
  for (let other = first + third; other <= last - third; other++) if (counts[other] < counts[place]) place = other;
  return { placeOf, place, price: counts[place] / (last - first + 1) };
}
