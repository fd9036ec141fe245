// One question about a map, and its answer. Every front end that finds routes in a file comes through here.

import { MazesheetError } from "../basics/errors.js";
import { withHidden } from "../basics/fields.js";
import { numberFrom, SWITCH, TEXT } from "../basics/kinds.js";
import type { Note, Noted } from "../basics/notes.js";
import { byGiving, noted } from "../basics/notes.js";
import type { Options, OptionTable } from "../basics/options.js";
import { counted, grouped } from "../basics/words.js";
import type { Book } from "../map/book.js";
import { keepingSheets } from "../map/book.js";
import type { DrawnMaze } from "../map/drawn-maze.js";
import { drawnMaze } from "../map/drawn-maze.js";
import { ABOUT_ENDS } from "../read/ends/notes.js";
import { findMaze } from "../read/find-maze.js";
import { MAP_OPTIONS, READING_OPTIONS } from "../read/find-options.js";
import { unknownIn, Whereabouts } from "../read/whereabouts.js";
import type { ListedPairs } from "./lists/listed-pairs.js";
import { listedPairs } from "./lists/listed-pairs.js";
import { namesListedIn } from "./lists/lists.js";
import type { PlaceTable } from "./lists/pairs.js";
import { placeTable } from "./lists/pairs.js";
import type { PickRow, Tour } from "./lists/tour.js";
import { solveTour } from "./lists/tour.js";
import { type GroupTour, type Lengths, solveTours, type Tours } from "./lists/tours.js";
import { type Traffic, trafficOf } from "./lists/traffic.js";
import { type DistanceMap, distanceMap } from "./routes/distance-map.js";
import { SCALE_OPTION, scaleOf } from "./routes/scale.js";
import { ROUTE_OPTIONS, solve } from "./routes/solve.js";
import type { Trip } from "./routes/trip.js";

/** A list or a table is about many routes, and names its own ends. */
const ABOUT_ONE_ROUTE = ["via", "anyOrder", "count", "distances", "start", "end", "tour"];

export const PLAN_OPTIONS = {
  distances: { kind: SWITCH, help: "add a sheet with every cell's distance from the start, as a heat map" },
  beyond: {
    kind: numberFrom(0, 1e9),
    placeholder: "distance",
    needs: "distances",
    help: "mark what lies farther than this, as on a fire plan",
  },
  pairs: {
    kind: TEXT,
    placeholder: "range",
    conflicts: ABOUT_ONE_ROUTE,
    help: "the distance of each trip in two columns, such as Trips!A:B or Trips[[From]:[To]]",
  },
  table: { kind: SWITCH, conflicts: ABOUT_ONE_ROUTE, help: "the distances between all labelled places" },
  tour: {
    kind: TEXT,
    placeholder: "range",
    conflicts: ["via", "distances"],
    help: "the best round of the places in a column, such as Picks!A:A or Orders[Bay]",
  },
  by: {
    kind: TEXT,
    placeholder: "range",
    needs: "tour",
    conflicts: ["count", "nearest"],
    help: "one tour for each value in this column, such as Orders[Order]",
  },
  traffic: { kind: SWITCH, help: "with a list: add a sheet with how often each cell is walked, as a heat map" },
  ...SCALE_OPTION,
} as const satisfies OptionTable;

export const QUESTION_OPTIONS = { ...READING_OPTIONS, ...MAP_OPTIONS, ...ROUTE_OPTIONS, ...PLAN_OPTIONS };

export interface MapQuestion extends Options<typeof QUESTION_OPTIONS> {
  /** @internal Keeps each step, for a player. */
  readonly record?: boolean;
}

/** It has the parts that the question asked for. Its notes are those of the maze and of all its parts. */
export interface Answer extends Noted, Partial<DistanceMap> {
  /** As it was read. With `tour`, it has the tour's ends. */
  readonly maze: DrawnMaze;
  /** Absent with `pairs`, `table` or `by`, and with `distances` where the maze has no end. */
  readonly trip?: Trip;
  /** With `tour`: each row of the list. */
  readonly picks?: readonly PickRow[];
  /** With `by`: the tour of each group, and the lengths of them all. */
  readonly tours?: readonly GroupTour[];
  readonly totals?: Lengths;
  readonly pairs?: ListedPairs;
  readonly table?: PlaceTable;
  readonly traffic?: Traffic;
  /** With `scale`: what distances are measured in. */
  readonly unit?: string;
  /** @internal */
  readonly tour?: Tour;
  /** @internal */
  readonly grouped?: Tours;
}

/** A warning quotes this many bad rows, and counts the rest. */
const MOST_QUOTED_ROWS = 3;

/** @internal Whether a question is about many routes, and so has no trip. */
export function isAboutMany({ pairs, table, by }: MapQuestion): boolean {
  return pairs !== undefined || table === true || by !== undefined;
}

