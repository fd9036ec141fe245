import { MazesheetError } from "../basics/errors.js";
import { checkCellCount } from "../basics/limits.js";
import type { Note } from "../basics/notes.js";
import { byGiving } from "../basics/notes.js";
import type { Options } from "../basics/options.js";
import { listed } from "../basics/words.js";
import type { GeneratedMaze } from "../jobs/generate/generate.js";
import { generate } from "../jobs/generate/generate.js";
import type { GenerateOptions } from "../jobs/generate/options.js";
import { type Book, sheetsToSearch } from "../map/book.js";
import { addNotes, areaOf } from "../map/drawn-maze.js";
import {
  type Area,
  cellCount,
  columnName,
  heightOf,
  parseRange,
  rangeOf,
  SHEET_COLUMNS,
  SHEET_ROWS,
  topLeft,
  widthOf,
} from "../sheet/address.js";
import type { Edits } from "../sheet/edits.js";
import { sealEdit } from "../sheet/seal.js";
import type { Sheet } from "../sheet/sheet.js";
import { checkIsFree } from "./free-cells.js";
import type { INTO_OPTIONS } from "./into-options.js";
import { mazeCells } from "./maze.js";
import { squareCells } from "./square-cells.js";

export interface CarveOptions
  extends Omit<GenerateOptions, "size" | "rows" | "columns">,
    Options<typeof INTO_OPTIONS> {}

/** @internal Without a range it fills the saved selection. `changes` tell what it did besides drawing. */
export async function carve(
  book: Book,
  options: CarveOptions,
): Promise<{ maze: GeneratedMaze; edits: Edits; changes: readonly string[] }> {
  const sheet = await book.readSheet(sheetsToSearch(book, options.sheet)[0]);
  const range = options.range === undefined ? savedSelection(sheet) : parseRange(options.range);
  checkCellCount(heightOf(range), widthOf(range), `The range ${rangeOf(range)}`);
  const isBlocks = options.style === "blocks";
  const [rows, columns] = [heightOf(range), widthOf(range)].map((cells) => (isBlocks ? (cells - 1) >> 1 : cells));
  if (rows < 1 || columns < 1) {
    throw new MazesheetError(
      "bad-option",
      `A maze of blocks needs at least 3 x 3 cells, and ${rangeOf(range)} is smaller.`,
    );
  }
  const maze = generate({ ...options, rows, columns, place: { sheet: sheet.name, origin: topLeft(range) } });
  const area = areaOf(maze.placed);
  checkIsFree(sheet, area, options.force ?? false);
  const leftOut = [
    ...(area.bottom < range.bottom ? [`row ${range.bottom + 1}`] : []),
    ...(area.right < range.right ? [`column ${columnName(range.right)}`] : []),
  ];
  const notes: Note[] =
    leftOut.length > 0
      ? [
          {
            code: "range-shrunk",
            text: `Blocks need an odd number of rows and columns, so the maze leaves out ${listed(leftOut)}.`,
          },
        ]
      : [];
  const resizing = squareCells(sheet, area);
  addNotes(maze, [...notes, ...resizing.notes]);
  const cells = mazeCells(maze, true);
  const edits: Edits = [{ op: "clear-trail", sheet: sheet.name, area }, cells, sealEdit(cells), ...resizing.edits];
  return { maze, edits, changes: resizing.changes };
}

function savedSelection({ name, selection }: Sheet): Area {
  const [area] = selection;
  const isWholeLines = area && (heightOf(area) === SHEET_ROWS || widthOf(area) === SHEET_COLUMNS);
  if (selection.length === 1 && cellCount(area) > 1 && !isWholeLines) return area;
  throw new MazesheetError(
    "bad-option",
    `Sheet "${name}" was not saved with one block of cells selected. Select the cells to fill and save it.`,
    { remedies: [byGiving("or name them", "range")] },
  );
}
