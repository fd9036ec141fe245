import type { Note } from "../basics/notes.js";
import type { Answer } from "../jobs/answer.js";
import type { Tour } from "../jobs/lists/tour.js";
import { asTravelled } from "../jobs/routes/trip.js";
import type { Book } from "../map/book.js";
import { slotFor } from "../map/book.js";
import type { Edits, SheetRole, SheetSlot } from "../sheet/edits.js";
import type { AnswerColumns } from "./answer-columns.js";
import { drawDistances } from "./distances.js";
import { pairColumn, tourOrder } from "./lists.js";
import { drawPlaceTable } from "./place-table.js";
import { drawTour } from "./tour-sheet.js";
import { trailColor } from "./trail.js";

/** What writes an answer into its workbook, but for the trail of its trip. */
export interface AnswerEdits {
  readonly edits: Edits;
  readonly notes: readonly Note[];
  /** Where the answers beside a list are. */
  readonly columns?: Pick<AnswerColumns, "sheet" | "range">;
  /** The name of the sheet that is added. */
  readonly addedSheet?: string;
}

export async function answerEdits(book: Book, answer: Answer, color?: string | number): Promise<AnswerEdits> {
  const { maze, pairs } = answer;
  const tour = answer.tour?.trip.status === "solved" ? answer.tour : undefined;
  const columns = tour ? tourOrder(tour) : pairs && pairColumn(pairs, maze);
  const sheet = sheetFor(answer, tour, color);
  const slot = sheet && (await slotFor(book, sheet.role));
  return {
    edits: [...(columns?.edits ?? []), ...(slot ? sheet.draw(slot) : [])],
    notes: [...(columns?.notes ?? []), ...(slot?.notes ?? [])],
    columns,
    addedSheet: slot?.sheet,
  };
}

function sheetFor(
  { maze, table, distances, farthest }: Answer,
  tour: Tour | undefined,
  color: string | number | undefined,
): { role: SheetRole; draw(slot: SheetSlot): Edits } | undefined {
  if (tour) {
    const shown = asTravelled(maze, tour.trip);
    return { role: "tour", draw: (slot) => drawTour(shown, tour.trip, slot, trailColor(maze, color)) };
  }
  if (table) return { role: "places", draw: (slot) => drawPlaceTable(table, slot) };
  if (!distances || !farthest) return undefined;
  return { role: "distances", draw: (slot) => drawDistances(maze, distances, farthest.distance, slot) };
}
