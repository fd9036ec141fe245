import { batchesOf } from "../../basics/batches.js";
import { hexOf } from "../../basics/colors.js";
import { type Area, type Spot, spotsIn } from "../../sheet/address.js";
import type { CellChange, ChangeAt } from "../../sheet/edits.js";
import type { Pen } from "../../sheet/style.js";
import { CELLS_PER_SYNC, rangeAt, runsOf } from "./ranges.js";
import { SIDE_NAMES, WEIGHT_NAMES } from "./read-cells.js";
import type { CoveredFill } from "./trail-memory.js";

export interface CellWrite extends Spot, CellChange, Omit<CoveredFill, "fill"> {}

/** Fewer than for a read, since a scattered cell is a call of its own. */
const WRITES_PER_SYNC = CELLS_PER_SYNC / 2;
const ALIGNMENTS = { left: "Left", center: "Center", right: "Right" } as const;

export function writesIn(area: Area, changeAt: ChangeAt): CellWrite[] {
  return [...spotsIn(area)].flatMap((spot) => {
    const change = changeAt(spot.row, spot.column);
    return change ? { ...spot, ...change } : [];
  });
}

/** A colour or a weight sent without its style has drawn diagonals. */
function borderOf(pen: Pen | null): Excel.CellBorder {
  return pen
    ? { style: "Continuous", weight: WEIGHT_NAMES[pen.weight] ?? "Thin", color: hexOf(pen.color) }
    : { style: "None" };
}

function bordersOf({ format }: CellWrite, sides: readonly number[]): Excel.CellBorderCollection | undefined {
  const edges = sides.flatMap((side) =>
    format?.borders?.[side] === undefined ? [] : [[SIDE_NAMES[side], borderOf(format.borders[side])]],
  );
  return edges.length > 0 ? Object.fromEntries(edges) : undefined;
}

function paintOf({ format }: CellWrite): number | null | undefined {
  return format?.trail === undefined ? format?.fill : format.trail;
}

function formatOf(write: CellWrite): Excel.CellPropertiesFormat {
  const { font, align } = write.format ?? {};
  const paint = paintOf(write);
  return {
    fill:
      typeof paint === "number"
        ? { color: hexOf(paint), pattern: write.pattern ?? "Solid", patternColor: write.patternColor }
        : undefined,
    font: font && { bold: font.bold, size: font.size, color: font.color === undefined ? undefined : hexOf(font.color) },
    horizontalAlignment: align && ALIGNMENTS[align],
    verticalAlignment: align && "Center",
    borders: bordersOf(write, [1, 2]),
  };
}

/** False when there was nothing to set. */
function setFormats(
  sheet: Excel.Worksheet,
  writes: readonly CellWrite[],
  pick: (write: CellWrite) => Excel.CellPropertiesFormat,
): boolean {
  // The round trip drops what is undefined, so that only what changes is sent.
  const formats = writes
    .map((write) => ({ ...write, sent: JSON.parse(JSON.stringify(pick(write))) }))
    .filter(({ sent }) => Object.keys(sent).length > 0);
  for (const { area, cells } of runsOf(formats))
    rangeAt(sheet, area).setCellProperties([cells.map(({ sent }) => ({ format: sent }))]);
  return formats.length > 0;
}

/** Writes cells, given in reading order, and awaits every sync. */
export async function writeCells(sheet: Excel.Worksheet, writes: readonly CellWrite[]): Promise<void> {
  for (const batch of batchesOf(writes, WRITES_PER_SYNC)) {
    // Writing white would not unfill a cell.
    for (const { area } of runsOf(batch.filter((write) => paintOf(write) === null)))
      rangeAt(sheet, area).format.fill.clear();
    for (const { area, cells } of runsOf(batch.filter(({ value }) => value !== undefined))) {
      // Without the apostrophe, Excel would take text such as "=1" for a formula.
      rangeAt(sheet, area).values = [
        cells.map(({ value }) => (typeof value === "string" && /^[=+\-@]/.test(value) ? `'${value}` : (value ?? ""))),
      ];
    }
    setFormats(sheet, batch, formatOf);
    await sheet.context.sync();
    // Desktop Excel has mishandled an edge that both its cells set in one batch.
    if (setFormats(sheet, batch, (write) => ({ borders: bordersOf(write, [0, 3]) }))) await sheet.context.sync();
  }
}
