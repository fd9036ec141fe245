import { MazesheetError } from "../../basics/errors.js";

export function damaged(detail: string): MazesheetError {
  return new MazesheetError(
    "damaged-file",
    `The workbook is damaged: ${detail}. Get a fresh copy, or open it in Excel and save it again.`,
  );
}
