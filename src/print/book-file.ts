import { MazesheetError } from "../basics/errors.js";
import { fieldsOf, listOf, NUMBER, only, TEXT } from "../basics/kinds.js";
import { kindsOf } from "../basics/options.js";
import { BOOK_OPTIONS } from "./options.js";
import { sectionKind } from "./section-kind.js";
import type { BookFile } from "./spec.js";

const VERSION = 1;
const FILES = listOf(TEXT);
const OWN_SECTION = fieldsOf({ kind: TEXT }, { title: TEXT, mazes: FILES, boards: FILES, stars: FILES }, true);
const BOOK_FILE = fieldsOf(
  {
    version: only(NUMBER, `${VERSION} (a higher one needs a newer Mazesheet)`, (version) => version === VERSION),
    sections: { ...listOf(sectionKind(OWN_SECTION, true)), wanted: "a list of sections" },
  },
  { ...kindsOf(BOOK_OPTIONS), font: TEXT },
  true,
);

/** Every later release must read version 1. */
export function parseBookFile(text: string): BookFile {
  try {
    const file = BOOK_FILE.take(JSON.parse(text), "");
    if (file) return file as BookFile;
    throw new MazesheetError("bad-option", "the whole must be an object.");
  } catch (error) {
    const problem =
      error instanceof MazesheetError ? error.note.text : `the JSON is not valid: ${String(error).slice(0, 120)}.`;
    throw new MazesheetError("bad-option", `In the book file, ${problem}`);
  }
}
