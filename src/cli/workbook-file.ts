import { extname } from "node:path";
import { MazesheetError } from "../errors.js";
import type { Workbook } from "../formats/xlsx/workbook.js";
import type { Edits } from "../sheet/edits.js";
import { writeOutput } from "./files.js";

/** Saves an edited workbook. Excel will not open one whose name claims another kind. */
export async function saveWorkbook(path: string, book: Workbook, edits: Edits): Promise<void> {
  if (extname(path).toLowerCase() !== book.extension) {
    const reason = book.extension.endsWith("m") ? "can hold macros" : "is of that kind";
    const message = `End the name ${path} with ${book.extension}: this workbook ${reason}, and Excel would not open it otherwise.`;
    throw new MazesheetError("bad-option", message);
  }
  await writeOutput(path, await book.save(edits));
}
