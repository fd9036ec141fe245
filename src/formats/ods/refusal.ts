import { MazesheetError } from "../../basics/errors.js";

/** For an edit that we can make only in an .xlsx. */
export function cannotHold(what: string): MazesheetError {
  return new MazesheetError(
    "unsupported-file",
    `We can put a trail, a maze and a list's answers in an .ods, but not ${what}. That takes an .xlsx, which LibreOffice makes with File > Save As.`,
  );
}
