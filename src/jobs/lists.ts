import { type Book, sheetsToSearch } from "../document/book.js";
import { areaOf, type DrawnMaze, floorsOf } from "../document/drawn-maze.js";
import { BY_LABEL } from "../document/places.js";
import { MazesheetError } from "../errors.js";
import type { Place } from "../maze/moves/space.js";
import type { Named } from "../recognise/measure.js";
import { type Area, isLoose, overlap, SHEET_COLUMNS, splitSheet, spotsIn, tryArea, widthOf } from "../sheet/address.js";
import type { Sheet } from "../sheet/sheet.js";
import { grouped } from "../words.js";

/** Names of places in a column or two of a sheet. */
export interface List {
  readonly sheet: string;
  /** Without its heading and its blank rows. */
  readonly rows: readonly { readonly row: number; readonly names: readonly string[] }[];
  readonly headingRow?: number;
  /** The first of `count` columns to the right that are free beside all of it. */
  freeColumn(count: number): number;
}

const MOST_ROWS = 200_000;
const HEADING =
  /^(from|to|start|end|finish|origin|source|destination|target|pick|stop|place|location|bin|slot|rack|bay|cell|address)s?( [\p{L} ]+)?:?$/iu;

/** What some lists name, which helps to find their plan. A range that is no list is refused later, by `readList`. */
export async function namesListedIn(book: Book, ranges: readonly string[]): Promise<Named> {
  const lists = ranges.map(splitSheet).flatMap(({ sheet, rest }) => {
    const area = tryArea(rest);
    return area && widthOf(area) < 3 ? { sheet, area } : [];
  });
  const names = new Set<string>();
  for (const { sheet, area } of lists) {
    const cells = await book.readSheet(sheetsToSearch(book, sheet)[0]);
    for (const { row, column } of spotsIn({ ...area, bottom: Math.min(area.bottom, cells.extent.bottom) }))
      names.add(String(cells.valueAt(row, column) ?? ""));
  }
  return { names: [...names].filter(Boolean), lists };
}

/** Reads `Trips!A2:B201`, or `Trips!A:B` under a title and a heading. `find` tells those from the first row. */
export async function readList(
  book: Book,
  drawn: DrawnMaze,
  range: string,
  { width, example, find }: { width: number; example: string; find(name: string): Place | string },
): Promise<List> {
  const { sheet: named = drawn.sheet, rest } = splitSheet(range);
  const area = tryArea(rest);
  if (!area || widthOf(area) !== width) {
    const columns = width === 1 ? "one column of places" : "two columns, of starts and of ends";
    throw new MazesheetError("bad-cell", `"${range}" is not ${columns}. Write it like ${example}.`);
  }
  const sheet = await book.readSheet(sheetsToSearch(book, named)[0]);
  const isPlace = (name: string): boolean => typeof find(name) !== "string";
  const namesIn = (row: number): string[] =>
    Array.from({ length: width }, (_, at) => String(sheet.valueAt(row, area.left + at) ?? "").trim());
  const written: List["rows"][number][] = [];
  for (let row = area.top; row <= Math.min(area.bottom, sheet.extent.bottom); row++) {
    if (namesIn(row).some(Boolean) && written.push({ row, names: namesIn(row) }) > MOST_ROWS)
      throw new MazesheetError("too-large", `${range} passes the limit of ${grouped(MOST_ROWS)} rows. Split the list.`);
  }
  const isHeading = ({ names }: List["rows"][number]): boolean =>
    names.every((name) => HEADING.test(name)) && (isLoose(area) || !names.some(isPlace));
  const firstKnown = written.findIndex(
    (own, at) => own.names.some(isPlace) && !(at < 5 && isHeading(own) && !written.slice(0, at).some(isHeading)),
  );
  if (firstKnown < 0) {
    const last = written.at(-1)?.names.find(Boolean);
    const problem = last ? `names no place of the maze at ${drawn.range}. ${find(last)}` : "is empty.";
    throw new MazesheetError("bad-cell", `${range} ${problem}`, { remedies: last && tryArea(last) ? [BY_LABEL] : [] });
  }
  // Above the first known place, a row is a title or a heading, or else a slip that must get its note.
  const above = written.slice(0, firstKnown);
  const heading =
    above.findLast(isHeading) ?? (isLoose(area) ? above.find(({ names }) => names.every(Boolean)) : undefined);
  const rows = written.filter(({ row }, at) => (heading ? row > heading.row : at >= firstKnown || !isLoose(area)));
  const headingRow =
    heading?.row ??
    (area.top > 0 && namesIn(area.top - 1).every((name) => name && !isPlace(name)) ? area.top - 1 : undefined);
  const beside = { ...area, top: headingRow ?? rows[0].row, bottom: rows[rows.length - 1].row };
  const mazes = floorsOf(drawn).flatMap((floor) => (floor.sheet === sheet.name ? areaOf(floor.placed) : []));
  return { sheet: sheet.name, rows, headingRow, freeColumn: (count) => freeColumn(sheet, beside, count, mazes) };
}

function freeColumn(sheet: Sheet, list: Area, count: number, mazes: readonly Area[]): number {
  const isFree = (area: Area): boolean => {
    for (const { row, column } of spotsIn(area)) if (sheet.valueAt(row, column) !== null) return false;
    return ![...sheet.merges, ...mazes].some((taken) => overlap(taken, area));
  };
  for (let left = list.right + 1; left + count <= SHEET_COLUMNS; left++)
    if (isFree({ ...list, left, right: left + count - 1 })) return left;
  throw new MazesheetError(
    "would-overwrite",
    `${sheet.title} has no free column to the right of the list. Move the list left.`,
  );
}
