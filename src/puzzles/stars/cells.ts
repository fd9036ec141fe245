import type { Square } from "../board.js";

/** A set of cells: for each row, a bit for each column. */
export type CellSet = number[];

/** A cell as one number, whatever the board's size. */
export const spotAt = (row: number, column: number): number => (row << 5) | column;
export const rowOf = (spot: number): number => spot >> 5;
export const columnOf = (spot: number): number => spot & 31;

const NOTHING: CellSet = Array.from({ length: 96 }, () => 0);

export function noCells(size: number): CellSet {
  return NOTHING.slice(0, size);
}

export function cellsAt(size: number, spots: readonly number[]): CellSet {
  const cells = noCells(size);
  for (const spot of spots) cells[rowOf(spot)] |= 1 << columnOf(spot);
  return cells;
}

export function both(a: CellSet, b: CellSet): CellSet {
  const cells = a.slice();
  for (let row = 0; row < cells.length; row++) cells[row] &= b[row];
  return cells;
}

export function without(a: CellSet, b: CellSet): CellSet {
  const cells = a.slice();
  for (let row = 0; row < cells.length; row++) cells[row] &= ~b[row];
  return cells;
}

export function joined(a: CellSet, b: CellSet): CellSet {
  const cells = a.slice();
  for (let row = 0; row < cells.length; row++) cells[row] |= b[row];
  return cells;
}

export const isEmpty = (cells: CellSet): boolean => cells.every((bits) => bits === 0);
export const lowestBit = (bits: number): number => 31 - Math.clz32(bits & -bits);

export function bitsIn(bits: number): number[] {
  const places: number[] = [];
  for (let left = bits; left !== 0; left &= left - 1) places.push(lowestBit(left));
  return places;
}

export function spotsIn(cells: CellSet): number[] {
  const spots: number[] = [];
  for (let row = 0; row < cells.length; row++)
    for (let left = cells[row]; left !== 0; left &= left - 1) spots.push(spotAt(row, lowestBit(left)));
  return spots;
}

export function squaresIn(cells: CellSet): Square[] {
  return spotsIn(cells).map((spot) => ({ row: rowOf(spot), column: columnOf(spot) }));
}

/** A column, and those on each side of it. */
export function threeAt(column: number): number {
  return (7 << column) >> 1;
}

/** Places for so many stars, no two touching, or nothing if there is no room. It leaves `cells` as it was. */
export function roomFor(count: number, cells: CellSet, from = 0): number[] | undefined {
  if (count <= 0) return [];
  let row = from;
  while (row < cells.length && cells[row] === 0) row++;
  if (row === cells.length) return undefined;
  const column = lowestBit(cells[row]);
  // If there is room at all, there is room with a star on the first cell or on one that touches it.
  for (let down = 0; down < 2 && row + down < cells.length; down++) {
    const at = row + down;
    for (let choices = cells[at] & threeAt(column); choices !== 0; choices &= choices - 1) {
      const across = lowestBit(choices);
      const last = Math.min(at + 1, cells.length - 1);
      const above = cells[row];
      const cellHere = cells[at];
      const below = cells[last];
      for (let near = row; near <= last; near++) cells[near] &= ~threeAt(across);
      const rest = roomFor(count - 1, cells, row);
      cells[row] = above;
      cells[at] = cellHere;
      cells[last] = below;
      if (rest?.push(spotAt(at, across))) return rest;
    }
  }
  return undefined;
}

/** The most stars that fit, up to `most`. */
export function roomIn(cells: CellSet, most: number): number {
  let count = 0;
  while (count < most && roomFor(count + 1, cells)) count++;
  return count;
}
