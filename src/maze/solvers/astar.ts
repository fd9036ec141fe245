import type { Maze } from "../maze.js";
import type { Rules } from "../moves/index.js";
import type { Place } from "../moves/space.js";

/** With more goals than this, estimating costs more than it saves. */
const MOST_GOALS = 16;
const KNIGHT_REACH = 3;
/** Of routes that look equally good, this goes on with the one that is farthest along. No cost shows so small a share. */
const EAGERNESS = 1 + 1e-13;

/** What makes Dijkstra's search A*: the least that could still be paid. There is none where one may jump anywhere. */
export function estimateFor({ grid }: Maze, rules: Rules, goals: Place): ((state: number) => number) | undefined {
  if (goals.length > MOST_GOALS || rules.portals || rules.stairs) return undefined;
  const { diagonal, knight, prices } = rules;
  const leastPrice = (prices?.least ?? 1) * EAGERNESS;
  const lengthTo = (cell: number, goal: number): number => {
    const steps = grid.fewestSteps(cell, goal);
    if (!diagonal) return knight ? steps / KNIGHT_REACH : steps;
    const rows = Math.abs(grid.rowOf(cell) - grid.rowOf(goal));
    const slanting = Math.min(rows, steps - rows);
    // A diagonal that is shorter than a step is the best way even along a row.
    if (diagonal.length < 1) return diagonal.length * (steps - slanting);
    return steps - Math.max(0, 2 - diagonal.length) * slanting;
  };
  return (state) => {
    const cell = state % grid.size;
    let least = Number.POSITIVE_INFINITY;
    for (const goal of goals) least = Math.min(least, lengthTo(cell, goal));
    return least * leastPrice;
  };
}
