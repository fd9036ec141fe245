// The numbers that a sheet's legend gives its tiles.

import type { KeyEntry } from "../../map/tiles.js";
import { type Area, areaAt, contains, type Spot, union, WHOLE_SHEET } from "../../sheet/address.js";
import { isPaper, isSameFill, type Paint, wholeIn } from "../../sheet/looks.js";
import type { Sheet } from "../../sheet/sheet.js";

/** A sample and its name, where they stand. */
export interface PlacedEntry extends KeyEntry {
  readonly name: string;
  readonly area: Area;
}

/** A sheet with more numbers than this is not searched for numbered swatches. */
const MOST_NUMBERS = 5000;
/** Fewer numbered swatches than this could be anything. */
const LEAST_SWATCHES = 3;

export function paintOn(sheet: Sheet, row: number, column: number): Paint {
  if (!contains(WHOLE_SHEET, row, column)) return { fill: null, value: null };
  const value = sheet.valueAt(row, column);
  return {
    fill: sheet.styles[sheet.styleIdAt(row, column)].fill,
    value: typeof value === "string" ? value.trim() || null : value,
  };
}

const codeOf = ({ fill, value }: Paint): number | undefined => (isPaper(fill) ? wholeIn(value) : undefined);

/** A legend may have a third column, so that each name has both a sample and a code. It is found with only one. */
export function withCodes(sheet: Sheet, entries: readonly PlacedEntry[]): readonly PlacedEntry[] {
  const isMost = <Item>(items: readonly Item[]): boolean => new Set(items).size > Math.max(1, entries.length / 2);
  const hasCodes = isMost(entries.flatMap((entry) => codeOf(entry) ?? []));
  for (const side of ["left", "right"] as const) {
    const spots = entries.map(({ area }) => ({ row: area.top, column: area[side] + (side === "left" ? -1 : 1) }));
    const others = spots.map(({ row, column }) => paintOn(sheet, row, column));
    const samples = hasCodes ? others : entries;
    const codes = (hasCodes ? entries : others).map(codeOf);
    const isSample = ({ fill, value }: Paint): boolean =>
      !isPaper(fill) || (typeof value === "string" && [...value].length < 3 && wholeIn(value) === undefined);
    const looks = samples.filter(isSample).map(({ fill, value }) => `${fill} ${value}`);
    if (!isMost(looks) || !isMost(codes.filter((code) => code !== undefined))) continue;
    return entries.map(({ name, area }, at) => {
      const { fill, value } = samples[at];
      return { fill, value, name, code: codes[at], area: union(area, areaAt(spots[at])) };
    });
  }
  return entries;
}

/** Legends with no names: rows or columns of swatches, each with its number in it or beside it. `maps` are left out. */
export function numberedSwatches(sheet: Sheet, maps: readonly Area[]): KeyEntry[][] {
  if (sheet.styles.every(({ fill }) => isPaper(fill))) return [];
  const isOffMap = ({ row, column }: Spot): boolean => !maps.some((map) => contains(map, row, column));
  const numbers = sheet.spotsHolding((value) => wholeIn(value) !== undefined).filter(isOffMap);
  if (numbers.length > MOST_NUMBERS) return [];
  const numberAt = ({ row, column }: Spot): number | undefined => wholeIn(sheet.valueAt(row, column));
  return [
    { row: 0, column: 1 },
    { row: 1, column: 0 },
  ].flatMap((step) => {
    const moved = (spot: Spot, times: number): Spot => ({
      row: spot.row + times * step.row,
      column: spot.column + times * step.column,
    });
    const isNumber = (spot: Spot): boolean =>
      contains(WHOLE_SHEET, spot.row, spot.column) && numberAt(spot) !== undefined;
    return numbers
      .filter((spot) => !isNumber(moved(spot, -1)))
      .flatMap((first) => {
        const run = [first];
        while (isNumber(moved(first, run.length))) run.push(moved(first, run.length));
        // The swatch is the number's own cell, or the one on either side of the run.
        const keys = [0, -1, 1].map((side) =>
          run.map((spot) => ({ row: spot.row + side * step.column, column: spot.column + side * step.row })),
        );
        const key = keys
          .filter((spots) => spots.every(isOffMap))
          .map((spots) =>
            spots.map(({ row, column }, at) => ({
              fill: paintOn(sheet, row, column).fill,
              value: null,
              code: numberAt(run[at]),
            })),
          )
          .find(areAllDifferent);
        return key ? [key] : [];
      });
  });
}

function areAllDifferent(key: readonly KeyEntry[]): boolean {
  return (
    key.length >= LEAST_SWATCHES &&
    key.every(
      (entry, at) => !key.slice(0, at).some(({ fill, code }) => code === entry.code || isSameFill(fill, entry.fill)),
    )
  );
}
