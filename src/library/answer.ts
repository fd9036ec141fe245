import { allEdits } from "../annotate/answer-edits.js";
import { COLOR_OPTION } from "../annotate/trail.js";
import { noted } from "../basics/notes.js";
import type { Options } from "../basics/options.js";
import { checkOptions } from "../basics/options.js";
import { isWorkbook } from "../formats/open.js";
import type { Answer, MapQuestion } from "../jobs/answer.js";
import { answerOn, mazeFor, QUESTION_OPTIONS } from "../jobs/answer.js";
import type { Book } from "../map/book.js";
import type { DrawnMaze } from "../map/drawn-maze.js";
import { bookHolding } from "../map/grid-sheet.js";
import type { Edits } from "../sheet/edits.js";
import { bookIn } from "./files.js";
import { changedBy, isMaze, mazeIn } from "./mazes.js";
import { withUnknown } from "./options.js";

const ANSWER_OPTIONS = { ...QUESTION_OPTIONS, ...COLOR_OPTION };

/** The options of the command `solve`. */
export interface Question extends MapQuestion, Options<typeof COLOR_OPTION> {}

export interface WrittenAnswer extends Answer {
  /** For a workbook: what the command would write in it. Empty for anything else. */
  readonly edits: Edits;
}

/** Does all that the command `solve` does: a route, a tour, a list of trips, a table of places, or every distance. */
export async function answer(source: Book | DrawnMaze, question?: Question): Promise<WrittenAnswer> {
  const asked = checkOptions(ANSWER_OPTIONS, question);
  const given = isMaze(source) ? changedBy(mazeIn(source), asked) : undefined;
  const book = given ? bookHolding(given) : bookIn(source as Book);
  const found = await answerOn(book, given ?? (await mazeFor(book, asked)), asked);
  const { edits, notes } = isWorkbook(book) ? await allEdits(book, found, asked.color) : { edits: [], notes: [] };
  const written = { ...found, edits, ...noted([...found.notes, ...notes]) };
  return withUnknown(written, question, ANSWER_OPTIONS);
}
