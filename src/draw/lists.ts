// Answers written beside the user's own lists.
import type { Book } from "../document/book.js";
import type { DrawnMaze } from "../document/drawn-maze.js";
import { Places } from "../document/places.js";
import { type List, readList } from "../jobs/lists.js";
import { lookUp, type PairOptions, type Pairs, solvePairs } from "../jobs/pairs.js";
import type { Tour } from "../jobs/tour.js";
import { rangeOf } from "../sheet/address.js";
import type { CellChange, Edit, Edits, Format } from "../sheet/edits.js";
import type { CellValue } from "../sheet/style.js";

const HEADING: Format = { font: { bold: true } };
const NOTE: Format = { font: { color: 0xc00000 } };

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
  const find = lookUp(new Places(drawn, options.byLabel), "place");
  const list = await readList(book, drawn, range, { width: 2, example: "Trips!A2:B201 or Trips!A:B", find });
  const solved = solvePairs(
    drawn,
    list.rows.map(({ names }) => names),
    options,
  );
  const answers = solved.pairs.map(({ cost, distance, note }) => [note ?? distance ?? cost]);
  const edit = beside(list, [distanceHeading(solved.unit)], answers);
  return {
    ...solved,
    edits: [edit],
    sheet: list.sheet,
    range: rangeOf(edit.area),
    rows: list.rows.map(({ row }) => row + 1),
  };
}

/** @internal Each pick's turn, and the distance walked by then. */
export function tourOrder({ list, picks, trip }: Tour): Edit & { op: "cells" } {
  const answers = picks.map(({ order, distance, note }) => (note ? [note] : [order, distance]));
  return beside(list, ["Order", distanceHeading(trip.unit, "So far")], answers);
}

/** @internal */
export function distanceHeading(unit: string | undefined, words = "Distance"): string {
  return unit ? `${words} (${unit})` : words;
}

function beside(
  list: List,
  headings: readonly string[],
  answers: readonly (readonly CellValue[])[],
): Edit & { op: "cells" } {
  const { sheet, rows, headingRow } = list;
  const left = list.freeColumn(headings.length);
  const changeOf = (value: CellValue): CellChange => ({ value, format: typeof value === "string" ? NOTE : undefined });
  const changes = new Map(rows.map(({ row }, at) => [row, answers[at].map(changeOf)]));
  if (headingRow !== undefined)
    changes.set(
      headingRow,
      headings.map((value) => ({ value, format: HEADING })),
    );
  const area = {
    top: headingRow ?? rows[0].row,
    left,
    bottom: rows[rows.length - 1].row,
    right: left + headings.length - 1,
  };
  return { op: "cells", sheet, area, changeAt: (row, column) => changes.get(row)?.[column - left] };
}
