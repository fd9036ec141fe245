// The two loops that search a space.

import { MazesheetError } from "../../basics/errors.js";
import { grouped } from "../../basics/words.js";
import type { Emit, Place, Space } from "../space/space.js";
import { withWorkspace } from "./workspace.js";

/** What a start came from. */
const NO_STATE = -1;
/** Portals can give each state a thousand moves. */
const MOST_MOVES = 500_000_000;
/** The same moves in another order can sum to a hair less, and that is no better way. */
const SLACK = 1 + 1e-14;

/** Is told of each state once, cheapest first, with the state that it is best reached from. True ends the search. */
export type Visit = (state: number, cost: number, from: number) => boolean;

export interface Aids {
  /** The cost still to go, never too high. It makes Dijkstra's search A*. */
  readonly estimate?: (state: number) => number;
  /** Is told of each state that joins the frontier. */
  readonly onReach?: (state: number) => void;
}

/** The states from a start to the one that ended a search. Null if none ended it. */
export type Found = Int32Array | null;

/** Breadth first, for a space where every move costs 1. */
export function inWaves(space: Space, starts: Place, visit: Visit, { onReach }: Aids = {}): Found {
  return withWorkspace(space.states, ({ marks, base, states: cameFrom, waves }) => {
    let [wave, nextWave] = waves;
    let from = NO_STATE;
    let moves = 0;
    const offer = (state: number): void => {
      moves++;
      if (marks[state] > base) return;
      marks[state] = base + 1;
      cameFrom[state] = from;
      nextWave.push(state);
      onReach?.(state);
    };
    nextWave.length = 0;
    for (const start of starts) offer(space.enter(start));
    for (let cost = 0; nextWave.length > 0; cost++) {
      [wave, nextWave] = [nextWave, wave];
      nextWave.length = 0;
      for (let index = 0; index < wave.length; index++) {
        from = wave.get(index);
        if (visit(from, cost, cameFrom[from])) return statesTo(from, cameFrom);
        space.moves(from, offer);
        if (moves > MOST_MOVES) throw tooManyMoves();
      }
    }
    return null;
  });
}

/** Dijkstra's search. */
export function cheapestFirst(space: Space, starts: Place, visit: Visit, { estimate, onReach }: Aids = {}): Found {
  return withWorkspace(space.states, ({ marks, base, states: cameFrom, costs, heap }) => {
    const reached = base + 1;
    const settled = base + 2;
    heap.length = 0;
    let from = NO_STATE;
    let moves = 0;
    const offer: Emit = (state, length) => {
      moves++;
      if (marks[state] === settled) return;
      const cost = from === NO_STATE ? 0 : costs[from] + length;
      if (marks[state] !== reached) onReach?.(state);
      else if (cost * SLACK >= costs[state]) return;
      marks[state] = reached;
      costs[state] = cost;
      cameFrom[state] = from;
      heap.push(state, estimate ? cost + estimate(state) : cost);
    };
    for (const start of starts) offer(space.enter(start), 0, 0);
    while (heap.length > 0) {
      from = heap.pop();
      if (marks[from] === settled) continue;
      marks[from] = settled;
      if (visit(from, costs[from], cameFrom[from])) return statesTo(from, cameFrom);
      space.moves(from, offer, cameFrom[from] === NO_STATE ? from : cameFrom[from]);
      if (moves > MOST_MOVES) throw tooManyMoves();
    }
    return null;
  });
}

/** The quicker of the two that serves. */
export function search(space: Space, starts: Place, visit: Visit): Found {
  return (space.isEven ? inWaves : cheapestFirst)(space, starts, visit);
}

function statesTo(last: number, cameFrom: Int32Array): Int32Array {
  let length = 0;
  for (let state = last; state !== NO_STATE; state = cameFrom[state]) length++;
  const states = new Int32Array(length);
  for (let state = last; state !== NO_STATE; state = cameFrom[state]) states[--length] = state;
  return states;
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
