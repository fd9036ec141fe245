import { BLACK, WHITE } from "../basics/colors.js";
import { GRADES, type Grade } from "../basics/grades.js";
import type { Point } from "../maze/grid.js";
import { polyline, star } from "../maze/paths.js";
import type { Item, Text } from "../render/scene.js";
import { type Box, inset } from "./paper.js";
import { cellSizeIn, type Puzzle } from "./puzzle.js";
import type { Typeface } from "./typeface.js";

/** Printers ask for 0.75 pt lines and 7 pt text. */
const THINNEST = 0.8;
const QUIET = 0x4d4d4d;
/** In points, so that a small puzzle is not blown up to fill the page. */
const LARGEST_CELL = 62;
/** In points. */
const HEADING_ROOM = 44;
/** In points. */
export const FOOTER_ROOM = 26;

export function text(words: string, at: Point, size: number, style: Partial<Text> = {}): Text {
  return { text: words, at, size, color: BLACK, ...style };
}

export function quietText(words: string, at: Point, size: number, align: Text["align"] = "left"): Text {
  return text(words, at, size, { color: QUIET, align });
}

export function rule(x: number, y: number, length: number): Item {
  return { path: polyline([x + 1, y], [x + length - 1, y]), stroke: BLACK, width: THINNEST };
}

/** Wrapped lines from the top of a box, and the rest of the box. */
export function paragraph(
  typeface: Typeface,
  words: string,
  box: Box,
  size: number,
  style: Partial<Text> = {},
): [Item[], rest: Box] {
  const lines = typeface.wrap(words, box.width - 2, size, style.isBold);
  const x = box.x + (style.align === "center" ? box.width / 2 : 1);
  const leading = size * (style.isBold ? 1.2 : 1.45);
  return [
    lines.map((line, index) => text(line, [x, box.y + 1.1 * size + index * leading], size, style)),
    inset(box, lines.length * leading + size * 0.6, 0),
  ];
}

/** One to four of four stars filled in, ending at `right`. */
export function stars(grade: Grade, [right, y]: Point, radius: number): Item[] {
  return GRADES.map((_, index) => {
    const x = right - radius * (1.2 + 2.4 * (GRADES.length - 1 - index));
    return {
      path: star([x, y], radius),
      fill: index <= GRADES.indexOf(grade) ? BLACK : WHITE,
      stroke: BLACK,
      width: THINNEST,
    };
  });
}

/** A puzzle as large as a box allows, in the middle of it or at its top. */
export function placed(puzzle: NonNullable<Puzzle["dressed"]>, box: Box, isSolved: boolean, drop = 0.5): Item {
  const scale = Math.min(LARGEST_CELL, cellSizeIn(box, puzzle));
  const points =
    puzzle.kind !== "maze" ? Math.max(THINNEST, Math.min(1.1, scale / 30)) : Math.max(THINNEST, Math.min(3, scale / 9));
  const at: Point = [
    box.x + (box.width - puzzle.width * scale) / 2,
    box.y + (box.height - puzzle.height * scale) * drop,
  ];
  return { scene: puzzle.scene(points / scale, isSolved), at, scale };
}

export function heading(title: string, { x, y, width }: Box): Item[] {
  return [text(title, [x + 1, y + 21], 20, { isBold: true }), rule(x, y + 31, width)];
}

/** What a page leaves between its heading and its footer. */
export function bodyOf(box: Box): Box {
  return inset(box, HEADING_ROOM, FOOTER_ROOM);
}

export type Page = (box: Box) => Item[];

/** Equal places in rows and columns, in reading order. */
export function cellsOf(box: Box, columns: number, rows: number, gap: number): Box[] {
  const width = (box.width + gap) / columns - gap;
  const height = (box.height + gap) / rows - gap;
  return Array.from({ length: columns * rows }, (_, at) => ({
    x: box.x + (at % columns) * (width + gap),
    y: box.y + Math.floor(at / columns) * (height + gap),
    width,
    height,
  }));
}

/** The largest size at which a text keeps its words whole and takes no more than a height. */
function sizeToFit(
  typeface: Typeface,
  words: string,
  { width, height }: Box,
  largest: number,
  isBold: boolean,
): number {
  const longest = Math.max(...words.split(" ").map((word) => typeface.widthOf(word, 1, isBold)));
  let size = Math.min(largest, Math.max(largest / 2, (width - 2) / longest));
  while (size > 8 && typeface.wrap(words, width - 2, size, isBold).length * 1.45 * size > height) size--;
  return Math.floor(size);
}

export function centred(
  typeface: Typeface,
  words: string,
  box: Box,
  largest: number,
  share: number,
  style: Partial<Text> = {},
): [Item[], Box] {
  const size = sizeToFit(typeface, words, { ...box, height: box.height * share }, largest, !!style.isBold);
  return paragraph(typeface, words, box, size, { align: "center", ...style });
}
