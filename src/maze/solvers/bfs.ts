import { IntList } from "../../int-list.js";
import { type Ends, goalTest, type Maze } from "../maze.js";
import { firstSide } from "../sides.js";
import { MARK, type Trace } from "../trace.js";

const UNREACHED = 0;
const ORIGIN = 9;

/** The route with the fewest steps, or null. */
export function breadthFirst({ grid, open }: Maze, ends: Ends, trace?: Trace): Int32Array | null {
  const isGoal = goalTest(ends);
  /** One more than the side that leads back towards the start. */
  const wayBack = new Uint8Array(grid.size);
  const queue = new IntList();
  wayBack[ends.start] = ORIGIN;
  queue.push(ends.start);

  for (let index = 0; index < queue.length; index++) {
    const cell = queue.get(index);
    trace?.add(MARK, cell);
    if (isGoal(cell)) {
      const route = new IntList();
      for (let at = cell; at !== ends.start; at = grid.across(at, wayBack[at] - 1)) route.push(at);
      route.push(ends.start);
      return route.view().reverse();
    }
    for (let sides = open[cell] & ~(1 << (wayBack[cell] - 1)); sides !== 0; sides &= sides - 1) {
      const side = firstSide(sides);
      const next = grid.across(cell, side);
      if (wayBack[next] !== UNREACHED) continue;
      wayBack[next] = grid.back(cell, side) + 1;
      queue.push(next);
    }
  }
  return null;
}
