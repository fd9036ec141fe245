// A quick look at a sheet, to pass over the lists of records that fill most workbooks.

import { type Area, widthOf } from "../../sheet/address.js";
import type { Sheet } from "../../sheet/sheet.js";

/** A shorter list costs little to search. */
const LEAST_ROWS = 16;
/** The rows that a title may take above a list, and its totals below. */
const SPARE_ROWS = 3;
/** Of the cells, the share that may be the same as the next in their row. In a map, most are. */
const MOST_REPEATED = 0.2;

interface Row {
  readonly styleIds: Uint16Array;
  readonly valueIds: Uint32Array;
}

/** Whether all that a sheet holds is one table: a row of headings, and full rows below it that are styled alike. */
export function isPlainList(sheet: Sheet): boolean {
  const [area, ...others] = sheet.usedAreas();
  if (!area || others.length > 0 || sheet.declared || sheet.values.length < LEAST_ROWS) return false;
  const rowAt = (row: number): Row => {
    const cells = { styleIds: new Uint16Array(widthOf(area)), valueIds: new Uint32Array(widthOf(area)) };
    sheet.readRow(row, area.left, cells.styleIds, cells.valueIds);
    return cells;
  };
  const heading = headingsIn(sheet, area, rowAt);
  if (!heading) return false;

  const { first, last } = heading;
  const above = [rowAt(heading.row + 1), rowAt(heading.row + 2)];
  let records = 0;
  let oddRows = 0;
  let repeated = 0;
  let hasEnded = false;
  for (let row = heading.row + 1; row <= area.bottom && oddRows <= SPARE_ROWS; row++) {
    const { styleIds, valueIds } = rowAt(row);
    // Banded rows take turns at two styles.
    const isStyledAlike = above.some((other) => isShownAlike(sheet, styleIds, other.styleIds));
    let held = 0;
    let strays = 0;
    for (let at = 0; at < valueIds.length; at++) {
      if (valueIds[at] === 0) continue;
      if (at < first || at > last) strays++;
      if (valueIds[at] === valueIds[at + 1]) repeated++;
      held++;
    }
    hasEnded ||= held === 0;
    if (!hasEnded && isStyledAlike && strays === 0 && 2 * held > last - first) records++;
    else if (held > 0 || !(isStyledAlike || styleIds.every((id) => id === styleIds[0]))) oddRows++;
  }
  return records >= LEAST_ROWS && oddRows <= SPARE_ROWS && repeated <= MOST_REPEATED * records * (last - first);
}

/** The first row that has different texts side by side, and nothing else. Its columns count from the area's left. */
function headingsIn(
  sheet: Sheet,
  area: Area,
  rowAt: (row: number) => Row,
): { row: number; first: number; last: number } | undefined {
  for (let row = area.top, titles = 0; row < area.bottom - LEAST_ROWS && titles <= SPARE_ROWS; row++) {
    const { valueIds } = rowAt(row);
    const first = valueIds.findIndex(Boolean);
    const last = valueIds.findLastIndex(Boolean);
    const ids = [...valueIds.subarray(first, last + 1)];
    const areTexts = ids.every((id) => typeof sheet.values[id] === "string");
    if (ids.length > 1 && areTexts && new Set(ids).size === ids.length) return { row, first, last };
    if (first >= 0) titles++;
  }
  return undefined;
}

function isShownAlike({ styles }: Sheet, ids: Uint16Array, otherIds: Uint16Array): boolean {
  for (let at = 0; at < ids.length; at++) {
    if (ids[at] === otherIds[at]) continue;
    const style = styles[ids[at]];
    const other = styles[otherIds[at]];
    if (style.fill !== other.fill || style.borders.some((pen, side) => pen?.weight !== other.borders[side]?.weight))
      return false;
  }
  return true;
}
