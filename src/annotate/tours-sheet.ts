import { counted } from "../basics/words.js";
import type { Lengths, Tours } from "../jobs/lists/tours.js";
import { describeSaving, savingOf } from "../jobs/lists/tours.js";
import { areaAt } from "../sheet/address.js";
import { type CellChange, type Edits, type Format, type SheetSlot, textEdit } from "../sheet/edits.js";
import type { CellValue } from "../sheet/style.js";
import { distanceHeading } from "./lists.js";

const FIRST_ROW = 3;
const RULE = { weight: "thin", color: 0x808080 } as const;
const NOTE: Format = { font: { color: 0xc00000 }, align: "left" };
/** By column. */
const FORMATS: readonly Format[] = [
  { align: "left" },
  {},
  {},
  {},
  {},
  {},
  { numberFormat: "0%", align: "center" },
  NOTE,
  { align: "left" },
];
const PIXELS = [130, 60, 60, 110, 110, 100, 90, 120, 500];
/** A cell holds no more than 32,767 characters. */
const MOST_STOPS_NAMED = 200;

/** A row for each tour, and one for them all: its length as listed and as best ordered, and what that saves. */
export function drawTours(all: Tours, { sheet, replaces }: SheetSlot): Edits {
  const { tours, groups, totals, unit, list } = all;
  const amounts = (lengths: Lengths): CellValue[] => {
    const { listed, best, saved, share } = savingOf(lengths);
    return [...[listed, best, saved].map((amount) => amount && Number(amount.toFixed(2))), share];
  };
  const total = (count: (tour: Tours["tours"][number]) => number): number =>
    tours.reduce((sum, tour) => sum + count(tour), 0);
  const leftOut = (count: number): CellValue => (count > 0 ? `${counted(count, "line")} left out` : null);
  const headings = [
    "Lines",
    "Stops",
    ...["As listed", "Best", "Saved"].map((words) => distanceHeading(unit, words)),
    "Saved %",
  ];
  const rows: CellValue[][] = [
    [list.groupHeading || "Group", ...headings, "Note", "Stops in turn"],
    ...tours.map((tour, at) => [
      groups[at],
      tour.lines,
      tour.stops.length,
      ...amounts(tour),
      leftOut(tour.linesLeftOut),
      tour.stops.slice(0, MOST_STOPS_NAMED).join(", ") || null,
    ]),
    [
      "Total",
      total(({ lines }) => lines),
      total(({ stops }) => stops.length),
      ...amounts(totals),
      leftOut(total((tour) => tour.linesLeftOut)),
      null,
    ],
  ];
  const headingFormats = FORMATS.map(
    ({ align = "right" }): Format => ({ align, fill: 0xe7e6e6, font: { bold: true }, borders: [null, null, RULE] }),
  );
  const totalFormats = FORMATS.map(
    (format): Format => ({ ...format, font: { ...format.font, bold: true }, borders: [RULE] }),
  );
  const area = areaAt({ row: FIRST_ROW, column: 0 }, rows.length, FORMATS.length);
  const changeAt = (row: number, column: number): CellChange => ({
    value: rows[row - area.top][column] ?? undefined,
    format: (row === area.top ? headingFormats : row === area.bottom ? totalFormats : FORMATS)[column],
  });
  return [
    { op: "add-sheet", sheet, replaces, role: "tours" },
    textEdit(sheet, { row: 0, column: 0 }, `Tours of the list on "${list.sheet.name}"`, {
      font: { bold: true, size: 14 },
    }),
    textEdit(sheet, { row: 1, column: 0 }, describeSaving(all)),
    { op: "cells", sheet, area, changeAt },
    ...PIXELS.map((width, column) => ({ op: "size", sheet, area: areaAt({ row: 0, column }), width }) as const),
  ];
}
