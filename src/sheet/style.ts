import type { Rgb } from "../basics/colors.js";

/** Line styles, from the faintest to the heaviest. */
export const PEN_WEIGHTS = ["hair", "dashed", "thin", "mediumDashed", "medium", "double", "thick"] as const;
export type PenWeight = (typeof PEN_WEIGHTS)[number];

export interface Pen {
  readonly weight: PenWeight;
  readonly color: Rgb;
}

/** Top, right, bottom and left, which is the order of a square cell's sides. */
export type Borders = readonly (Pen | null)[];

export const NO_BORDERS: Borders = [null, null, null, null];

export interface CellStyle {
  /** Null for an unfilled cell, which is not the same as a white one. Under our trail, the fill that it covers. */
  readonly fill: Rgb | null;
  readonly borders: Borders;
  readonly hasTrail?: boolean;
  /** A conditional format gives it its fill. */
  readonly isConditional?: boolean;
  /** That format covers whole rows or columns, so the fill does not make a drawing any bigger. */
  readonly isBackground?: boolean;
}

export const PLAIN_STYLE: CellStyle = { fill: null, borders: NO_BORDERS };

/** Null for an empty cell. */
export type CellValue = string | number | boolean | null;
