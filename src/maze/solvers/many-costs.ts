import { IntList } from "../../basics/int-list.js";
import type { Place, Space } from "../space/space.js";
import { type CostsFrom, costsOn } from "./costs.js";

/** Listing the moves costs about as much as a few searches. */
const LEAST_SEARCHES = 8;
/** Moves, at four bytes each. */
const MOST_LISTED = 16_000_000;
/** In place of a count of steps. */
const UNREACHED = -1;
/** The same, for a cell that is asked about. */
const WANTED = -2;

/** Where each cell leads: the entries of `next` from `firsts[cell]` up to `firsts[cell + 1]`. */
type MoveList = Record<"firsts" | "next", Int32Array>;

/** As `costsOn`, but several times as quick for many searches where every move costs 1. */
export function manyCostsOn(space: Space, searches: number): CostsFrom {
  const plain = costsOn(space, searches);
  const moves = space.isEven && space.states === space.cells && searches >= LEAST_SEARCHES && listMoves(space);
  if (!moves) return plain;
  const steps = new Int32Array(space.cells);
  const queue = new Int32Array(space.cells);
  const least = (cost: number, cell: number): number => (steps[cell] < 0 ? cost : Math.min(cost, steps[cell]));
  return (start, targets) => {
    countSteps(moves, [...new Set(start)], new Set(targets.flat()), steps, queue);
    return targets.map((target) => target.reduce(least, Number.POSITIVE_INFINITY));
  };
}

/** Nothing when there are too many to keep. */
function listMoves(space: Space): MoveList | undefined {
  const firsts = new Int32Array(space.cells + 1);
  const next = new IntList();
  const add = (state: number): void => next.push(state);
  for (let cell = 0; cell < space.cells; firsts[++cell] = next.length) {
    space.moves(cell, add);
    if (next.length > MOST_LISTED) return undefined;
  }
  return { firsts, next: next.view() };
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
