import type { Note } from "../../basics/notes.js";
import type { Book } from "../../map/book.js";
import { type DrawnMaze, drawnMaze, floorsOf } from "../../map/drawn-maze.js";
import { Places } from "../../map/places.js";
import { rulesOn, withRules } from "../../map/rules/index.js";
import { NO_CELL } from "../../maze/grid.js";
import { costsTo } from "../../maze/solvers/costs.js";
import type { Place } from "../../maze/space/space.js";
import { spaceOf } from "../../maze/space/steps.js";
import { readingOf } from "../../read/lay-out.js";
import { scaleOf } from "../routes/scale.js";
import type { RouteOptions } from "../routes/solve.js";
import { distinctPlaces, solveWithStops } from "../routes/solve.js";
import { endsOf, type Trip } from "../routes/trip.js";
import { type List, readList } from "./lists.js";
import { lookUp } from "./pairs.js";

/** One row of a pick list. */
export interface PickRow {
  /** Of its sheet, from 1. */
  readonly row: number;
  readonly place: string;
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

/** @internal The best round of the places in a column. It comes back to the start, unless an end is given or labelled. */
export async function solveTour(book: Book, found: DrawnMaze, range: string, options: RouteOptions): Promise<Tour> {
  const drawn = withRules(withTourEnds(found), options);
  const { placed } = drawn;
  const starts = placed.starts ?? [endsOf(drawn).start];
  const places = new Places(drawn, options.byLabel);
  const list = await readList(book, drawn, range, { width: 1, example: "Picks!A:A", places });
  const names = list.rows.map((row) => row.names[0]);
  const named = lookUp(places, names, "stop");
  const distinct = distinctPlaces(named.filter((place) => typeof place !== "string"));
  const reached = costsTo(spaceOf(placed.maze, rulesOn(placed)), starts, distinct);
  const stops: Place[] = distinct.filter((_, at) => Number.isFinite(reached[at]));
  const text = `The tour finishes at ${drawn.ends[0]}, which is labelled as an end.`;
  const remedies = [{ action: "come back to the start", options: { end: drawn.start } }];
  const aboutEnd: Note[] = placed.endPlaces ? [] : [{ code: "tour-end", cells: drawn.ends, text, remedies }];
  const notes = [...list.notes, ...places.notes, ...aboutEnd];
  const { trip, journey } = solveWithStops(drawn, stops, { ...options, anyOrder: true }, notes);
  const turns = new Map(journey.order.map((stop, turn) => [String(stops[stop]), turn]));
  const scale = scaleOf(options);
  const picks = named.map((placeOrNote, at): PickRow => {
    const place = list.rows[at].names[0];
    const turn = typeof placeOrNote === "string" ? undefined : turns.get(String(placeOrNote));
    const row = list.rows[at].row + 1;
    const arrival = journey.arrivals[turn ?? -1];
    if (turn !== undefined && arrival) return { row, place, order: turn + 1, distance: scale.of(arrival.cost) };
    const note =
      typeof placeOrNote === "string" ? placeOrNote : turn === undefined ? "No route from the start." : "No tour.";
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
