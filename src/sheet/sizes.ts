import { SHEET_COLUMNS } from "./address.js";

/** At 96 pixels to the inch. */
export const POINTS_PER_PIXEL = 0.75;
/** The width of a digit in the default font, which is the unit of column widths. */
export const DIGIT_PIXELS = 7;

/** The heights and widths of a sheet's cells, in pixels. A hidden row or column has 0. */
export class Sizes {
  usualHeight = 20;
  readonly heights = new Map<number, number>();
  readonly widths = new Uint16Array(SHEET_COLUMNS).fill(64);

  heightOf(row: number): number {
    return this.heights.get(row) ?? this.usualHeight;
  }

  widthOf(column: number): number {
    return this.widths[column];
  }
}
