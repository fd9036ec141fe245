import { NO_CELL } from "../grid.js";
import { FLOOR, type Maze } from "../maze.js";
import { flatSpace, KNIGHT, type Space } from "./space.js";

// Clockwise from the north.
const DOWN = [-2, -2, -1, 1, 2, 2, 1, -1];
const ACROSS = [-1, 1, 2, 2, 1, -1, -2, -2];

/** One jump covers this many rows and columns in all. */
const REACH = 3;

/** A chess knight's jumps, over any walls, on a square grid. */
export function knight({ grid, kinds }: Maze): Space {
  return flatSpace(grid.size, { straight: 1 / REACH, diagonal: 2 / REACH }, (cell, emit) => {
    const row = grid.rowOf(cell);
    const column = grid.columnOf(cell);
    for (let jump = 0; jump < DOWN.length; jump++) {
      const next = grid.cellAt(row + DOWN[jump], column + ACROSS[jump]);
      if (next !== NO_CELL && kinds[next] === FLOOR) emit(next, 1, KNIGHT + jump);
    }
  });
}
