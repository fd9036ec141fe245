// Journeys whose legs bear on each other: by the keys that are held, or by the side from which a rack is reached.
import { spaceOf } from "../rules/index.js";
import { MAX_STATES, type Place } from "../rules/space.js";
import { withStops } from "../rules/stops.js";
import { countRoutes } from "./count.js";
import { freeWays } from "./free-moves.js";
import type { Solver } from "./index.js";
import { type Arrival, type Errand, type Journey, journeyOf, legByLeg, noRoute } from "./journey.js";
import { manyCostsOn } from "./many-costs.js";
import { routeThrough } from "./route.js";

/** The cheapest route that makes every stop, under any rules. */
export function ruledJourneyOf(solver: Solver, errand: Errand): Journey {
  const { maze, rules, space } = solver;
  const { stops, isAnyOrder } = errand;
  if (!rules.locks || !isAnyOrder || stops.length < 2)
    return journeyOf(solver, errand, inOrder, (searches) => manyCostsOn(space, searches));
  if (space.states * 2 ** stops.length <= MAX_STATES) return asOneSearch(solver, errand);
  // With too many stops to try with every set of keys, the order is chosen as if the doors were open.
  const asIfOpen = spaceOf(maze, { ...rules, locks: undefined });
  const byStops: typeof inOrder = (_solver, _atStands, order) => inOrder(solver, errand, order);
  const journey = journeyOf(solver, errand, byStops, (searches) => manyCostsOn(asIfOpen, searches));
  return { ...journey, isOptimal: false };
}

/** How many cheapest routes there are, under any rules. */
export function countRuledJourneys({ space }: Solver, { starts, stops, goals, isAnyOrder }: Errand): bigint {
  const isGoal = new Set(goals);
  const round = stops.length > 0 ? withStops(space, stops, !isAnyOrder) : undefined;
  const isDone = (state: number): boolean => !round || round.madeAt(state) === allOf(stops);
  return countRoutes(round ?? space, starts, (state) => isGoal.has(state % space.cells) && isDone(state), freeWays());
}

const allOf = (stops: readonly Place[]): bigint => (1n << BigInt(stops.length)) - 1n;

function inOrder(solver: Solver, errand: Errand, order: readonly number[]): Journey {
  const stops = order.map((stop) => errand.stops[stop]);
  if (!stops.some((place) => place.length > 1 || solver.rules.locks)) return legByLeg(solver, errand, order);
  const { failed, ...found } = asOneSearch(solver, { ...errand, stops, isAnyOrder: false });
  return { ...found, order, failed: failed && { ...failed, stop: order[failed.stop ?? -1] } };
}

function asOneSearch(solver: Solver, { starts, stops, goals, isAnyOrder }: Errand): Journey {
  const round = withStops(solver.space, stops, !isAnyOrder);
  const isMade = (made: bigint, stop: number): boolean => ((made >> BigInt(stop)) & 1n) === 1n;
  const states = solver.statesTo(round, starts, goals, (state) => round.madeAt(state) === allOf(stops));
  if (!states) {
    const most = round.mostMade();
    const missed = [...stops.keys()].find((stop) => !isMade(most, stop));
    const before = isAnyOrder || solver.rules.locks ? undefined : stops[(missed ?? stops.length) - 1];
    return noRoute([...stops.keys()], before ?? starts, missed);
  }
  const route = routeThrough(round, states);
  const arrivals: Arrival[] = [];
  for (let [at, made] = [0, 0n]; made !== allOf(stops); at++) {
    if (round.madeAt(states[at]) === made) continue;
    made = round.madeAt(states[at]);
    for (const stop of stops.keys())
      if (isMade(made, stop)) arrivals[stop] ??= { step: route.steps[at], cost: route.costs[at] };
  }
  const order = [...stops.keys()].sort((a, b) => arrivals[a].step - arrivals[b].step);
  return { route, order, arrivals: order.map((stop) => arrivals[stop]), isOptimal: true };
}
