import { MazesheetError } from "../basics/errors.js";
import { grouped } from "../basics/words.js";

/** The size of a sheet in Excel. */
export const SHEET_ROWS = 1_048_576;
export const SHEET_COLUMNS = 16_384;

/** A cell of a sheet. A1 is row 0, column 0. */
export interface Spot {
  readonly row: number;
  readonly column: number;
}

/** A rectangle of cells, all four bounds included. */
export interface Area {
  readonly top: number;
  readonly left: number;
  readonly bottom: number;
  readonly right: number;
}

export const WHOLE_SHEET: Area = { top: 0, left: 0, bottom: SHEET_ROWS - 1, right: SHEET_COLUMNS - 1 };

const columnNames: string[] = [];

export function columnName(column: number): string {
  columnNames[column] ??=
    (column < 26 ? "" : columnName(Math.floor(column / 26) - 1)) + String.fromCharCode(65 + (column % 26));
  return columnNames[column];
}

export function addressOf({ row, column }: Spot): string {
  return `${columnName(column)}${row + 1}`;
}

export function rangeOf({ top, left, bottom, right }: Area): string {
  return `${addressOf({ row: top, column: left })}:${addressOf({ row: bottom, column: right })}`;
}

function columnNumber(letters: string): number {
  return [...letters.toUpperCase()].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0) - 1;
}

/** Reads B2, B2:D9, B:D or 2:9, in any letter case, with or without `$`. */
export function tryArea(text: string): Area | undefined {
  const corners = text.split(":").map((corner) => /^\s*\$?([a-z]{0,3})\$?(\d{0,7})\s*$/i.exec(corner));
  const first = corners[0];
  const last = corners.at(-1);
  if (corners.length > 2 || !first || !last) return undefined;
  const hasColumns = first[1] !== "";
  const hasRows = first[2] !== "";
  if (hasColumns !== (last[1] !== "") || hasRows !== (last[2] !== "")) return undefined;
  if (corners.length === 1 ? !(hasColumns && hasRows) : !(hasColumns || hasRows)) return undefined;
  const columns = hasColumns ? [columnNumber(first[1]), columnNumber(last[1])] : [0, SHEET_COLUMNS - 1];
  const rows = hasRows ? [Number(first[2]) - 1, Number(last[2]) - 1] : [0, SHEET_ROWS - 1];
  const area = {
    top: Math.min(...rows),
    left: Math.min(...columns),
    bottom: Math.max(...rows),
    right: Math.max(...columns),
  };
  return encloses(WHOLE_SHEET, area) ? area : undefined;
}

export function parseRange(text: string): Area {
  const area = tryArea(text);
  if (area) return area;
  throw new MazesheetError("bad-cell", `"${text}" is not a range on a sheet. Write it like B2:Z40.`);
}

export function parseAddress(text: string): Spot {
  const spot = tryAddress(text);
  if (spot) return spot;
  throw new MazesheetError("bad-cell", `"${text}" is not a cell on a sheet. Write it like C3.`);
}

export function areaAt({ row, column }: Spot, rows = 1, columns = 1): Area {
  return { top: row, left: column, bottom: row + rows - 1, right: column + columns - 1 };
}

export function topLeft({ top, left }: Area): Spot {
  return { row: top, column: left };
}

export function heightOf(area: Area): number {
  return area.bottom - area.top + 1;
}

export function widthOf(area: Area): number {
  return area.right - area.left + 1;
}

export function cellCount(area: Area): number {
  return heightOf(area) * widthOf(area);
}

export function contains(area: Area, row: number, column: number): boolean {
  return row >= area.top && row <= area.bottom && column >= area.left && column <= area.right;
}

export function isWithin(area: Area, { row, column }: Spot): boolean {
  return contains(area, row, column);
}

export function nearestIn({ top, left, bottom, right }: Area, { row, column }: Spot): Spot {
  return { row: Math.max(top, Math.min(bottom, row)), column: Math.max(left, Math.min(right, column)) };
}

export function encloses(outer: Area, inner: Area): boolean {
  return contains(outer, inner.top, inner.left) && contains(outer, inner.bottom, inner.right);
}

export function grown({ top, left, bottom, right }: Area, margin: number): Area {
  return { top: top - margin, left: left - margin, bottom: bottom + margin, right: right + margin };
}

export function union(a: Area, b: Area): Area {
  return {
    top: Math.min(a.top, b.top),
    left: Math.min(a.left, b.left),
    bottom: Math.max(a.bottom, b.bottom),
    right: Math.max(a.right, b.right),
  };
}

/** The smallest area that holds some cells, of which there must be one. */
export function boxOf(spots: readonly Spot[]): Area {
  return spots.map((spot) => areaAt(spot)).reduce(union);
}

export function overlap(a: Area, b: Area): Area | undefined {
  const shared = {
    top: Math.max(a.top, b.top),
    left: Math.max(a.left, b.left),
    bottom: Math.min(a.bottom, b.bottom),
    right: Math.min(a.right, b.right),
  };
  return heightOf(shared) > 0 && widthOf(shared) > 0 ? shared : undefined;
}

