// A copy of a plan on a sheet of its own, with its walls and labels, something shown on its floor, and a key.

import { inkOn, type Rgb, WHITE } from "../basics/colors.js";
import { remembering } from "../basics/remembering.js";
import { areaOf, checkIsSquare, type DrawnMaze, floorsOf } from "../map/drawn-maze.js";
import { tileAt } from "../map/tiles.js";
import { isName } from "../read/tiles/sheet-legend.js";
import {
  type Area,
  areaAt,
  checkFitsSheet,
  grown,
  heightOf,
  isWithin,
  onSheet,
  ringOf,
  type Spot,
  union,
  WHOLE_SHEET,
  widthOf,
} from "../sheet/address.js";
import { type CellChange, type Edit, type Edits, type Format, type SheetSlot, textEdit } from "../sheet/edits.js";
import { isPaper } from "../sheet/looks.js";
import { type CellValue, NO_BORDERS, type Pen } from "../sheet/style.js";
import { CELL_PIXELS, squarePaper } from "./maze.js";

import type { KeyLine, Overlay } from "./overlay.js";
import { PlanCells } from "./plan-cells.js";

const SWATCH_PEN: Pen = { weight: "thin", color: 0x808080 };
const KEY_TEXT: Format = { align: "left" };
/** Cells grow to suit their labels, up to this. */
const MOST_PIXELS = 40;
const CHARACTER_PIXELS = 7;
/** In columns, from the plan to its key. */
const KEY_GAP = 3;

/** A plan of one floor keeps its addresses. Several lie side by side, under their names. */
export function drawPlanCopy(drawn: DrawnMaze, overlay: Overlay, { sheet, replaces }: SheetSlot): Edits {
  checkIsSquare(drawn, "a workbook");
  const { grid } = drawn.placed.maze;
  const origin = drawn.placed.floors ? { row: 2, column: 1 } : drawn.placed.origin;
  const area = areaAt(origin, grid.rows, grid.columns);
  const copy = new PlanCells(drawn, overlay);
  const keySpot = { row: area.top, column: area.right + KEY_GAP };
  const key = keyEdits(sheet, keySpot, overlay.title, [...overlay.key, ...ownKey(drawn, overlay)]);
  const paper = onSheet(union(grown(area, 1), key.area));
  checkFitsSheet(union(area, key.area));
  const characters = Math.max(overlay.digits, copy.longestLabel);
  const pixels = Math.max(
    CELL_PIXELS,
    8 + CHARACTER_PIXELS * overlay.digits,
    Math.min(MOST_PIXELS, 4 + CHARACTER_PIXELS * characters),
  );
  return [
    { op: "add-sheet", sheet, replaces, role: overlay.role },
    ...namesAround(drawn, origin, sheet),
    {
      op: "cells",
      sheet,
      area,
      changeAt: (row, column) => copy.changeAt(grid.cellAt(row - area.top, column - area.left)),
    },
    {
      op: "merge",
      sheet,
      areas: copy.merged.map(({ box }) =>
        areaAt({ row: area.top + box.top, column: area.left + box.left }, heightOf(box), widthOf(box)),
      ),
    },
    ...key.edits,
    ...squarePaper(sheet, paper, pixels),
    { op: "size", sheet, area: { ...key.area, left: key.area.right }, width: key.pixels },
  ];
}

/** The names of floors, and those that are written just outside a plan, as a door's is. */
function namesAround(drawn: DrawnMaze, origin: Spot, sheet: string): Edit[] {
  return floorsOf(drawn).flatMap(({ placed, left, sheet: name }) => {
    const moved = ({ row, column }: Spot): Spot => ({
      row: row - placed.origin.row + origin.row,
      column: column - placed.origin.column + origin.column + left,
    });
    const seen = new Set<CellValue>();
    const outside = ringOf(grown(areaOf(placed), 1)).flatMap((spot) => {
      const value = placed.source ? tileAt(placed.source.tiles(), spot).value : null;
      if (!isName(value) || seen.has(value) || !isWithin(WHOLE_SHEET, moved(spot))) return [];
      seen.add(value);
      return textEdit(sheet, moved(spot), value, { font: { size: 9 } });
    });
    const title = textEdit(sheet, { row: 0, column: origin.column + left }, name, { font: { bold: true, size: 12 } });
    return drawn.placed.floors ? [title, ...outside] : outside;
  });
}

/** The legend that the plan's author drew, as far as the copy has its colours. */
function ownKey(drawn: DrawnMaze, { toned }: Overlay): KeyLine[] {
  const entries = floorsOf(drawn).flatMap(({ placed }) => placed.source?.tiles().key ?? []);
  const lines = entries.flatMap(({ fill, name }) =>
    name && !isPaper(fill) ? { fill: toned?.(fill as Rgb) ?? (fill as Rgb), text: name } : [],
  );
  return [...new Map(lines.map((line) => [line.text, line])).values()];
}

function keyEdits(
  sheet: string,
  spot: Spot,
  title: string,
  lines: readonly KeyLine[],
): { edits: Edit[]; area: Area; pixels: number } {
  const area = areaAt(spot, lines.length + 1, 2);
  const changeAt = (row: number, column: number): CellChange | undefined => {
    if (row === area.top)
      return column === area.left ? { value: title, format: { font: { bold: true, size: 13 } } } : undefined;
    const { fill = WHITE, sample, text } = lines[row - area.top - 1];
    if (column > area.left) return { value: ` ${text}`, format: KEY_TEXT };
    return { value: sample, format: swatchOf(fill) };
  };
  const swatchOf = remembering(
    (fill: Rgb): Format => ({
      fill,
      borders: NO_BORDERS.map(() => SWATCH_PEN),
      font: { size: 9, bold: true, color: inkOn(fill) },
      align: "center",
      isShrunk: true,
    }),
  );
  const characters = Math.max(1.25 * title.length, ...lines.map(({ text }) => text.length + 2));
  return { edits: [{ op: "cells", sheet, area, changeAt }], area, pixels: CHARACTER_PIXELS * Math.min(80, characters) };
}
