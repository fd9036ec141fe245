import { MazesheetError } from "../../basics/errors.js";
import { withHidden, withLazy } from "../../basics/fields.js";
import { byGiving, type Note, noteText } from "../../basics/notes.js";
import { counted, grouped, listed } from "../../basics/words.js";
import { addressAt, type DrawnMaze, drawnMaze, type Placed, type Position, positionOf } from "../../map/drawn-maze.js";
import { NO_CELL } from "../../maze/grid.js";
import type { Ends } from "../../maze/maze.js";
import { type Frame, stillFrame } from "../../maze/playback.js";
import type { Rules } from "../../maze/rules/index.js";
import { accentsOf, type Story } from "../../maze/story.js";
import type { Blocked } from "./no-route.js";
import type { Recording } from "./run.js";
import { amountText } from "./scale.js";

/** How a walk or a search came out. */
export interface Trip {
  readonly status: "solved" | "no-route" | "loop";
  readonly start: string;
  /** The end that was reached, or else the first. */
  readonly end: string;
  readonly steps: number | null;
  readonly cost: number | null;
  /** Every cell entered, the start first, repeats included. Null when a search finds no route. */
  readonly path: readonly string[] | null;
  /** The path as positions. */
  readonly cells: readonly Position[] | null;
  /** How many cells a search looked at, or a walker entered. Each leg between stops is a search of its own. */
  readonly explored: number;
  /** The step at which a walker was found to be circling. */
  readonly loopAt: number | null;
  /** The stops, in the order visited. */
  readonly via?: readonly string[];
  /** With `anyOrder`: whether no other order is cheaper, for certain. */
  readonly optimal?: boolean;
  /** With doors: the keys, in the order taken. */
  readonly keys?: readonly string[];
  /** With `count`: how many cheapest routes there are, in digits. */
  readonly routes?: string;
  /** With `scale`: the cost times the length of a cell, and what that is measured in. */
  readonly distance?: number;
  readonly unit?: string;
  readonly blocked?: Blocked;
  /** Present when there is something to say of the question, such as arrows that no rule heeds. */
  readonly warnings?: readonly string[];
  /** @internal What the warnings are rendered from. */
  readonly notes: readonly Note[];
  /** @internal */
  readonly course: Course;
}

/** @internal A trip in cell numbers. */
export interface Course {
  /** The maze, with the ends that the trip was given. */
  readonly placed: Placed;
  readonly cells: Int32Array | null;
  /** What the start can reach, when a search finds no route. */
  readonly reachable?: Int32Array;
  /** The step at which a walker's loop began. */
  readonly loopFrom?: number;
  readonly recording?: Recording;
  /** For a search. */
  readonly rules?: Rules;
  readonly story?: Story;
}

/** @internal */
export function endsOf({ placed, range, notes }: DrawnMaze): Ends {
  const missing = [...(placed.start === NO_CELL ? ["start"] : []), ...(placed.goals.length === 0 ? ["end"] : [])];
  if (missing.length === 0) return placed;
  const several = notes.find(({ code }) => code === "several-starts");
  const labels = listed(missing.map((role) => (role === "start" ? '"Start"' : '"End"')));
  const text = `Nothing marks the ${listed(missing, "or")} of the maze at ${range}. In a sheet, type ${labels} there.`;
  throw new MazesheetError("missing-end", several?.text ?? text, {
    cells: several?.cells ?? [range],
    remedies: [byGiving(several ? "choose one" : "or say where", ...missing)],
  });
}

/** @internal */
export function tripOf(
  { placed }: DrawnMaze,
  course: Omit<Course, "placed">,
  { status, cost, notes, ...extras }: Omit<Trip, "start" | "end" | "steps" | "path" | "cells" | "warnings" | "course">,
): Trip {
  const { cells } = course;
  const outcome = {
    status,
    start: addressAt(placed, cells?.[0] ?? placed.start),
    end: addressAt(placed, cells && status === "solved" ? cells[cells.length - 1] : placed.goals[0]),
    steps: cells && cells.length - 1,
    cost,
  };
  const named = withLazy(outcome, "path", () => cells && Array.from(cells, (cell) => addressAt(placed, cell)));
  const trip = withLazy(named, "cells", () => cells && Array.from(cells, (cell) => positionOf(placed.maze.grid, cell)));
  const warned = notes.length > 0 ? { warnings: notes.map(noteText) } : {};
  return withHidden(Object.assign(trip, extras, warned), { course: { ...course, placed }, notes });
}

