import { MazesheetError } from "../../basics/errors.js";
import { grouped } from "../../basics/words.js";
import type { CostsFrom } from "../solvers/costs.js";
import type { Place } from "../space/space.js";

/** Cells from which stops can be made. The table of legs grows as the square of this. */
const MOST_STANDS = 2000;

/** What each leg of a tour would cost. A stand is one cell from which a stop can be made. */
export interface Legs {
  /** The stands of each stop. */
  readonly stands: readonly (readonly number[])[];
  /** By stand. */
  readonly stopOf: readonly number[];
  readonly cellOf: readonly number[];
  /** From each stand, and last from the start: the cost to each stand, and last to the end. */
  readonly costs: readonly Float64Array[];
}

export function legsOf(
  costsFor: (searches: number) => CostsFrom,
  starts: Place,
  stops: readonly Place[],
  goals: Place,
): Legs {
  const cellOf = stops.flat();
  if (cellOf.length > MOST_STANDS) {
    throw new MazesheetError(
      "too-large",
      `Those stops can be made from ${grouped(cellOf.length)} cells, and a tour takes at most ${grouped(MOST_STANDS)}. Split the list, or give the stops in order.`,
    );
  }
  const costsFrom = costsFor(cellOf.length);
  const stopOf = stops.flatMap((place, stop) => place.map(() => stop));
  const places = cellOf.map((cell) => [cell]);
  const costs = [...places, starts].map((from) => Float64Array.from(costsFrom(from, [...places, goals])));
  let next = 0;
  return { stands: stops.map((place) => place.map(() => next++)), stopOf, cellOf, costs };
}

/** The cost so far at each of some stands, and last at the end. */
export function costsAlong({ costs, cellOf }: Legs, stands: readonly number[]): number[] {
  const home = cellOf.length;
  let total = 0;
  return [...stands, home].map((stand, turn) => (total += costs[stands[turn - 1] ?? home][stand]));
}

/** The least cost of making some stops in that order, each from whichever stand suits. */
export function costInOrder({ costs, cellOf, stands }: Legs, stops: readonly number[]): number {
  const home = [cellOf.length];
  let before: readonly number[] = home;
  let totals = [0];
  for (const choices of [...stops.map((stop) => stands[stop]), home]) {
    totals = choices.map((to) => Math.min(...before.map((from, at) => totals[at] + costs[from][to])));
    before = choices;
  }
  return totals[0];
}
