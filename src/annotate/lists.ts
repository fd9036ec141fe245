// Answers written beside the user's own lists.

import { noteText } from "../basics/notes.js";
import { readList } from "../jobs/lists/lists.js";
import { type PairOptions, type Pairs, solvePairs } from "../jobs/lists/pairs.js";
import type { Tour } from "../jobs/lists/tour.js";
import type { Book } from "../map/book.js";
import type { DrawnMaze } from "../map/drawn-maze.js";
import { Places } from "../map/places.js";
import type { Edits } from "../sheet/edits.js";
import { type AnswerColumns, answerColumns } from "./answer-columns.js";

export interface FilledPairs extends Pairs {
  /** They write each distance, or a note, in the first free column to the right of the list. */
  readonly edits: Edits;
  /** Where that is. */
  readonly sheet: string;
  readonly range: string;
  /** The row of each pair, from 1. Blank rows are passed over. */
  readonly rows: readonly number[];
}

/** `solvePairs` for two columns of a workbook, such as `Trips!A2:B201`, or `Trips!A:B` under a heading. */
export async function fillPairs(
  book: Book,
  drawn: DrawnMaze,
  range: string,
  options: PairOptions = {},
): Promise<FilledPairs> {
  const places = new Places(drawn, options.byLabel);
  const list = await readList(book, drawn, range, { width: 2, example: "Trips!A2:B201 or Trips!A:B", places });
  const solved = solvePairs(
    drawn,
    list.rows.map(({ names }) => names),
    options,
  );
  const answers = solved.pairs.map(({ cost, distance, note }) => [note ?? distance ?? cost]);
  const { edits, sheet, range: written, notes } = answerColumns(list, drawn, [distanceHeading(solved.unit)], answers);
  return {
    ...solved,
    edits,
    sheet,
    range: written,
    rows: list.rows.map(({ row }) => row + 1),
    warnings: [...solved.warnings, ...[...list.notes, ...notes].map(noteText)],
  };
}

/** @internal Each pick's turn, and the distance walked by then. */
export function tourOrder({ list, drawn, picks, trip }: Tour): AnswerColumns {
  const answers = picks.map(({ order, distance, note }) => (note ? [note] : [order, distance]));
  return answerColumns(list, drawn, ["Order", distanceHeading(trip.unit, "So far")], answers);
}

/** @internal */
export function distanceHeading(unit: string | undefined, words = "Distance"): string {
  return unit ? `${words} (${unit})` : words;
}
