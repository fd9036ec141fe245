// A board of regions in text: a letter, number or word for each cell, or a puzz.link address.
import { MazesheetError } from "../../basics/errors.js";
import { counted } from "../../basics/words.js";
import { declaredSheet, ONLY_SHEET } from "../../map/grid-sheet.js";
import { EAST, SOUTH } from "../../maze/sides.js";
import { MOST_SIZE } from "../../puzzles/stars/regions.js";
import { Sheet } from "../../sheet/sheet.js";

const ADDRESS = /\?starbattle(?:_edit|_play)?\/(?:v:[^/\s]*\/)?(?:[a-z]\/)?(\d+)\/(\d+)\/(\d+)\/([\da-v]*)/i;
/** As under the heading of a Markdown table. */
const RULE = /^[\s|:=-]+$/;
/** Far more than any board with its titles. */
const MOST_LINES = 30_000;
const LONGEST_LINE = 4000;

/** Undefined for a text with no such rows, which may still be a drawing in lines. */
export function readRegionText(lines: readonly string[]): Sheet | undefined {
  if (lines.length > MOST_LINES || lines.some(({ length }) => length > LONGEST_LINE)) return undefined;
  const text = lines.join("\n");
  const address = ADDRESS.exec(text);
  if (address) return sheetOfAddress(...(address.slice(1, 4).map(Number) as [number, number, number]), address[4]);
  if (/\+--|[─━│┃]/.test(text)) return undefined;
  // Rows may also be parted by slashes, or be lists in brackets.
  const rows = text
    .replace(/(?<=[^\s/]{4})\/(?=[^\s/]{4})|\]\s*,?\s*\[/g, "\n")
    .split("\n")
    .map((line) => (RULE.test(line) ? [] : cellsOf(line)));
  const boards = blocksOf(rows);
  if (boards.length === 0) return undefined;
  const sheet = new Sheet(ONLY_SHEET);
  for (const [row, cells] of boards.flatMap((board) => [...board, []]).entries())
    for (const [column, cell] of cells.entries())
      sheet.setCell(row, column, 0, sheet.valueId(/^\d{1,9}$/.test(cell) ? Number(cell) : cell));
  return sheet;
}

function cellsOf(line: string): string[] {
  const bare = line
    .replace(/[[\]"']|\ufe0f/g, "")
    .trim()
    .replace(/^\||[,;\t| ]+$/g, "");
  if (/[,;\t|]/.test(bare)) return bare.split(/[,;\t|]/).flatMap((cell) => cell.trim() || []);
  return /\s/.test(bare) ? bare.split(/\s+/) : (bare.match(/.[*★⭐♛👑×·]?/gu) ?? []);
}

/** The runs of rows that are as long as most, without the titles round them. */
function blocksOf(all: readonly string[][]): string[][][] {
  const lengths = all.map(({ length }) => length).filter((length) => length > 3);
  const share = new Map<number, number>();
  for (const length of lengths) share.set(length, (share.get(length) ?? 0) + 1);
  const [width, count] = [...share].sort((a, b) => b[1] - a[1])[0] ?? [0, 0];
  if (count < 3) return [];
  const fits = (row: readonly string[]): boolean => row.length === width;
  const first = all.findIndex(fits);
  const last = all.findLastIndex(fits);
  const rows = all.filter(fits);
  if (rows.length < width) {
    const odd = all.findIndex((row, at) => at > first && at < last && row.length > 0 && !fits(row));
    if (odd >= 0)
      throw new MazesheetError(
        "bad-board",
        `Line ${odd + 1} has ${counted(all[odd].length, "cell")}, and the other rows have ${width}. Mend that line.`,
      );
  }
  if (rows.length % width === 0)
    return Array.from({ length: rows.length / width }, (_, at) => rows.slice(at * width, (at + 1) * width));
  // A title, or a row of column names, may be just as long as a row.
  const isBoard = (window: readonly string[][]): boolean =>
    new Set(
      window
        .flat()
        .map((cell) => cell.toLowerCase())
        .filter((cell) => cell !== "#"),
    ).size === width;
  const tops = [...Array(Math.max(0, Math.min(4, rows.length - width + 1))).keys()].filter((top) =>
    isBoard(rows.slice(top, top + width)),
  );
  return [tops.length > 0 ? rows.slice(tops[tops.length - 1], tops[tops.length - 1] + width) : rows];
}

/** Its code has a bit for each line between two cells, five to a digit: first the upright ones, then the level ones. */
function sheetOfAddress(columns: number, rows: number, stars: number, code: string): Sheet {
  if (Math.max(rows, columns) > MOST_SIZE || Math.min(rows, columns) < 1)
    throw new MazesheetError(
      "too-large",
      `The address is of a board of ${columns} x ${rows}, and the limit is ${MOST_SIZE} x ${MOST_SIZE}.`,
    );
  const [upright, level] = [(columns - 1) * rows, columns * (rows - 1)].map((lines) => Math.ceil(lines / 5));
  if (code.length < upright + level)
    throw new MazesheetError(
      "damaged-file",
      `The address is cut short: its last part has ${code.length} characters, and needs ${upright + level}. Copy it again.`,
    );
  const bitAt = (digits: number, index: number): number =>
    (Number.parseInt(code[digits + Math.floor(index / 5)], 32) >> (4 - (index % 5))) & 1;
  return declaredSheet(
    { rows, columns, stars, walls: ["borders"], words: "the lines of the address" },
    (row, column) => {
      const east = column === columns - 1 ? 1 : bitAt(0, row * (columns - 1) + column);
      const south = row === rows - 1 ? 1 : bitAt(upright, row * columns + column);
      return { lines: (east << EAST) | (south << SOUTH) };
    },
  );
}
