import { hexOf, inkOn, PALETTE } from "../basics/colors.js";
import { areaAt } from "../sheet/address.js";
import type { CellChange, Edits } from "../sheet/edits.js";

const PALETTE_COLUMNS = 8;

/** A sheet of the 56 ColorIndex colours, each with its number and its hex code. */
export function drawPalette(): Edits {
  const sheet = "Palette";
  const area = areaAt({ row: 2, column: 1 }, PALETTE.length / PALETTE_COLUMNS, PALETTE_COLUMNS);
  const pen = { weight: "thin", color: 0xbfbfbf } as const;
  const changeAt = (row: number, column: number): CellChange => {
    const index = (row - area.top) * PALETTE_COLUMNS + column - area.left;
    const fill = PALETTE[index];
    const format = { fill, font: { color: inkOn(fill) }, align: "center", borders: [pen, pen, pen, pen] } as const;
    return { value: `${index + 1}  ${hexOf(fill)}`, format };
  };
  const title = { value: "Excel's 56 ColorIndex colours", format: { font: { bold: true, size: 14 } } };
  return [
    { op: "add-sheet", sheet },
    { op: "cells", sheet, area: areaAt({ row: 0, column: 1 }), changeAt: () => title },
    { op: "cells", sheet, area, changeAt },
    { op: "size", sheet, area, width: 104, height: 44 },
    { op: "size", sheet, area: areaAt({ row: 0, column: 0 }), width: 20, height: 28 },
    { op: "present", sheet, landscape: true },
  ];
}
