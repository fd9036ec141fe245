import { MazesheetError } from "../../basics/errors.js";
import { IntList } from "../../basics/int-list.js";
import { grouped } from "../../basics/words.js";
import type { Emit, Place, Space } from "../space/space.js";
import { search } from "./search.js";

/** Sums that differ by less than this share differ only by rounding. */
const SAME = 1e-11;
/** About a second of counting. */
const MOST_FREE_STEPS = 5_000_000;

/** The moves that some cheapest route from the start makes, as a list of those into each state. */
interface CheapestMoves {
  /** In order of cost. */
  readonly states: Int32Array;
  readonly goals: readonly number[];
  into(state: number, use: (from: number, isFree: boolean) => void): void;
}

/** How many cheapest routes there are. A route never comes to a state twice, not even where that would be free. */
export function countRoutes(space: Space, starts: Place, isGoal: (state: number) => boolean): bigint {
  const { states, goals, into } = cheapestMoves(space, starts, isGoal);
  const isStart = new Set(starts.map((start) => space.enter(start)));
  /** The ways to finish from a state that begin with no free move. Only the front is kept, as the numbers are long. */
  const ways = new Map(goals.map((goal) => [goal, 1n]));
  const eachFreeWayTo = freeWays(into);
  let total = 0n;
  for (let index = states.length - 1; index >= 0; index--) {
    const count = ways.get(states[index]);
    if (!count) continue;
    ways.delete(states[index]);
    const addWays = (state: number): void => {
      if (isStart.has(state)) total += count;
      into(state, (from, isFree) => isFree || ways.set(from, (ways.get(from) ?? 0n) + count));
    };
    eachFreeWayTo(states[index], addWays);
  }
  return total;
}

/**
 * Tells `use` where each way to a state by free moves alone begins, the way of no moves included. Free moves can go
 * round in circles, so the ways back along them are tried one by one.
 */
function freeWays(into: CheapestMoves["into"]): (last: number, use: (first: number) => void) => void {
  let freeSteps = 0;
  return (last, use) => {
    const onPath = new Set<number>();
    // The complement of a state marks the point at which it leaves the path again.
    const stack = [last];
    for (let state = stack.pop(); state !== undefined; state = stack.pop()) {
      if (state < 0 && onPath.delete(~state)) continue;
      onPath.add(state);
      stack.push(~state);
      use(state);
      into(state, (from, isFree) => {
        if (isFree && !onPath.has(from)) stack.push(from);
      });
      if (onPath.size > 1 && ++freeSteps > MOST_FREE_STEPS) throw tooFree();
    }
  };
}

function tooFree(): MazesheetError {
  const text = `So many cells that cost 0 lie together that counting would pass the limit of ${grouped(MOST_FREE_STEPS)} free steps. Give them a small price.`;
  return new MazesheetError("too-large", text, { remedies: [{ action: "get one route", options: { count: false } }] });
}

function cheapestMoves(space: Space, starts: Place, isGoal: (state: number) => boolean): CheapestMoves {
  const states = new IntList();
  const goals: number[] = [];
  const costs = new Float64Array(space.states);
  const isReached = new Uint8Array(space.states);
  const isSame = (a: number, b: number): boolean => Math.abs(a - b) <= SAME * a;
  search(space, starts, (state, cost) => {
    if (goals.length > 0 && !isSame(cost, costs[goals[0]])) return true;
    states.push(state);
    costs[state] = cost;
    isReached[state] = 1;
    if (isGoal(state)) goals.push(state);
    return false;
  });
  // Linked lists, in which 0 is the end.
  const lastInto = new Int32Array(space.states);
  const froms = new IntList();
  const earlier = new IntList();
  let from = 0;
  const keep: Emit = (next, cost) => {
    // A step and a jump between the same two cells are one route.
    const isKnown = lastInto[next] > 0 && froms.get(lastInto[next] - 1) === from;
    if (isKnown || !isReached[next] || !isSame(costs[from] + cost, costs[next])) return;
    froms.push(from);
    earlier.push(lastInto[next]);
    lastInto[next] = froms.length;
  };
  for (from of states.view()) if (!isGoal(from)) space.moves(from, keep);
  const into: CheapestMoves["into"] = (state, use) => {
    for (let link = lastInto[state]; link > 0; link = earlier.get(link - 1))
      use(froms.get(link - 1), isSame(costs[state], costs[froms.get(link - 1)]));
  };
  return { states: states.view(), goals, into };
}
