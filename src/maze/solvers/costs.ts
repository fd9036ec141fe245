import { MazesheetError } from "../../basics/errors.js";
import { grouped } from "../../basics/words.js";
import type { Place, Space } from "../space/space.js";
import { search } from "./search.js";

/** Searches times cells. */
const MOST_WORK = 2_000_000_000;

export type CostsFrom = (start: Place, targets: readonly Place[]) => number[];

/** Refuses, before the first search, a job that needs too many. */
export function costsOn(space: Space, searches: number): CostsFrom {
  checkWork(searches, space.cells);
  return (start, targets) => costsTo(space, start, targets);
}

export function checkWork(searches: number, cells: number): void {
  if (searches * cells <= MOST_WORK) return;
  throw new MazesheetError(
    "too-large",
    `That needs ${grouped(searches)} searches of ${grouped(cells)} cells, and the limit is ${grouped(MOST_WORK)} cells in all. Ask for fewer places at a time.`,
  );
}

/** The least cost to each target, from one search. Infinity where there is no route. */
export function costsTo(space: Space, start: Place, targets: readonly Place[]): number[] {
  const { cells } = space;
  const isWanted = new Uint8Array(cells);
  const wanted = new Set(targets.flat());
  for (const cell of wanted) isWanted[cell] = 1;
  const costs = new Map<number, number>();
  search(space, start, (state, cost) => {
    const cell = state < cells ? state : state % cells;
    if (isWanted[cell] === 0) return false;
    isWanted[cell] = 0;
    return costs.set(cell, cost).size === wanted.size;
  });
  const none = Number.POSITIVE_INFINITY;
  return targets.map((target) => target.reduce((least, cell) => Math.min(least, costs.get(cell) ?? none), none));
}
