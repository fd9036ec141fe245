import type { Note } from "../../basics/notes.js";
import type { Book } from "../../map/book.js";
import { type DrawnMaze, drawnMaze, floorsOf } from "../../map/drawn-maze.js";
import { rulesOn, withRules } from "../../map/rules/index.js";
import { NO_CELL } from "../../maze/grid.js";
import { costsTo } from "../../maze/solvers/costs.js";
import type { Place } from "../../maze/space/space.js";
import { spaceOf } from "../../maze/space/steps.js";
import { readingOf } from "../../read/lay-out.js";
import { scaleOf } from "../routes/scale.js";
import type { RouteOptions } from "../routes/solve.js";
import { solveWithStops } from "../routes/solve.js";
import { endsOf, type Trip } from "../routes/trip.js";
import { type List, readList } from "./lists.js";
import { isPlace, type Looked } from "./look-up.js";

/** One row of a pick list. */
export interface PickRow {
  /** Of its sheet, from 1. */
  readonly row: number;
  readonly place: string;
  /** With `by`: the tour that it is part of. */
  readonly group?: string;
  /** From 1. Rows that name the same place share it. */
  readonly order: number | null;
  /** From the start, by the scale if there is one. */
  readonly distance: number | null;
  /** Why it is left out. */
  readonly note?: string;
}

/** @internal */
export interface Tour {
  /** With the ends that the tour has. */
  readonly drawn: DrawnMaze;
  readonly list: List;
  readonly picks: readonly PickRow[];
  readonly trip: Trip;
}

/** An end that is only a guess is no reason to finish there. */
const MEANT = ["given", "word", "letter", "name"];

/** @internal What any tour of a list starts from. */
export interface PickList {
  /** With the ends and the rules that a tour has. */
  readonly drawn: DrawnMaze;
  readonly starts: Place;
  readonly list: List;
  /** For each row. */
  readonly named: readonly Looked[];
  readonly notes: readonly Note[];
}

export const NO_ROUTE_THERE = "No route from the start.";
export const NO_TOUR = "No tour.";

/** @internal A tour comes back to the start, unless an end is given or labelled. */
export async function readPickList(
  book: Book,
  found: DrawnMaze,
  range: string,
  options: RouteOptions & { by?: string },
): Promise<PickList> {
  const drawn = withRules(withTourEnds(found), options);
  const starts = drawn.placed.starts ?? [endsOf(drawn).start];
  const list = await readList(book, drawn, range, { ...options, width: 1 });
  const names = list.rows.map((row) => row.names[0]);
  const named = names.map((name) => list.places.lookUp(name, "stop"));
  const text = `The tour finishes at ${drawn.ends[0]}, which is labelled as an end.`;
  const remedies = [{ action: "come back to the start", options: { end: drawn.start } }];
  const aboutEnd: Note[] = drawn.placed.endPlaces ? [] : [{ code: "tour-end", cells: drawn.ends, text, remedies }];
  return { drawn, starts, list, named, notes: [...list.notes, ...list.places.notesOn(names), ...aboutEnd] };
}

/** @internal The best round of the places in a column. */
export async function solveTour(book: Book, found: DrawnMaze, range: string, options: RouteOptions): Promise<Tour> {
  const { drawn, starts, list, named, notes } = await readPickList(book, found, range, options);
  const distinct = [...new Set(named.filter(isPlace))];
  const reached = costsTo(spaceOf(drawn.placed.maze, rulesOn(drawn.placed)), starts, distinct);
  const stops = distinct.filter((_, at) => Number.isFinite(reached[at]));
  const { trip, journey } = solveWithStops(drawn, stops, { ...options, anyOrder: true }, notes);
  const turns = new Map(journey.order.map((stop, turn) => [stops[stop], turn]));
  const scale = scaleOf(options);
  const picks = named.map((placeOrNote, at): PickRow => {
    const place = list.rows[at].names[0];
    const turn = typeof placeOrNote === "string" ? undefined : turns.get(placeOrNote);
    const row = list.rows[at].row + 1;
    const arrival = journey.arrivals[turn ?? -1];
    if (turn !== undefined && arrival) return { row, place, order: turn + 1, distance: scale.of(arrival.cost) };
    const note = typeof placeOrNote === "string" ? placeOrNote : turn === undefined ? NO_ROUTE_THERE : NO_TOUR;
    return { row, place, order: null, distance: null, note };
  });
  return { drawn, list, picks, trip };
}

function withTourEnds(drawn: DrawnMaze): DrawnMaze {
  const { placed } = drawn;
  const marks = floorsOf(drawn).map((floor) => floor.placed.source?.marked?.end ?? "");
  if (placed.endPlaces || marks.some((mark) => MEANT.includes(mark))) return drawn;
  const goals = placed.starts ?? [placed.start === NO_CELL ? 0 : placed.start];
  const { words, marked } = placed.source ?? {};
  const reading = words ? readingOf(words, { start: marked?.start }) : drawn.reading;
  const notes = drawn.notes.filter(({ code, cells }) => code !== "ends-guessed" || cells?.includes(drawn.start ?? ""));
  return drawnMaze({ ...placed, goals, endPlaces: [goals] }, { ...drawn, reading, notes });
}
