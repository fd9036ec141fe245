import type { Point } from "../grid.js";
import { RowGrid } from "./rows.js";

/** Half a side. Triangles this large have about as much room inside as a square cell. */
const HALF = 0.75;
const HEIGHT = HALF * Math.sqrt(3);
const RIGHT = 0;
const LEFT = 2;

/**
 * Triangles that point up and down by turns, the first up. Clockwise, one that points up has its right side,
 * its base and its left side; one that points down has its left side, its top and its right side.
 */
export class TriangleGrid extends RowGrid {
  readonly shape = "triangle";
  readonly width = HALF * (this.columns + 1);
  readonly height = HEIGHT * this.rows;

  sideCount(): number {
    return 3;
  }

  innerSides(cell: number): number {
    const row = this.rowOf(cell);
    const column = this.columnOf(cell);
    const way = this.wayOf(cell);
    const has = (down: number, across: number): number => Number(this.cellAt(row + down, column + across) >= 0);
    return (has(0, way) << RIGHT) | (has(way, 0) << 1) | (has(0, -way) << LEFT);
  }

  across(cell: number, side: number): number {
    return cell + this.wayOf(cell) * (side === RIGHT ? 1 : side === LEFT ? -1 : this.columns);
  }

  back(_cell: number, side: number): number {
    return side;
  }

  centre(cell: number): Point {
    return [HALF * (this.columnOf(cell) + 1), HEIGHT * (this.rowOf(cell) + 0.5 + this.wayOf(cell) / 6)];
  }

  corner(cell: number, side: number): Point {
    const [x, y] = this.centre(cell);
    const way = this.wayOf(cell);
    return side === 0
      ? [x, y - (way * 2 * HEIGHT) / 3]
      : [x + way * (side === 1 ? HALF : -HALF), y + (way * HEIGHT) / 3];
  }

  /** 1 for a cell that points up. One that points down is the same turned half round, so it is -1. */
  private wayOf(cell: number): number {
    return 1 - 2 * ((this.rowOf(cell) + this.columnOf(cell)) & 1);
  }
}
