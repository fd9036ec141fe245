// The example floor plan: labelled racks, one-way aisles, a list of trips and a pick list.
import { createWorkbook } from "../dist/lib/index.js";

const [AISLES, DEPTH] = [6, 10];
const [ROWS, COLUMNS] = [DEPTH + 6, 3 * AISLES + 2];
const WALL = { format: { fill: 0x404040 } };
const RACK = { fill: 0x1f4e78, font: { size: 8, color: 0xffffff }, align: "center" };
const SIGN = { font: { color: 0x595959 }, align: "center" };
const PLACE = { font: { size: 8, bold: true }, align: "center" };
const HEADING = { font: { bold: true } };
const PLACES = { [`${ROWS - 2} 1`]: "Dock", [`${ROWS - 2} ${COLUMNS - 2}`]: "Pack" };

function planAt(row, column) {
  if (row % (ROWS - 1) === 0 || column % (COLUMNS - 1) === 0) return WALL;
  if (PLACES[`${row} ${column}`]) return { value: PLACES[`${row} ${column}`], format: PLACE };
  const [aisle, side, bay] = [Math.floor((column - 1) / 3), (column - 1) % 3, row - 3];
  if (bay < 0 || bay >= DEPTH) return undefined;
  if (side === 1) return { value: aisle % 2 ? "↓" : "↑", format: SIGN };
  return { value: `${"ABCDEF"[aisle]}-${2 * (DEPTH - bay) - (side === 0 ? 1 : 0)}`, format: RACK };
}

function sheetOf(sheet, [top, left], rows, columns, changeAt, size) {
  const area = { top, left, bottom: top + rows - 1, right: left + columns - 1 };
  return [
    { op: "add-sheet", sheet },
    { op: "cells", sheet, area, changeAt: (row, column) => changeAt(row - top, column - left) },
    { op: "size", sheet, area: { ...area, top: 0, left: 0 }, ...size },
  ];
}

function listOf(sheet, lines) {
  const rows = lines.map((line) => line.split(" "));
  const changeAt = (row, column) => ({ value: rows[row][column], format: row === 0 ? HEADING : undefined });
  return sheetOf(sheet, [0, 0], rows.length, rows[0].length, changeAt, { width: 80 });
}

export function warehouse() {
  const trips = ["Dock A-7", "A-7 A-15", "A-15 A-7", "B-4 E-18", "C-11 Pack", "Pack F-2", "D-20 Dock", "F-9 B-13"];
  return createWorkbook([
    ...sheetOf("Plan", [1, 1], ROWS, COLUMNS, planAt, { width: 36, height: 36 }),
    { op: "present", sheet: "Plan", landscape: true },
    ...listOf("Trips", ["From To", ...trips]),
    ...listOf("Picks", "Location E-6 A-13 D-3 B-18 F-15 A-4 E-19 B-7 D-16 F-2".split(" ")),
  ]);
}
