// The columns of a workbook that could be a plan's lists, for a page to offer.

import { unlessRefused } from "../../basics/errors.js";
import type { Book } from "../../map/book.js";
import { areaOf, type DrawnMaze, floorsOf } from "../../map/drawn-maze.js";
import { Places } from "../../map/places.js";
import { type Area, columnName, overlap, tryAddress } from "../../sheet/address.js";
import type { Sheet } from "../../sheet/sheet.js";

export interface ListColumn {
  readonly sheet: string;
  readonly heading: string;
  /** As the options `tour` and `by` take it. */
  readonly range: string;
  /** The share of its values that name a place of the plan. One that only begins with a label counts for less. */
  readonly share: number;
  /** As the option `pairs` takes it, where the next column names places too. */
  readonly withNext?: string;
}

/** A column with less than this share is no list of places. */
export const LEAST_SHARE = 0.3;
const SAMPLED_ROWS = 60;
const MOST_COLUMNS = 60;
const SHORTENED = 0.9;
const GROUPS = /order|tour|batch|wave|picker|route|trip|job|auftrag|commande|pedido/i;

/** Those of each sheet that has a list of places, from left to right. */
export async function listColumnsIn(book: Book, drawn: DrawnMaze): Promise<ListColumn[]> {
  const places = new Places(drawn, { byLabel: true });
  const worthOf = (name: string): number => {
    if (places.coarserLabel(name) !== undefined) return SHORTENED;
    // A number or a code could be taken for an address or a colour by chance.
    return Number(
      typeof unlessRefused(() => places.named(name, "place", !tryAddress(name) || places.isSlip(name))) === "object",
    );
  };
  const all: ListColumn[] = [];
  for (const name of book.sheetNames.filter((each) => book.searchOrder.includes(each))) {
    const plans = floorsOf(drawn).flatMap(({ sheet, placed }) => (sheet === name ? areaOf(placed) : []));
    const columns = columnsOn(await book.readSheet(name), plans, worthOf);
    if (columns.some(({ share }) => share >= LEAST_SHARE)) all.push(...columns);
  }
  return all;
}

function columnsOn(sheet: Sheet, plans: readonly Area[], worthOf: (name: string) => number): ListColumn[] {
  const { extent } = sheet;
  const found = Array.from({ length: Math.min(extent.right + 1, MOST_COLUMNS) }, (_, column) => {
    const strip = { ...extent, left: column, right: column };
    const table = sheet.tables.find(({ name, area }) => name && overlap(area, strip));
    const { top, bottom } = table?.area ?? extent;
    const values = Array.from({ length: Math.min(bottom + 1 - top, SAMPLED_ROWS) }, (_, at) =>
      String(sheet.valueAt(top + at, column) ?? "").trim(),
    );
    const written = values.filter(Boolean);
    if (written.length < 2 || plans.some((plan) => overlap(plan, strip))) return undefined;
    const share = written.slice(1).reduce((sum, name) => sum + worthOf(name), 0) / (written.length - 1);
    const letter = columnName(column);
    return {
      table: table?.name,
      letter,
      heading: table?.headings[column - table.area.left] ?? written[0],
      share,
      values,
    };
  });
  return found.flatMap((own, at) => {
    if (!own) return [];
    const { table, letter, heading, share } = own;
    const next = found[at + 1];
    const isPair =
      next && next.table === table && Math.min(share, next.share) >= LEAST_SHARE && !areTwins(own.values, next.values);
    const range = table ? `${table}[${heading}]` : `${sheet.name}!${letter}:${letter}`;
    const withNext = table ? `${table}[[${heading}]:[${next?.heading}]]` : `${sheet.name}!${letter}:${next?.letter}`;
    return { sheet: sheet.name, heading, range, share, ...(isPair && { withNext }) };
  });
}

/** Whether two columns mostly name the same places, as a location and its bay do. Those are no trips. */
function areTwins(values: readonly string[], others: readonly string[]): boolean {
  const rows = values.map((value, row) => [value, others[row]]).filter(([value, other]) => value && other);
  return rows.filter(([value, other]) => value.startsWith(other) || other.startsWith(value)).length > rows.length / 2;
}

/** The column beside a list that most likely groups its rows. */
export function groupingOf(columns: readonly ListColumn[], list: ListColumn): ListColumn | undefined {
  return columns.find(
    ({ sheet, heading, share }) => sheet === list.sheet && share < LEAST_SHARE && GROUPS.test(heading),
  );
}
