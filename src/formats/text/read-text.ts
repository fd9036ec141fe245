import { MazesheetError } from "../../basics/errors.js";
import { counted, grouped } from "../../basics/words.js";
import type { Book } from "../../map/book.js";
import { bookOf, checkGridSize, ONLY_SHEET } from "../../map/grid-sheet.js";
import type { KindId } from "../../puzzles/board.js";
import { SHEET_ROWS } from "../../sheet/address.js";
import { Sheet } from "../../sheet/sheet.js";
import type { CellValue } from "../../sheet/style.js";
import { captionsAbove, characterRows } from "./characters.js";
import { delimitedRows } from "./delimited.js";
import { readLineDrawing } from "./line-drawing.js";
import { readMovingAi } from "./moving-ai.js";
import { readRegionText } from "./region-text.js";
import { readRoomTable } from "./room-table.js";
import { readSideCodes } from "./side-codes.js";
import { withoutSlips } from "./slips.js";

/** Far more than a row of a sheet takes, since a list of lists may be all on one line. */
const LONGEST_LINE = 4_000_000;

/** The kinds whose rows would be mistaken for titles, or for words. */
const BOARD_TEXTS: Partial<Record<KindId, typeof readRegionText>> = {
  stars: (lines) => nameless(readRegionText(lines)),
};

function nameless(sheet: Sheet | undefined): Sheet | undefined {
  return sheet && Object.assign(sheet, { isNameless: true });
}

/** Reads a maze or a board from text: characters, a line drawing, or values with a separator. */
export function readText(content: string): Book {
  const text = content.replace(/^\ufeff+/, "").replaceAll("\u00a0", " ");
  if (text.trim() === "")
    throw new MazesheetError("empty-file", "The file is empty, but for blank space. Save the maze in it again.");
  const lines = text.split(/\r*\n|[\r\u0085\u2028]/, SHEET_ROWS + 1).filter((line) => !/^\s*```/.test(line));
  checkGridSize(lines.length, 1);
  checkLineLengths(lines);
  const first = lines.findIndex((line) => /[^ ]/.test(line));
  const last = lines.findLastIndex((line) => /[^ ]/.test(line));
  const body = lines.slice(first, last + 1);
  const declared = readMovingAi(body) ?? readRoomTable(body);
  if (declared) return bookOf(declared);
  const { lines: tidy, notes } = withoutSlips(body, first + 1);
  // Short rows of hex digits would pass for titles.
  const sheet = readSideCodes(tidy) ?? readLineDrawing(tidy) ?? readCells(tidy);
  sheet.notes.push(...notes);
  return { ...bookOf(sheet), readBoard: (kind) => BOARD_TEXTS[kind]?.(lines) };
}

function readCells(lines: readonly string[]): Sheet {
  const { rows, headers } = delimitedRows(lines) ?? { rows: characterRows(lines), headers: captionsAbove(lines) };
  const sheet = readSideCodes(rows) ?? sheetOf(rows);
  // A spreadsheet that opens the same file gives those lines row numbers.
  const text = `Row 1 is the first row of values, since addresses do not count the ${counted(headers, "line")} above it.`;
  if (headers > 0) sheet.addressNotes.push({ code: "headers-not-counted", text });
  return sheet;
}

/** Refuses what cannot fit a sheet however it is read, before any work is spent on how to read it. */
function checkLineLengths(lines: readonly string[]): void {
  const long = lines.findIndex((line) => line.length > LONGEST_LINE);
  if (long < 0) return;
  throw new MazesheetError(
    "too-large",
    `Line ${grouped(long + 1)} has ${grouped(lines[long].length)} characters, and the limit is ${grouped(LONGEST_LINE)}. ` +
      "Put each row of the maze on a line of its own.",
  );
}

function sheetOf(rows: readonly Iterable<string>[]): Sheet {
  const sheet = new Sheet(ONLY_SHEET);
  const valueIds = new Map<string, number>();
  let widest = 0;
  for (const [row, fields] of rows.entries()) {
    const cells = [...fields];
    widest = Math.max(widest, cells.length);
    checkGridSize(rows.length, widest);
    for (const [column, field] of cells.entries()) {
      const valueId = valueIds.get(field) ?? sheet.valueId(cellValue(field.trim()));
      if (valueIds.size < 1000) valueIds.set(field, valueId);
      if (valueId !== 0) sheet.setCell(row, column, 0, valueId);
    }
  }
  return sheet;
}

function cellValue(field: string): CellValue {
  if (/^[+-]?\d+([.,]\d+)?(e[+-]?\d+)?$/i.test(field)) return Number(field.replace(",", "."));
  return field === "" ? null : field;
}
