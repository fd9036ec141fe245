// What the places that a user names say about a floor plan, which need not look like a maze at all.
import { labelKey } from "../map/labels.js";
import { BLOCK, FLOOR } from "../maze/maze.js";
import type { Area, Spot } from "../sheet/address.js";
import {
  areaAt,
  cellCount,
  contains,
  encloses,
  groupsOf,
  grown,
  heightOf,
  onSheet,
  overlap,
  rangeOf,
  union,
} from "../sheet/address.js";
import { isPaper } from "../sheet/looks.js";
import { type Look, OTHER_VALUE, type View } from "../sheet/view.js";
import { distinct } from "./areas.js";
import type { Hypothesis, Named } from "./measure.js";
import { kindAt, mazeOf } from "./plan.js";

export interface FloorPlan {
  readonly racks: readonly Spot[];
  /** The other places that were named. */
  readonly places: readonly Spot[];
  /** All of those, with a way round them. It is the area of a plan that has no outer wall. */
  readonly box: Area;
  /** Places were named, but no rack is among them, so the racks may be a table beside a maze. */
  readonly isGuess: boolean;
}

/** Fewer different labels than this make no floor plan. */
const LEAST_RACKS = 4;
/** In cells. A text that more cells hold is no label. */
const LARGEST_RACK = 60;
/** In cells: how near another group of racks must be to belong to the same plan. */
const NEXT_ZONE = 4;
/** In cells: how far from the racks a named place may be. */
const FARTHEST_PLACE = 30;
/** A larger area is not searched for racks. */
const MOST_CELLS = 2_000_000;

/** The least score of the best reading that racks bear out. */
const SURE_PLAN = 12;
/** The same where the racks are only guessed. */
const GUESSED_PLAN = 5;

/** Racks are labelled cells in one fill, or each in a box, that stand in several blocks. */
export function floorPlanIn(view: View, whole: Area, { names, lists = [] }: Named): FloorPlan | undefined {
  if (cellCount(whole) > MOST_CELLS) return undefined;
  const { sheet, looks } = view;
  const listed = lists.filter((list) => labelKey(list.sheet ?? sheet.name) === labelKey(sheet.name));
  const isOnPlan = ({ row, column }: Spot): boolean => !listed.some(({ area }) => contains(area, row, column));
  const counts = view.census(whole);
  const wanted = new Set(names.map(labelKey));
  const nameAt = ({ row, column }: Spot): string => labelKey(sheet.valueAt(row, column) ?? "");
  const kindOf = ({ fill, value, strokes }: Look): number | string | undefined =>
    isPaper(fill) ? (value !== null && strokes.filter(Boolean).length > 2 ? "boxed" : undefined) : (fill as number);
  const isLabel = ({ value }: Look, id: number): boolean =>
    value === OTHER_VALUE || (counts[id] < LARGEST_RACK && /[\p{L}\d]/u.test(`${value ?? ""}`));
  const labelled = view.find(whole, isLabel).filter(isOnPlan);
  const byKind = new Map<ReturnType<typeof kindOf>, Spot[]>();
  for (const spot of labelled) {
    const kind = kindOf(view.lookAt(spot));
    if (!byKind.get(kind)?.push(spot)) byKind.set(kind, [spot]);
  }
  const isRuled = looks.some(
    ({ value, strokes }, id) => value === null && strokes.every(Boolean) && counts[id] > labelled.length / 2,
  );
  const kinds = [...byKind].filter(([kind, spots]) => {
    const cells = looks.reduce((sum, look, id) => sum + (kindOf(look) === kind ? counts[id] : 0), 0);
    const isVaried = new Set(spots.map(nameAt)).size >= LEAST_RACKS && 2 * spots.length > cells;
    return kind !== undefined && isVaried && !(kind === "boxed" && isRuled);
  });
  const isNamed = (spots: readonly Spot[]): boolean => spots.some((spot) => wanted.has(nameAt(spot)));
  const isAnyNamed = kinds.some(([, spots]) => isNamed(spots));
  // A heading of a table is one row of labelled cells in one fill, where a zone of racks is more, or is named.
  const isZone = (spots: readonly Spot[]): boolean => (isAnyNamed ? isNamed(spots) : heightOf(boxOf(spots)) > 1);
  const named = kinds.flatMap(([, spots]) => (isZone(spots) ? spots : []));
  const isAmong = (spots: readonly Spot[]): boolean =>
    heightOf(boxOf(spots)) > 1 && !!overlap(boxOf(spots), grown(boxOf(named), NEXT_ZONE));
  const zoned = named.length > 0 ? kinds.flatMap(([, spots]) => (isZone(spots) || isAmong(spots) ? spots : [])) : [];
  const isLegend = (block: readonly Spot[]): boolean =>
    block.length > 1 && !isNamed(block) && new Set(block.map((spot) => view.lookAt(spot).fill)).size === block.length;
  const blocks = groupsOf(zoned).filter((block) => !isLegend(block));
  if (blocks.length < 2) return undefined;
  const racks = blocks.flat();
  const around = boxOf(racks);
  const away = (spot: Spot): number => distanceTo(around, spot);
  const onRacks = new Set(racks.map(nameAt));
  // A legend may name the dock too, but farther off.
  const others = labelled.filter(
    (spot) => wanted.has(nameAt(spot)) && !onRacks.has(nameAt(spot)) && away(spot) <= FARTHEST_PLACE,
  );
  const places = [...new Map(others.sort((a, b) => away(b) - away(a)).map((spot) => [nameAt(spot), spot])).values()];
  const isGuess = wanted.size > 0 && !isAnyNamed;
  if (isGuess && places.length < wanted.size) return undefined;
  const nearby = wanted.size === 0 ? labelled.filter((spot) => away(spot) < NEXT_ZONE) : [];
  const box = [...places, ...nearby].map((spot) => areaAt(spot)).reduce(union, grown(around, 1));
  return { racks, places, isGuess, box: overlap(onSheet(box), view.area) as Area };
}

