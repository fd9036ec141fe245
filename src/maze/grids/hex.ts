import type { Point } from "../grid.js";
import { RowGrid } from "./rows.js";

const RADIUS = 1 / Math.sqrt(3);
/** From the top, clockwise, in cell widths and radii. */
const CORNERS = [
  [0, -1],
  [0.5, -0.5],
  [0.5, 0.5],
  [0, 1],
  [-0.5, 0.5],
  [-0.5, -0.5],
];
/** Rows down, and half cells across, to each neighbour from the north-east round. */
const STEPS = [
  [-1, 1],
  [0, 2],
  [1, 1],
  [1, -1],
  [0, -2],
  [-1, -1],
];

/** Hexagons with a point at the top. Odd rows lie half a cell to the right. */
export class HexGrid extends RowGrid {
  readonly shape = "hex";
  readonly width = this.columns + (this.rows > 1 ? 0.5 : 0);
  readonly height = RADIUS * (1.5 * this.rows + 0.5);

  sideCount(): number {
    return 6;
  }

  innerSides(cell: number): number {
    const row = this.rowOf(cell);
    const half = this.halfColumnOf(cell);
    return STEPS.reduce(
      (sides, [down, across], side) => sides | (Number(this.cellAt(row + down, (half + across) >> 1) >= 0) << side),
      0,
    );
  }

  across(cell: number, side: number): number {
    return (this.rowOf(cell) + STEPS[side][0]) * this.columns + ((this.halfColumnOf(cell) + STEPS[side][1]) >> 1);
  }

  back(_cell: number, side: number): number {
    return (side + 3) % 6;
  }

  override fewestSteps(from: number, to: number): number {
    const rows = Math.abs(this.rowOf(from) - this.rowOf(to));
    return Math.max(rows, (rows + Math.abs(this.halfColumnOf(from) - this.halfColumnOf(to))) / 2);
  }

  centre(cell: number): Point {
    return [(this.halfColumnOf(cell) + 1) / 2, RADIUS * (1.5 * this.rowOf(cell) + 1)];
  }

  corner(cell: number, side: number): Point {
    const [x, y] = this.centre(cell);
    return [x + CORNERS[side][0], y + RADIUS * CORNERS[side][1]];
  }

  private halfColumnOf(cell: number): number {
    return 2 * this.columnOf(cell) + (this.rowOf(cell) & 1);
  }
}
