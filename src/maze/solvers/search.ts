// The two loops that search a space.
import { MazesheetError } from "../../basics/errors.js";
import { IntList } from "../../basics/int-list.js";
import { grouped } from "../../basics/words.js";
import type { Emit, Place, Space } from "../space/space.js";
import { Heap } from "./heap.js";

/** What a search ends on when it finds nothing. */
export const NO_STATE = -1;
/** Portals can give each state a thousand moves. */
const MOST_MOVES = 500_000_000;
/** The same moves in another order can sum to a hair less, and that is no better way. */
const SLACK = 1 + 1e-14;
/** What a start came from. Untouched memory reads as 0 and costs nothing, so 0 is for a state not reached. */
const ORIGIN = 1;
/** It is added to the state that another came from, to keep clear of 0 and `ORIGIN`. */
const FIRST_STATE = 2;

/** Is told of each state once, cheapest first. True ends the search. */
export type Visit = (state: number, cost: number) => boolean;

export interface Aids {
  /** The cost still to go, never too high. It makes Dijkstra's search A*. */
  readonly estimate?: (state: number) => number;
  /** Is told of each state that joins the frontier. */
  readonly onReach?: (state: number) => void;
}

export interface Search {
  /** The state that ended it, or `NO_STATE`. */
  readonly last: number;
  readonly cameFrom: Int32Array;
}

/** Breadth first, for a space where every move costs 1. */
export function inWaves(space: Space, starts: Place, visit: Visit, { onReach }: Aids = {}): Search {
  const cameFrom = new Int32Array(space.states);
  let wave = new IntList();
  let nextWave = new IntList();
  let from = ORIGIN;
  let moves = 0;
  const offer = (state: number): void => {
    moves++;
    if (cameFrom[state] !== 0) return;
    cameFrom[state] = from;
    nextWave.push(state);
    onReach?.(state);
  };
  for (const start of starts) offer(space.enter(start));
  for (let cost = 0; nextWave.length > 0; cost++) {
    [wave, nextWave] = [nextWave, wave];
    nextWave.length = 0;
    for (let index = 0; index < wave.length; index++) {
      const state = wave.get(index);
      if (visit(state, cost)) return { last: state, cameFrom };
      from = state + FIRST_STATE;
      space.moves(state, offer);
      if (moves > MOST_MOVES) throw tooManyMoves();
    }
  }
  return { last: NO_STATE, cameFrom };
}

/** Dijkstra's search. */
export function cheapestFirst(space: Space, starts: Place, visit: Visit, { estimate, onReach }: Aids = {}): Search {
  const cameFrom = new Int32Array(space.states);
  const costs = new Float64Array(space.states);
  const isSettled = new Uint8Array(space.states);
  const heap = new Heap();
  let from = ORIGIN;
  let moves = 0;
  const offer: Emit = (state, length) => {
    moves++;
    if (isSettled[state]) return;
    const cost = from === ORIGIN ? 0 : costs[from - FIRST_STATE] + length;
    if (cameFrom[state] !== 0 && cost * SLACK >= costs[state]) return;
    if (cameFrom[state] === 0) onReach?.(state);
    costs[state] = cost;
    cameFrom[state] = from;
    heap.push(state, estimate ? cost + estimate(state) : cost);
  };
  for (const start of starts) offer(space.enter(start), 0, 0);
  while (heap.length > 0) {
    const state = heap.pop();
    if (isSettled[state]) continue;
    isSettled[state] = 1;
    if (visit(state, costs[state])) return { last: state, cameFrom };
    from = state + FIRST_STATE;
    space.moves(state, offer, cameFrom[state] === ORIGIN ? state : cameFrom[state] - FIRST_STATE);
    if (moves > MOST_MOVES) throw tooManyMoves();
  }
  return { last: NO_STATE, cameFrom };
}

/** The quicker of the two that serves. */
export function search(space: Space, starts: Place, visit: Visit): Search {
  return (space.isEven ? inWaves : cheapestFirst)(space, starts, visit);
}

/** From a start to the state that ended a search. */
export function statesOf({ last, cameFrom }: Search): Int32Array {
  const states = new IntList();
  for (let state = last; state >= 0; state = cameFrom[state] - FIRST_STATE) states.push(state);
  return states.view().reverse();
}

/** The least cost to every cell, and infinity where there is no route. */
export function costsEverywhere(space: Space, starts: Place): Float64Array {
  const { cells } = space;
  const costs = new Float64Array(cells).fill(Number.POSITIVE_INFINITY);
  search(space, starts, (state, cost) => {
    costs[state % cells] = Math.min(cost, costs[state % cells]);
    return false;
  });
  return costs;
}

function tooManyMoves(): MazesheetError {
  const text = `That search would pass the limit of ${grouped(MOST_MOVES)} moves. Use fewer portals or keys.`;
  return new MazesheetError("too-large", text);
}
