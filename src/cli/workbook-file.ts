import { extname } from "node:path";
import { MazesheetError } from "../basics/errors.js";
import { isWorkbook } from "../formats/open.js";
import { createWorkbook, type Workbook } from "../formats/xlsx/workbook.js";
import type { Book } from "../map/book.js";
import { heightOf } from "../sheet/address.js";
import type { Edit, Edits } from "../sheet/edits.js";
import { writeOutput } from "./files.js";
import { progress } from "./terminal/progress.js";

export const WORKBOOK_FORMATS = [".xlsx", ".xlsm", ".xltx", ".xltm"] as const;

export function isWorkbookName(path = ""): boolean {
  return WORKBOOK_FORMATS.some((extension) => path.toLowerCase().endsWith(extension));
}

export function needWorkbook(book: Book, path: string): Workbook {
  if (isWorkbook(book)) return book;
  throw new MazesheetError("unsupported-file", `${path} is not a workbook. "mazesheet convert" can make one of it.`);
}

/** Saves a workbook with the edits made, or a new one made of them. */
export async function saveWorkbook(path: string, book: Workbook | undefined, edits: Edits): Promise<void> {
  const extension = book?.extension ?? ".xlsx";
  if (extname(path).toLowerCase() !== extension) {
    const reason = extension.endsWith("m") ? "this workbook can hold macros" : "that is this workbook's kind";
    throw new MazesheetError(
      "bad-option",
      `End the name ${path} with ${extension}: ${reason}, and Excel would not open it under another.`,
    );
  }
  const watched = process.stderr.isTTY ? edits.map(withProgress) : edits;
  const keepsAllOf = (held: Uint8Array): boolean => book !== undefined && Buffer.compare(held, book.bytes) === 0;
  await writeOutput(path, await (book ? book.save(watched) : createWorkbook(watched)), { keepsAllOf });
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
