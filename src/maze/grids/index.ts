import { MazesheetError } from "../../basics/errors.js";
import { checkCellCount } from "../../basics/limits.js";
import type { Grid, Shape } from "../grid.js";
import { CircleGrid } from "./circle.js";
import { HexGrid } from "./hex.js";
import { SquareGrid } from "./square.js";
import { TriangleGrid } from "./triangle.js";

/** A circle has `rows` rings, and finds its own number of columns. */
export function createGrid(shape: Shape, rows: number, columns: number): Grid {
  if (![rows, columns].every((count) => Number.isInteger(count) && count >= 1)) {
    throw new MazesheetError("bad-option", `A maze's size is at least 1x1, in whole rooms, not ${rows}x${columns}.`);
  }
  checkCellCount(rows, shape === "circle" ? 3 * rows : columns, "The maze");
  if (shape === "triangle" && columns === 1 && rows > 2) {
    throw new MazesheetError("bad-option", "Triangles in one column do not all touch. Give at least 2 columns.");
  }
  return shape === "circle"
    ? new CircleGrid(rows)
    : new { square: SquareGrid, hex: HexGrid, triangle: TriangleGrid }[shape](rows, columns);
}
