// One question about a map, and its answer. Every front end that finds routes in a file comes through here.

import { withHidden } from "../basics/fields.js";
import { SWITCH, TEXT } from "../basics/kinds.js";
import type { Note, Noted } from "../basics/notes.js";
import { noted } from "../basics/notes.js";
import type { Options, OptionTable } from "../basics/options.js";
import { counted, grouped } from "../basics/words.js";
import type { Book } from "../map/book.js";
import type { DrawnMaze } from "../map/drawn-maze.js";
import { addressAt, drawnMaze } from "../map/drawn-maze.js";
import { ABOUT_ENDS } from "../read/ends/notes.js";
import { findMaze } from "../read/find-maze.js";
import { MAP_OPTIONS, READING_OPTIONS } from "../read/find-options.js";
import type { ListedPairs } from "./lists/listed-pairs.js";
import { listedPairs } from "./lists/listed-pairs.js";
import { namesListedIn } from "./lists/lists.js";
import type { PlaceTable } from "./lists/pairs.js";
import { placeTable } from "./lists/pairs.js";
import type { PickRow, Tour } from "./lists/tour.js";
import { solveTour } from "./lists/tour.js";
import { SCALE_OPTION } from "./routes/scale.js";
import { distancesOf, ROUTE_OPTIONS, solve } from "./routes/solve.js";
import type { Trip } from "./routes/trip.js";

/** A list or a table is about many routes, and names its own ends. */
const ABOUT_ONE_ROUTE = ["via", "anyOrder", "count", "distances", "start", "end", "tour"];

export const PLAN_OPTIONS = {
  distances: { kind: SWITCH, help: "add a sheet with every cell's distance from the start, as a heat map" },
  pairs: {
    kind: TEXT,
    placeholder: "range",
    conflicts: ABOUT_ONE_ROUTE,
    help: "the distance of each trip in two columns, such as Trips!A:B",
  },
  table: { kind: SWITCH, conflicts: ABOUT_ONE_ROUTE, help: "the distances between all labelled places" },
  tour: {
    kind: TEXT,
    placeholder: "range",
    conflicts: ["via", "distances"],
    help: "the best round of the places in a column, such as Picks!A:A",
  },
  ...SCALE_OPTION,
} as const satisfies OptionTable;

export const QUESTION_OPTIONS = { ...READING_OPTIONS, ...MAP_OPTIONS, ...ROUTE_OPTIONS, ...PLAN_OPTIONS };

export interface MapQuestion extends Options<typeof QUESTION_OPTIONS> {
  /** @internal Keeps each step, for a player. */
  readonly record?: boolean;
}

/** It has the parts that the question asked for. Its notes are those of the maze and of all its parts. */
export interface Answer extends Noted {
  /** As it was read. With `tour`, it has the tour's ends. */
  readonly maze: DrawnMaze;
  /** Absent with `pairs` or `table`, and with `distances` where the maze has no end. */
  readonly trip?: Trip;
  /** With `tour`: each row of the list. */
  readonly picks?: readonly PickRow[];
  readonly pairs?: ListedPairs;
  readonly table?: PlaceTable;
  /** With `distances`: each cell's, row by row, and infinity where there is no route. */
  readonly distances?: Float64Array;
  readonly farthest?: { readonly cell: string; readonly distance: number };
  /** @internal */
  readonly tour?: Tour;
}

/** A warning quotes this many bad rows, and counts the rest. */
const MOST_QUOTED_ROWS = 3;

/** @internal Whether a question is about many routes, and so has no trip. */
export function isAboutMany({ pairs, table }: MapQuestion): boolean {
  return pairs !== undefined || table === true;
}

/** @internal The maze that a question is about. The places that its lists name help to find it. */
export async function mazeFor(book: Book, question: MapQuestion): Promise<DrawnMaze> {
  if (!isAboutMany(question) && question.tour === undefined) return findMaze(book, question);
  const lists = [question.pairs ?? [], question.tour ?? []].flat();
  return findMaze(book, { ...question, isVouchedFor: true, listed: await namesListedIn(book, lists) });
}

/** @internal */
export async function answerOn(book: Book, drawn: DrawnMaze, question: MapQuestion): Promise<Answer> {
  if (isAboutMany(question)) return manyRoutes(book, drawn, question);
  if (question.tour !== undefined) {
    const tour = await solveTour(book, drawn, question.tour, question);
    const { trip, picks } = tour;
    const slips =
      trip.status === "solved"
        ? unanswered(
            picks,
            picks.map(({ row }) => row),
          )
        : [];
    const notes = [...tour.drawn.notes, ...trip.notes, ...slips];
    return withHidden({ maze: tour.drawn, trip, picks, ...noted(notes) }, { tour });
  }
  const trip = question.distances && drawn.ends.length === 0 ? undefined : solve(drawn, question);
  const heat = question.distances ? distancesFrom(drawn, question) : {};
  return { maze: drawn, trip, ...heat, ...noted([...drawn.notes, ...(trip?.notes ?? [])]) };
}

function distancesFrom(drawn: DrawnMaze, question: MapQuestion): Pick<Answer, "distances" | "farthest"> {
  const distances = distancesOf(drawn, question);
  const distance = distances.reduce((most, next) => (Number.isFinite(next) ? Math.max(most, next) : most), 0);
  return { distances, farthest: { cell: addressAt(drawn.placed, distances.indexOf(distance)), distance } };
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
  const slips = pairs ? unanswered(pairs.pairs, pairs.rows) : [];
  return { maze, pairs, table, ...noted([...maze.notes, ...(pairs?.notes ?? []), ...(table?.notes ?? []), ...slips]) };
}

/** One warning for all the rows that have a note. `rows` count from 1. */
function unanswered(answers: readonly { note?: string }[], rows: readonly number[]): Note[] {
  const slips = answers.flatMap(({ note }, at) => (note ? `Row ${rows[at]}: ${note}` : []));
  if (slips.length === 0) return [];
  const left = slips.length - MOST_QUOTED_ROWS;
  const sentences = [
    `${counted(slips.length, "row has", "rows have")} no answer.`,
    ...slips.slice(0, MOST_QUOTED_ROWS),
    ...(left > 0 ? [`There ${left > 1 ? "are" : "is"} ${grouped(left)} more.`] : []),
  ];
  return [{ code: "rows-unanswered", text: sentences.join(" ") }];
}
