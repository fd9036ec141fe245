import type { PlaceTable } from "../jobs/lists/pairs.js";
import { areaAt } from "../sheet/address.js";
import type { CellChange, Edits, Format, SheetSlot } from "../sheet/edits.js";
import { distanceHeading } from "./lists.js";

const NAME: Format = { fill: 0xe7e6e6, font: { bold: true }, align: "center" };
const CORNER: Format = { fill: 0xe7e6e6, font: { size: 9 } };
const AMOUNT: Format = { align: "center" };
const SAME_PLACE: Format = { fill: 0xf5f5f5, font: { color: 0x808080 }, align: "center" };
const NO_ROUTE: CellChange = { value: "no route", format: { font: { color: 0xc00000 }, align: "center" } };
/** The width of a usual character in a cell. */
const CHARACTER_PIXELS = 8;
const LEAST_CHARACTERS = 8;
const MOST_CHARACTERS = 30;

/** A sheet with a row from each place and a column to each. */
export function drawPlaceTable({ places, table, unit }: PlaceTable, { sheet, replaces }: SheetSlot): Edits {
  const area = areaAt({ row: 0, column: 0 }, places.length + 1, places.length + 1);
  const corner = `${distanceHeading(unit)}, from row to column`;
  const changeAt = (row: number, column: number): CellChange => {
    if (row === 0 || column === 0)
      return row === column ? { value: corner, format: CORNER } : { value: places[row + column - 1], format: NAME };
    const amount = table[row - 1][column - 1];
    return amount === null ? NO_ROUTE : { value: amount, format: row === column ? SAME_PLACE : AMOUNT };
  };
  const longest = Math.min(MOST_CHARACTERS, Math.max(LEAST_CHARACTERS, ...places.map(({ length }) => length + 1)));
  return [
    { op: "add-sheet", sheet, replaces, role: "places" },
    { op: "cells", sheet, area, changeAt },
    { op: "size", sheet, area: { ...area, left: 1 }, width: CHARACTER_PIXELS * longest },
    {
      op: "size",
      sheet,
      area: { ...area, right: 0 },
      width: CHARACTER_PIXELS * Math.max(longest, 0.8 * corner.length),
    },
  ];
}
