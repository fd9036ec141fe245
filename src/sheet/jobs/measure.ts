import { type Measures, measureMaze } from "../../maze/measures.js";
import type { DrawnMaze } from "../drawn-maze.js";

/** Counts what a maze is made of, and grades it. */
export function measure({ placed }: DrawnMaze): Measures {
  return measureMaze(placed.maze, placed);
}
