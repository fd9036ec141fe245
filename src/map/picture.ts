import type { Note } from "../basics/notes.js";
import type { Point } from "../maze/grid.js";
import type { Spot } from "../sheet/address.js";
import type { Sheet } from "../sheet/sheet.js";

/** A decoded picture, as a canvas gives it: red, green, blue and alpha for each pixel, row by row. */
export interface Pixels {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8Array | Uint8ClampedArray;
}

export interface PointEnds {
  readonly start?: Point;
  readonly end?: Point;
}

/** A wall that a person drew or rubbed out. One point is a tap. */
export interface TouchUp {
  readonly tool: "draw" | "rub";
  readonly points: readonly Point[];
}

/** In corridors. */
export const RUBBER_WIDTH = 0.8;

/** What a person says about a picture. */
export interface PictureHelp extends PointEnds {
  /** A point in the maze that is meant, where there are several. */
  readonly within?: Point;
  readonly touchUps?: readonly TouchUp[];
}

/** A route that was found with no cells. */
export interface Tracing extends Required<PointEnds> {
  /** Null when the ends are not joined. */
  readonly points: readonly Point[] | null;
  readonly reading: string;
  readonly notes: readonly Note[];
}

interface Seen {
  /** From 0 to 1. */
  readonly confidence: number;
  /** The usual width of a corridor. */
  readonly corridor: number;
  /** Whether a point is in the maze, or right beside it. */
  holds(point: Point): boolean;
  touchedUp(touchUps: readonly TouchUp[]): PictureReading;
}

/** A whole row and column give a cell's top left corner. */
export type CellPoints = (row: number, column: number) => Point;

export interface CellReading extends Seen {
  readonly sheet: Sheet;
  readonly pointAt: CellPoints;
  spotAt(point: Point): Spot;
}

export interface FreeReading extends Seen {
  readonly sheet?: undefined;
  /** The walls as they were seen, as SVG path data to fill. */
  wallPath(): string;
  trace(ends: PointEnds): Tracing;
}

export type PictureReading = CellReading | FreeReading;

export function textOf([x, y]: Point): string {
  return `${Math.round(x)},${Math.round(y)}`;
}

/** The point that a text such as "120,85" names. */
export function tryPoint(text: string): Point | undefined {
  const [, x, y] = /^\W*?(\d+(?:\.\d+)?)\s*[,; ]\s*(\d+(?:\.\d+)?)\W*$/.exec(text) ?? [];
  return x === undefined ? undefined : [Number(x), Number(y)];
}
