import { MazesheetError } from "../../basics/errors.js";
import { extended, withHidden, withLazy } from "../../basics/fields.js";
import { byGiving, type Note, noted } from "../../basics/notes.js";
import { listed } from "../../basics/words.js";
import { addressAt, type DrawnMaze, drawnMaze, type Placed, type Position, positionsOf } from "../../map/drawn-maze.js";
import type { RuleFacts } from "../../map/rules/applied.js";
import type { RuleOptions } from "../../map/rules/index.js";
import { NO_CELL } from "../../maze/grid.js";
import type { Ends } from "../../maze/maze.js";
import { type Frame, stillFrame } from "../../maze/playback.js";
import type { Place } from "../../maze/space/space.js";
import { accentsOf, type Story } from "../../maze/story.js";
import type { Nearest } from "./nearest.js";
import type { Blocked } from "./no-route.js";
import type { Recording } from "./run.js";

/** How a walk or a search came out. A test of its `status` tells which of the two it is. */
export type Trip = SolvedTrip | UnsolvedTrip;

export interface SolvedTrip extends TripFacts {
  readonly status: "solved";
  readonly steps: number;
  readonly cost: number;
  /** Every cell entered, the start first, repeats included. */
  readonly path: readonly string[];
  /** The path as positions. */
  readonly cells: readonly Position[];
}

/** A walker has been somewhere all the same. A search that finds no route has null for these. */
export interface UnsolvedTrip extends TripFacts {
  readonly status: "no-route" | "loop";
  readonly steps: number | null;
  readonly cost: number | null;
  readonly path: readonly string[] | null;
  readonly cells: readonly Position[] | null;
}

interface TripFacts extends RuleFacts {
  readonly start: string;
  /** The end that was reached, or else the first. */
  readonly end: string;
  /** How many cells a search looked at, or a walker entered. Each leg between stops is a search of its own. */
  readonly explored: number;
  /** The step at which a walker was found to be circling. */
  readonly loopAt: number | null;
  /** The stops, in the order visited. */
  readonly via?: readonly string[];
  /** The steps at which it lands from a jump, as through a portal. */
  readonly jumps?: readonly number[];
  /** With `anyOrder`: whether no other order is cheaper, for certain. */
  readonly optimal?: boolean;
  /** With `count`: how many cheapest routes there are, in digits. */
  readonly routes?: string;
  /** With `scale`: the cost times the length of a cell, and what that is measured in. */
  readonly distance?: number;
  readonly unit?: string;
  readonly blocked?: Blocked;
  /** With `nearest` and no route. `path` then leads there. */
  readonly nearest?: Nearest;
  /** Present when there is something to say of the question, such as arrows that no rule heeds. */
  readonly warnings?: readonly string[];
  /** The same with their codes, cells and remedies. */
  readonly notes: readonly Note[];
  /** The rules that it obeys. */
  readonly rules?: RuleOptions;
  /** @internal The fields above in cell numbers. It is made again for a copy. */
  readonly course: Course;
}

/** @internal A trip in cell numbers. */
export interface Course {
  /** The maze, with the ends and the rules that the trip was given. */
  readonly placed: Placed;
  readonly cells: Int32Array | null;
  /** What the start can reach, when a search finds no route. */
  reachable?(): Int32Array;
  /** The step at which a walker's loop began. */
  readonly loopFrom?: number;
  readonly recording?: Recording;
  /** It was found by a search, and not by a walker. */
  readonly isSearch?: boolean;
  readonly story?: Story;
  /** What its rules have to say of the route. */
  readonly remarks?: readonly string[];
}

/** @internal */
export function endsOf({ placed, range, notes }: DrawnMaze): Ends {
  const missing = [...(placed.start === NO_CELL ? ["start"] : []), ...(placed.goals.length === 0 ? ["end"] : [])];
  if (missing.length === 0) return placed;
  const several = notes.find(({ code }) => code === "several-starts");
  const labels = listed(missing.map((role) => (role === "start" ? '"Start"' : '"End"')));
  const unmarked = `Nothing marks the ${listed(missing, "or")} of the maze at ${range}.`;
  const isPicture = placed.source?.cells?.view.sheet.isPicture === true;
  const text = isPicture ? unmarked : `${unmarked} In a sheet, type ${labels} there.`;
  throw new MazesheetError("missing-end", several?.text ?? text, {
    cells: several?.cells ?? [range],
    remedies: [byGiving(several ? "choose one" : isPicture ? "say where" : "or say where", ...missing)],
  });
}

/** @internal The cells to set out from, for a question that needs no end. */
export function startsOf(drawn: DrawnMaze): Place {
  // Any cell stands in for the end.
  const { start } = endsOf({ ...drawn, placed: { ...drawn.placed, goals: [0] } });
  return drawn.placed.starts ?? [start];
}

/** @internal */
export function tripOf(
  { placed }: DrawnMaze,
  course: Omit<Course, "placed">,
  facts: Omit<Trip, "start" | "end" | "steps" | "path" | "cells" | "warnings" | "rules" | "course">,
): Trip {
  const { status, cost, notes } = facts;
  const { cells } = course;
  const outcome = {
    status,
    start: addressAt(placed, cells?.[0] ?? placed.start),
    end: addressAt(placed, cells && status === "solved" ? cells[cells.length - 1] : placed.goals[0]),
    steps: cells && cells.length - 1,
    cost,
  };
  const trip = withLazy(outcome, {
    path: () => cells && Array.from(cells, (cell) => addressAt(placed, cell)),
    cells: () => cells && positionsOf(placed.maze.grid, cells),
  });
  // A fact that does not apply is left out.
  for (const name in facts) {
    const fact = facts[name as keyof typeof facts];
    if (fact !== undefined) (trip as Record<string, unknown>)[name] = fact;
  }
  if (placed.rules) Object.assign(trip, { rules: placed.rules.options });
  if (notes.length > 0) Object.assign(trip, noted(notes));
  return withHidden(trip, { course: extended(course, { placed }) }) as Trip;
}

/** @internal The maze as a trip is shown on it: with its rules, and with the ends that it took of those it could have. */
export function asTravelled(drawn: DrawnMaze, trip?: Trip): DrawnMaze {
  if (!trip) return drawn;
  const { placed, story } = trip.course;
  const start = story?.cells[0] ?? placed.start;
  const last = story?.cells.at(-1) ?? NO_CELL;
  const goals = placed.endPlaces?.map((place) => (place.includes(last) ? last : place[0])) ?? placed.goals;
  return drawnMaze({ ...drawn.placed, start, goals, rules: placed.rules }, drawn);
}

/** @internal The maze as it looks when the trip is over. */
export function finalFrame({ placed }: DrawnMaze, trip?: Trip): Frame {
  const { cells, reachable, story } = trip?.course ?? {};
  return stillFrame(placed.maze, cells ?? [], reachable?.(), story && accentsOf(story));
}
