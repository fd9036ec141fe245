import { IntList } from "../../int-list.js";
import { NO_CELL } from "../grid.js";
import { goalTest, type Maze } from "../maze.js";
import { firstSide, hasSide } from "../sides.js";
import { MARK, type Trace } from "../trace.js";
import { Heap } from "./heap.js";
import type { Query } from "./query.js";

export interface Search {
  /** The least cost from the start, or infinity. With no goals, every cell that can be reached has its own. */
  readonly costs: Float64Array;
  readonly route: Int32Array | null;
}

/** Settles cells cheapest first. An `estimate` of the cost still to go, never too high, makes it A*. */
export function cheapestFirst(
  { grid, open }: Maze,
  query: Query,
  trace?: Trace,
  estimate?: (cell: number) => number,
): Search {
  const { start, prices, diagonal } = query;
  const isGoal = goalTest(query);
  const costs = new Float64Array(grid.size).fill(Number.POSITIVE_INFINITY);
  const cameFrom = new Int32Array(grid.size);
  const isSettled = new Uint8Array(grid.size);
  const heap = new Heap();
  const offer = (from: number, cell: number, length: number): void => {
    const cost = costs[from] + (prices ? length * prices.of(cell) : length);
    if (cost >= costs[cell] || isSettled[cell]) return;
    costs[cell] = cost;
    cameFrom[cell] = from;
    heap.push(cell, estimate ? cost + estimate(cell) : cost);
  };
  costs[start] = 0;
  cameFrom[start] = NO_CELL;
  heap.push(start, 0);

  while (heap.length > 0) {
    const cell = heap.pop();
    if (isSettled[cell]) continue;
    isSettled[cell] = 1;
    trace?.add(MARK, cell);
    if (isGoal(cell)) return { costs, route: routeTo(cell, cameFrom) };
    for (let sides = open[cell]; sides !== 0; sides &= sides - 1) {
      const side = firstSide(sides);
      const next = grid.across(cell, side);
      offer(cell, next, 1);
      const turn = (side + 1) % 4;
      if (diagonal && hasSide(open[cell] & open[next], turn) && hasSide(open[grid.across(cell, turn)], side)) {
        offer(cell, grid.across(next, turn), Math.SQRT2);
      }
    }
  }
  return { costs, route: null };
}

export function routeTo(goal: number, cameFrom: Int32Array): Int32Array {
  const route = new IntList();
  for (let cell = goal; cell !== NO_CELL; cell = cameFrom[cell]) route.push(cell);
  return route.view().reverse();
}

export function dijkstra(maze: Maze, query: Query, trace?: Trace): Int32Array | null {
  return cheapestFirst(maze, query, trace).route;
}
