import { mixed, type Rgb } from "../../basics/colors.js";
import { type Area, spotsIn } from "../address.js";
import type { Sheet } from "../sheet.js";
import type { Formula } from "./formula.js";
import type { ScaleStop } from "./rule.js";

/** Shades between two stops. More would only fill the style table. */
const SHADES = 32;

/** The fill that a colour scale gives a cell. It leaves cells without a number alone. */
export async function scaleFills(
  sheet: Sheet,
  areas: readonly Area[],
  stops: readonly ScaleStop[],
  formula: Formula,
): Promise<(row: number, column: number) => Rgb | undefined> {
  const all: number[] = [];
  for (const area of areas) {
    for (const { row, column } of spotsIn(area)) {
      const value = sheet.valueAt(row, column);
      if (typeof value === "number") all.push(value);
    }
  }
  const sorted = Float64Array.from(all).sort();
  const least = sorted[0];
  const most = sorted[sorted.length - 1];
  const levels: number[] = [];
  for (const { type, formula: text } of stops) {
    const given = type === "min" || type === "max" ? 0 : await formula.number(text);
    const rank = (Math.max(0, Math.min(100, given)) / 100) * (sorted.length - 1);
    const percentile = sorted[Math.floor(rank)] + (rank % 1) * (sorted[Math.ceil(rank)] - sorted[Math.floor(rank)]);
    levels.push({ min: least, max: most, percent: least + (given / 100) * (most - least), percentile }[type] ?? given);
  }
  return (row, column) => {
    const value = sheet.valueAt(row, column);
    if (typeof value !== "number") return undefined;
    const above = levels.findIndex((level) => level > value);
    if (above < 0 || value <= levels[0]) return stops[value <= levels[0] ? 0 : stops.length - 1].color;
    const share = (value - levels[above - 1]) / (levels[above] - levels[above - 1]);
    return mixed(stops[above - 1].color, stops[above].color, Math.round(share * SHADES) / SHADES);
  };
}
