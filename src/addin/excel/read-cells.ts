import { BLACK, isWhite, type Rgb, tryColor } from "../../basics/colors.js";
import type { Area } from "../../sheet/address.js";
import type { Sheet } from "../../sheet/sheet.js";
import type { CellStyle, Pen, PenWeight } from "../../sheet/style.js";
import { chunksOf, rangeAt } from "./ranges.js";
import type { TrailMemory } from "./trail-memory.js";

export const SIDE_NAMES = ["top", "right", "bottom", "left"] as const;
export const WEIGHT_NAMES: Partial<Record<PenWeight, "Hairline" | "Thin" | "Medium" | "Thick">> = {
  hair: "Hairline",
  thin: "Thin",
  medium: "Medium",
  thick: "Thick",
};

const WANTED = {
  format: {
    fill: { color: true, pattern: true, patternColor: true, tintAndShade: true },
    borders: { color: true, style: true, weight: true },
  },
};

/** An unfilled cell reports white. Its pattern may be null, and then only its null tint gives it away. */
function fillOf({ color, pattern, tintAndShade }: Excel.CellPropertiesFill = {}): Rgb | null {
  const rgb = tryColor(color ?? "");
  return rgb === undefined || pattern === "None" || (!pattern && isWhite(rgb) && (tintAndShade ?? null) === null)
    ? null
    : rgb;
}

/** An absent border reports black, so it is the style that counts. */
export function penOf({
  style,
  weight = "Thin",
  color,
}: {
  style?: string;
  weight?: string;
  color?: string;
} = {}): Pen | null {
  if (!style || style === "None") return null;
  const solid = Object.entries(WEIGHT_NAMES).find(([, name]) => name === weight)?.[0] as PenWeight | undefined;
  const broken = weight === "Medium" ? "mediumDashed" : "dashed";
  return {
    weight: style === "Double" ? "double" : style === "Continuous" ? (solid ?? "thin") : broken,
    color: tryColor(color ?? "") ?? BLACK,
  };
}

/** Reads an area into `sheet`, a chunk to a sync. A cell under our trail shows the fill that the trail covers. */
export async function readCells(
  live: Excel.Worksheet,
  area: Area,
  sheet: Sheet,
  memory: TrailMemory,
  onChunk?: (share: number) => void,
): Promise<void> {
  const styleIds = new Map([[JSON.stringify(sheet.styles[0]), 0]]);
  const chunks = [...chunksOf(area)];
  for (const [index, chunk] of chunks.entries()) {
    onChunk?.(index / chunks.length);
    const range = rangeAt(live, chunk).load("values,formulas");
    const properties = range.getCellProperties(WANTED);
    await live.context.sync();
    for (const [down, line] of properties.value.entries()) {
      for (const [across, { format }] of line.entries()) {
        const spot = { row: chunk.top + down, column: chunk.left + across };
        const borders = SIDE_NAMES.map((side) => penOf(format?.borders?.[side]));
        const style: CellStyle = { fill: memory.uncover(spot, fillOf(format?.fill), format?.fill), borders };
        const key = JSON.stringify(style);
        if (!styleIds.has(key)) styleIds.set(key, sheet.styles.push(style) - 1);
        const value = range.values[down][across];
        // For a cell with no formula, Excel's list of formulas has its value.
        const isFormula = range.formulas[down][across] !== value;
        const valueId = sheet.valueId(value === "" && !isFormula ? null : value);
        sheet.setCell(spot.row, spot.column, styleIds.get(key) as number, valueId);
        if (isFormula) sheet.setFormula(spot.row, spot.column);
      }
    }
  }
  onChunk?.(1);
}
