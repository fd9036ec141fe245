// The names by which we know our own work in a workbook. They are the same in .xlsx and .ods, so they outlast a
// spreadsheet program's saving one as the other.

import { hexOf, type Rgb } from "../basics/colors.js";
import { type Area, addressOf, topLeft } from "../sheet/address.js";
import { TRAIL_NAME } from "../sheet/edits.js";

export interface TrailStyle {
  readonly color: Rgb | null;
  /** The name of the cell's earlier style, unless that was the default. */
  readonly over?: string;
}

const TRAIL_MARK = new RegExp(`^${TRAIL_NAME} ([0-9A-F]{6}|none) \\d+(?: over (.+))?$`, "s");
/** A name of a sheet's own marks it as ours. It holds the role and, since version 2, the seal. */
export const SHEET_MARK = /^Mazesheet_([a-z]+)(?:_v2_([\da-f]+))?$/;
/** The name of a range that we drew in holds the seal, and the corner so that two copies differ. */
export const DRAWING_MARK = /^MazesheetDrawing_v1_([\da-f]+)_/;

/** The name of the cell style that holds what a trail covers. The number tells it from others of its colour. */
export function trailStyleName({ color, over }: TrailStyle, number: number): string {
  return `${TRAIL_NAME} ${color === null ? "none" : hexOf(color).slice(1)} ${number}${over ? ` over ${over}` : ""}`;
}

export function trailNamed(styleName: string): TrailStyle | undefined {
  const [, color, over] = TRAIL_MARK.exec(styleName) ?? [];
  return color ? { color: color === "none" ? null : Number.parseInt(color, 16), over } : undefined;
}

export function drawingName(seal: string, area: Area): string {
  return `MazesheetDrawing_v1_${seal}_${addressOf(topLeft(area))}`;
}
