// Where in a book a label is, when the map that was read lacks it: on another floor, or beyond the map's edge.

import { MazesheetError } from "../basics/errors.js";
import { byGiving, type Remedy } from "../basics/notes.js";
import { type Book, keepingSheets } from "../map/book.js";
import { beginningsOf, labelKey } from "../map/labels.js";
import { STAIRS } from "../map/rules/stairs.js";
import { addressOf, isWithin, type Spot } from "../sheet/address.js";
import { LIST_LOOKS } from "../sheet/looks.js";
import type { Sheet } from "../sheet/sheet.js";
import type { CellValue } from "../sheet/style.js";
import { isPlainList } from "./areas/plain-list.js";
import type { Named } from "./find-options.js";

/** The sheets of a building, and what joins them. */
export interface Storeys {
  readonly floors: readonly string[];
  readonly stairs: readonly string[];
}

/** The name that an error says is no place of the map. */
export function unknownIn(error: unknown): string | undefined {
  const note = error instanceof MazesheetError && error.code === "bad-cell" ? error.note : undefined;
  return note?.remedies?.includes(LIST_LOOKS) ? note.cells?.[0] : undefined;
}

export class Whereabouts {
  private readonly places = new Map<string, { readonly sheet: string; readonly spot: Spot }>();
  private readonly drawings: readonly Sheet[];

  /** A name in one of the `lists`, or in any Table, is only the mention of a place. */
  private constructor(sheets: readonly Sheet[], lists: Named["lists"] = []) {
    this.drawings = sheets.filter((sheet) => !isPlainList(sheet));
    for (const sheet of this.drawings.toReversed()) {
      const skipped = [...sheet.tables, ...lists.filter((list) => list.sheet === sheet.name)];
      for (const spot of sheet.spotsHolding((value) => typeof value === "string"))
        if (!skipped.some(({ area }) => isWithin(area, spot)))
          this.places.set(labelKey(sheet.valueAt(spot.row, spot.column)), { sheet: sheet.name, spot });
    }
  }

  static async of(book: Book, lists?: Named["lists"]): Promise<Whereabouts> {
    const names = book.maze || book.picture ? [] : book.sheetNames.filter((name) => book.searchOrder.includes(name));
    return new Whereabouts(await Promise.all(names.map((name) => keepingSheets(book).readSheet(name))), lists);
  }

  sheetOf(name: string): string | undefined {
    return this.find(name)?.sheet;
  }

  /** What can follow the news that the map lacks it. Empty for a name that is nowhere. */
  sentenceOn(name: string): string {
    const found = this.find(name);
    const sheet = this.drawings.length > 1 ? ` of sheet "${found?.sheet}"` : "";
    return found ? ` It is at ${addressOf(found.spot)}${sheet}.` : "";
  }

  /** The way to a place that the map lacks. */
  remedyFor(name: string): Remedy | undefined {
    const sheet = this.sheetOf(name);
    if (sheet === undefined) return undefined;
    const storeys = this.storeysWith(sheet);
    if (storeys) return { action: "join the floors", options: { ...storeys } };
    return this.drawings.length > 1 ? byGiving("take it in", "floors", "stairs") : byGiving("take it in", "range");
  }

  /** The same error, which also says where the name is. */
  explained(error: MazesheetError): MazesheetError {
    const name = unknownIn(error);
    const remedy = name === undefined ? undefined : this.remedyFor(name);
    if (name === undefined || !remedy) return error;
    return new MazesheetError(error.code, error.note.text + this.sentenceOn(name), {
      cells: [name],
      remedies: [remedy],
    });
  }

  /** The run of sheets round one, in which each has stairs at the same address as the next. */
  storeysWith(name: string): Storeys | undefined {
    const drawings = this.drawings.filter((sheet) => sheet.values.some(isStairs));
    const flights = drawings.slice(1).map((upper, below) => stairsBetween(drawings[below], upper));
    let first = drawings.findIndex((sheet) => sheet.name === name);
    let last = first;
    while (flights[first - 1]?.length) first--;
    while (flights[last]?.length) last++;
    const floors = drawings.slice(first, last + 1).map((sheet) => sheet.name);
    return last > first ? { floors, stairs: [...new Set(flights.slice(first, last).flat())] } : undefined;
  }

  private find(name: string): { sheet: string; spot: Spot } | undefined {
    const names = [name, ...beginningsOf(name).filter((beginning) => /\d/.test(beginning))];
    return names.flatMap((each) => this.places.get(labelKey(each)) ?? [])[0];
  }
}

const isStairs = (value: CellValue): boolean => STAIRS.sign?.is(value) ?? false;

function stairsBetween(lower: Sheet, upper: Sheet): string[] {
  return lower.spotsHolding(isStairs).flatMap(({ row, column }) => {
    const labels = [lower, upper].map((sheet) => sheet.valueAt(row, column));
    return labelKey(labels[0]) === labelKey(labels[1]) ? String(labels[0]).trim() : [];
  });
}
