import type { Note } from "../basics/notes.js";
import { listed } from "../basics/words.js";
import {
  type Area,
  addressOf,
  columnName,
  contains,
  overlap,
  rangeOf,
  spotsIn,
  WHOLE_SHEET,
} from "../sheet/address.js";
import type { Edit } from "../sheet/edits.js";
import type { Sheet } from "../sheet/sheet.js";
import { Sizes } from "../sheet/sizes.js";
import { CELL_PIXELS } from "./maze.js";

export interface Resizing {
  readonly edits: readonly Edit[];
  /** A sentence for each kind of change. */
  readonly changes: readonly string[];
  readonly notes: readonly Note[];
}

/** The first and last of some rows or columns that lie side by side. */
type Run = readonly [first: number, last: number];

/** Rows and columns whose sizes differ by no more than this ratio are left as they are. */
const NEARLY_SQUARE = 1.3;
/** A longer value would be cut off in a column that is made square. */
const CHARACTERS_IN_A_SQUARE = 2;

/** Makes the cells of an area on the user's own sheet square, as far as that hides and unhides nothing. */
export function squareCells(sheet: Sheet, area: Area, subject = "maze", side = CELL_PIXELS): Resizing {
  const sizes = sheet.sizes ?? new Sizes();
  const heightAt = sizes.heightOf.bind(sizes);
  const widthAt = sizes.widthOf.bind(sizes);
  const rows = numbers(area.top, area.bottom);
  const columns = numbers(area.left, area.right);
  const hidden = [
    ...runsOf(rows.filter((row) => heightAt(row) === 0)).map(rowsName),
    ...runsOf(columns.filter((column) => widthAt(column) === 0)).map(columnsName),
  ];
  const notes: Note[] = [];
  if (hidden.length > 0) {
    const text = `Part of the ${subject} is in hidden cells: ${listed(hidden)}. Unhide them to see all of it.`;
    notes.push({ code: "partly-hidden", cells: [rangeOf(area)], text });
  }
  const shown = [...rows.map(heightAt), ...columns.map(widthAt)].filter(Boolean).sort((a, b) => a - b);
  if (shown[shown.length - 1] <= NEARLY_SQUARE * shown[0]) return { edits: [], changes: [], notes };

  const { tallRows, wideCell } = neededRoom(sheet, area, sizes, side);
  const isChanged = (pixels: number): boolean => pixels !== 0 && pixels !== side;
  const rowRuns = runsOf(rows.filter((row) => (isChanged(heightAt(row)) || !sheet.sizes) && !tallRows.has(row)));
  const columnRuns = wideCell ? [] : runsOf(columns.filter((column) => isChanged(widthAt(column))));
  if (wideCell) {
    const text = `The columns keep their widths, since ${wideCell} would not fit in a square. Narrow them yourself, or carve in empty columns.`;
    notes.push({ code: "widths-kept", cells: [wideCell], text });
  }
  const size = { op: "size", sheet: sheet.name } as const;
  const edits = [
    ...rowRuns.map(([top, bottom]) => ({ ...size, area: { ...area, top, bottom }, height: side })),
    ...columnRuns.map(([left, right]) => ({ ...size, area: { ...area, left, right }, width: side })),
  ];
  const resized = [...rowRuns.map(rowsName), ...columnRuns.map(columnsName)];
  const changes = resized.length > 0 ? [`Set ${listed(resized)} to ${side} px, to make the cells square.`] : [];
  return { edits, changes, notes };
}

/** The room that the user's values outside an area take up in its rows and columns. */
function neededRoom(
  sheet: Sheet,
  area: Area,
  sizes: Sizes,
  side: number,
): { tallRows: Set<number>; wideCell?: string } {
  const tallRows = new Set<number>();
  let wideCell: string | undefined;
  const bands = [
    { ...WHOLE_SHEET, top: area.top, bottom: area.bottom },
    { ...WHOLE_SHEET, left: area.left, right: area.right },
  ];
  for (const part of sheet.usedAreas().flatMap((used) => bands.flatMap((band) => overlap(used, band) ?? []))) {
    for (const { row, column } of spotsIn(part)) {
      const value = sheet.valueAt(row, column);
      if (value === null || contains(area, row, column)) continue;
      if (sizes.heightOf(row) > side) tallRows.add(row);
      // Text spills over an empty neighbour, but a number that does not fit shows as ###.
      const spills = typeof value === "string" && sheet.valueAt(row, column + 1) === null;
      const isNarrowed = contains(area, area.top, column) && sizes.widthOf(column) > side;
      if (isNarrowed && !spills && String(value).length > CHARACTERS_IN_A_SQUARE)
        wideCell ??= addressOf({ row, column });
    }
  }
  return { tallRows, wideCell };
}

function numbers(first: number, last: number): number[] {
  return Array.from({ length: last - first + 1 }, (_, index) => first + index);
}

function runsOf(sorted: readonly number[]): Run[] {
  const lasts = sorted.filter((number, index) => sorted[index + 1] !== number + 1);
  return sorted
    .filter((number, index) => sorted[index - 1] !== number - 1)
    .map((first, index) => [first, lasts[index]]);
}

function rowsName([first, last]: Run): string {
  return first === last ? `row ${first + 1}` : `rows ${first + 1} to ${last + 1}`;
}

function columnsName([first, last]: Run): string {
  return first === last ? `column ${columnName(first)}` : `columns ${columnName(first)} to ${columnName(last)}`;
}
