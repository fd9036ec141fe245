// What a copy of a plan shows on its floor.

import type { Rgb } from "../basics/colors.js";
import type { SheetRole } from "../sheet/edits.js";
import type { CellValue } from "../sheet/style.js";

/** What is shown on one cell of the floor. */
export interface Shown {
  readonly fill: Rgb;
  readonly value?: CellValue;
  /** It is the point of the sheet, and is shown in place of a label. */
  readonly isMark?: boolean;
  /** A label of several cells is shown as the one of them that has most of this. */
  readonly weight: number;
}

export interface KeyLine {
  readonly fill?: Rgb;
  readonly sample?: CellValue;
  readonly text: string;
}

export interface Overlay {
  readonly role: SheetRole;
  readonly title: string;
  readonly key: readonly KeyLine[];
  /** How many characters its longest value has. */
  readonly digits: number;
  /** Give the same object for cells that are alike. */
  shownAt(cell: number): Shown | undefined;
  /** For the plan's own colours, where they could be taken for the overlay's. */
  toned?(fill: Rgb): Rgb;
}
