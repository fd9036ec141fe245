import type { Note, Remedy } from "../../basics/notes.js";
import { declaredSheet } from "../../map/grid-sheet.js";
import type { CellReading, PictureReading, Pixels } from "../../map/picture.js";
import type { Point } from "../../maze/grid.js";
import { ALL_SIDES } from "../../maze/sides.js";
import { contains, distance, grown, nearestIn, type Spot } from "../../sheet/address.js";
import type { Sheet } from "../../sheet/sheet.js";
import type { Way } from "../photo/ends.js";
import { SURE } from "../photo/likeness.js";
import type { Photo } from "../photo/photo.js";
import type { Found } from "../photo/survey.js";
import { apart } from "../raster/plane.js";
import { touchedSheet } from "./touch-up.js";

/** A picture, and what is worked out from it once for all readers that ask. */
export interface Subject {
  readonly pixels: Pixels;
  photo(): Photo;
  /** The drawing that is most like a maze. */
  found(): Found | undefined;
  /** All its ink as one drawing. */
  loose(): Found | undefined;
}

/** It gives nothing for a picture that is not of its kind. */
export type PictureReader = (subject: Subject) => PictureReading | undefined;

const SEE_WALLS: Remedy = { action: "see the walls as they were read", command: "inspect FILE -o walls.png" };

export function doubtOf(text: string, points?: readonly Point[]): Note {
  return { code: "unsure-picture", text, ...(points && { points }), remedies: [SEE_WALLS] };
}

export const NOT_PLAINLY_A_MAZE: Note = {
  ...doubtOf("The drawing is not plainly a maze with a whole outline, so check the route."),
  code: "unclear-grid",
};

export const FAR_FROM_MARK = doubtOf(
  "A mark lies well outside the walls that were found, so some of the maze may have been missed.",
);

export const FALSE_WALL = doubtOf("Blur, a smudge or a picture in a corridor may look like a wall.");

export function notesOn({ rivals = [], likeness }: Found): Note[] {
  const text =
    "The picture holds more than one maze. This is the largest, and an end in another would choose that one.";
  const points = rivals.map(({ site: { ink, toPicture } }) => toPicture([ink.width / 2, ink.height / 2]));
  const aboutRivals: Note[] = rivals.length > 0 ? [{ code: "other-maze", text, points }] : [];
  return [...aboutRivals, ...(likeness < SURE ? [NOT_PLAINLY_A_MAZE] : [])];
}

/** Undefined for a table, most of whose rooms are shut on every side. */
export function mazeSheet(...[facts, cellAt]: Parameters<typeof declaredSheet>): Sheet | undefined {
  let shut = 0;
  const sheet = declaredSheet(facts, (row, column) => {
    const cell = cellAt(row, column);
    if (cell.lines === ALL_SIDES) shut++;
    return cell;
  });
  return shut > 0.6 * facts.rows * facts.columns ? undefined : sheet;
}

interface Layout extends Pick<CellReading, "confidence" | "pointAt"> {
  /** A row and a column, with their fractions. */
  placeOf(point: Point): readonly number[];
  readonly way?: Way;
  isOutside?(spot: Spot): boolean;
}

export function cellReading(sheet: Sheet, layout: Layout): CellReading {
  const { confidence, way, pointAt, placeOf, isOutside } = layout;
  const spotAt = (point: Point): Spot => ({
    row: Math.floor(placeOf(point)[0]),
    column: Math.floor(placeOf(point)[1]),
  });
  const declared = sheet.declared as NonNullable<Sheet["declared"]>;
  const all = way?.points.map(spotAt) ?? [];
  // A way begins just outside its gap.
  const spots =
    all.length > 2
      ? all.filter((spot) => contains(declared.area, spot.row, spot.column) && !isOutside?.(spot))
      : all.map((spot) => nearestIn(declared.area, spot));
  const ends = way &&
    spots.some((spot) => distance(spot, spots[0]) > 0) && {
      start: { spots: spots.slice(0, 1), source: way.start },
      end: { spots: spots.slice(-1), source: way.end },
    };
  return {
    sheet: Object.assign(sheet, {
      isNameless: true,
      isPicture: true,
      declared: { ...declared, ...(ends && { ends }) },
    }),
    confidence,
    corridor: Math.min(apart(pointAt(0, 0), pointAt(0, 1)), apart(pointAt(0, 0), pointAt(1, 0))),
    pointAt,
    spotAt,
    holds: (point) => contains(grown(declared.area, 1), spotAt(point).row, spotAt(point).column),
    touchedUp: (touchUps) => cellReading(touchedSheet(sheet, placeOf, touchUps), layout),
  };
}
