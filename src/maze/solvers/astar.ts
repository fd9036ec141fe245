import type { Maze } from "../maze.js";
import type { Rules } from "../rules/index.js";
import type { Place } from "../rules/space.js";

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
  // A diagonal that is shorter than a step is the best way even along a row.
  const perStep = knight ? 1 / KNIGHT_REACH : Math.min(1, diagonal?.length ?? 1);
  const perTurn = diagonal ? 2 * perStep - Math.min(2, diagonal.length) : 0;
  const rows = goals.map((goal) => grid.rowOf(goal));
  return (state) => {
    const cell = state < grid.size ? state : state % grid.size;
    let least = Number.POSITIVE_INFINITY;
    for (let at = 0; at < goals.length; at++) {
      const steps = grid.fewestSteps(cell, goals[at]);
      const down = Math.abs(grid.rowOf(cell) - rows[at]);
      least = Math.min(least, perStep * steps - perTurn * Math.min(down, steps - down));
    }
    return least * leastPrice;
  };
}
