import type { Grid } from "./grid.js";
import { EAST, firstSide, NORTH, SOUTH, WEST } from "./sides.js";

/** The kinds of cell. This one can be walked on. */
export const FLOOR = 0;
/** A cell that is solid wall. */
export const BLOCK = 1;
/** A cell of the grid that is no part of the maze. */
export const OUTSIDE = 2;

/** Never changed once built, so any number of searches can share one. */
export interface Maze {
  readonly grid: Grid;
  /** Each cell's set of open sides. An open side always leads from floor to floor, and is open from both. */
  readonly open: Uint8Array;
  /** `FLOOR`, `BLOCK` or `OUTSIDE` for each cell. */
  readonly kinds: Uint8Array;
}

/** Where a route begins, and the cells that finish it: the first one reached wins. */
export interface Ends {
  readonly start: number;
  readonly goals: readonly number[];
}

/** A maze whose only walls are its blocks: every side between two floor cells is open. */
export function mazeOfBlocks(grid: Grid, kinds: Uint8Array): Maze {
  return { grid, open: floorSides(grid, kinds), kinds };
}

/** For each floor cell, the set of sides that have floor across them, walled or not. */
export function floorSides(grid: Grid, kinds: Uint8Array): Uint8Array {
  if (grid.shape === "square") return squareFloorSides(grid, kinds);
  const sides = kinds.map((_, cell) => grid.innerSides(cell));
  for (let cell = 0; cell < grid.size; cell++) {
    if (kinds[cell] === FLOOR) continue;
    while (sides[cell] !== 0) closeSide(grid, sides, cell, firstSide(sides[cell]));
  }
  return sides;
}

/** Four cells to a word and no branches: about ten times as fast as the loop above. */
function squareFloorSides({ size, columns }: Grid, kinds: Uint8Array): Uint8Array {
  const words = (size + 3) >> 2;
  const padding = (columns + 7) & ~3;
  // The sides are written over the kinds, but more than a row behind where those are still being read.
  const bytes = new Uint8Array(4 * words + 2 * padding).fill(BLOCK);
  bytes.set(kinds, padding);
  const view = new DataView(bytes.buffer);
  for (let at = 0; at < bytes.length; at += 4) {
    const four = view.getInt32(at, true);
    view.setInt32(at, ~(four | (four >> 1)) & 0x01010101, true);
  }
  for (let at = padding; at < padding + 4 * words; at += 4) {
    const around =
      (view.getInt32(at - columns, true) << NORTH) |
      (view.getInt32(at + 1, true) << EAST) |
      (view.getInt32(at + columns, true) << SOUTH) |
      (view.getInt32(at - 1, true) << WEST);
    view.setInt32(at - padding, around & Math.imul(view.getInt32(at, true), 15), true);
  }
  const sides = bytes.subarray(0, size);
  for (let first = 0; first < size; first += columns) {
    sides[first] &= ~(1 << WEST);
    sides[first + columns - 1] &= ~(1 << EAST);
  }
  return sides;
}

/** Opens a side from both of its cells, and returns the cell across it. */
export function openSide(grid: Grid, open: Uint8Array, cell: number, side: number): number {
  const next = grid.across(cell, side);
  open[cell] |= 1 << side;
  open[next] |= 1 << grid.back(cell, side);
  return next;
}

export function closeSide(grid: Grid, open: Uint8Array, cell: number, side: number): void {
  open[cell] &= ~(1 << side);
  open[grid.across(cell, side)] &= ~(1 << grid.back(cell, side));
}

/** A test for "is this cell a goal" that stays cheap in a search's inner loop. */
export function goalTest({ goals }: Pick<Ends, "goals">): (cell: number) => boolean {
  const [only] = goals;
  if (goals.length === 1) return (cell) => cell === only;
  const all = new Set(goals);
  return (cell) => all.has(cell);
}
