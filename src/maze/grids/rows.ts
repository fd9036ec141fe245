import { type Grid, type GridShape, NO_CELL, type Point } from "../grid.js";

/** A grid whose rows are all one length. */
export abstract class RowGrid implements Grid {
  abstract readonly shape: GridShape;
  abstract readonly width: number;
  abstract readonly height: number;
  readonly size: number;
  readonly rows: number;
  readonly columns: number;

  constructor(rows: number, columns: number) {
    this.rows = rows;
    this.columns = columns;
    this.size = rows * columns;
  }

  abstract sideCount(cell: number): number;
  abstract innerSides(cell: number): number;
  abstract across(cell: number, side: number): number;
  abstract back(cell: number, side: number): number;
  abstract centre(cell: number): Point;
  abstract corner(cell: number, side: number): Point;

  fewestSteps(from: number, to: number): number {
    const down = this.rowOf(to) - this.rowOf(from);
    return Math.abs(down) + Math.abs(to - from - down * this.columns);
  }

  rowOf(cell: number): number {
    return (cell / this.columns) | 0;
  }

  columnOf(cell: number): number {
    return cell % this.columns;
  }

  cellAt(row: number, column: number): number {
    const inside = row >= 0 && row < this.rows && column >= 0 && column < this.columns;
    return inside ? row * this.columns + column : NO_CELL;
  }
}
