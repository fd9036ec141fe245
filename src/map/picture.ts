// A maze in a picture. Points are pixels from the top left, as a viewer shows it.

import { MazesheetError } from "../basics/errors.js";
import { byGiving, type Note } from "../basics/notes.js";
import type { Point } from "../maze/grid.js";
import type { KindId } from "../puzzles/board.js";
import { addressOf, distance, nearestIn, type Spot } from "../sheet/address.js";
import type { Sheet } from "../sheet/sheet.js";
import type { Book } from "./book.js";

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

export interface OpenPicture {
  readonly pixels: Pixels;
  /** It refuses a picture with no maze. */
  read(): PictureReading;
  /** The picture as it reads with that help. Nothing is worked out twice. */
  helped(help: PictureHelp): Book;
  /** What the pixels themselves say against a route. */
  doubtsAbout(route: readonly Point[]): Note[];
  /** Where the cells of its board are. */
  boardPoints(kind: KindId): CellPoints;
}

/** In cells: how far outside a maze a point may be, as beside a gap. */
const BESIDE = 3;

export function textOf([x, y]: Point): string {
  return `${Math.round(x)},${Math.round(y)}`;
}

/** The point that a text such as "120,85" names. */
export function tryPoint(text: string): Point | undefined {
  const [, x, y] = /^\W*?(\d+(?:\.\d+)?)\s*[,; ]\s*(\d+(?:\.\d+)?)\W*$/.exec(text) ?? [];
  return x === undefined ? undefined : [Number(x), Number(y)];
}

/** The same book, but that ends which are points of a picture help to find its maze. */
export function helpedByEnds(book: Book, { start, end }: { start?: string; end?: string | readonly string[] }): Book {
  return book.picture?.helped({ start: tryPoint(start ?? ""), end: tryPoint([end ?? ""].flat()[0] ?? "") }) ?? book;
}

/** The same options, with the address of its cell for each end that is a point of a picture. */
export function withAddresses<Options extends { start?: string; end?: string | readonly string[] }>(
  picture: OpenPicture | undefined,
  options: Options,
): Options {
  const reading = picture?.read();
  const area = reading?.sheet?.declared?.area;
  if (!reading?.sheet || !area) return options;
  const addressFor = (text: string, role: string): string => {
    const point = tryPoint(text);
    if (!point) return text;
    const spot = reading.spotAt(point);
    if (distance(spot, nearestIn(area, spot)) <= BESIDE) return addressOf(nearestIn(area, spot));
    throw new MazesheetError("bad-cell", `The ${role} is outside the maze.`, {
      points: [point],
      remedies: [byGiving("give another X,Y", role)],
    });
  };
  const { start, end } = options;
  const addresses = {
    start: start && addressFor(start, "start"),
    end: end && [end].flat().map((text) => addressFor(text, "end")),
  };
  if (!start || !tryPoint(start) || !addresses.end?.includes(addresses.start as string))
    return { ...options, ...addresses };
  throw new MazesheetError("bad-cell", "The start and the end fall in one cell of the picture.", {
    cells: [addresses.start as string],
    remedies: [byGiving("give another X,Y", "end")],
  });
}
