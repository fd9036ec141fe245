import { extended, withLazy } from "../../basics/fields.js";
import { choiceOf, listOf, SWITCH } from "../../basics/kinds.js";
import type { Note } from "../../basics/notes.js";
import type { Options, OptionTable } from "../../basics/options.js";
import { lazily } from "../../basics/remembering.js";
import type { DrawnMaze, Placed } from "../../map/drawn-maze.js";
import { addressAt } from "../../map/drawn-maze.js";
import { PLACE_NAME } from "../../map/ends.js";
import { type PlaceOptions, Places } from "../../map/places.js";
import type { RuleOptions } from "../../map/rules/index.js";
import { rulesOn, withRules } from "../../map/rules/index.js";
import { unheeded } from "../../map/rules/unheeded.js";
import { isShortAndOpen } from "../../maze/solvers/astar.js";
import { SOLVER_NAMES, Solver } from "../../maze/solvers/index.js";
import type { Journey } from "../../maze/solvers/journey.js";
import { countJourneys, journeyOf } from "../../maze/solvers/journey.js";
import type { Route } from "../../maze/solvers/route.js";
import { costsEverywhere } from "../../maze/solvers/search.js";
import type { Place } from "../../maze/space/space.js";
import { spaceOf } from "../../maze/space/steps.js";
import type { Story } from "../../maze/story.js";
import { traceStory } from "../../maze/story.js";
import { traceFor } from "../../maze/trace.js";
import { NEAREST_OPTION, routeToNearest } from "./nearest.js";
import { blockage } from "./no-route.js";
import type { SCALE_OPTION } from "./scale.js";
import { rounded, scaleOf } from "./scale.js";
import type { Trip } from "./trip.js";
import { endsOf, startsOf, tripOf } from "./trip.js";

export const ALGORITHM_OPTION = {
  algorithm: {
    kind: choiceOf(SOLVER_NAMES),
    placeholder: "name",
    help: "how to search (default: the quickest that fits)",
  },
} as const satisfies OptionTable;

export const STOP_OPTIONS = {
  via: {
    kind: listOf(PLACE_NAME),
    placeholder: "place",
    repeats: true,
    label: "Stops on the way",
    help: "a stop on the way",
  },
  anyOrder: { kind: SWITCH, label: "Visit them in the best order", help: "visit the stops in the cheapest order" },
} as const satisfies OptionTable;

export const ROUTE_OPTIONS = {
  ...ALGORITHM_OPTION,
  ...STOP_OPTIONS,
  count: { kind: SWITCH, help: "also count the cheapest routes" },
  ...NEAREST_OPTION,
} as const satisfies OptionTable;

/** @internal */
export interface RouteOptions extends Options<typeof ROUTE_OPTIONS & typeof SCALE_OPTION>, RuleOptions, PlaceOptions {
  /** Keeps each step, for a player. */
  readonly record?: boolean;
}

/** @internal Finds the cheapest route. */
export function solve(drawn: DrawnMaze, options: RouteOptions = {}): Trip {
  const places = new Places(drawn, options);
  const { via = [] } = options;
  const stops = via.map((name) => places.find(name, "stop"));
  const notes = places.notes.concat(...via.map((name) => places.aboutStop(name)));
  return solveWithStops(withRules(drawn, options), options.anyOrder ? distinctPlaces(stops) : stops, options, notes)
    .trip;
}

function distinctPlaces(places: readonly Place[]): Place[] {
  return [...new Map(places.map((place) => [String(place), place])).values()];
}

/** @internal `drawn` has the question's rules in force. */
export function solveWithStops(
  drawn: DrawnMaze,
  stops: readonly Place[],
  options: RouteOptions,
  aboutStops: readonly Note[],
): { trip: Trip; journey: Journey } {
  const { placed } = drawn;
  const { start, goals } = endsOf(drawn);
  const trace = traceFor(options);
  const isShort = !placed.rules && stops.length === 0 && isShortAndOpen(placed.maze, placed);
  const solver = new Solver(placed.maze, rulesOn(placed), options.algorithm ?? (isShort ? "astar" : undefined), trace);
  const errand = { starts: placed.starts ?? [start], stops, goals, isAnyOrder: options.anyOrder };
  const journey = journeyOf(solver, errand);
  const { route, order, arrivals, failed } = journey;
  const stopAt = (stop: number, turn: number): string =>
    addressAt(placed, route?.cells[arrivals[turn].step] ?? stops[stop][0]);
  const facts = {
    status: route ? "solved" : "no-route",
    cost: route && rounded(route.cost),
    loopAt: null,
    explored: solver.explored,
    via: stops.length > 0 ? order.map(stopAt) : undefined,
    optimal: options.anyOrder ? journey.isOptimal : undefined,
    routes: options.count ? String(route ? countJourneys(solver, errand) : 0) : undefined,
  } as const;
  const notes = aboutStops.concat(unheeded(drawn));
  const recording = trace && { algorithm: solver.name, before: placed.maze, trace };

  if (!route) {
    // To say why takes a search of the whole map, which a game that only tests the status does not want.
    const why = lazily(() => blockage(drawn, failed?.from ?? errand.starts, stops[failed?.stop ?? -1] ?? goals));
    const way = options.nearest ? routeToNearest(placed, solver, errand.starts) : undefined;
    const story = way && storyOf(placed, way, []);
    if (trace && story) traceStory(trace, story);
    const course = {
      isSearch: true,
      cells: way?.cells ?? null,
      story,
      reachable: way ? undefined : () => why().reachable,
      recording,
    };
    const nearest = way && {
      steps: null,
      nearest: { cell: addressAt(placed, way.cells[way.cells.length - 1]), steps: way.cells.length - 1 },
    };
    if (placed.source?.ifNoRoute) notes.push(placed.source.ifNoRoute);
    const trip = tripOf(drawn, course, extended(facts, { ...nearest, notes }));
    return { journey, trip: withLazy(trip, { blocked: () => why().blocked }) };
  }

  const reports = rulesOn(placed).flatMap((rule) => rule.report?.(route) ?? []);
  const story = storyOf(
    placed,
    route,
    arrivals.map(({ step }) => step),
  );
  if (trace) traceStory(trace, story);
  const remarks = reports.flatMap(({ sentence }) => sentence ?? []);
  const scale = scaleOf(options);
  const ofRoute = {
    jumps: route.jumps.length > 0 ? route.jumps : undefined,
    distance: scale.unit ? scale.of(route.cost) : undefined,
    unit: scale.unit,
    notes,
  };
  const course = { isSearch: true, cells: route.cells, story, recording, remarks };
  const trip = tripOf(drawn, course, Object.assign({}, facts, ...reports.map((report) => report.facts), ofRoute));
  return { trip, journey };
}

/** @internal `stops` are the steps at which the route makes a stop. */
export function storyOf(placed: Placed, route: Pick<Route, "cells" | "jumps">, stops: readonly number[]): Story {
  const rules = rulesOn(placed);
  const keys = rules.flatMap((rule) => rule.report?.(route).takenAt ?? []);
  return { cells: route.cells, jumps: route.jumps, keys, stops, isAllJumps: rules.some((rule) => rule.isAllJumps) };
}

/** @internal The least cost from the start to every cell, and infinity where there is no route. */
export function distancesOf(drawn: DrawnMaze, options: RouteOptions): Float64Array {
  const { placed } = withRules(drawn, options);
  const costs = costsEverywhere(spaceOf(placed.maze, rulesOn(placed)), startsOf(drawn));
  return options.scale === undefined ? costs : costs.map(scaleOf(options).of);
}
