// Many tours of one map, which share their searches.

import { remembering } from "../../basics/remembering.js";
import type { Place } from "../space/space.js";
import { bestTour } from "../tours/best.js";
import { costInOrder, costsAlong, legsOf } from "../tours/legs.js";
import { type CostsFrom, costsOn, costsTo } from "./costs.js";
import { hubCostsOn } from "./hubs.js";
import type { Solver } from "./index.js";
import { type Errand, type Journey, journeyOf } from "./journey.js";

/** The best way to make the stops of one list. */
export interface Round {
  /** Each stop once, in turn, with the cost so far. */
  readonly stops: readonly { readonly place: Place; readonly cost: number }[];
  readonly cost: number;
  /** Of making the stops as they are listed. It is infinite where one-way moves forbid that. */
  readonly listedCost: number;
  readonly isOptimal: boolean;
  /** Its route, which takes searches of its own. */
  journey(): Journey;
}

/** A long tour gets fewer rounds of annealing than it would alone, since there may be thousands. */
const LEAST_ROUNDS = 1000;

export class Rounds {
  private readonly solver: Solver;
  private readonly ends: Omit<Errand, "stops">;
  /** Absent where one leg bears on the next. */
  private readonly costsFrom?: CostsFrom;
  /** Whether some tour could make a stop. */
  readonly canMake: (place: Place) => boolean;

  /** `places` are all that any list will name. Lists must name one place by one object. */
  constructor(solver: Solver, starts: Place, goals: Place, places: readonly Place[]) {
    const { space, maze, rules } = solver;
    this.solver = solver;
    this.ends = { starts, goals };
    const isLinked = rules.some((rule) => rule.hasMemory);
    const costsFrom = isLinked
      ? undefined
      : (hubCostsOn(space, maze.grid, [starts, goals, ...places].flat()) ?? costsOn(space, places.length));
    this.costsFrom = costsFrom;
    const reached = costsTo(space, starts, places);
    const lost = new Set(places.filter((_, at) => !Number.isFinite(reached[at])));
    this.canMake = remembering((place) => !lost.has(place) && Number.isFinite(costsFrom?.(place, [goals])[0] ?? 0));
  }

  /** Undefined where no tour makes them all. A stop may be listed more than once. */
  of(listed: readonly Place[]): Round | undefined {
    const { solver, ends, costsFrom } = this;
    const stops = [...new Set(listed)];
    if (!costsFrom) return this.searched(listed, stops);
    const legs = legsOf(() => costsFrom, ends.starts, stops, ends.goals);
    const { stands, isOptimal } = bestTour(legs, LEAST_ROUNDS);
    const costs = costsAlong(legs, stands);
    const cost = costs[stands.length];
    if (!Number.isFinite(cost)) return undefined;
    const numbers = new Map(stops.map((place, stop) => [place, stop]));
    const cells = stands.map((stand) => [legs.cellOf[stand]]);
    return {
      stops: stands.map((stand, turn) => ({ place: stops[legs.stopOf[stand]], cost: costs[turn] })),
      cost,
      listedCost: costInOrder(
        legs,
        listed.map((place) => numbers.get(place) as number),
      ),
      isOptimal,
      journey: () => journeyOf(solver, { ...ends, stops: cells }),
    };
  }

  private searched(listed: readonly Place[], stops: readonly Place[]): Round | undefined {
    const journey = journeyOf(this.solver, { ...this.ends, stops, isAnyOrder: true });
    const { route, order, arrivals, isOptimal } = journey;
    if (!route) return undefined;
    return {
      stops: order.map((stop, turn) => ({ place: stops[stop], cost: arrivals[turn].cost })),
      cost: route.cost,
      listedCost: journeyOf(this.solver, { ...this.ends, stops: listed }).route?.cost ?? Number.POSITIVE_INFINITY,
      isOptimal,
      journey: () => journey,
    };
  }
}
