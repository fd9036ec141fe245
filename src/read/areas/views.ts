import { checkCellCount } from "../../basics/limits.js";
import type { Area } from "../../sheet/address.js";
import {
  cellCount,
  encloses,
  grown,
  heightOf,
  isLoose,
  onSheet,
  overlap,
  union,
  widthOf,
} from "../../sheet/address.js";
import type { Sheet } from "../../sheet/sheet.js";
import type { CellValue } from "../../sheet/style.js";
import { type Stroke, View } from "../../sheet/view.js";
import { labelOf } from "../ends/labels.js";

/** How far from a drawing its labels may be, and how wide a bare band may be within one. */
export const REACH = 3;
/** Stored cells come in tiles, so a used area is up to this much larger than what is drawn in it. */
const TILE_SLACK = 64;
/** A bare floor is not stretched over more cells than this to reach an end. */
const LONGEST_STRETCH = 250_000;

const isTelling = (value: CellValue): boolean => String(value).length < 3 || labelOf(value) !== undefined;

/** Views of what lies in and around `range`, or of everything on a sheet, with one that takes in the box `ends`. */
export function viewsOf(sheet: Sheet, range: Area | undefined, ends?: Area): { view: View; area: Area }[] {
  const used = sheet.usedAreas().flatMap((area) => overlap(area, range ?? area) ?? []);
  const near = used.filter((area) => range || (ends && overlap(grown(area, TILE_SLACK / 2), ends)));
  const joined = range && !isLoose(range) ? range : near.length > 0 ? near.reduce(union, ends ?? near[0]) : undefined;
  const isJoined =
    joined && (range || (cellCount(joined) < LONGEST_STRETCH && !near.some((area) => encloses(area, joined))));
  return (isJoined ? [joined, ...used.filter((area) => !near.includes(area))] : used).map((area) => {
    const subject = sheet.isNameless ? sheet.title : `The drawing on sheet "${sheet.name}"`;
    checkCellCount(heightOf(area) - TILE_SLACK, widthOf(area) - TILE_SLACK, subject);
    return { view: new View(sheet, area === joined ? onSheet(grown(area, REACH)) : area, { isTelling }), area };
  });
}

/** An area with as much of its surroundings as a view has. */
export function nearby(view: View, area: Area): Area {
  return overlap(grown(area, REACH), view.area) as Area;
}

/** The lines in and around an area, from light to heavy. */
export function strokesIn(view: View, area: Area): Stroke[] {
  if (view.looks.every(({ strokes }) => !strokes.some(Boolean))) return [];
  const counts = view.census(grown(area, 1));
  const strokes = new Set(view.looks.flatMap((look, id) => (counts[id] > 0 ? look.strokes : [])));
  return [...strokes].filter(Boolean).sort((a, b) => a - b);
}