/** @internal The maze that a question is about. The places that its lists name help to find it. */
export async function mazeFor(given: Book, question: MapQuestion): Promise<DrawnMaze> {
  const lists = [question.pairs ?? [], question.tour ?? []].flat();
  if (question.traffic && lists.length === 0) {
    const remedies = [byGiving("give its trips", "pairs"), byGiving("or its stops", "tour")];
    throw new MazesheetError("bad-option", "Traffic is counted over a list.", { remedies });
  }
  if (lists.length === 0 && !question.table) return findMaze(given, question);
  const book = keepingSheets(given);
  return findMaze(book, { ...question, isVouchedFor: true, listed: await namesListedIn(book, lists) });
}

/** @internal */
export async function answerOn(book: Book, drawn: DrawnMaze, question: MapQuestion): Promise<Answer> {
  const { unit } = scaleOf(question);
  try {
    const found = await partsFor(keepingSheets(book), drawn, question);
    return Object.assign(found, unit && { unit });
  } catch (error) {
    throw unknownIn(error) === undefined ? error : (await Whereabouts.of(book)).explained(error as MazesheetError);
  }
}

async function partsFor(book: Book, drawn: DrawnMaze, question: MapQuestion): Promise<Answer> {
  const { tour, by } = question;
  if (tour !== undefined)
    return by === undefined ? oneTour(book, drawn, tour, question) : manyTours(book, drawn, tour, { ...question, by });
  if (isAboutMany(question)) return manyRoutes(book, drawn, question);
  const trip = question.distances && drawn.ends.length === 0 ? undefined : solve(drawn, question);
  const heat = question.distances ? distanceMap(drawn, question) : {};
  return { maze: drawn, trip, ...heat, ...noted([...drawn.notes, ...(trip?.notes ?? [])]) };
}

async function oneTour(book: Book, drawn: DrawnMaze, range: string, question: MapQuestion): Promise<Answer> {
  const tour = await solveTour(book, drawn, range, question);
  const { trip, picks, drawn: maze } = tour;
  const traffic = question.traffic ? { traffic: trafficOf(maze, 1, () => trip.course.cells) } : {};
  const notes = [...maze.notes, ...trip.notes, ...(trip.status === "solved" ? unanswered(picks) : [])];
  return withHidden({ maze, trip, picks, ...traffic, ...noted(notes) }, { tour });
}

async function manyTours(
  book: Book,
  drawn: DrawnMaze,
  range: string,
  question: MapQuestion & { by: string },
): Promise<Answer> {
  const all = await solveTours(book, drawn, range, question);
  const { tours, totals, picks, drawn: maze } = all;
  const routeAt = (tour: number): Int32Array | undefined => all.journeyOf(tour)?.route?.cells;
  const traffic = question.traffic ? { traffic: trafficOf(maze, tours.length, routeAt) } : {};
  const notes = [...maze.notes, ...all.notes, ...unanswered(picks)];
  return withHidden({ maze, picks, tours, totals, ...traffic, ...noted(notes) }, { grouped: all });
}

/** The plan's own ends play no part, so its reading and its notes leave them out. */
async function manyRoutes(book: Book, drawn: DrawnMaze, question: MapQuestion): Promise<Answer> {
  const pairs = question.pairs === undefined ? undefined : await listedPairs(book, drawn, question.pairs, question);
  const table = question.table ? placeTable(drawn, question) : undefined;
  const words = drawn.placed.source?.words;
  const maze = drawnMaze(drawn.placed, {
    ...drawn,
    reading: words ? `Walls are ${words}.` : drawn.reading,
    notes: drawn.notes.filter(({ code }) => !ABOUT_ENDS.includes(code)),
  });
  const traffic =
    pairs && question.traffic ? { traffic: trafficOf(maze, pairs.rows.length, (at) => pairs.routeOf(at)?.cells) } : {};
  const slips = unanswered(pairs?.pairs.map(({ note }, at) => ({ note, row: pairs.rows[at] })) ?? []);
  const notes = [...maze.notes, ...(pairs?.notes ?? []), ...(table?.notes ?? []), ...slips];
  return { maze, pairs, table, ...traffic, ...noted(notes) };
}

/** One warning for all the rows that have a note. */
function unanswered(answers: readonly { note?: string; row: number }[]): Note[] {
  const slips = answers.flatMap(({ note, row }) => (note ? `Row ${row}: ${note}` : []));
  if (slips.length === 0) return [];
  const left = slips.length - MOST_QUOTED_ROWS;
  const sentences = [
    `${counted(slips.length, "row has", "rows have")} no answer.`,
    ...slips.slice(0, MOST_QUOTED_ROWS),
    ...(left > 0 ? [`There ${left > 1 ? "are" : "is"} ${grouped(left)} more.`] : []),
  ];
  return [{ code: "rows-unanswered", text: sentences.join(" ") }];
}
