import { NO_CELL } from "../grid.js";
import { type Ends, goalTest, type Maze } from "../maze.js";
import { firstSide } from "../sides.js";
import { HELD, MARK } from "../trace.js";
import type { Watch } from "./watch.js";
import { type Workspace, withWorkspace } from "./workspace.js";

/** In place of a way back, for the start. It is the first bit past a cell's sides. */
const ORIGIN = 9;
/** The queue is moved back to its beginning once this many cells have left it. */
const SHORT_QUEUE = 2048;

/** The route with the fewest steps, or null. */
export function breadthFirst(maze: Maze, ends: Ends, watch: Watch = { explored: 0 }): Int32Array | null {
  return withWorkspace(maze.grid.size, (workspace) => {
    const goal = search(maze, workspace, ends, watch);
    if (goal === NO_CELL) return null;
    // The queue is done with, and is long enough for any route.
    const { marks, base, states: route } = workspace;
    let length = 0;
    for (let cell = goal; cell !== ends.start; cell = maze.grid.across(cell, marks[cell] - base - 1))
      route[length++] = cell;
    route[length++] = ends.start;
    return route.slice(0, length).reverse();
  });
}

/** A cell's mark is one more than the side that leads back towards the start. */
function search({ grid, open }: Maze, { marks, base, states: queue }: Workspace, ends: Ends, watch: Watch): number {
  const { trace } = watch;
  const onlyGoal = ends.goals[0];
  const isGoal = ends.goals.length === 1 ? undefined : goalTest(ends);
  queue[0] = ends.start;
  marks[ends.start] = base + ORIGIN;
  let head = 0;
  for (let tail = 1; head < tail; ) {
    const cell = queue[head++];
    trace?.add(MARK, cell);
    if (cell === onlyGoal || isGoal?.(cell)) {
      watch.explored += head;
      return cell;
    }
    for (let sides = open[cell] & ~(1 << (marks[cell] - base - 1)); sides !== 0; sides &= sides - 1) {
      const side = firstSide(sides);
      const next = grid.across(cell, side);
      if (marks[next] > base) continue;
      marks[next] = base + grid.back(cell, side) + 1;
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
