import type { Random } from "../../basics/random.js";
import type { Grid } from "../grid.js";
import { FLOOR, floorSides, openSide } from "../maze.js";
import { EAST, firstSide, NORTH, SOUTH, WEST } from "../sides.js";
import { CARVE, type Trace } from "../trace.js";

/** A maze under construction. Its floor is one connected piece, and every side starts out walled. */
export interface Site {
  readonly grid: Grid;
  readonly kinds: Uint8Array;
  readonly open: Uint8Array;
  /** Each cell's sides that may be opened. */
  readonly links: Uint8Array;
  readonly random: Random;
  readonly trace?: Trace;
}

export function createSite(grid: Grid, kinds: Uint8Array, random: Random, trace?: Trace): Site {
  return { grid, kinds, open: new Uint8Array(grid.size), links: floorSides(grid, kinds), random, trace };
}

export function randomCell({ grid, kinds, random }: Site): number {
  for (;;) {
    const cell = random.below(grid.size);
    if (kinds[cell] === FLOOR) return cell;
  }
}

/** Takes a cell into the maze: `fresh`, each cell's sides that lead to untouched cells, forgets it. */
export function claim({ grid, links }: Site, fresh: Uint8Array, cell: number): void {
  const { shape, columns, size } = grid;
  // Most cells are squares with a row above and below. They take a fixed sequence of steps, which is quicker than a
  // loop.
  if (shape === "square" && cell >= columns && cell < size - columns) {
    fresh[cell - columns] &= ~(1 << SOUTH);
    fresh[cell + 1] &= ~(1 << WEST);
    fresh[cell + columns] &= ~(1 << NORTH);
    fresh[cell - 1] &= ~(1 << EAST);
    return;
  }
  for (let sides = links[cell]; sides !== 0; sides &= sides - 1) {
    const side = firstSide(sides);
    fresh[grid.across(cell, side)] &= ~(1 << grid.back(cell, side));
  }
}

/** Opens a side, and returns the cell across it. */
export function carve({ grid, open, trace }: Site, cell: number, side: number): number {
  trace?.add(CARVE, cell, side);
  return openSide(grid, open, cell, side);
}
