// How large a maze can be on its page.

import { MazesheetError } from "../basics/errors.js";
import type { Size } from "../jobs/generate/sizes.js";
import { sizeFor, sizeWith } from "../jobs/generate/sizes.js";
import type { WallStyle } from "../map/drawn-maze.js";
import type { CarvedShape } from "../maze/grid.js";
import { createGrid } from "../maze/grids/index.js";
import { type Mask, stackedMask } from "../maze/mask.js";
import { wordMask } from "../maze/word-mask.js";
import { type Box, millimetres } from "./paper.js";
import { cellSizeIn, LEAST_CELL, mazeExtent, type Puzzle } from "./puzzle.js";

/** A word in fewer rows than this cannot be read. */
const FEWEST_WORD_ROWS = 11;
/** More than any trim takes, so the search for a size that fits need start no higher. */
const MOST_ROOMS_ON_A_PAGE = 40_000;
/** Each try has this share of the last one's rooms. */
const SHRINK_STEP = 0.98;

/** A fitted cell needs this many times the paper of a square one, since its doors are narrower than it is. */
const FITTED_ROOM = 1.25;

type Extent = Pick<Puzzle, "width" | "height">;

/** What decides how much paper a room takes. */
export interface MazeKind {
  readonly shape: CarvedShape;
  readonly style?: WallStyle;
}

/** Where a puzzle goes on its page. */
export interface Room {
  readonly box: Box;
  readonly trim: string;
}

export function tooFine(
  { box, trim }: Room,
  what: string,
  extent: Extent,
  kind: keyof typeof LEAST_CELL,
  fitting: string,
): MazesheetError {
  const [cell, least] = [cellSizeIn(box, extent), LEAST_CELL[kind]].map(millimetres);
  return new MazesheetError(
    "too-large",
    `${what} is too fine for a pencil on ${trim}: its cells would be ${cell}, and the least is ${least}. At most ${fitting} would fit; or choose a larger trim.`,
  );
}

/** Refuses a size that is too fine, and names the largest of the same proportions that is not. */
export function checkFits(room: Room, kind: MazeKind, asked: Size): void {
  if (fits(room.box, kind, asked)) return;
  const extent = extentOf(kind, asked);
  const margins = mazeExtent({ width: 0, height: 0 });
  const ratio = (extent.width - margins.width) / (extent.height - margins.height);
  const isCircle = kind.shape === "circle";
  const rooms = isCircle ? 4 * asked.rows ** 2 : asked.rows * asked.columns;
  const fitting = largestSize(room.box, kind, Math.min(MOST_ROOMS_ON_A_PAGE, rooms), ratio);
  const nameOf = ({ rows, columns }: Size): string => (isCircle ? `${rows} rings` : `${rows}x${columns}`);
  throw tooFine(room, `A maze of ${nameOf(asked)}`, extent, "maze", nameOf(fitting));
}

export function naturalSize(box: Box, kind: MazeKind, { rows, columns }: Mask): Size {
  return largestSize(box, kind, rows * columns, columns / rows);
}

/** A text as a shape, on as few lines as leave it readable. */
export function wrappedWords({ box, trim }: Room, kind: MazeKind, text: string): Mask {
  const words = text.trim().split(/\s+/);
  const wrappings = words
    .flatMap((_, from) => words.slice(from).map((_, more) => words.slice(from, from + more + 1).join(" ").length))
    .sort((a, b) => b - a)
    .map((longest) => linesOf(words, longest));
  const maskIn = (within: Box): Mask | undefined =>
    [[text], ...wrappings]
      .map((lines) => ({
        count: lines.length,
        mask: lines.length === 1 ? wordMask(lines[0]) : stackedMask(lines.map(wordMask)),
      }))
      .find(({ count, mask }) => naturalSize(within, kind, mask).rows >= FEWEST_WORD_ROWS * count)?.mask;
  const mask = maskIn(box);
  if (mask) return mask;
  const advice = maskIn({ ...box, width: box.height * 1.15, height: box.width * 0.75 })
    ? ", or a trim that is wider than it is tall, such as 11x8.5"
    : "";
  throw new MazesheetError(
    "too-large",
    `"${text}" is too long to spell on ${trim} with corridors that take a pencil. Choose shorter words${box.width < box.height ? advice : ""}.`,
  );
}

function linesOf(words: readonly string[], longest: number): string[] {
  const lines: string[] = [];
  for (const word of words)
    if (lines.length > 0 && `${lines.at(-1)} ${word}`.length <= longest) lines[lines.length - 1] += ` ${word}`;
    else lines.push(word);
  return lines;
}

/** The largest size that fits, of up to about `mostRooms` rooms and `ratio` times as wide as it is tall. */
export function largestSize(box: Box, kind: MazeKind, mostRooms: number, ratio: number): Size {
  let rooms = mostRooms;
  while (rooms > 1 && !fits(box, kind, sizeFor(kind.shape, rooms, ratio))) rooms *= SHRINK_STEP;
  return sizeFor(kind.shape, rooms, ratio);
}

/** The size at which a picture holds so many fitted rooms, or else the largest that fits. */
export function fittedSize(box: Box, mask: Mask, rooms: number): Size {
  let size = sizeWith(rooms, "fitted", mask, 1);
  while (size.rows > 1 && !fits(box, { shape: "fitted" }, size))
    size = { rows: SHRINK_STEP * size.rows, columns: SHRINK_STEP * size.columns };
  return size;
}

function fits(box: Box, kind: MazeKind, size: Size): boolean {
  return cellSizeIn(box, extentOf(kind, size)) >= LEAST_CELL.maze;
}

function extentOf({ shape, style }: MazeKind, { rows, columns }: Size): Extent {
  if (shape === "fitted") return mazeExtent({ width: FITTED_ROOM * columns, height: FITTED_ROOM * rows });
  return mazeExtent(
    style === "blocks" ? { width: 2 * columns + 1, height: 2 * rows + 1 } : createGrid(shape, rows, columns),
  );
}
