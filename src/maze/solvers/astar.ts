import type { Maze } from "../maze.js";
import type { Trace } from "../trace.js";
import { cheapestFirst } from "./dijkstra.js";
import type { Query } from "./query.js";

/** With more goals than this, estimating costs more than it saves. */
const MOST_GOALS = 16;

/** Dijkstra's search, drawn towards the goals by the fewest moves that could reach one. */
export function aStar(maze: Maze, query: Query, trace?: Trace): Int32Array | null {
  const { grid } = maze;
  const { goals, diagonal, prices } = query;
  const lengthTo = (cell: number, goal: number): number => {
    const steps = grid.fewestSteps(cell, goal);
    if (!diagonal) return steps;
    const rows = Math.abs(grid.rowOf(cell) - grid.rowOf(goal));
    return steps - (2 - Math.SQRT2) * Math.min(rows, steps - rows);
  };
  const estimate = (cell: number): number => {
    let least = Number.POSITIVE_INFINITY;
    for (const goal of goals) least = Math.min(least, lengthTo(cell, goal));
    return least * (prices?.least ?? 1);
  };
  return cheapestFirst(maze, query, trace, goals.length > MOST_GOALS ? undefined : estimate).route;
}
