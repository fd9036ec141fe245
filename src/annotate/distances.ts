import { BLACK, inkOn, mixed, type Rgb } from "../basics/colors.js";
import { areaOf, checkIsSquare, type DrawnMaze } from "../map/drawn-maze.js";
import { BLOCK, OUTSIDE } from "../maze/maze.js";
import { ALL_SIDES } from "../maze/sides.js";
import { grown } from "../sheet/address.js";
import type { CellChange, Edits, Format, SheetSlot } from "../sheet/edits.js";
import { CELL_PIXELS, squarePaper, wallBorders } from "./maze.js";

const HEAT = [0xffffcc, 0xfed976, 0xfd8d3c, 0xe31a1c, 0x800026];
/** Each shade takes a cell format, of which a workbook has a limited number. */
const SHADES = 32;
const UNREACHED = 0xd9d9d9;

/** From pale at 0 to dark red at 1. */
export function heatColor(share: number): Rgb {
  const position = (Math.round(share * SHADES) / SHADES) * (HEAT.length - 1);
  return mixed(HEAT[Math.floor(position)], HEAT[Math.ceil(position)], position % 1);
}

/** A copy of the maze on a sheet of its own, at the same addresses, with each cell's distance as a heat map. */
export function drawDistances(
  drawn: DrawnMaze,
  distances: Float64Array,
  farthest: number,
  { sheet, replaces }: SheetSlot,
): Edits {
  checkIsSquare(drawn, "a workbook");
  const area = areaOf(drawn.placed);
  const { grid, kinds, open } = drawn.placed.maze;
  const block = { format: { fill: BLACK } };
  const formats = new Map<number, Format>();
  const changeAt = (row: number, column: number): CellChange | undefined => {
    const cell = grid.cellAt(row - area.top, column - area.left);
    if (kinds[cell] === OUTSIDE) return undefined;
    if (kinds[cell] === BLOCK) return block;
    const isReached = Number.isFinite(distances[cell]);
    const fill = isReached ? heatColor(distances[cell] / (farthest || 1)) : UNREACHED;
    const sides = drawn.walls === "borders" ? open[cell] : ALL_SIDES;
    const key = fill * (ALL_SIDES + 1) + sides;
    if (!formats.has(key)) {
      formats.set(key, { fill, borders: wallBorders(sides), font: { size: 8, color: inkOn(fill) }, align: "center" });
    }
    return { value: isReached ? Number(distances[cell].toFixed(2)) : undefined, format: formats.get(key) };
  };
  const digits = String(Math.round(farthest)).length + (distances.some((distance) => distance % 1 > 0) ? 3 : 0);
  return [
    { op: "add-sheet", sheet, replaces, role: "distances" },
    { op: "cells", sheet, area, changeAt },
    ...squarePaper(sheet, grown(area, 1), Math.max(CELL_PIXELS, 8 + 7 * digits)),
  ];
}
