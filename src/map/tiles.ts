// What each cell of a map looks like and holds. Rules, labels and colours are all looked up here.

import { remembering } from "../basics/remembering.js";
import type { Area, Spot } from "../sheet/address.js";
import { cellCount, contains, grown, onSheet, overlap, spotsIn, widthOf } from "../sheet/address.js";
import type { Paint } from "../sheet/looks.js";
import type { Sheet } from "../sheet/sheet.js";
import type { CellValue } from "../sheet/style.js";
import { PEN_WEIGHTS } from "../sheet/style.js";
import type { Stroke, View } from "../sheet/view.js";
import { type Look, OTHER_VALUE, penOf } from "../sheet/view.js";

export interface Tile extends Paint {
  /** For each side, the weight of the wall line that the cell has there, from 1 for the lightest, or 0 for none. */
  readonly lines?: readonly number[];
  /** A conditional format hides its fill. */
  readonly isCovered?: boolean;
}

/** A line of a sheet's own legend: a sample of a tile, with its name, its code or both. */
export interface KeyEntry extends Paint {
  /** A number beside the sample. One in the sample itself is its `value`. */
  readonly code?: number;
}

export interface Tiles {
  /** It reaches at least one cell beyond the map, since a door's name is often written outside it. */
  readonly area: Area;
  readonly legend: readonly Tile[];
  /** For each cell of the area, in reading order, its place in the legend. */
  readonly ids: Uint16Array | Uint32Array;
  /** The legend that the sheet's author drew for the map. */
  readonly key?: readonly KeyEntry[];
}

export const BLANK_TILE: Tile = { fill: null, value: null };

export function indexIn({ area }: Pick<Tiles, "area">, row: number, column: number): number {
  return (row - area.top) * widthOf(area) + column - area.left;
}

export function tileAt(tiles: Tiles, { row, column }: Spot): Tile {
  return contains(tiles.area, row, column) ? tiles.legend[tiles.ids[indexIn(tiles, row, column)]] : BLANK_TILE;
}

/** The tiles that occur in part of the area. */
export function tilesIn(tiles: Tiles, part: Area): Tile[] {
  const { legend, ids } = tiles;
  const occurs = new Uint8Array(legend.length);
  for (let row = part.top; row <= part.bottom; row++) {
    const last = indexIn(tiles, row, part.right);
    for (let index = indexIn(tiles, row, part.left); index <= last; index++) occurs[ids[index]] = 1;
  }
  return legend.filter((_, id) => occurs[id]);
}

/** The tiles of a map at `area` of a view. They share the view's memory, unless it does not tell them all apart. */
export function tilesOf(
  view: View,
  looks: readonly (Look & Paint)[],
  area: Area,
  wallLines: ReadonlySet<Stroke>,
): Tiles {
  const weightOf = (stroke: Stroke): number =>
    wallLines.has(stroke) ? PEN_WEIGHTS.indexOf(penOf(stroke).weight) + 1 : 0;
  const legend = looks.map(({ fill, value, name, strokes }): Tile => {
    const lines = strokes.map(weightOf);
    return { fill, value, ...(name !== undefined && { name }), ...(lines.some(Boolean) && { lines }) };
  });
  const tiles = { area: grown(view.area, 1), legend, ids: view.ids };
  const isExact = !view.sheet.mayHideFills && legend.every(({ value }) => value !== OTHER_VALUE);
  return isExact ? tiles : toldApart(tiles, view.sheet, grown(area, 1));
}

/** A view lumps rare values together, and does not know what lies under a conditional format. The sheet knows both. */
function toldApart(coarse: Tiles, sheet: Sheet, area: Area): Tiles {
  const merged = new Map<number, CellValue>();
  for (const merge of sheet.merges) {
    const part = overlap(merge, area);
    for (const { row, column } of part ? spotsIn(part) : [])
      merged.set(indexIn({ area }, row, column), sheet.valueAt(merge.top, merge.left));
  }
  const legend: Tile[] = [BLANK_TILE];
  const idsBy = (extra: Pick<Tile, "isCovered">): ((tile: Tile) => (value: CellValue) => number) =>
    remembering((tile: Tile) => remembering((value: CellValue) => legend.push({ ...tile, value, ...extra }) - 1));
  const plainIdOf = idsBy({});
  const coveredIdOf = idsBy({ isCovered: true });
  const ids = new Uint32Array(cellCount(area));
  for (const spot of spotsIn(onSheet(area))) {
    const index = indexIn({ area }, spot.row, spot.column);
    const tile = tileAt(coarse, spot);
    const value = tile.value === OTHER_VALUE ? (merged.get(index) ?? sheet.valueAt(spot.row, spot.column)) : tile.value;
    const idOf = sheet.mayHideFills?.(spot) ? coveredIdOf : plainIdOf;
    ids[index] = idOf(tile)(typeof value === "string" ? value.trim() : value);
  }
  return { area, legend, ids };
}
