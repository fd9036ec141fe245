// Where a list is, from any of the ways in which a spreadsheet names cells.

import { MazesheetError } from "../../basics/errors.js";
import { listed } from "../../basics/words.js";
import { type Book, sheetsToSearch } from "../../map/book.js";
import { labelKey } from "../../map/labels.js";
import { type Area, splitSheet, tryArea } from "../../sheet/address.js";
import type { Table } from "../../sheet/sheet.js";

export interface ListRange {
  /** Absent where the range names no sheet, and so means the plan's. */
  readonly sheet?: string;
  readonly area: Area;
}

/** Orders, Orders[Bay] or Trips[[From]:[To]]. */
const NAME = /^\s*=?([^[\]]+?)\s*(?:\[(.+)\])?\s*$/s;

/** From `Trips!A:B`, a Table's columns or a defined name. Undefined for a text that is none of those. */
export async function findListRange(book: Book, text: string): Promise<ListRange | undefined> {
  const { sheet: named, rest } = splitSheet(text);
  const sheets = named === undefined ? book.searchOrder : sheetsToSearch(book, named);
  const area = tryArea(rest);
  if (area) return { sheet: named && sheets[0], area };
  const [, name = "", columns] = NAME.exec(rest) ?? [];
  const isCalled = (candidate: { name?: string }): boolean => labelKey(candidate.name ?? "") === labelKey(name);
  const known: string[] = [];
  for (const sheet of name ? sheets : []) {
    const { tables, names } = await book.readSheet(sheet);
    const table = tables.find(isCalled);
    const found = table ? rowsOf(table, columns) : columns === undefined && names.find(isCalled)?.area;
    if (found) return { sheet, area: found };
    known.push(...tables.flatMap((each) => each.name ?? []));
  }
  if (columns === undefined) return undefined;
  const choices = known.length > 0 ? `It may be ${listed(known, "or")}.` : "Give the list's cells, like Orders!C:C.";
  throw new MazesheetError("bad-cell", `There is no Table named "${name}". ${choices}`);
}

/** Without its header and its totals. */
function rowsOf({ name, area, headings, hasHeader, hasTotals }: Table, columns: string | undefined): Area {
  const wanted = columns && (/^\[(.+)\]:\[(.+)\]$/s.exec(columns)?.slice(1) ?? [columns.replace(/^\[(.+)\]$/s, "$1")]);
  const places = (wanted || [headings[0], headings[headings.length - 1]]).map((heading) => {
    // In a formula, a quote goes before a bracket or a # in a heading.
    const spellings = [heading, heading.replace(/'(.)/gs, "$1")].map(labelKey);
    const at = headings.findIndex((own) => spellings.includes(labelKey(own)));
    if (at >= 0) return area.left + at;
    const choices = listed(
      headings.map((own) => `"${own}"`),
      "or",
    );
    throw new MazesheetError("bad-cell", `Table ${name} has no column "${heading}". It may be ${choices}.`);
  });
  const top = area.top + Number(hasHeader);
  return {
    top,
    left: Math.min(...places),
    bottom: Math.max(top, area.bottom - Number(hasTotals)),
    right: Math.max(...places),
  };
}
