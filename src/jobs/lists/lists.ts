import { MazesheetError } from "../../basics/errors.js";
import type { Note } from "../../basics/notes.js";
import { counted, grouped, listed } from "../../basics/words.js";
import { type Book, sheetsToSearch } from "../../map/book.js";
import type { DrawnMaze } from "../../map/drawn-maze.js";
import { BY_LABEL, type Places } from "../../map/places.js";
import type { Named } from "../../read/find-options.js";
import { type Area, isLoose, overlap, splitSheet, spotsIn, tryArea, widthOf } from "../../sheet/address.js";
import type { Sheet, Table } from "../../sheet/sheet.js";
import { lookUp } from "./pairs.js";

interface Row {
  readonly row: number;
  readonly names: readonly string[];
}

/** Names of places in a column or two of a sheet. */
export interface List {
  readonly sheet: Sheet;
  /** From its heading to its last row. */
  readonly area: Area;
  /** Without its heading, its totals and its blank rows. */
  readonly rows: readonly Row[];
  readonly headingRow?: number;
  /** The Table or autofilter that sorts it. */
  readonly table?: Table;
  readonly notes: readonly Note[];
}

/** Of one list. */
const MOST_ROWS = 200_000;
/** A heading comes within this many written rows of the top. */
const MOST_TITLES = 5;
const HEADING =
  /^(from|to|start|end|finish|origin|source|destination|target|pick|stop|place|location|bin|slot|rack|bay|cell|address)s?( [\p{L} ]+)?:?$/iu;
const TOTAL = /^((grand |sub-?)?total[se]?|totaal|sum(me|a)?|somme|gesamt|итого|合[计計]|average|count)(?!\p{L})/iu;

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

/** Reads `Trips!A2:B201`, or `Trips!A:B` under a title and a heading. */
export async function readList(
  book: Book,
  drawn: DrawnMaze,
  range: string,
  { width, example, places }: { width: number; example: string; places: Places },
): Promise<List> {
  const { sheet: named = drawn.sheet, rest } = splitSheet(range);
  const area = tryArea(rest);
  if (!area || widthOf(area) !== width) {
    const columns = width === 1 ? "one column of places" : "two columns, of starts and of ends";
    throw new MazesheetError("bad-cell", `"${range}" is not ${columns}. Write it like ${example}.`);
  }
  const sheet = await book.readSheet(sheetsToSearch(book, named)[0]);
  const placeOf = (name: string): ReturnType<typeof lookUp>[number] => lookUp(places, [name], "place")[0];
  const isPlace = (name: string): boolean => typeof placeOf(name) !== "string";
  const tables = sheet.tables.filter((table) => overlap(table.area, area));
  const isTotal = ({ row, names }: Row): boolean =>
    tables.some((table) => table.hasTotals && row === table.area.bottom) ||
    (names.some((name) => TOTAL.test(name)) && !names.some(isPlace));
  const written = rowsIn(sheet, area, range).filter((row) => !isTotal(row));
  const top = topOf(written, { area, tables, isPlace, isSlip: (name) => places.isSlip(name) });
  if (!top) {
    const last = written.at(-1)?.names.find(Boolean);
    const problem = last ? `names no place of the maze at ${drawn.range}. ${placeOf(last)}` : "is empty.";
    throw new MazesheetError("bad-cell", `${range} ${problem}`, { remedies: last && tryArea(last) ? [BY_LABEL] : [] });
  }
  const { rows, heading } = top;
  const isUnderHeading = area.top > 0 && namesIn(sheet, area, area.top - 1).every((name) => name && !isPlace(name));
  const headingRow = heading?.row ?? (isUnderHeading ? area.top - 1 : undefined);
  const whole = { ...area, top: headingRow ?? rows[0].row, bottom: rows[rows.length - 1].row };
  const table = tables.find((candidate) => overlap(candidate.area, whole));
  return { sheet, area: whole, rows, headingRow, table, notes: [...top.notes, ...aboutHiddenRows(sheet, rows)] };
}

function namesIn(sheet: Sheet, area: Area, row: number): string[] {
  return Array.from({ length: widthOf(area) }, (_, at) => String(sheet.valueAt(row, area.left + at) ?? "").trim());
}

function rowsIn(sheet: Sheet, area: Area, range: string): Row[] {
  const rows: Row[] = [];
  for (let row = area.top; row <= Math.min(area.bottom, sheet.extent.bottom); row++) {
    const names = namesIn(sheet, area, row);
    if (names.some(Boolean) && rows.push({ row, names }) > MOST_ROWS)
      throw new MazesheetError("too-large", `${range} passes the limit of ${grouped(MOST_ROWS)} rows. Split the list.`);
  }
  return rows;
}

interface Clues {
  readonly area: Area;
  readonly tables: readonly Table[];
  isPlace(name: string): boolean;
  isSlip(name: string): boolean;
}

/** Parts a list's rows from the titles and the heading above them. Undefined when it names no place at all. */
function topOf(
  written: readonly Row[],
  { area, tables, isPlace, isSlip }: Clues,
): { rows: Row[]; heading?: Row; notes: Note[] } | undefined {
  const isHeading = ({ row, names }: Row): boolean =>
    tables.some((table) => table.hasHeader && row === table.area.top) ||
    (names.every((name) => HEADING.test(name)) && (isLoose(area) || !names.some(isPlace)));
  // A heading may name a place too, such as Start.
  const firstHeading = written.slice(0, MOST_TITLES).find(isHeading);
  const firstKnown = written.findIndex((row) => row !== firstHeading && row.names.some(isPlace));
  if (firstKnown < 0) return undefined;
  const below = (heading: Row): Row[] => written.filter(({ row }) => row > heading.row);
  const heading = written.slice(0, firstKnown).findLast(isHeading);
  if (heading) return { heading, rows: below(heading), notes: [] };
  if (!isLoose(area)) return { rows: [...written], notes: [] };
  // A first row that is mistyped must get its note, like any other.
  const first = written.findIndex(({ names }, at) => at === firstKnown || names.some(isSlip));
  const guess = written.slice(0, first).find(({ names }) => names.every(Boolean));
  if (!guess) return { rows: written.slice(first), notes: [] };
  const rows = below(guess);
  const quoted = listed(guess.names.map((name) => `"${name}"`));
  const text = `Row ${guess.row + 1} was taken as the list's heading, since the maze has no place called ${quoted}.`;
  return { heading: guess, rows, notes: [{ code: "heading-guessed", text }] };
}

function aboutHiddenRows({ sizes }: Sheet, rows: readonly Row[]): Note[] {
  const hidden = rows.filter(({ row }) => sizes?.heightOf(row) === 0).map(({ row }) => String(row + 1));
  if (hidden.length === 0) return [];
  const count = counted(
    hidden.length,
    "row that is filtered out or hidden was",
    "rows that are filtered out or hidden were",
  );
  return [{ code: "hidden-rows", text: `${count} included: ${listed(hidden, "and", 5)}.` }];
}
