import type { Format } from "../../sheet/edits.js";
import type { Pen } from "../../sheet/style.js";

export const LIVE_PIXELS = 22;

const GRID_LINE: Pen = { weight: "thin", color: 0xd9d9d9 };
const GRID_LINES = [GRID_LINE, GRID_LINE, GRID_LINE, GRID_LINE];

export const MAZE_FORMAT: Format = { borders: GRID_LINES, font: { bold: true }, align: "center" };
export const NUMBER_FORMAT: Format = { borders: GRID_LINES, font: { size: 8 }, align: "center", isShrunk: true };
export const LABEL_FORMAT: Format = { font: { bold: true }, align: "left" };
export const RESULT_FORMAT: Format = { font: { bold: true, size: 12, color: 0x1f4e79 }, align: "left" };
/** A wall among the numbers, which is pale so that nobody types there. */
export const PALE_WALL = 0xc9ced6;
