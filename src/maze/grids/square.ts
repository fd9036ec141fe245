import type { GridShape, Point } from "../grid.js";
import { EAST, NORTH, SOUTH, WEST } from "../sides.js";
import { RowGrid } from "./rows.js";

export class SquareGrid extends RowGrid {
  readonly shape: GridShape = "square";
  readonly width = this.columns;
  readonly height = this.rows;
  private readonly offsets = [-this.columns, 1, this.columns, -1];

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

  centre(cell: number): Point {
    return [this.columnOf(cell) + 0.5, this.rowOf(cell) + 0.5];
  }

  corner(cell: number, side: number): Point {
    return [this.columnOf(cell) + Number(side === EAST || side === SOUTH), this.rowOf(cell) + Number(side >= SOUTH)];
  }
}
