import { IntList } from "../../basics/int-list.js";
import { closeSide, type Ends, goalTest, type Maze } from "../maze.js";
import { countSides, firstSide } from "../sides.js";
import { MARK } from "../trace.js";
import { breadthFirst } from "./bfs.js";
import type { Watch } from "./watch.js";

/** Fills in dead ends until none is left. That leaves the route, and any loops, of which it takes the shortest way. */
export function deadEndFill(maze: Maze, ends: Ends, watch: Watch): Int32Array | null {
  const { grid } = maze;
  const open = maze.open.slice();
  const isGoal = goalTest(ends);
  const isDeadEnd = (cell: number): boolean => countSides(open[cell]) === 1 && cell !== ends.start && !isGoal(cell);
  const queue = new IntList();
  for (let cell = 0; cell < grid.size; cell++) if (isDeadEnd(cell)) queue.push(cell);
  for (let index = 0; index < queue.length; index++) {
    const cell = queue.get(index);
    watch.trace?.add(MARK, cell);
    if (open[cell] === 0) continue;
    const side = firstSide(open[cell]);
    closeSide(grid, open, cell, side);
    if (isDeadEnd(grid.across(cell, side))) queue.push(grid.across(cell, side));
  }
  watch.explored += queue.length;
  return breadthFirst({ ...maze, open }, ends, watch);
}
