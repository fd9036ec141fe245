import { MazesheetError } from "../../errors.js";
import type { Maze } from "../maze.js";
import { cheapestFirst } from "./dijkstra.js";
import type { Query } from "./query.js";

const MOST_STOPS_IN_ANY_ORDER = 18;

/** The order of stops that makes the whole route cheapest, exactly, by the Held-Karp method. */
export function bestOrder(maze: Maze, query: Query, given: readonly number[]): number[] {
  const stops = [...new Set(given)];
  const count = stops.length;
  if (count > MOST_STOPS_IN_ANY_ORDER) {
    const message = `--any-order takes at most ${MOST_STOPS_IN_ANY_ORDER} stops, not ${count}. Drop some, or give them in order.`;
    throw new MazesheetError("too-large", message);
  }
  /** From each stop, and last from the start: the cost to each stop, and last to the nearest goal. */
  const legs = [...stops, query.start].map((start) => {
    const { costs } = cheapestFirst(maze, { ...query, start, goals: [] });
    const toGoal = query.goals.reduce((least, goal) => Math.min(least, costs[goal]), Number.POSITIVE_INFINITY);
    return Float64Array.from([...stops.map((stop) => costs[stop]), toGoal]);
  });
  if (legs[count].includes(Number.POSITIVE_INFINITY)) return stops;

  /** The cost of finishing from a stop, for each set of stops still to visit. */
  const toFinish = new Float64Array(count << count);
  const bestNext = (from: number, left: number): { next: number; cost: number } => {
    const best = { next: count, cost: left === 0 ? legs[from][count] : Number.POSITIVE_INFINITY };
    for (let rest = left; rest !== 0; rest &= rest - 1) {
      const next = 31 - Math.clz32(rest & -rest);
      const cost = legs[from][next] + toFinish[(left ^ (1 << next)) * count + next];
      if (cost < best.cost) Object.assign(best, { next, cost });
    }
    return best;
  };
  for (let left = 0; left < 1 << count; left++) {
    for (let from = 0; from < count; from++) {
      if (!(left & (1 << from))) toFinish[left * count + from] = bestNext(from, left).cost;
    }
  }
  const order: number[] = [];
  for (let from = count, left = (1 << count) - 1; left !== 0; left ^= 1 << from) {
    from = bestNext(from, left).next;
    order.push(stops[from]);
  }
  return order;
}