export function* spotsIn(area: Area): Generator<Spot> {
  for (let row = area.top; row <= area.bottom; row++) {
    for (let column = area.left; column <= area.right; column++) yield { row, column };
  }
}

/** The outermost cells of an area, clockwise from its top left. */
export function ringOf(area: Area): Spot[] {
  if (heightOf(area) === 1 || widthOf(area) === 1) return [...spotsIn(area)];
  const { top, left, bottom, right } = area;
  const ring: Spot[] = [];
  for (let column = left; column < right; column++) ring.push({ row: top, column });
  for (let row = top; row < bottom; row++) ring.push({ row, column: right });
  for (let column = right; column > left; column--) ring.push({ row: bottom, column });
  for (let row = bottom; row > top; row--) ring.push({ row, column: left });
  return ring;
}

/** With a `$` before each row and column. */
export function absolute(range: string): string {
  return range.replace(/[A-Z]+|\d+/g, "$$$&");
}

/** As a formula names cells from anywhere. */
export function referenceTo(sheet: string, area: Area): string {
  const cells = cellCount(area) > 1 ? rangeOf(area) : addressOf(topLeft(area));
  return `'${sheet.replaceAll("'", "''")}'!${absolute(cells)}`;
}

/** `Ground!C3`. It is for people and programs, and not for a formula, so it has no quotes. */
export function onFloor(sheet: string, address: string): string {
  return `${sheet}!${address}`;
}

/** The two parts of `Trips!A2:B9`. The sheet's name may be in quotes, and need not be. */
export function splitSheet(text: string): { sheet?: string; rest: string } {
  const [, quoted, bare, rest] = /^\s*=?(?:'(.+)'|(.+))!(.+)$/s.exec(text) ?? [];
  return rest === undefined ? { rest: text } : { sheet: quoted?.replaceAll("''", "'") ?? bare, rest };
}

/** The one cell that a text is the address of. */
export function tryAddress(text: string): Spot | undefined {
  // A range of one cell, such as C3:C3, is that cell.
  const [, , letters, digits] = /^\s*(\$?([a-z]{1,3})\$?(\d{1,7}))\s*(:\s*\1\s*)?$/i.exec(text) ?? [];
  const spot = letters ? { row: Number(digits) - 1, column: columnNumber(letters) } : undefined;
  return spot && spot.row >= 0 && spot.row < SHEET_ROWS && spot.column < SHEET_COLUMNS ? spot : undefined;
}

/** The areas of a list with spaces between them, such as "B2:D4 F6". */
export function areasIn(list: string): Area[] {
  return list.split(/\s+/).flatMap((range) => tryArea(range) ?? []);
}

/** What is left of an area when a hole is cut in it. */
export function without(area: Area, hole: Area): Area[] {
  const cut = overlap(area, hole);
  if (!cut) return [area];
  return [
    { ...area, bottom: cut.top - 1 },
    { ...cut, left: area.left, right: cut.left - 1 },
    { ...cut, left: cut.right + 1, right: area.right },
    { ...area, top: cut.bottom + 1 },
  ].filter((part) => heightOf(part) > 0 && widthOf(part) > 0);
}

/** In steps along rows and columns. */
export function distance(a: Spot, b: Spot): number {
  return Math.abs(a.row - b.row) + Math.abs(a.column - b.column);
}

/** Clockwise from the north. */
export function neighboursOf({ row, column }: Spot): Spot[] {
  return [
    { row: row - 1, column },
    { row, column: column + 1 },
    { row: row + 1, column },
    { row, column: column - 1 },
  ];
}

/** Cells in groups that touch side to side. */
export function groupsOf(spots: readonly Spot[]): Spot[][] {
  const keyOf = ({ row, column }: Spot): number => row * 2 * SHEET_COLUMNS + column;
  const left = new Map(spots.map((spot) => [keyOf(spot), spot]));
  const groups: Spot[][] = [];
  for (const [key, first] of left) {
    left.delete(key);
    const group = [first];
    for (const spot of group) group.push(...neighboursOf(spot).filter((next) => left.delete(keyOf(next))));
    groups.push(group);
  }
  return groups;
}

/** Whole rows or columns mean "somewhere in here". */
export function isLoose(range: Area): boolean {
  return heightOf(range) === SHEET_ROWS || widthOf(range) === SHEET_COLUMNS;
}

export function onSheet(area: Area): Area {
  return overlap(area, WHOLE_SHEET) as Area;
}

/** The share of an area's cells that lie in another. */
export function shareWithin(area: Area, other: Area): number {
  const shared = overlap(area, other);
  return shared ? cellCount(shared) / cellCount(area) : 0;
}

export function checkFitsSheet(area: Area): void {
  if (encloses(WHOLE_SHEET, area)) return;
  throw new MazesheetError(
    "too-large",
    `That needs ${grouped(area.bottom + 1)} rows and ${grouped(area.right + 1)} columns, and a sheet has at most ` +
      `${grouped(SHEET_ROWS)} rows and ${grouped(SHEET_COLUMNS)} columns. Choose a smaller size.`,
  );
}
