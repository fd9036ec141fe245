import { MazesheetError } from "../../basics/errors.js";
import { SWITCH } from "../../basics/kinds.js";
import { byGiving } from "../../basics/notes.js";
import type { OptionTable } from "../../basics/options.js";
import { grouped } from "../../basics/words.js";
import type { Placed } from "../../map/drawn-maze.js";
import { cellOnFloor, floorAt, spotAt } from "../../map/drawn-maze.js";
import { Solver } from "../../maze/solvers/index.js";
import type { Route } from "../../maze/solvers/route.js";
import { costsEverywhere } from "../../maze/solvers/search.js";
import type { Place } from "../../maze/space/space.js";

export const NEAREST_OPTION = {
  nearest: {
    kind: SWITCH,
    conflicts: ["via", "tour", "pairs", "table"],
    label: "With no route, get as near as possible",
    help: "with no route, go to the reachable cell that is nearest to the end in a straight line",
  },
} as const satisfies OptionTable;

/** Where a route that cannot reach its end goes in its place. */
export interface Nearest {
  readonly cell: string;
  readonly steps: number;
}

/** Distances that differ by less than this differ only by rounding. */
const SAME_DISTANCE = 1e-9;
/** Cells times goals. It takes a few seconds. */
const MOST_DISTANCES = 1e9;

/** @internal The cheapest route to the reachable cell that is nearest to a goal. Of several as near, the cheapest wins. */
export function routeToNearest(placed: Placed, solver: Solver, starts: Place): Route {
  const costs = costsEverywhere(solver.space, starts);
  const goals = placed.goals.map((goal) => pointOf(placed, goal));
  if (goals.length * costs.length > MOST_DISTANCES)
    throw new MazesheetError(
      "too-large",
      `The end has ${grouped(goals.length)} cells, which is too many to find the nearest on a map of this size.`,
      {
        remedies: [byGiving("name one of them", "end")],
      },
    );
  let best = starts[0];
  let bestDistance = Number.POSITIVE_INFINITY;
  for (let cell = 0; cell < costs.length; cell++) {
    if (!Number.isFinite(costs[cell])) continue;
    const [x, y, z] = pointOf(placed, cell);
    for (const goal of goals) {
      const distance = Math.sqrt((goal[0] - x) ** 2 + (goal[1] - y) ** 2 + (goal[2] - z) ** 2);
      const gain = bestDistance - distance;
      if (gain < -SAME_DISTANCE || (gain <= SAME_DISTANCE && costs[cell] >= costs[best])) continue;
      best = cell;
      bestDistance = distance;
    }
  }
  // A solver of its own keeps this search out of the count of cells looked at, and out of any recording.
  return new Solver(solver.maze, solver.rules).leg(starts, [best]) as Route;
}

/** Floors lie side by side in the grid, but one cell above each other in the building. */
function pointOf(placed: Placed, cell: number): readonly [x: number, y: number, z: number] {
  const floor = floorAt(placed, cell);
  if (!floor || !placed.floors) return [...placed.maze.grid.centre(cell), 0];
  const { row, column } = spotAt(floor.placed, cellOnFloor(placed, floor, cell));
  return [column, row, placed.floors.indexOf(floor)];
}
