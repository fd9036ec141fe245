import type { Grid } from "./grid.js";
import { EAST, NORTH, SOUTH, type SquareGrid, WEST } from "./grids/square.js";
import { firstSide } from "./sides.js";

export const FLOOR = 0;
export const BLOCK = 1;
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
export function mazeOfBlocks(grid: SquareGrid, kinds: Uint8Array): Maze {
  const { size, columns } = grid;
  const open = new Uint8Array(size);
  // Arithmetic in place of tests, because a processor cannot predict where a maze has walls.
  for (let first = 0; first < size; first += columns) {
    let westIsFloor = 0;
    for (let cell = first; cell < first + columns; cell++) {
      const isFloor = (kinds[cell] - 1) >>> 31;
      const west = isFloor & westIsFloor;
      const north = first > 0 ? isFloor & ((kinds[cell - columns] - 1) >>> 31) : 0;
      open[cell] = (west << WEST) | (north << NORTH);
      if (cell > first) open[cell - 1] |= west << EAST;
      if (first > 0) open[cell - columns] |= north << SOUTH;
      westIsFloor = isFloor;
    }
  }
  return { grid, open, kinds };
}

/** For each floor cell, the set of sides that have floor across them, walled or not. */
export function floorSides(grid: Grid, kinds: Uint8Array): Uint8Array {
  const sides = new Uint8Array(grid.size);
  for (let cell = 0; cell < grid.size; cell++) sides[cell] = grid.innerSides(cell);
  for (let cell = 0; cell < grid.size; cell++) {
    if (kinds[cell] === FLOOR) continue;
    while (sides[cell] !== 0) closeSide(grid, sides, cell, firstSide(sides[cell]));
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
export function goalTest({ goals }: Ends): (cell: number) => boolean {
  const [only] = goals;
  const all = new Set(goals);
  return goals.length === 1 ? (cell) => cell === only : (cell) => all.has(cell);
}
