import type { CellPoints } from "../map/picture.js";
import { type Area, heightOf, widthOf } from "../sheet/address.js";
import type { Sheet } from "../sheet/sheet.js";

/** A board's cells, and where they are in the picture. */
export interface SeenBoard {
  readonly sheet: Sheet;
  readonly pointAt: CellPoints;
}

/** For a board that fills a box of pixels. */
export function pointsIn(box: Area, size: number): CellPoints {
  return (row, column) => [box.left + (column * widthOf(box)) / size, box.top + (row * heightOf(box)) / size];
}
