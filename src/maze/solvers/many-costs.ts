import type { Place, Space } from "../space/space.js";
import { type CostsFrom, costsOn } from "./costs.js";
import { listMoves, type MoveList } from "./move-list.js";

/** Listing the moves costs about as much as a few searches. */
const LEAST_SEARCHES = 8;
/** In place of a count of steps. */
const UNREACHED = -1;
/** The same, for a cell that is asked about. */
const WANTED = -2;

/** As `costsOn`, but several times as quick for many searches where every move costs 1. */
export function manyCostsOn(space: Space, searches: number): CostsFrom {
  const plain = costsOn(space, searches);
  const moves = space.isEven && searches >= LEAST_SEARCHES && listMoves(space);
  if (!moves) return plain;
  const steps = new Int32Array(space.cells);
  const queue = new Int32Array(space.cells);
  const least = (cost: number, cell: number): number => (steps[cell] < 0 ? cost : Math.min(cost, steps[cell]));
  return (start, targets) => {
    countSteps(moves, [...new Set(start)], new Set(targets.flat()), steps, queue);
    return targets.map((target) => target.reduce(least, Number.POSITIVE_INFINITY));
  };
}

/** Breadth first, with no call for each move, until every wanted cell has its `steps`. */
function countSteps(moves: MoveList, start: Place, wanted: Set<number>, steps: Int32Array, queue: Int32Array): void {
  const { firsts, next } = moves;
  steps.fill(UNREACHED);
  for (const cell of start) wanted.delete(cell);
  for (const cell of wanted) steps[cell] = WANTED;
  for (const cell of start) steps[cell] = 0;
  queue.set(start);
  for (let at = 0, length = start.length, left = wanted.size; at < length && left > 0; at++) {
    const cell = queue[at];
    for (let move = firsts[cell], stop = firsts[cell + 1]; move < stop; move++) {
      const other = next[move];
      if (steps[other] >= 0) continue;
      if (steps[other] === WANTED) left--;
      steps[other] = steps[cell] + 1;
      queue[length++] = other;
    }
  }
}
