import { extname } from "node:path";
import { MazesheetError } from "../basics/errors.js";
import { isWorkbook, openWorkbook } from "../formats/open.js";
import { createWorkbook, type Workbook } from "../formats/xlsx/workbook.js";
import type { Book } from "../map/book.js";
import { heightOf } from "../sheet/address.js";
import type { Edit, Edits } from "../sheet/edits.js";
import { writeOutput } from "./files.js";
import { progress } from "./terminal/progress.js";

export const WORKBOOK_FORMATS = [".xlsx", ".xlsm", ".xltx", ".xltm", ".ods", ".ots"] as const;

export function isWorkbookName(path = ""): boolean {
  return WORKBOOK_FORMATS.some((extension) => path.toLowerCase().endsWith(extension));
}

export function needWorkbook(book: Book, path: string): Workbook {
  if (isWorkbook(book)) return book;
  throw new MazesheetError("unsupported-file", `${path} is not a workbook. "mazesheet convert" can make one of it.`);
}

/** Saves a workbook with the edits made, or a new one made of them. */
export async function saveWorkbook(path: string, opened: Workbook | undefined, edits: Edits): Promise<void> {
  const book = opened && (await inKindOf(path, opened));
  const extension = book?.extension ?? ".xlsx";
  if (extname(path).toLowerCase() !== extension)
    throw new MazesheetError("bad-option", `End the name ${path} with ${extension}: ${reasonFor(book)}.`);
  if (book?.takesNoSheets && edits.some(({ op }) => op === "add-sheet"))
    throw new MazesheetError(
      "bad-option",
      "That adds a sheet, which we cannot do in an .ods. End the name after -o with .xlsx.",
    );
  const watched = process.stderr.isTTY ? edits.map(withProgress) : edits;
  const keepsAllOf = (held: Uint8Array): boolean => book !== undefined && Buffer.compare(held, book.bytes) === 0;
  await writeOutput(path, await (book ? book.save(watched) : createWorkbook(watched)), { keepsAllOf });
}

/** An .ods that is to be written as an .xlsx is first made one by LibreOffice. */
export async function inKindOf<Opened extends Book>(
  output: string | undefined,
  book: Opened,
): Promise<Opened | Workbook> {
  if (!(isWorkbook(book) && book.takesNoSheets && /\.xlsx$/i.test(output ?? ""))) return book;
  return openWorkbook(await (await import("./libreoffice.js")).convertWorkbook(book.bytes));
}

function reasonFor(book: Workbook | undefined): string {
  if (!book) return "a new workbook is of that kind, which LibreOffice opens too";
  if (book.takesNoSheets) return "that is this workbook's kind";
  const reason = book.extension.endsWith("m") ? "this workbook can hold macros" : "that is this workbook's kind";
  return `${reason}, and Excel would not open it under another`;
}

function withProgress(edit: Edit): Edit {
  if (edit.op !== "cells") return edit;
  const { area, changeAt } = edit;
  return {
    ...edit,
    changeAt(row, column) {
      if (column === area.left && row % 64 === 63)
        progress("Writing", 0.55 + (0.45 * (row - area.top)) / heightOf(area));
      return changeAt(row, column);
    },
  };
}
