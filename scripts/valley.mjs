// The example of terrain: a map in colours alone, with a title and a legend.
import { createWorkbook } from "../dist/lib/index.js";

const MAP = `
RRRRRRRRRRRRRRRRRRRR
RS   FF  WW    RRRRR
R    FF  WW      RRR
R        WW  FF    R
R  RR    WWW FFF   R
R  RRR    WW  F    R
R   R     BB       R
R         WW mmm   R
RFF      WWW mmmm  R
RFFF     WW  mmmm  R
RFF      WW   mm  ER
RRRRRRRRRRRRRRRRRRRR`
  .trim()
  .split("\n");
const TILES = {
  R: [0x595959, "Rock"],
  W: [0x2e75b6, "Water"],
  F: [0x548235, "Forest"],
  B: [0xbf9000, "Bridge"],
  m: [0xc6b8e0, "Heather"],
  S: [0xffff00, "Start"],
  E: [0xff00ff, "Goal"],
};
const SHEET = "Valley";

const swatchOf = (tile) => tile && { format: { fill: tile[0] } };

function cellsAt(top, left, rows, columns, changeAt) {
  const area = { top, left, bottom: top + rows - 1, right: left + columns - 1 };
  return { op: "cells", sheet: SHEET, area, changeAt: (row, column) => changeAt(row - top, column - left) };
}

export function valley() {
  const entries = Object.values(TILES);
  const columns = MAP[0].length;
  return createWorkbook([
    { op: "add-sheet", sheet: SHEET },
    cellsAt(0, 1, 1, 1, () => ({ value: "The valley", format: { font: { bold: true } } })),
    cellsAt(1, 1, MAP.length, columns, (row, column) => swatchOf(TILES[MAP[row][column]])),
    cellsAt(1, columns + 2, entries.length, 2, (row, column) =>
      column ? { value: entries[row][1] } : swatchOf(entries[row]),
    ),
    {
      op: "size",
      sheet: SHEET,
      area: { top: 0, left: 0, bottom: MAP.length, right: columns + 2 },
      width: 24,
      height: 24,
    },
    { op: "present", sheet: SHEET, landscape: true },
  ]);
}
