import { MazesheetError } from "../../basics/errors.js";
import type { Note } from "../../basics/notes.js";
import { counted, grouped, listed } from "../../basics/words.js";
import type { Book } from "../../map/book.js";
import type { DrawnMaze } from "../../map/drawn-maze.js";
import type { PlaceOptions } from "../../map/places.js";
import type { Named } from "../../read/find-options.js";
import { Whereabouts } from "../../read/whereabouts.js";
import { type Area, isLoose, overlap, spotsIn, widthOf } from "../../sheet/address.js";
import type { Sheet, Table } from "../../sheet/sheet.js";
import type { CellValue } from "../../sheet/style.js";
import { findListRange, type ListRange } from "./list-range.js";
import { isPlace, ListedPlaces } from "./look-up.js";

interface Row {
  readonly row: number;
  readonly names: readonly string[];
  /** What it holds in the column that groups the rows. */
  readonly group: CellValue;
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
  readonly places: ListedPlaces;
  /** Of the column that groups the rows. */
  readonly groupHeading?: string;
}

/** Of one list. */
const MOST_ROWS = 200_000;
/** So many of its names show where the plan is as well as all of them would. */
const MOST_CLUES = 300;
/** A heading comes within this many written rows of the top. */
const MOST_TITLES = 5;
const HEADING =
  /^(from|to|start|end|finish|origin|source|destination|target|pick|stop|place|location|bin|slot|rack|bay|cell|address)s?( [\p{L} ]+)?:?$/iu;
const TOTAL = /^((grand |sub-?)?total[se]?|totaal|sum(me|a)?|somme|gesamt|итого|合[计計]|average|count)(?!\p{L})/iu;

/** What some lists name, which helps to find their plan. A range that is no list is refused later, by `readList`. */
export async function namesListedIn(book: Book, ranges: readonly string[]): Promise<Named> {
  const found = await Promise.all(ranges.map((range) => findListRange(book, range)));
  const lists = found.flatMap((list) => (list && widthOf(list.area) < 3 ? list : []));
  const names = new Set<string>();
  for (const { sheet, area } of lists) {
    const cells = await book.readSheet(sheet ?? book.searchOrder[0]);
    for (const { row, column } of spotsIn({ ...area, bottom: Math.min(area.bottom, cells.extent.bottom) }))
      names.add(String(cells.valueAt(row, column) ?? ""));
  }
  const step = Math.ceil(names.size / MOST_CLUES);
  return { names: [...names].filter((name, at) => name !== "" && at % step === 0), lists };
}

/** What a list must be like. */
interface Form extends PlaceOptions {
  readonly width: 1 | 2;
  /** The column that groups its rows. */
  readonly by?: string;
}

const FORMS = {
  places: "one column of places. Write it like Picks!A:A or Orders[Bay]",
  trips: "two columns, of starts and of ends. Write it like Trips!A:B or Trips[[From]:[To]]",
  groups: "one column. Write it like Orders!A:A or Orders[Order]",
};

async function columnsAt(
  book: Book,
  range: string,
  plan: string,
  form: keyof typeof FORMS,
): Promise<Required<ListRange>> {
  const { sheet = plan, area } = (await findListRange(book, range)) ?? {};
  if (area && widthOf(area) === (form === "trips" ? 2 : 1)) return { sheet, area };
  throw new MazesheetError("bad-cell", `"${range}" is not ${FORMS[form]}.`);
}

/** Reads `Trips!A2:B201`, a Table's columns, or `Trips!A:B` under a title and a heading. */
export async function readList(book: Book, drawn: DrawnMaze, range: string, form: Form): Promise<List> {
  const where = await columnsAt(book, range, drawn.sheet, form.width === 1 ? "places" : "trips");
  const { area } = where;
  const by = form.by === undefined ? undefined : await columnsAt(book, form.by, where.sheet, "groups");
  const sheet = await book.readSheet(where.sheet);
  const all = rowsIn(sheet, area, range, by?.area.left);
  const names = all.flatMap((row) => row.names);
  const places = new ListedPlaces(drawn, form, names);
  const isKnown = (name: string): boolean => isPlace(places.lookUp(name, "place"));
  const tables = sheet.tables.filter((table) => overlap(table.area, area));
  const isTotal = ({ row, names, group }: Row): boolean =>
    tables.some((table) => table.hasTotals && row === table.area.bottom) ||
    ([...names, String(group)].some((name) => TOTAL.test(name)) && !names.some(isKnown));
  const written = all.filter((row) => !isTotal(row));
  const top = topOf(written, { area, tables, isPlace: isKnown, isSlip: (name) => places.isSlip(name) });
  const isAllKnown = top?.rows.every((row) => row.names.every(isKnown));
  const elsewhere = isAllKnown ? undefined : await Whereabouts.of(book, [where]);
  places.elsewhere = elsewhere;
  if (!top) {
    const last = written.findLast((row) => row.names.some(Boolean))?.names.find(Boolean);
    const problem = last
      ? `names no place of the maze at ${drawn.range}. ${places.lookUp(last, "place")}`
      : "is empty.";
    throw new MazesheetError("bad-cell", `${range} ${problem}`, {
      remedies: [(last && elsewhere?.remedyFor(last)) || []].flat(),
    });
  }
  const { rows, heading } = top;
  const isUnderHeading = area.top > 0 && namesIn(sheet, area, area.top - 1).every((name) => name && !isKnown(name));
  const headingRow = heading?.row ?? (isUnderHeading ? area.top - 1 : undefined);
  const whole = { ...area, top: headingRow ?? rows[0].row, bottom: rows[rows.length - 1].row };
  if (by && (by.sheet !== sheet.name || by.area.top > rows[0].row || by.area.bottom < whole.bottom))
    throw new MazesheetError(
      "bad-cell",
      `${form.by} does not lie beside all the rows of ${range}. Give both the same rows.`,
    );
  return {
    sheet,
    area: whole,
    rows,
    headingRow,
    table: tables.find((candidate) => overlap(candidate.area, whole)),
    notes: [...top.notes, ...aboutHiddenRows(sheet, rows)],
    places,
    groupHeading: by && headingRow !== undefined ? namesIn(sheet, by.area, headingRow)[0] : undefined,
  };
}

function namesIn(sheet: Sheet, area: Area, row: number): string[] {
  return Array.from({ length: widthOf(area) }, (_, at) => String(sheet.valueAt(row, area.left + at) ?? "").trim());
}

function rowsIn(sheet: Sheet, area: Area, range: string, groupColumn: number | undefined): Row[] {
  // A group that is written once, in a merged cell, is that of all its rows.
  const merged = new Map<number, CellValue>();
  for (const { top, left, bottom } of sheet.merges.filter((merge) => merge.left === groupColumn))
    for (let row = top; row <= Math.min(bottom, sheet.extent.bottom); row++) merged.set(row, sheet.valueAt(top, left));
  const rows: Row[] = [];
  for (let row = area.top; row <= Math.min(area.bottom, sheet.extent.bottom); row++) {
    const names = namesIn(sheet, area, row);
    const value = groupColumn === undefined ? null : (merged.get(row) ?? sheet.valueAt(row, groupColumn));
    const group = typeof value === "string" ? value.trim() || null : value;
    if ((names.some(Boolean) || group !== null) && rows.push({ row, names, group }) > MOST_ROWS)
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
