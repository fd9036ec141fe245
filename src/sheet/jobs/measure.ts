import { type Measures, measureMaze } from "../../maze/measures.js";
import type { DrawnMaze } from "../drawn-maze.js";

/** Counts what a maze is made of, and grades it. */
export function measure(drawn: DrawnMaze): Measures {
  return measureMaze(drawn.placed.maze, drawn.placed);
}
