import { MazesheetError } from "../basics/errors.js";
import type { Note, Remedy } from "../basics/notes.js";
import { grouped } from "../basics/words.js";
import { type Book, freeName, slotFor } from "../map/book.js";
import { type Area, addressOf, areaAt, grown, type Spot, topLeft } from "../sheet/address.js";
import { type ChangeAt, type Edits, type Format, OUR_RULE, STEP_NAME, textEdit } from "../sheet/edits.js";
import { ENABLE_EDITING, HINT_FORMAT, INPUT_FORMAT, TITLE_FORMAT } from "./driven-sheet.js";
import { squarePaper } from "./maze.js";

/** What a replay sheet shows. Cells are counted from the picture's own top left. */
export interface Screenplay {
  readonly title: string;
  readonly rows: number;
  readonly columns: number;
  readonly pixels: number;
  readonly lastFrame: number;
  readonly fold: number;
  /** What never changes. It is also asked about the ring of cells around the picture. */
  readonly stillAt: ChangeAt;
  /** Each cell's look in a frame, as a key. Undefined leaves the cell as `stillAt` has it. */
  looksAt(frame: number): (cell: number) => number | undefined;
  formatOf(look: number): Format;
}

export interface Replay {
  readonly edits: Edits;
  readonly sheet: string;
  /** The defined name of the cell that drives it. */
  readonly stepName: string;
  readonly lastStep: number;
  readonly notes: readonly Note[];
}

export const NO_ANIMATION: Remedy = { action: "get the plain result", options: { animate: false } };

/** Each cell has conditional formats that are worked out at every step. */
const MOST_CELLS = 20_000;
/** A longer run shows several moves in each frame. */
const MOST_FRAMES = 3000;
/** Cells times frames, which bounds the size of the hidden data. */
const MOST_CELL_FRAMES = 10_000_000;
const STEP_CELL: Spot = { row: 2, column: 0 };
const ORIGIN: Spot = { row: 5, column: 1 };
/** Excel compares text in any letter case, so these are all of one case. The first is for no look at all. */
const CODES = "-abcdefghijklmnopqrstuvwxyz0123456789";

/** How many frames a picture of this size may have. */
export function frameLimit(rows: number, columns: number): number {
  if (rows * columns <= MOST_CELLS) return Math.min(MOST_FRAMES, Math.floor(MOST_CELL_FRAMES / (rows * columns)));
  const size = `A replay has at most ${grouped(MOST_CELLS)} cells, and this needs ${grouped(rows * columns)}.`;
  throw new MazesheetError("too-large", size, { remedies: [NO_ANIMATION] });
}

/**
 * A sheet that plays with no macros and no formula cells. Hidden rows hold each cell's history, a letter for
 * each frame, and a conditional format for each look picks the letter that the step cell points to.
 */
export async function replaySheet(play: Screenplay, book: Book | undefined): Promise<Replay> {
  const { lastFrame, fold } = play;
  const { sheet, replaces, notes } = await slotFor(book, "replay");
  const stepName = freeName(STEP_NAME, book?.namesInUse?.(sheet) ?? [], "_");
  const area = areaAt(ORIGIN, play.rows, play.columns);
  const hidden = areaAt({ ...ORIGIN, row: area.bottom + 3 }, play.rows, play.columns);
  const { histories, looks } = historiesOf(play);
  const history = addressOf(topLeft(hidden));
  const letter = `MID(${history},MIN(MAX(N($A$${STEP_CELL.row + 1}),0)+1,LEN(${history})),1)`;
  const rules = looks.map((look, index) => ({
    areas: [area],
    formula: `AND(${OUR_RULE},${letter}="${CODES[index + 1]}")`,
    format: play.formatOf(look),
  }));
  const within =
    ({ top, left }: Area, changeAt: ChangeAt): ChangeAt =>
    (row, column) =>
      changeAt(row - top, column - left);
  const bar = areaAt({ ...STEP_CELL, column: 1 }, 1, Math.min(Math.max(play.columns, 16), 40));
  const usage = `Drag the scroll bar, or type a step from 0 to ${grouped(lastFrame)} in A3.${fold > 1 ? ` Each stands for ${grouped(fold)} moves.` : ""}`;
  const edits: Edits = [
    { op: "add-sheet", sheet, replaces, role: "replay" },
    textEdit(sheet, { row: 0, column: 0 }, play.title, TITLE_FORMAT),
    textEdit(sheet, { row: 1, column: 0 }, usage),
    textEdit(sheet, { row: 3, column: 0 }, ENABLE_EDITING, HINT_FORMAT),
    textEdit(sheet, STEP_CELL, 0, INPUT_FORMAT),
    { op: "cells", sheet, area: grown(area, 1), changeAt: within(area, play.stillAt) },
    {
      op: "cells",
      sheet,
      area: hidden,
      changeAt: within(hidden, (row, column) => ({ value: histories[row * play.columns + column] })),
    },
    { op: "rules", sheet, rules },
    { op: "name", sheet, name: stepName, area: areaAt(STEP_CELL) },
    { op: "scroll-bar", sheet, area: bar, link: STEP_CELL, most: lastFrame },
    ...squarePaper(sheet, { ...area, top: ORIGIN.row - 1, right: Math.max(area.right, bar.right) + 1 }, play.pixels),
    { op: "size", sheet, area: areaAt({ row: 0, column: 0 }, 3, 1), width: 64, height: 26 },
    { op: "size", sheet, area: hidden, height: 0 },
  ];
  const text = `The workbook has a name Step already, so the replay's cell is named ${stepName}.`;
  if (stepName !== STEP_NAME) notes.push({ code: "name-taken", text });
  return { edits, sheet, stepName, lastStep: lastFrame, notes };
}

/** A history stops at its last change, and is read as going on that way. */
function historiesOf({ rows, columns, lastFrame, looksAt }: Screenplay): { histories: string[]; looks: number[] } {
  const histories = Array.from({ length: rows * columns }, () => "");
  const shown = Array.from(histories, () => "");
  const codes = new Map<number | undefined, string>([[undefined, CODES[0]]]);
  for (let frame = 0; frame <= lastFrame; frame++) {
    const lookAt = looksAt(frame);
    for (let cell = 0; cell < histories.length; cell++) {
      const look = lookAt(cell);
      if (!codes.has(look)) codes.set(look, CODES[codes.size]);
      const code = codes.get(look) as string;
      if (code !== shown[cell]) histories[cell] = histories[cell].padEnd(frame, shown[cell]) + code;
      shown[cell] = code;
    }
  }
  return { histories, looks: [...codes.keys()].filter((look) => look !== undefined) };
}
