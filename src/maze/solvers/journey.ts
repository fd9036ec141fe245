import type { Place } from "../space/space.js";
import { MAX_STATES } from "../space/space.js";
import { spaceOf } from "../space/steps.js";
import { withStops } from "../space/stops.js";
import { bestTour } from "../tours/best.js";
import { legsOf } from "../tours/legs.js";
import { countRoutes } from "./count.js";
import type { Solver } from "./index.js";
import { manyCostsOn } from "./many-costs.js";
import { joined, type Route, routeThrough } from "./route.js";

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

/** The cheapest route that makes every stop. */
export function journeyOf(solver: Solver, errand: Errand): Journey {
  const { maze, rules, space } = solver;
  const { starts, stops, goals, isAnyOrder } = errand;
  if (stops.length === 0) {
    const route = solver.leg(starts, goals);
    return route ? { route, order: [], arrivals: [], isOptimal: true } : noRoute([], starts, undefined);
  }
  if (!isAnyOrder || stops.length < 2) return inOrder(solver, errand, [...stops.keys()]);
  const isLinked = hasMemory(solver);
  if (isLinked && space.states * 2 ** stops.length <= MAX_STATES) return asOneSearch(solver, errand);

  // With too many stops for one search, the order is chosen as if no leg bore on the next: with every door open.
  const forgetful = isLinked
    ? spaceOf(
        maze,
        rules.filter((rule) => !rule.hasMemory),
      )
    : space;
  const legs = legsOf((searches) => manyCostsOn(forgetful, searches), starts, stops, goals);
  const fromStart = legs.costs[legs.cellOf.length];
  const lost = legs.stands.findIndex((stands) => !stands.some((stand) => Number.isFinite(fromStart[stand])));
  if (lost >= 0) return { ...noRoute([...stops.keys()], starts, lost), isOptimal: !isLinked };
  const { stands, isOptimal } = bestTour(legs);
  const order = stands.map((stand) => legs.stopOf[stand]);
  if (isLinked) return { ...inOrder(solver, errand, order), isOptimal: false };
  const places = stops.map((_, stop) => [legs.cellOf[stands[order.indexOf(stop)]]]);
  return { ...inOrder(solver, { ...errand, stops: places }, order), isOptimal };
}

/** How many cheapest routes there are. */
export function countJourneys({ space }: Solver, { starts, stops, goals, isAnyOrder }: Errand): bigint {
  const isGoal = new Set(goals);
  const round = stops.length > 0 ? withStops(space, stops, !isAnyOrder) : undefined;
  const isDone = (state: number): boolean => !round || round.madeAt(state) === allOf(stops);
  return countRoutes(round ?? space, starts, (state) => isGoal.has(state % space.cells) && isDone(state));
}

function hasMemory({ rules }: Solver): boolean {
  return rules.some((rule) => rule.hasMemory);
}

/** The set of all the stops, as bits. */
function allOf(stops: readonly Place[]): bigint {
  return (1n << BigInt(stops.length)) - 1n;
}

function noRoute(order: readonly number[], from: Place, stop: number | undefined): Journey {
  return { route: null, order, arrivals: [], isOptimal: true, failed: { from, stop } };
}

/** One leg bears on the next when a rule has memory, or when a stop can be made from several cells, as a rack can. */
function inOrder(solver: Solver, errand: Errand, order: readonly number[]): Journey {
  const stops = order.map((stop) => errand.stops[stop]);
  if (!stops.some((place) => place.length > 1 || hasMemory(solver))) return legByLeg(solver, errand, order);
  const { failed, ...found } = asOneSearch(solver, { ...errand, stops, isAnyOrder: false });
  return { ...found, order, failed: failed && { ...failed, stop: order[failed.stop ?? -1] } };
}

function legByLeg(solver: Solver, errand: Errand, order: readonly number[]): Journey {
  const stops = order.map((stop) => errand.stops[stop]);
  const legs: Route[] = [];
  for (const [index, targets] of [...stops, errand.goals].entries()) {
    const from = stops[index - 1] ?? errand.starts;
    const leg = solver.leg(from, targets);
    if (!leg) return noRoute(order, from, order.at(index));
    legs.push(leg);
  }
  let step = 0;
  let cost = 0;
  const arrivals = legs.slice(0, -1).map((leg) => {
    step += leg.cells.length - 1;
    cost += leg.cost;
    return { step, cost };
  });
  return { route: joined(legs), order, arrivals, isOptimal: true };
}

function asOneSearch(solver: Solver, { starts, stops, goals, isAnyOrder }: Errand): Journey {
  const round = withStops(solver.space, stops, !isAnyOrder);
  const isMade = (made: bigint, stop: number): boolean => ((made >> BigInt(stop)) & 1n) === 1n;
  const states = solver.statesTo(round, starts, goals, (state) => round.madeAt(state) === allOf(stops));
  if (!states) {
    const most = round.mostMade();
    const missed = [...stops.keys()].find((stop) => !isMade(most, stop));
    const before = isAnyOrder || hasMemory(solver) ? undefined : stops[(missed ?? stops.length) - 1];
    return noRoute([...stops.keys()], before ?? starts, missed);
  }
  const route = routeThrough(round, states);
  const arrivals: Arrival[] = [];
  for (let at = 0, made = 0n; made !== allOf(stops); at++) {
    if (round.madeAt(states[at]) === made) continue;
    made = round.madeAt(states[at]);
    for (const stop of stops.keys())
      if (isMade(made, stop)) arrivals[stop] ??= { step: route.steps[at], cost: route.costs[at] };
  }
  const order = [...stops.keys()].sort((a, b) => arrivals[a].step - arrivals[b].step);
  return { route, order, arrivals: order.map((stop) => arrivals[stop]), isOptimal: true };
}
