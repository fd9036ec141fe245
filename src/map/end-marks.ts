import type { Rgb } from "../basics/colors.js";
import type { CellValue } from "../sheet/style.js";

export const START_COLOR = 0x188038;
export const END_COLOR = 0xd93025;

/** Whether a cell holds one of the marks that we put on the ends. */
export function isEndMark(value: CellValue, fill: Rgb | null): boolean {
  return fill === START_COLOR ? value === "S" || value === "S/E" : fill === END_COLOR && value === "E";
}
