import { type Grid, NO_CELL } from "../grid.js";

export const NORTH = 0;
export const EAST = 1;
export const SOUTH = 2;
export const WEST = 3;

export class SquareGrid implements Grid {
  readonly shape = "square";
  readonly size: number;
  readonly rows: number;
  readonly columns: number;
  private readonly offsets: Int32Array;

  constructor(rows: number, columns: number) {
    this.rows = rows;
    this.columns = columns;
    this.size = rows * columns;
    this.offsets = Int32Array.of(-columns, 1, columns, -1);
  }

  sideCount(): number {
    return 4;
  }

  innerSides(cell: number): number {
    const column = cell % this.columns;
    return (
      (cell >= this.columns ? 1 << NORTH : 0) |
      (column < this.columns - 1 ? 1 << EAST : 0) |
      (cell < this.size - this.columns ? 1 << SOUTH : 0) |
      (column > 0 ? 1 << WEST : 0)
    );
  }

  across(cell: number, side: number): number {
    return cell + this.offsets[side];
  }

  back(_cell: number, side: number): number {
    return side ^ 2;
  }

  fewestSteps(from: number, to: number): number {
    return Math.abs(this.rowOf(from) - this.rowOf(to)) + Math.abs(this.columnOf(from) - this.columnOf(to));
  }

  rowOf(cell: number): number {
    return Math.floor(cell / this.columns);
  }

  columnOf(cell: number): number {
    return cell % this.columns;
  }

  cellAt(row: number, column: number): number {
    const inside = row >= 0 && row < this.rows && column >= 0 && column < this.columns;
    return inside ? row * this.columns + column : NO_CELL;
  }
}
