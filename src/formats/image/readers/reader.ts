import type { CellReading, PictureReading, Pixels } from "../../../document/picture.js";
import type { Point } from "../../../maze/grid.js";
import type { Note, Remedy } from "../../../notes.js";
import type { Sheet } from "../../../sheet/sheet.js";
import type { Photo } from "../photo/photo.js";
import type { Found } from "../photo/survey.js";
import { apart } from "../raster/plane.js";

/** A picture, and what is worked out from it once for all readers that ask. */
export interface Subject {
  readonly pixels: Pixels;
  photo(): Photo;
  /** The drawing that is most like a maze. */
  found(): Found | undefined;
}

/** It gives nothing for a picture that is not of its kind. */
export type PictureReader = (subject: Subject) => PictureReading | undefined;

export const SEE_WALLS: Remedy = { action: "see the walls as they were read", command: "inspect FILE -o walls.png" };

export function notesOn({ hasRival }: Found): Note[] {
  const text = "The picture holds more than one maze, and this is the largest. Crop it to take another.";
  return hasRival ? [{ code: "other-maze", text }] : [];
}

/** `placeOf` gives a row and a column, with their fractions. */
export function cellReading(
  sheet: Sheet,
  confidence: number,
  pointAt: CellReading["pointAt"],
  placeOf: (point: Point) => readonly number[],
): CellReading {
  return {
    sheet: Object.assign(sheet, { isNameless: true }),
    confidence,
    corridor: Math.min(apart(pointAt(0, 0), pointAt(0, 1)), apart(pointAt(0, 0), pointAt(1, 0))),
    pointAt,
    spotAt: (point) => ({ row: Math.floor(placeOf(point)[0]), column: Math.floor(placeOf(point)[1]) }),
  };
}
