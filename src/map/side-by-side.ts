import { checkCellCount } from "../basics/limits.js";
import { SquareGrid } from "../maze/grids/square.js";
import { OUTSIDE } from "../maze/maze.js";
import type { Floor, MapSite } from "./drawn-maze.js";
import type { Mapped } from "./map-cells.js";

/** Wider than a knight can jump. */
const GAP = 2;

/** Lays the floors of a building side by side in one grid, so that every search and picture takes them as one maze. */
export function sideBySide(mazes: readonly Mapped[]): Required<MapSite> {
  let columns = -GAP;
  const floors = mazes.map(({ sheet, walls, placed }): Floor => {
    const left = columns + GAP;
    columns = left + placed.maze.grid.columns;
    return { sheet, walls, placed, left };
  });
  const rows = Math.max(...floors.map(({ placed }) => placed.maze.grid.rows));
  checkCellCount(rows, columns, "With its floors side by side, the maze");
  const whole = { open: new Uint8Array(rows * columns), kinds: new Uint8Array(rows * columns).fill(OUTSIDE) };
  for (const { placed, left } of floors) {
    const width = placed.maze.grid.columns;
    for (let row = 0; row < placed.maze.grid.rows; row++) {
      for (const part of ["open", "kinds"] as const)
        whole[part].set(placed.maze[part].subarray(row * width, (row + 1) * width), row * columns + left);
    }
  }
  return { maze: { grid: new SquareGrid(rows, columns), ...whole }, origin: { row: 0, column: 0 }, floors };
}
