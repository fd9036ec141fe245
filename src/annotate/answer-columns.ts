// Columns of answers, written beside the user's own list.

import { MazesheetError } from "../basics/errors.js";
import type { Note } from "../basics/notes.js";
import type { List } from "../jobs/lists/lists.js";
import { freeName } from "../map/book.js";
import { areaOf, type DrawnMaze, floorsOf } from "../map/drawn-maze.js";
import { type Area, columnName, overlap, rangeOf, SHEET_COLUMNS, spotsIn, union } from "../sheet/address.js";
import type { CellChange, Edit, Edits, Format } from "../sheet/edits.js";
import type { CellValue } from "../sheet/style.js";

const HEADING: Format = { font: { bold: true } };
const AMOUNT: Format = { isPlainNumber: true };
const NOTE: Format = { font: { color: 0xc00000 } };

export interface AnswerColumns {
  readonly edits: Edits;
  readonly sheet: string;
  readonly range: string;
  readonly notes: readonly Note[];
}

/** Writes an answer for each row of a list in the first free columns to its right, and has them sorted with it. */
export function answerColumns(
  list: List,
  drawn: DrawnMaze,
  wanted: readonly string[],
  answers: readonly (readonly CellValue[])[],
): AnswerColumns {
  const { rows, table } = list;
  const sheet = list.sheet.name;
  const left = freeColumn(list, drawn, wanted.length);
  const right = left + wanted.length - 1;
  const isOutside = table !== undefined && right > table.area.right;
  const joins = isOutside && left <= table.area.right + 1 && table.kind !== "query";
  const headingRow = joins ? (table.hasHeader ? table.area.top : undefined) : list.headingRow;
  const headings = wanted.map((heading) => freeName(heading, joins ? table.headings : [], " "));

  const changeOf = (value: CellValue): CellChange => ({ value, format: typeof value === "string" ? NOTE : AMOUNT });
  const changes = new Map(rows.map(({ row }, at) => [row, answers[at].map(changeOf)]));
  // A Table styles its own header.
  const format = joins && table.kind === "table" ? undefined : HEADING;
  if (headingRow !== undefined)
    changes.set(
      headingRow,
      headings.map((value) => ({ value, format })),
    );
  const area = { top: Math.min(headingRow ?? rows[0].row, rows[0].row), left, bottom: list.area.bottom, right };
  const edits: Edit[] = [{ op: "cells", sheet, area, changeAt: (row, column) => changes.get(row)?.[column - left] }];
  if (joins)
    edits.push({ op: "widen-table", sheet, area: table.area, headings: headings.slice(table.area.right + 1 - left) });
  return { edits, sheet, range: rangeOf(area), notes: isOutside && !joins ? [partedNote(table.area, left)] : [] };
}

function partedNote(table: Area, column: number): Note {
  const text = `The list at ${rangeOf(table)} could not be widened to column ${columnName(column)}, so sorting it will part its rows from the answers there.`;
  return { code: "outside-table", text };
}

/** The first of `count` columns that are shown, empty beside all of the list, and no part of a Table or of the plan. */
function freeColumn({ sheet, area, table }: List, drawn: DrawnMaze, count: number): number {
  const rows = table ? union(area, table.area) : area;
  const taken = [
    ...sheet.merges,
    ...sheet.tables.filter((other) => other !== table || other.kind !== "autofilter").map((other) => other.area),
    ...floorsOf(drawn).flatMap((floor) => (floor.sheet === sheet.name ? areaOf(floor.placed) : [])),
  ];
  const isFree = (columns: Area): boolean => {
    if (taken.some((other) => overlap(other, columns))) return false;
    for (const { row, column } of spotsIn(columns))
      if (sheet.valueAt(row, column) !== null || sheet.sizes?.widthOf(column) === 0) return false;
    return true;
  };
  for (let left = area.right + 1; left + count <= SHEET_COLUMNS; left++)
    if (isFree({ ...rows, left, right: left + count - 1 })) return left;
  throw new MazesheetError(
    "would-overwrite",
    `${sheet.title} has no free column in sight to the right of the list. Unhide a column, or move the list left.`,
  );
}
