import type { Maze } from "../maze.js";
import { firstSide } from "../sides.js";
import { flatSpace, type Space } from "./space.js";

/** From a cell to the next, through any open side. */
export function steps({ grid, open }: Maze): Space {
  return flatSpace(grid.size, true, (cell, emit) => {
    for (let sides = open[cell]; sides !== 0; sides &= sides - 1) {
      const side = firstSide(sides);
      emit(grid.across(cell, side), 1, side);
    }
  });
}
