import type { Rgb } from "../basics/colors.js";
import { type Area, areaAt, type Spot } from "./address.js";
import type { CellValue, Pen } from "./style.js";

/** What to change about a cell's look. Whatever is left out stays as it was. */
export interface Format {
  readonly fill?: Rgb | null;
  /** Like `fill`, but marked as ours, and remembering the fill that it covers. */
  readonly trail?: Rgb | null;
  /** Top, right, bottom and left. Null takes a border off. */
  readonly borders?: readonly (Pen | null | undefined)[];
  readonly font?: { readonly bold?: boolean; readonly size?: number; readonly color?: Rgb };
  readonly align?: "left" | "center" | "right";
  /** Shows a number as it is, where the cell's own format might make a date or a price of it. */
  readonly isPlainNumber?: boolean;
  /** How a number is shown, as a spreadsheet's format code: "0%". */
  readonly numberFormat?: string;
  /** A text that is too wide for the cell is made smaller. */
  readonly isShrunk?: boolean;
}

export interface CellChange {
  readonly value?: CellValue;
  /** A formula, without its `=`. `value` is then its result. */
  readonly formula?: string;
  /** The formula is written for the top left cell of this area, and stored once for all of it. For a new sheet only. */
  readonly filledOver?: Area;
  /** Writers cache by identity, so share one object among all the cells that get the same format. */
  readonly format?: Format;
}

/** Asked for in row order and never stored, so millions of changes stream. */
export type ChangeAt = (row: number, column: number) => CellChange | undefined;

export interface ConditionalFormat {
  readonly areas: readonly Area[];
  /** Without its `=`, and relative to the top left cell of the first area. */
  readonly formula: string;
  readonly format: Format;
}

/** A sheet with a role is ours, and no search for a maze looks at it. */
export type SheetRole = "answers" | "distances" | "live" | "replay" | "places" | "tour" | "tours" | "traffic";

/** Where a sheet that we add goes. */
export interface SheetSlot {
  readonly sheet: string;
  /** It takes the place of the sheet of that name, which is ours and untouched. */
  readonly replaces?: boolean;
}

export type Edit = { readonly sheet: string } & (
  | ({ readonly op: "add-sheet"; readonly role?: SheetRole } & SheetSlot)
  /** Records a drawing as ours, in place of any that it overlaps. */
  | { readonly op: "seal"; readonly area: Area; readonly seal: string }
  /** Takes more columns into the Table or autofilter at `area`, with these headings. */
  | { readonly op: "widen-table"; readonly area: Area; readonly headings: readonly string[] }
  | { readonly op: "cells"; readonly area: Area; readonly changeAt: ChangeAt }
  /** Within `area`, or else all over the sheet. */
  | { readonly op: "clear-trail"; readonly area?: Area }
  | { readonly op: "size"; readonly area: Area; readonly width?: number; readonly height?: number }
  /** The rules go above those already there, the first on top. */
  | { readonly op: "rules"; readonly rules: readonly ConditionalFormat[] }
  | { readonly op: "name"; readonly name: string; readonly area: Area }
  /** A form control over `area` that sets the cell at `link` from 0 to `most`. For a new sheet only. */
  | { readonly op: "scroll-bar"; readonly area: Area; readonly link: Spot; readonly most: number }
  /** For a new sheet only. */
  | { readonly op: "merge"; readonly areas: readonly Area[] }
  /** Gives a cell a list to pick from. For a new sheet only. */
  | { readonly op: "choices"; readonly spot: Spot; readonly choices: readonly string[] }
  /** Hides the grid lines, and prints on one page. For a new sheet only. */
  | { readonly op: "present"; readonly landscape: boolean }
);

export type CellsEdit = Extract<Edit, { op: "cells" }>;

/** Changes to a workbook, applied in order. Sizes are in pixels, and a height of 0 hides rows. */
export type Edits = readonly Edit[];

/** Names our trail's cell styles and its rule, so that we know them again. */
export const TRAIL_NAME = "Mazesheet trail";
export const TRAIL_FORMULA = `ISTEXT("${TRAIL_NAME}")`;
/** The defined name of the cell that drives a replay. A second replay has a number after it. */
export const STEP_NAME = "Step";
/** The defined name of the cells that a live sheet takes its maze from. */
export const LIVE_MAZE_NAME = "LiveMaze";
/** With a number after it, it names the range of a level that we drew from a grid of codes. */
export const LEVEL_NAME = "MazesheetLevel_v1_";
/** A term that is always true. It marks our other rules, which say nothing about walls. */
export const OUR_RULE = 'ISTEXT("Mazesheet")';

export function textEdit(sheet: string, spot: Spot, value: CellValue, format?: Format): Edit {
  return { op: "cells", sheet, area: areaAt(spot), changeAt: () => ({ value, format }) };
}