/** The readings of some areas that a plan bears out. What its racks say is worth a sure lead over "no maze". */
export function plansAmong(
  areas: readonly Area[],
  floorPlan: FloorPlan,
  readingsOf: (area: Area) => Hypothesis[],
): Hypothesis[] {
  const around = boxOf(floorPlan.racks);
  const plans = distinct(areas.filter((area) => encloses(area, around)))
    .flatMap(readingsOf)
    .filter((reading) => fitsPlan(reading, floorPlan));
  const [best] = plans.sort((a, b) => b.score - a.score);
  // A line drawn round what is wall already makes no rival, nor does what lies beyond a closed wall.
  const movesOf = ({ plan }: Hypothesis, area: Area): string => {
    const { grid, open } = mazeOf(plan, area);
    for (const { row, column } of floorPlan.racks) open[grid.cellAt(row - area.top, column - area.left)] = 0;
    return open.join("");
  };
  const repeats = (reading: Hypothesis, other: Hypothesis): boolean =>
    encloses(reading.inside, other.inside) && movesOf(reading, other.inside) === movesOf(other, other.inside);
  const tightest = plans.find((reading) => reading.outline.walled === 1 && repeats(best, reading)) ?? best;
  const lift = Math.max(0, (floorPlan.isGuess ? GUESSED_PLAN : SURE_PLAN) - best?.score);
  return plans
    .filter((reading) => reading === tightest || !repeats(reading, tightest))
    .map((reading) => Object.assign(reading, { score: (reading === tightest ? best : reading).score + lift }));
}

/** Whether a reading has a wall all round, and holds several of the places that were named. */
export function isNamedPlan({ corrections, evidence, outline }: Hypothesis): boolean {
  const names = new Set(corrections.named?.names.map(labelKey));
  return outline.walled > 0.9 && evidence.present.filter(({ value }) => names.has(labelKey(value))).length > 2;
}

const boxOf = (spots: readonly Spot[]): Area => spots.map((spot) => areaAt(spot)).reduce(union);

/** Whether a reading has no way through any rack, holds every place, and stops at a wall or else just beyond them. */
function fitsPlan(hypothesis: Hypothesis, { racks, places, box, isGuess }: FloorPlan): boolean {
  const { plan, inside, outline, sides, corrections } = hypothesis;
  const { view } = hypothesis.evidence;
  const isBoxed = (spot: Spot): boolean =>
    view.lookAt(spot).strokes.some((stroke) => hypothesis.walls.isWallLine?.(stroke));
  const isShut = (spot: Spot): boolean =>
    kindAt(plan, spot) === BLOCK || (kindAt(plan, spot) === FLOOR && isBoxed(spot));
  const isReached = (spot: Spot): boolean =>
    distanceTo(inside, spot) < 2 && (kindAt(plan, spot) !== BLOCK || !isPaper(view.lookAt(spot).fill));
  const isBounded = outline.walled > 0.85 || sides.every(({ outlined }) => outlined > 0.8);
  const isWhole = isBounded || [box, corrections.range ?? box].some((area) => rangeOf(area) === rangeOf(inside));
  const standsClear = encloses(grown(inside, -1), boxOf(racks)) && sides.every(({ wall, ink }) => wall + ink === 0);
  return isWhole && (standsClear || !isGuess) && racks.every(isShut) && places.every(isReached);
}

function distanceTo({ top, left, bottom, right }: Area, { row, column }: Spot): number {
  return Math.max(0, top - row, row - bottom) + Math.max(0, left - column, column - right);
}
