import type { Note } from "../basics/notes.js";
import { capitalised } from "../basics/words.js";
import type { Answer } from "../jobs/answer.js";
import type { Tour } from "../jobs/lists/tour.js";
import type { Book } from "../map/book.js";
import { listSheets, slotFor } from "../map/book.js";
import type { Edits, SheetRole, SheetSlot } from "../sheet/edits.js";
import type { AnswerColumns } from "./answer-columns.js";
import { distanceOverlay, trafficOverlay } from "./heat.js";
import { pairColumn, tourOrder } from "./lists.js";
import type { Overlay } from "./overlay.js";
import { drawPlaceTable } from "./place-table.js";
import { drawPlanCopy } from "./plan-copy.js";
import { tourOverlay } from "./tour-overlay.js";
import { drawTours } from "./tours-sheet.js";
import { paintTrail, trailColor } from "./trail.js";

/** What writes an answer into its workbook, but for the trail of its trip. */
export interface AnswerEdits {
  readonly edits: Edits;
  readonly notes: readonly Note[];
  /** Where the answers beside a list are. */
  readonly columns?: Pick<AnswerColumns, "sheet" | "range">;
  /** The names of the sheets that are added, by their roles. */
  readonly sheets: Partial<Record<SheetRole, string>>;
}

interface AddedSheet {
  readonly role: SheetRole;
  draw(slot: SheetSlot): Edits;
}

export async function answerEdits(book: Book, answer: Answer, color?: string | number): Promise<AnswerEdits> {
  const { maze, pairs, grouped, unit } = answer;
  const tour = answer.tour?.trip.status === "solved" ? answer.tour : undefined;
  const picked = tour ?? grouped;
  const columns = picked ? tourOrder(picked, unit) : pairs && pairColumn(pairs, maze);
  const edits = [...(columns?.edits ?? [])];
  const notes = [...(columns?.notes ?? [])];
  const sheets: AnswerEdits["sheets"] = {};
  const added = sheetsFor(answer, tour, color);
  if (book.takesNoSheets && columns && added.length > 0) {
    const names = listSheets(
      added.map(({ role }) => capitalised(role)),
      "or",
    );
    const text = `The list has its answers, but we cannot add sheet ${names} to an .ods. For that, save the workbook as .xlsx.`;
    return { edits, notes: [...notes, { code: "sheets-left-out", text }], columns, sheets };
  }
  for (const { role, draw } of added) {
    const slot = await slotFor(book, role);
    edits.push(...draw(slot));
    notes.push(...slot.notes);
    sheets[role] = slot.sheet;
  }
  return { edits, notes, columns, sheets };
}

/** The same with the trail, for a workbook. */
export async function allEdits(book: Book, answer: Answer, color?: string | number): Promise<AnswerEdits> {
  const written = await answerEdits(book, answer, color);
  const trail = answer.trip ? paintTrail(answer.maze, answer.trip, color) : [];
  return { ...written, edits: [...trail, ...written.edits] };
}

function sheetsFor(answer: Answer, tour: Tour | undefined, color: string | number | undefined): AddedSheet[] {
  const { maze, table, grouped, traffic, distances, farthest, beyond, unit } = answer;
  const copyWith = (overlay: Overlay): AddedSheet => ({
    role: overlay.role,
    draw: (slot) => drawPlanCopy(maze, overlay, slot),
  });
  const sheets: (AddedSheet | undefined)[] = [
    tour && copyWith(tourOverlay(tour, trailColor(maze, color))),
    grouped && { role: "tours", draw: (slot) => drawTours(grouped, slot) },
    table && { role: "places", draw: (slot) => drawPlaceTable(table, slot) },
    traffic && copyWith(trafficOverlay(traffic)),
    distances && farthest && copyWith(distanceOverlay({ distances, farthest, beyond }, unit)),
  ];
  return sheets.filter((sheet) => sheet !== undefined);
}
