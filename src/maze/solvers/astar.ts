import type { Grid } from "../grid.js";
import type { Ends, Maze } from "../maze.js";
import { hasSide } from "../sides.js";
import type { Place, Space } from "../space/space.js";

/** With more goals than this, estimating costs more than it saves. */
const MOST_GOALS = 16;
/** Of routes that look equally good, this goes on with the one that is farthest along. No cost shows so small a share. */
const EAGERNESS = 1 + 1e-13;

/** What makes Dijkstra's search A*: the least that could still be paid from a state. */
export function estimateFor(grid: Grid, { leastCost }: Space, goals: Place): ((state: number) => number) | undefined {
  if (goals.length > MOST_GOALS || !leastCost) return undefined;
  const perStep = leastCost.straight;
  const savedByDiagonal = 2 * perStep - leastCost.diagonal;
  const rows = goals.map((goal) => grid.rowOf(goal));
  return (state) => {
    const cell = state < grid.size ? state : state % grid.size;
    let least = Number.POSITIVE_INFINITY;
    for (let at = 0; at < goals.length; at++) {
      const steps = grid.fewestSteps(cell, goals[at]);
      const down = Math.abs(grid.rowOf(cell) - rows[at]);
      least = Math.min(least, perStep * steps - savedByDiagonal * Math.min(down, steps - down));
    }
    return least * EAGERNESS;
  };
}

/** On a smaller map, breadth first takes too little time for another search to matter. */
const LARGE_MAP = 100_000;
/** In steps, as the crow flies. */
const SHORT_TRIP = 150;

/** Whether a trip is short, in a large map, and starts on open floor. A* then looks at far fewer cells than breadth first. */
export function isShortAndOpen({ grid, open }: Maze, { start, goals }: Ends): boolean {
  if (grid.size < LARGE_MAP || grid.shape !== "square" || goals.length > 1) return false;
  const isRoundCorner = (side: number, turn: number): boolean =>
    hasSide(open[start], side) &&
    hasSide(open[start], turn) &&
    hasSide(open[grid.across(start, side)], turn) &&
    hasSide(open[grid.across(start, turn)], side);
  return (
    grid.fewestSteps(start, goals[0]) <= SHORT_TRIP && [0, 1, 2, 3].some((side) => isRoundCorner(side, (side + 1) % 4))
  );
}
