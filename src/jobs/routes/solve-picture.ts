// A route in the pixels of the picture that its maze was read from.

import { MazesheetError } from "../../basics/errors.js";
import type { Noted } from "../../basics/notes.js";
import { noted } from "../../basics/notes.js";
import type { Book, OpenPicture } from "../../map/book.js";
import type { DrawnMaze } from "../../map/drawn-maze.js";
import { type CellReading, type FreeReading, type PointEnds, textOf, tryPoint } from "../../map/picture.js";
import type { Point } from "../../maze/grid.js";
import { findMaze } from "../../read/find-maze.js";
import { parseAddress } from "../../sheet/address.js";
import { solve } from "./solve.js";
import type { Trip } from "./trip.js";

/** Points are `[x, y]`, in pixels of the picture as a viewer shows it. */
export interface PictureRoute extends Noted {
  readonly status: "solved" | "no-route";
  readonly start: Point;
  readonly end: Point;
  /** A line from the start to the end. Null when there is no route. */
  readonly points: readonly Point[] | null;
  readonly reading: string;
}

const rounded = ([x, y]: Point): Point => [Math.round(10 * x) / 10, Math.round(10 * y) / 10];

/** @internal */
export function pictureIn(book: Book): OpenPicture {
  if (book.picture) return book.picture;
  throw new MazesheetError("unsupported-file", "The file is not a picture. That takes one such as a PNG or a JPEG.");
}

export async function solvePicture(given: Book, ends: PointEnds = {}): Promise<PictureRoute> {
  const book = pictureIn(given).helped(ends);
  const picture = pictureIn(book);
  const reading = picture.read();
  if (!reading.sheet) return traced(picture, reading, ends);
  const drawn = await findMaze(book, { start: ends.start && textOf(ends.start), end: ends.end && textOf(ends.end) });
  return routeOver(picture, reading, drawn, solve(drawn));
}

/** @internal */
export function traced(picture: OpenPicture, reading: FreeReading, ends: PointEnds): PictureRoute {
  const { points, start, end, notes, ...rest } = reading.trace(ends);
  const route = { start: rounded(start), end: rounded(end), points: points?.map(rounded) ?? null, ...rest };
  return {
    status: points ? "solved" : "no-route",
    ...route,
    ...noted([...notes, ...picture.doubtsAbout(points ?? [])]),
  };
}

/** @internal A trip over a picture's cells, through their middles. */
export function routeOver(picture: OpenPicture, { pointAt }: CellReading, drawn: DrawnMaze, trip: Trip): PictureRoute {
  const middleOf = (address: string): Point =>
    rounded(pointAt(parseAddress(address).row + 0.5, parseAddress(address).column + 0.5));
  const spots = trip.path?.map(parseAddress) ?? [];
  const isBend = (_: string, at: number): boolean =>
    (["row", "column"] as const).some((axis) => spots[at - 1]?.[axis] + spots[at + 1]?.[axis] !== 2 * spots[at][axis]);
  const points = trip.path?.filter(isBend).map(middleOf) ?? null;
  return {
    status: trip.status === "solved" ? "solved" : "no-route",
    start: middleOf(trip.start),
    end: middleOf(trip.end ?? drawn.ends[0]),
    points,
    reading: drawn.reading,
    ...noted([...drawn.notes, ...trip.notes, ...picture.doubtsAbout(points ?? [])]),
  };
}

/** @internal The ends as they are typed, for a maze with no cells. */
export function pointEndsOf({ start, end = [] }: { start?: string; end?: string | readonly string[] }): PointEnds {
  const [first, last, ...more] = [start, ...[end].flat()].map((text) => {
    const point = text === undefined ? undefined : tryPoint(text);
    if (point || text === undefined) return point;
    throw new MazesheetError(
      "bad-cell",
      `The maze in the picture has no cells, so "${text}" is no place in it. Give X,Y in pixels, such as 120,85.`,
    );
  });
  if (more.length > 0) throw new MazesheetError("bad-option", "A maze with no cells takes only one end.");
  return { start: first, end: last };
}
