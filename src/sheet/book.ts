import { MazesheetError } from "../errors.js";
import { listed } from "../words.js";
import type { Sheet } from "./sheet.js";

/** Anything that holds sheets: a workbook, a text file, a picture. */
export interface Book {
  readonly sheetNames: readonly string[];
  /** @internal The sheets worth searching: the active one first, and hidden ones last. */
  readonly searchOrder: readonly string[];
  /** @internal */
  readSheet(name: string): Promise<Sheet>;
}

/** The sheets to look through: the one named, in any letter case, or else all of them. */
export function sheetsToSearch(book: Book, wanted: string | undefined): readonly string[] {
  if (wanted === undefined) return book.searchOrder;
  const loosely = (name: string): string => name.normalize("NFC").trim().toLowerCase();
  const name = book.sheetNames.includes(wanted)
    ? wanted
    : book.sheetNames.find((candidate) => loosely(candidate) === loosely(wanted));
  if (name !== undefined) return [name];
  throw new MazesheetError(
    "unknown-sheet",
    `There is no sheet named "${wanted}". Give --sheet one of: ${listSheets(book.sheetNames, "or")}.`,
  );
}

export function listSheets(names: readonly string[], conjunction = "and"): string {
  return listed(
    names.map((name) => `"${name}"`),
    conjunction,
  );
}