/** @internal The maze as a trip is shown on it: with its rules, and with the ends that it took of those it could have. */
export function asTravelled(drawn: DrawnMaze, trip?: Trip): DrawnMaze {
  if (!trip) return drawn;
  const { placed, story, rules } = trip.course;
  const [start, last] = [story?.cells[0] ?? placed.start, story?.cells.at(-1) ?? NO_CELL];
  const goals = placed.endPlaces?.map((place) => (place.includes(last) ? last : place[0])) ?? placed.goals;
  return drawnMaze({ ...drawn.placed, start, goals, rules }, drawn);
}

/** @internal The maze as it looks when the trip is over. */
export function finalFrame({ placed }: DrawnMaze, trip?: Trip): Frame {
  const { cells, reachable, story } = trip?.course ?? {};
  return stillFrame(placed.maze, cells ?? [], reachable, story && accentsOf(story));
}

/** @internal The outcome in a few sentences. */
export function describeTrip(drawn: DrawnMaze, trip: Trip): string {
  const { status, start, end, steps, cost, loopAt, via, blocked, course } = trip;
  const circled =
    loopAt === null || !course.cells
      ? ""
      : `came round to ${addressAt(drawn.placed, course.cells[loopAt])} again at step ${grouped(loopAt)}`;
  if (status === "loop") return `The walker circles for ever: it ${circled}, on a wall that does not lead to ${end}.`;
  if (blocked) return describeBlocked(trip, blocked);
  const stops = via ? ` by ${listed(via, "and", 20)}` : "";
  const price = cost === steps ? "" : `, at a cost of ${amountText(cost ?? 0)}`;
  const length = trip.distance === undefined ? "" : `, which is ${amountText(trip.distance, trip.unit)}`;
  const jumps = course.rules?.knight ? [] : (course.story?.jumps ?? []);
  const leaps = jumps
    .slice(0, MOST_NAMED + 1)
    .map((step) => [step - 1, step].map((at) => addressAt(drawn.placed, course.cells?.[at] ?? 0)));
  const named = leaps.map(([from, to]) => `from ${from} to ${to}`);
  return [
    `From ${start} to ${end}${stops} in ${counted(steps ?? 0, "step")}${price}${length}.`,
    circled && `The walker was circling: it ${circled}, and broke out by Trémaux's rule.`,
    jumps.length > 0 &&
      (jumps.length > MOST_NAMED
        ? `It ${course.rules?.portals ? "jumps" : "takes the stairs"} ${grouped(jumps.length)} times.`
        : `It ${course.rules?.portals ? "jumps" : "takes the stairs"} ${listed(named)}.`),
    trip.keys?.length && `It takes the ${trip.keys.length > 1 ? "keys" : "key"} at ${listed(trip.keys)}.`,
    course.rules && `The search looked at ${counted(trip.explored, "cell")}.`,
    trip.optimal === false && "That order is the best found, but is not proved best.",
    trip.routes &&
      (trip.routes === "1" ? "No other route is as cheap." : `There are ${countText(trip.routes)} such routes.`),
  ]
    .filter(Boolean)
    .join(" ");
}

const [MOST_NAMED, MOST_DIGITS] = [4, 60];

function countText(digits: string): string {
  if (digits.length > MOST_DIGITS) return `about ${digits[0]}.${digits.slice(1, 3)} x 10^${digits.length - 1}`;
  return grouped(digits);
}

function describeBlocked(
  { start, optimal }: Trip,
  { from, target, reachable, wallsToRemove, reason }: Blocked,
): string {
  const walls = wallsToRemove?.map((wall) =>
    wall.includes(":") ? `between ${wall.replace(":", " and ")}` : `at ${wall}`,
  );
  return [
    `There is no route from ${from ?? start} to ${target}${optimal === false ? " in the best order found" : ""}.`,
    `${from ? "That stop" : "The start"} reaches ${counted(reachable, "cell")}.`,
    walls && `Taking out ${counted(walls.length, "wall")} would open one: ${listed(walls)}.`,
    reason,
  ]
    .filter(Boolean)
    .join(" ");
}
