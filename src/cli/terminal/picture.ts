import {
  type Area,
  areaAt,
  cellCount,
  columnName,
  heightOf,
  rangeOf,
  type Spot,
  widthOf,
} from "../../sheet/address.js";
import { type Characters, lineOf } from "./glyphs.js";

/** Cells of a sheet, drawn in characters. */
export interface TerminalPicture {
  readonly area: Area;
  /** Characters and lines from one cell to the next. */
  readonly cellWidth: number;
  readonly cellHeight: number;
  /** 1 when a line of walls comes before the first cell, else 0. */
  readonly edge: number;
  /** It has no addresses, and so no rulers. */
  readonly isBare?: boolean;
  /** The cell to keep in view. */
  readonly focus: Spot;
  draw(part: Area): Characters[][];
}

export interface Window {
  readonly columns: number;
  readonly rows: number;
}

const RULER_INK = 0x8a8a8a;
/** A pipe has no window, but nobody wants a million lines. */
const PIPE: Window = { columns: 420, rows: 420 };
/** A still picture may be taller than the window, since one can scroll back. */
const SCROLLABLE_ROWS = 250;

export function stillWindow(): Window {
  return process.stdout.isTTY ? { columns: process.stdout.columns || 80, rows: SCROLLABLE_ROWS } : PIPE;
}

/** The part of a picture that fits. It stays where it was `before` until the focus comes near its edge. */
export function partInView(
  { area, cellWidth, cellHeight, edge, focus }: TerminalPicture,
  window: Window,
  before?: Area,
): Area {
  const room = [window.rows - columnName(area.right).length, window.columns - String(area.bottom + 1).length - 1];
  const rows = Math.max(1, Math.min(heightOf(area), Math.floor((room[0] - edge) / cellHeight)));
  const columns = Math.max(1, Math.min(widthOf(area), Math.floor((room[1] - edge) / cellWidth)));
  const place = (at: number, size: number, least: number, most: number, old = Number.NEGATIVE_INFINITY): number => {
    const isInView = at >= old + (size >> 3) && at < old + size - (size >> 3);
    return Math.max(least, Math.min(isInView ? old : at - (size >> 1), most - size + 1));
  };
  const row = place(focus.row, rows, area.top, area.bottom, before?.top);
  return areaAt({ row, column: place(focus.column, columns, area.left, area.right, before?.left) }, rows, columns);
}

/** Part of a picture, under column letters and beside row numbers. */
export function linesOf(picture: TerminalPicture, part: Area): string[] {
  const { area, cellWidth, cellHeight, edge } = picture;
  if (picture.isBare) return picture.draw(part).map((glyphs) => lineOf(glyphs));
  const gutter = String(area.bottom + 1).length;
  const ruler = (text: string): Characters => ({ text, ink: RULER_INK });
  const longest = columnName(area.right).length;
  const names = Array.from({ length: widthOf(part) }, (_, index) => columnName(part.left + index).padStart(longest));
  // Letters that do not fit side by side are read downwards.
  const letterRows =
    longest < cellWidth ? [names] : Array.from({ length: longest }, (_, index) => names.map((name) => name[index]));
  const indent = " ".repeat(gutter + 1 + edge + (cellWidth === 4 && longest === 1 ? 1 : 0));
  const header = letterRows.map((letters) => [
    ruler(
      indent +
        letters
          .map((text) => text.padEnd(cellWidth))
          .join("")
          .trimEnd(),
    ),
  ]);
  const body = picture.draw(part).map((glyphs, line) => {
    const row = (line - edge) / cellHeight;
    return [ruler(`${String(Number.isInteger(row) ? part.top + row + 1 : "").padStart(gutter)} `), ...glyphs];
  });
  return [...header, ...body].map((glyphs) => lineOf(glyphs));
}

export function printPicture(picture: TerminalPicture): void {
  const part = partInView(picture, stillWindow());
  console.log(linesOf(picture, part).join("\n"));
  if (cellCount(part) < cellCount(picture.area)) {
    const shown = picture.isBare ? "part" : `${rangeOf(part)} of ${rangeOf(picture.area)}`;
    console.log(`Only ${shown} fits here. Write a file with -o to see it all.`);
  }
}

/** Two characters to a cell, which is about square. */
export function blockPicture(
  area: Area,
  focus: Spot,
  glyphAt: (row: number, column: number) => Characters,
): TerminalPicture {
  const draw = (part: Area): Characters[][] =>
    Array.from({ length: heightOf(part) }, (_, row) =>
      Array.from({ length: widthOf(part) }, (_, column) =>
        glyphAt(part.top + row - area.top, part.left + column - area.left),
      ),
    );
  return { area, focus, cellWidth: 2, cellHeight: 1, edge: 0, draw };
}
