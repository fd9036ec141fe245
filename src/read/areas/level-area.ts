// Where a level lies when nothing need be guessed. A level may look like no maze at all.

import { type Area, encloses, overlap, spotsIn, union } from "../../sheet/address.js";
import { LEVEL_NAME } from "../../sheet/edits.js";
import { isPaper, wholeIn } from "../../sheet/looks.js";
import type { Sheet } from "../../sheet/sheet.js";
import { View } from "../../sheet/view.js";
import { paintOn } from "../tiles/legend-codes.js";
import { legendsOn } from "../tiles/sheet-legend.js";
import { Ink } from "./ink.js";
import { EDGES, lineAt, peelings } from "./margins.js";

/** A level that we drew has a defined name. It takes in whatever has since been painted next to it. */
export function namedLevel(sheet: Sheet): Area | undefined {
  let area = sheet.names.find(({ name }) => name.startsWith(LEVEL_NAME))?.area;
  area &&= overlap(area, sheet.extent);
  const hasTile = (line: Area): boolean =>
    encloses(sheet.extent, line) &&
    !legendsOn(sheet).some((legend) => overlap(legend.area, line)) &&
    [...spotsIn(line)].some(({ row, column }) => {
      const { fill, value } = paintOn(sheet, row, column);
      return !isPaper(fill) || wholeIn(value) !== undefined;
    });
  while (area) {
    const inner = area;
    const line = EDGES.map((edge) => lineAt(inner, edge, -1)).find(hasTile);
    if (!line) break;
    area = union(area, line);
  }
  return area;
}

/** A text that holds nothing but a rectangle of whole numbers is all level, but for its row and column numbers. */
export function gridOfCodes(sheet: Sheet): Area | undefined {
  const { extent, values } = sheet;
  if (!sheet.isNameless || sheet.declared || !values.slice(1).every(Number.isSafeInteger)) return undefined;
  const view = new View(sheet, extent);
  const [area, ...others] = new Ink(view).cut(extent);
  if (!area || others.length > 0) return undefined;
  const grid = peelings(view, area, ["ruler"]).at(-1) as Area;
  return view.census(grid).some((count, id) => count > 0 && view.looks[id].value === null) ? undefined : grid;
}
