import { oneOf } from "../../basics/errors.js";
import type { Note } from "../../basics/notes.js";
import { addressAt, type DrawnMaze, drawnMaze } from "../../map/drawn-maze.js";
import type { PlaceName } from "../../map/ends.js";
import { spaceOf } from "../../maze/rules/index.js";
import type { Place } from "../../maze/rules/space.js";
import { SOLVER_NAMES, Solver, type SolverName } from "../../maze/solvers/index.js";
import type { Journey } from "../../maze/solvers/journey.js";
import { costsEverywhere } from "../../maze/solvers/search.js";
import { traceStory } from "../../maze/story.js";
import { type Trace, traceFor } from "../../maze/trace.js";
import type { MoveOptions } from "./gait.js";
import { type MapReader, WITH_LOOKS } from "./map-reader.js";
import { blockage } from "./no-route.js";
import { rulesOf } from "./rules.js";
import { rounded, type ScaleOptions, scaleOf } from "./scale.js";
import { endsOf, type Trip, tripOf } from "./trip.js";

export interface SolveOptions extends MoveOptions, ScaleOptions {
  /** The default is the quickest that can answer the question. */
  readonly algorithm?: SolverName;
  /** Places to visit on the way, by address, label, colour or position. */
  readonly via?: readonly string[] | readonly PlaceName[];
  /** Visit them in the cheapest order, and not as listed. */
  readonly anyOrder?: boolean;
  /** A name such as "B12" means the cell with that label, if there is one, and not that address. */
  readonly byLabel?: boolean;
  /** Also count the cheapest routes. */
  readonly count?: boolean;
  /** @internal Keeps each step, for a player. */
  readonly record?: boolean;
}

/** @internal Finds the cheapest route. */
export function solve(drawn: DrawnMaze, options: SolveOptions = {}): Trip {
  return withRouteDrawnIn(solveBy(WITH_LOOKS, drawn, options, traceFor(options)));
}

/** @internal Adds the route to the recording of a search. */
export function withRouteDrawnIn(trip: Trip): Trip {
  const { recording, story } = trip.course;
  if (recording && story) traceStory(recording.trace, story);
  return trip;
}

/** @internal */
export function solveBy(reader: MapReader, drawn: DrawnMaze, options: SolveOptions, trace?: Trace): Trip {
  const places = reader.placesOn(drawn, options.byLabel);
  const stops = (options.via ?? []).map((name) => places.find(name, "stop"));
  const distinct = options.anyOrder ? [...new Map(stops.map((stop) => [String(stop), stop])).values()] : stops;
  return solveWithStops(reader, drawn, distinct, options, places.notes, trace).trip;
}

/** @internal */
export function solveWithStops(
  reader: MapReader,
  drawn: DrawnMaze,
  stops: readonly Place[],
  options: SolveOptions,
  aboutStops: readonly Note[],
  trace?: Trace,
): { trip: Trip; journey: Journey } {
  const { placed } = drawn;
  const { start, goals } = endsOf(drawn);
  const [rules, scale] = [reader.rulesOf(drawn, options), scaleOf(options)];
  const solver = new Solver(
    reader.spaceOf,
    placed.maze,
    rules,
    options.algorithm && oneOf("algorithm", options.algorithm, SOLVER_NAMES),
    trace,
  );
  const errand = { starts: placed.starts ?? [start], stops, goals, isAnyOrder: options.anyOrder };
  const journey = reader.journeyOf(solver, errand);
  const { route, order, arrivals, failed } = journey;
  const at = (cell: number): string => addressAt(placed, cell);
  const facts = {
    loopAt: null,
    explored: solver.explored,
    ...(stops.length > 0 && {
      via: order.map((stop, index) => at(route?.cells[arrivals[index].step] ?? stops[stop][0])),
    }),
    ...(options.anyOrder && { optimal: journey.isOptimal }),
    ...(options.count && { routes: String(route ? reader.countJourneys(solver, errand) : 0) }),
    notes: [...aboutStops, ...(reader.doubtsOn?.(drawn, rules, !!route) ?? [])],
  };
  const recording = trace && { algorithm: solver.name, before: placed.maze, trace };
  if (!route) {
    const { blocked, reachable } = blockage(
      reader,
      drawn,
      rules,
      failed?.from ?? errand.starts,
      stops[failed?.stop ?? -1] ?? goals,
    );
    const course = { cells: null, reachable, rules, recording };
    return { journey, trip: tripOf(drawn, course, { status: "no-route", cost: null, ...facts, blocked }) };
  }
  const { cells, jumps, cost } = route;
  const keys = reader.keysTaken?.(cells, rules) ?? [];
  const story = { cells, jumps, keys, stops: arrivals.map(({ step }) => step), isAllJumps: rules.knight === true };
  const trip = tripOf(
    drawn,
    { cells, rules, story, recording },
    {
      status: "solved",
      cost: rounded(cost),
      ...facts,
      ...(rules.locks && { keys: keys.map((step) => at(cells[step])) }),
      ...(scale.unit && { distance: scale.of(cost), unit: scale.unit }),
    },
  );
  return { trip, journey };
}

/** @internal The least cost from the start to every cell, and infinity where there is no route. */
export function distancesOf(drawn: DrawnMaze, options: SolveOptions): Float64Array {
  const { placed } = drawn;
  const { start } = endsOf(drawnMaze({ ...placed, goals: [0] }, drawn));
  const costs = costsEverywhere(spaceOf(placed.maze, rulesOf(drawn, options)), placed.starts ?? [start]);
  return options.scale === undefined ? costs : costs.map(scaleOf(options).of);
}
