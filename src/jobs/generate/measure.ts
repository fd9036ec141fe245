import type { DrawnMaze } from "../../map/drawn-maze.js";
import { type Measures, measureMaze } from "../../maze/measures.js";

/** Counts what a maze is made of, and grades it. */
export function measure(drawn: DrawnMaze): Measures {
  return measureMaze(drawn.placed.maze, drawn.placed);
}
