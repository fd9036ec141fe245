// How large a maze is made when its size is not given.

import type { Grade } from "../../basics/grades.js";
import type { CarvedShape } from "../../maze/grid.js";
import type { Mask } from "../../maze/mask.js";
import { coverOf } from "../../maze/mask.js";
import { bandOf } from "./ages.js";
import { rowsToHold } from "./fit/fit.js";
import { wordsIn } from "./message.js";
import type { GenerateOptions } from "./options.js";
import { sizeIn } from "./options.js";

/** In rooms. */
export interface Size {
  readonly rows: number;
  readonly columns: number;
}

/** It makes 10 x 18, which fits a terminal. */
const USUAL_ROOMS = 180;
/** Width to height, about that of a screen. */
const SCREEN_RATIO = 1.8;
/** Width to height for a maze that is made for a child or a card, and so will be printed. */
const PAPER_RATIO = 1.4;
/** Rooms that give each grade about the middle of its band. */
export const ROOMS_BY_GRADE: Record<Grade, number> = { easy: 64, medium: 200, hard: 620, expert: 1700 };

/** The rows and columns that give a shape about this many rooms, `ratio` times as wide as it is tall. */
export function sizeFor(shape: CarvedShape, rooms: number, ratio: number): Size {
  if (shape === "circle") return { rows: Math.max(2, Math.round(Math.sqrt(rooms / 3.2))), columns: 1 };
  const columnsPerRow = ratio * { square: 1, fitted: 1, hex: Math.sqrt(3) / 2, triangle: Math.sqrt(3) }[shape];
  const rows = Math.max(1, Math.round(Math.sqrt(rooms / columnsPerRow)));
  return { rows, columns: Math.max(shape === "triangle" ? 2 : 1, Math.round(rows * columnsPerRow)) };
}

/** The size at which a mask, or a plain grid, has so many rooms. */
export function sizeWith(rooms: number, shape: CarvedShape, mask: Mask | undefined, ratio: number): Size {
  if (mask && shape === "fitted") {
    const rows = rowsToHold(mask, rooms);
    return { rows, columns: (rows * mask.columns) / mask.rows };
  }
  return mask ? sizeFor(shape, rooms / coverOf(mask), mask.columns / mask.rows) : sizeFor(shape, rooms, ratio);
}

/** How many rooms the age, the message or a picture's grade calls for. */
export function roomsAskedBy({ age, difficulty, mask, message }: GenerateOptions): number | undefined {
  const forMessage = message === undefined ? 0 : 16 + 4 * wordsIn(message).flat().length;
  // A word needs its own size to be read.
  if (typeof mask === "string" || (mask && !mask.isScalable)) return undefined;
  if (difficulty) return mask || forMessage ? Math.max(ROOMS_BY_GRADE[difficulty], forMessage) : undefined;
  return Math.max(age === undefined ? 0 : bandOf(age).rooms, forMessage) || undefined;
}

/** `mask` is that of the options, with a word turned into its shape. */
export function sizeOf(options: GenerateOptions, shape: CarvedShape, mask: Mask | undefined): Size {
  const size = sizeIn(options.size);
  const rows = options.rows ?? size?.rows ?? options.columns;
  if (rows !== undefined) return { rows, columns: options.columns ?? size?.columns ?? rows };
  const rooms =
    roomsAskedBy(options) ?? (shape === "fitted" && !options.mask ? ROOMS_BY_GRADE[options.difficulty ?? "medium"] : 0);
  if (rooms) return sizeWith(rooms, shape, mask, PAPER_RATIO);
  if (mask) return sizeFor(shape, mask.rows * mask.columns, mask.columns / mask.rows);
  return sizeFor(shape, options.difficulty ? ROOMS_BY_GRADE[options.difficulty] : USUAL_ROOMS, SCREEN_RATIO);
}
