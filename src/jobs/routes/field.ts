// Every cell's distance to a goal, and its next step there. One search then serves any number of walkers.

import { MazesheetError } from "../../basics/errors.js";
import { byGiving } from "../../basics/notes.js";
import type { DrawnMaze, Position } from "../../map/drawn-maze.js";
import { rulesOn } from "../../map/rules/index.js";
import { type Grid, NO_CELL } from "../../maze/grid.js";
import { routeThrough } from "../../maze/solvers/route.js";
import { search } from "../../maze/solvers/search.js";
import { reversed } from "../../maze/space/reversed.js";
import type { Space } from "../../maze/space/space.js";
import { spaceOf } from "../../maze/space/steps.js";
import { rounded } from "./scale.js";

/** Plain data, which may be cloned or kept as JSON. */
export interface DistanceField {
  readonly version: number;
  readonly rows: number;
  /** The length of the longest row. */
  readonly columns: number;
  /** By row and column: the least cost from that cell to a goal, or -1 for a wall or where there is no route. */
  readonly distances: readonly (readonly number[])[];
  /** By `row * columns + column`: the same number for the cell that the first move ends on, or -1 where there is none. */
  readonly next: readonly number[];
  /** By that number too, for the first moves that slide over several cells: how many. */
  readonly slides?: Readonly<Record<number, number>>;
}

/** @internal */
export const FIELD_VERSION = 1;
const NO_ROUTE = -1;

/** @internal The field towards the ends of a map, under the rules that are in force on it. */
export function fieldOf({ placed }: DrawnMaze): DistanceField {
  const { maze, goals } = placed;
  const { grid } = maze;
  const { rows, columns } = grid;
  const rules = rulesOn(placed);
  const remembering = rules.find((rule) => rule.hasMemory);
  if (remembering) {
    const text = `With ${remembering.words}, the way on from a cell depends on the way there, which a field cannot hold. Use solve.`;
    throw new MazesheetError("bad-option", text);
  }
  if (goals.length === 0)
    throw new MazesheetError("missing-end", "The maze has no end.", { remedies: [byGiving("say where to go", "to")] });

  const space = spaceOf(maze, rules);
  const distances = emptyRows(grid);
  const next = new Array<number>(rows * columns).fill(NO_CELL);
  const slides: Record<number, number> = {};
  // With no rules, every step can be taken back at the same cost.
  search(rules.length > 0 ? reversed(space, maze) : space, goals, (cell, cost, nearer) => {
    const row = grid.rowOf(cell);
    const column = grid.columnOf(cell);
    distances[row][column] = rounded(cost);
    if (nearer < 0) return false;
    next[row * columns + column] = grid.rowOf(nearer) * columns + grid.columnOf(nearer);
    const steps = space.stepsOf ? stepsBetween(space, cell, nearer) : 1;
    if (steps > 1) slides[row * columns + column] = steps;
    return false;
  });
  return { version: FIELD_VERSION, rows, columns, distances, next, ...(space.stepsOf && { slides }) };
}

/** The rings of a circle differ in length. */
function emptyRows(grid: Grid): number[][] {
  return Array.from({ length: grid.rows }, (_, row) => {
    const end = row + 1 < grid.rows ? grid.cellAt(row + 1, 0) : grid.size;
    return new Array<number>(end - grid.cellAt(row, 0)).fill(NO_ROUTE);
  });
}

function stepsBetween(space: Space, from: number, to: number): number {
  return routeThrough(space, Int32Array.of(from, to)).cells.length - 1;
}

/** @internal */
export function routeIn({ columns, distances, next, slides }: DistanceField, start: Position): Position[] | null {
  let [row, column] = start;
  if (!(distances[row]?.[column] >= 0)) return null;
  const route: Position[] = [[row, column]];
  for (let cell = row * columns + column; next[cell] >= 0; cell = next[cell]) {
    const nextRow = Math.floor(next[cell] / columns);
    const nextColumn = next[cell] - nextRow * columns;
    const steps = slides?.[cell] ?? 1;
    for (let step = 1; step < steps; step++)
      route.push([row + ((nextRow - row) / steps) * step, column + ((nextColumn - column) / steps) * step]);
    row = nextRow;
    column = nextColumn;
    // Slides may cross, but none passes a cell in more than eight ways.
    if (route.push([row, column]) > 8 * next.length)
      throw new MazesheetError("bad-option", "That field leads round in a circle. Pass it as distanceField gave it.");
  }
  return route;
}
