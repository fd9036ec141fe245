import { IntList } from "../../basics/int-list.js";
import { type Grid, NO_CELL } from "../grid.js";
import { type Ends, goalTest, type Maze } from "../maze.js";
import { firstSide } from "../sides.js";
import { HELD, MARK } from "../trace.js";
import type { Watch } from "./watch.js";

/** In place of a way back, for the start. It is the first bit past a cell's sides. */
const ORIGIN = 9;
/** The queue is moved back to its beginning once this many cells have left it. */
const SHORT_QUEUE = 2048;

/** The route with the fewest steps, or null. */
export function breadthFirst({ grid, open }: Maze, ends: Ends, watch: Watch = { explored: 0 }): Int32Array | null {
  /** One more than the side that leads back towards the start. */
  const wayBack = new Uint8Array(grid.size);
  const goal = search(grid, open, wayBack, ends, watch);
  if (goal === NO_CELL) return null;
  const route = new IntList();
  for (let cell = goal; cell !== ends.start; cell = grid.across(cell, wayBack[cell] - 1)) route.push(cell);
  route.push(ends.start);
  return route.view().reverse();
}

function search(grid: Grid, open: Uint8Array, wayBack: Uint8Array, ends: Ends, watch: Watch): number {
  const { trace } = watch;
  const onlyGoal = ends.goals[0];
  const isGoal = ends.goals.length === 1 ? undefined : goalTest(ends);
  const queue = new Int32Array(grid.size);
  queue[0] = ends.start;
  wayBack[ends.start] = ORIGIN;
  let head = 0;
  for (let tail = 1; head < tail; ) {
    const cell = queue[head++];
    trace?.add(MARK, cell);
    if (cell === onlyGoal || isGoal?.(cell)) {
      watch.explored += head;
      return cell;
    }
    for (let sides = open[cell] & ~(1 << (wayBack[cell] - 1)); sides !== 0; sides &= sides - 1) {
      const side = firstSide(sides);
      const next = grid.across(cell, side);
      if (wayBack[next] !== 0) continue;
      wayBack[next] = grid.back(cell, side) + 1;
      queue[tail++] = next;
      trace?.add(MARK, next, HELD);
    }
    // Moving the queue back to its beginning keeps it in the processor's cache, and the rest of it untouched.
    if (head < SHORT_QUEUE || tail > 2 * head) continue;
    queue.copyWithin(0, head, tail);
    watch.explored += head;
    tail -= head;
    head = 0;
  }
  watch.explored += head;
  return NO_CELL;
}
