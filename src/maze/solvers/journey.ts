import type { Place } from "../rules/space.js";
import { annealedTour } from "../tours/annealed.js";
import { exactTour, isFewEnough } from "../tours/exact.js";
import { legsOf } from "../tours/legs.js";
import { type CostsFrom, costsOn } from "./costs.js";
import { countRoutes } from "./count.js";
import type { Solver } from "./index.js";
import { joined, type Route } from "./route.js";

/** Where a route begins, what it must visit, and where it may finish. */
export interface Errand {
  readonly starts: Place;
  readonly stops: readonly Place[];
  readonly goals: Place;
  readonly isAnyOrder?: boolean;
}

export interface Arrival {
  readonly step: number;
  /** Of the route so far. */
  readonly cost: number;
}

export interface Journey {
  readonly route: Route | null;
  /** Numbers of stops, in the order in which they are made. */
  readonly order: readonly number[];
  /** When each of those is made. */
  readonly arrivals: readonly Arrival[];
  /** No other order is cheaper. With no route: no other order has one. */
  readonly isOptimal: boolean;
  /** With no route, the leg that cannot be made. `stop` is absent for the end. */
  readonly failed?: { readonly from: Place; readonly stop?: number };
}

/** The cheapest route that makes every stop. An order is chosen by the costs that `costsFor` gives. */
export function journeyOf(
  solver: Solver,
  errand: Errand,
  inOrder = legByLeg,
  costsFor = (searches: number): CostsFrom => costsOn(solver.space, searches),
): Journey {
  const { starts, stops, goals, isAnyOrder } = errand;
  if (!isAnyOrder || stops.length < 2) return inOrder(solver, errand, [...stops.keys()]);
  const legs = legsOf(costsFor, starts, stops, goals);
  const fromStart = legs.costs[legs.cellOf.length];
  const lost = legs.stands.findIndex((stands) => !stands.some((stand) => Number.isFinite(fromStart[stand])));
  if (lost >= 0) return noRoute([...stops.keys()], starts, lost);
  const isOptimal = isFewEnough(legs);
  const stands = (isOptimal && exactTour(legs)) || annealedTour(legs);
  const order = stands.map((stand) => legs.stopOf[stand]);
  const places = stops.map((_, stop) => [legs.cellOf[stands[order.indexOf(stop)]]]);
  return { ...inOrder(solver, { ...errand, stops: places }, order), isOptimal };
}

/** How many cheapest routes there are, where no leg bears on the next and no move is free. */
export function countJourneys({ space }: Solver, { starts, stops, goals }: Errand): bigint {
  return [...stops, goals].reduce(
    (count, targets, leg) => count * countRoutes(space, stops[leg - 1] ?? starts, (cell) => targets.includes(cell)),
    1n,
  );
}

export function noRoute(order: readonly number[], from: Place, stop: number | undefined): Journey {
  return { route: null, order, arrivals: [], isOptimal: true, failed: { from, stop } };
}

export function legByLeg(solver: Solver, errand: Errand, order: readonly number[]): Journey {
  const stops = order.map((stop) => errand.stops[stop]);
  const legs: Route[] = [];
  for (const [index, targets] of [...stops, errand.goals].entries()) {
    const from = stops[index - 1] ?? errand.starts;
    const leg = solver.leg(from, targets);
    if (!leg) return noRoute(order, from, order.at(index));
    legs.push(leg);
  }
  let [step, cost] = [0, 0];
  const arrivals = legs.slice(0, -1).map((leg) => {
    [step, cost] = [step + leg.cells.length - 1, cost + leg.cost];
    return { step, cost };
  });
  return { route: joined(legs), order, arrivals, isOptimal: true };
}
