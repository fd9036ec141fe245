import type { Grid } from "../grid.js";
import { hasSide } from "../sides.js";
import { SquareGrid } from "./square.js";

/** The two sides by which a bridge is crossed: north and south, or east and west. */
export const BRIDGES = [0b0101, 0b1010];

/** Squares, some of which are bridges. A passage that meets a bridge from the side goes under it, to the cell beyond, in one step. */
export class WeaveGrid extends SquareGrid {
  override readonly shape = "weave";
  /** For each cell, one of `BRIDGES` or 0. No bridge is at the edge, or beside another. */
  readonly bridges: Uint8Array;

  constructor(rows: number, columns: number, bridges: Uint8Array) {
    super(rows, columns);
    this.bridges = bridges;
  }

  override innerSides(cell: number): number {
    return this.bridges[cell] || super.innerSides(cell);
  }

  override across(cell: number, side: number): number {
    const next = super.across(cell, side);
    return this.bridges[next] && !hasSide(this.bridges[next], side) ? super.across(next, side) : next;
  }

  override fewestSteps(from: number, to: number): number {
    return Math.ceil(super.fewestSteps(from, to) / 2);
  }
}

/** The weave that has these open sides. A cell is a bridge where its two neighbours open towards its walls. */
export function weaveOf(plain: Grid, open: Uint8Array): WeaveGrid {
  const bridges = new Uint8Array(plain.size);
  for (let cell = 0; cell < plain.size; cell++) {
    const under = [0, 1, 2, 3].filter((side) => !hasSide(open[cell], side));
    const isCrossed = (side: number): boolean =>
      hasSide(open[plain.across(cell, side)], side ^ 2) && !bridges[plain.across(cell, side)];
    if (plain.innerSides(cell) === 0b1111 && BRIDGES.includes(open[cell]) && under.every(isCrossed))
      bridges[cell] = open[cell];
  }
  return new WeaveGrid(plain.rows, plain.columns, bridges);
}
