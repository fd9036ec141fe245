import type { Ends } from "../maze.js";

/** A route question. Prices and diagonals belong to it, and not to the maze. */
export interface Query extends Ends {
  /** For square grids: also move corner to corner, at √2, where no wall touches that corner. */
  readonly diagonal?: boolean;
  readonly prices?: Prices;
}

export interface Prices {
  /** What it costs to enter a cell. */
  of(cell: number): number;
  readonly least: number;
}
