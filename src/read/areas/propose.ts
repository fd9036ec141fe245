// Every rectangle of a sheet that could be a map. It is generous, since the areas are scored afterwards.

import {
  type Area,
  areaAt,
  boxOf,
  cellCount,
  contains,
  grown,
  heightOf,
  isWithin,
  onSheet,
  overlap,
  rangeOf,
  type Spot,
  topLeft,
  union,
  widthOf,
} from "../../sheet/address.js";
import { isPaper } from "../../sheet/looks.js";
import type { Look, Stroke, View } from "../../sheet/view.js";
import { isProse, labelOf } from "../ends/labels.js";
import { isSigned, marksOf, namedSpots } from "../ends/marks.js";
import { legendsOn } from "../tiles/sheet-legend.js";
import { fillsAndValues, traitsOf } from "../tiles/traits.js";
import { edgeCellsOf, isCut, isInk } from "./edges.js";
import { Ink } from "./ink.js";
import { EDGES, isRulerAt, marginAt, peelings } from "./margins.js";
import { nearby, REACH, strokesIn } from "./views.js";

/** The nearest areas that are also tried stretched to reach the ends. */
const MOST_STRETCHED = 12;
/** With more pieces than this, only the wide ones are tried. */
const CROWD = 150;

/** The user gave `givenEnds` by their addresses, and `places` by their labels. */
export function proposeAreas(view: View, whole: Area, givenEnds: readonly Spot[], places: readonly Spot[]): Area[] {
  const wanted = [...givenEnds, ...places.filter((place) => isWithin(whole, place))];
  const counts = view.census(whole);
  const drawn = drawnAreas(view, whole, counts, wanted.length > 0 ? boxOf(wanted) : undefined);
  const reach = wanted.length > 0 ? boxOf(wanted) : markedBox(view, whole, counts);
  if (!reach) return drawn;

  // A bare floor shows no edge, so it reaches at least as far as the ends. Racks have an aisle all round them too.
  const growthOf = (area: Area): number => cellCount(union(area, reach)) / cellCount(area);
  const nearest = drawn
    .filter((area) => growthOf(area) > 1)
    .sort((a, b) => growthOf(a) - growthOf(b))
    .slice(0, MOST_STRETCHED);
  const isTight = (area: Area): boolean => EDGES.every((edge) => marginAt(view, area, edge) === undefined);
  const racks = drawn
    .filter((area) => places.length > 0 && overlap(area, reach) && isTight(area))
    .sort((a, b) => cellCount(b) - cellCount(a))
    .slice(0, MOST_STRETCHED);
  const withAisle = (area: Area): Area => overlap(onSheet(grown(area, 1)), view.area) as Area;
  const hasBareCells = (area: Area): boolean =>
    view.census(area).some((count, id) => count > 0 && !isInk(view.looks[id]));
  const stretched = [...nearest.filter(hasBareCells), ...racks.map(withAisle)].map((area) => union(area, reach));
  // A piece of a drawing that is stretched to the ends would only be a cutting from the whole.
  const cutsNothing = (area: Area): boolean =>
    !edgeCellsOf(view, area)
      .flat()
      .some((cell) => isCut(view, cell));
  const isInPlay = (area: Area): boolean =>
    givenEnds.length === 0 || nearest.includes(area) || givenEnds.some((end) => isWithin(grown(area, 1), end));
  return distinct([...drawn.filter(isInPlay), ...distinct(stretched).filter(cutsNothing)]);
}

/** What is left when the sheet is cut along bare rows and columns, and legends, rulers and titles are taken off. */
function drawnAreas(view: View, whole: Area, counts: Uint32Array, ends: Area | undefined): Area[] {
  const ink = new Ink(view);
  const clusters = ink.cut(whole, REACH);
  const together = clusters.length > 1 ? piecesOf(view, clusters.reduce(union), false) : [];
  const pieces = [...together, ...clusters.flatMap((cluster) => piecesOf(view, cluster, true))];
  const found = distinct([...pieces, ...openFields(view, counts, ink.cut(whole), ends)]);
  const besideLegends = found
    .flatMap((area) => withoutLegend(view, area) ?? [])
    .map((area) => ink.cut(area))
    .flatMap((parts) => (parts.length > 0 ? [parts.reduce(union), parts[0]] : []));
  const peeled = distinct([...found, ...besideLegends]).flatMap((piece) => [piece, ...peeledFrom(view, ink, piece)]);
  const isBothEnds = (area: Area): boolean => labelOf(view.lookAt(topLeft(area)).value)?.roles.length === 2;
  return distinct(peeled).filter((area) => cellCount(area) > 1 || isBothEnds(area));
}

/** What is left of a piece as each of its margins is taken off, and the parts that it then falls into. */
function peeledFrom(view: View, ink: Ink, piece: Area): Area[] {
  const [, ...steps] = peelings(view, piece, ["caption", "ruler", "heading", "stray"]);
  const parts = steps.map((step) => ink.cut(step));
  // The bare space under a title is no part of the map, but bare rows that a ruler counts may be.
  const isMeasured = (step: Area): boolean => EDGES.some((edge) => isRulerAt(view, step, edge, -1));
  const trimmed = steps.map((step, at) =>
    isMeasured(step) || parts[at].length === 0 ? step : parts[at].reduce(union),
  );
  return [...trimmed, ...(parts.at(-1) ?? [])];
}

/** The box round each sort of ink in a drawing, and `withParts`, the parts that each falls into. */
function piecesOf(view: View, drawing: Area, withParts: boolean): Area[] {
  return inksOf(view.part(nearby(view, drawing)), drawing).flatMap((ink, rank) => {
    const parts = ink.cut(drawing);
    if (parts.length < 2) return parts;
    if (!withParts) return parts.reduce(union);
    // A crowd of narrow parts is the racks or the arrows of one plan, above all when nothing bare lies between them.
    const isWide = (part: Area): boolean => Math.min(heightOf(part), widthOf(part)) >= (rank === 0 ? 3 : 5);
    const uncrowded = (all: Area[]): Area[] => (all.length > CROWD ? all.filter(isWide) : all);
    return [parts.reduce(union), ...uncrowded(parts), ...uncrowded(ink.cut(drawing, 2)), ...inLine(uncrowded(parts))];
  });
}

/** The largest part of an area that lies to one side of a legend within it. */
function withoutLegend({ sheet }: View, area: Area): Area | undefined {
  const legend = legendsOn(sheet).find(({ isPlain, area: place }) => isPlain && overlap(place, area))?.area;
  if (!legend) return undefined;
  const sides = [
    { ...area, right: legend.left - 1 },
    { ...area, left: legend.right + 1 },
    { ...area, bottom: legend.top - 1 },
    { ...area, top: legend.bottom + 1 },
  ];
  return sides.filter((side) => widthOf(side) > 0 && heightOf(side) > 0).sort((a, b) => cellCount(b) - cellCount(a))[0];
}

/** Obstacles on a bare floor are many parts: all but the legends and tables, or those that lie between the ends. */
function openFields(view: View, counts: Uint32Array, all: readonly Area[], ends: Area | undefined): Area[] {
  if (all.length < 2) return [];
  const words = view.find(all.reduce(union), ({ value }, id) => counts[id] < 3 && isProse(value)).slice(0, CROWD);
  const parts = all.filter((part) => !words.some(({ row, column }) => contains(part, row, column)));
  const between = parts.filter((part) => ends && overlap(part, ends));
  return [parts, between].flatMap((group) => (group.length > 1 ? group.reduce(union) : []));
}

function markedBox(view: View, whole: Area, counts: Uint32Array): Area | undefined {
  const marks = marksOf(view, whole, fillsAndValues(view.looks, counts));
  const named = namedSpots(view).filter(({ row, column }) => contains(whole, row, column));
  const [signed, any] = [marks.filter(isSigned), marks].map((someMarks) => someMarks.map(({ spot }) => spot));
  const pair = [named, signed, any].find(({ length }) => length === 2);
  return pair && union(areaAt(pair[0]), areaAt(pair[1]));
}

function distinct(areas: readonly Area[]): Area[] {
  return [...new Map(areas.map((area) => [rangeOf(area), area])).values()];
}

/** A tunnel or a straight corridor leaves a bare band right across a maze, so parts in line are joined, up to three. */
function inLine(parts: readonly Area[]): Area[] {
  const runs = parts.flatMap((_, at) => [2, 3].map((count) => parts.slice(at, at + count)));
  const isInLine = (run: Area[]): boolean =>
    [heightOf, widthOf].some((along) => run.every((part) => along(part) === along(run.reduce(union))));
  return runs.filter(isInLine).map((run) => run.reduce(union));
}

/** The ways to tell a drawing from its canvas: by all that is there, by colour, by value and by line. */
function inksOf(view: View, drawing: Area): Ink[] {
  const counts = view.census(drawing);
  const commonest = <Key extends "fill" | "value">(key: Key, isBare: (shown: Look[Key]) => boolean): Look[Key][] =>
    traitsOf(view.looks, counts, (look) => look[key])
      .flatMap(({ sample, count }) => (count > 2 && !isBare(sample[key]) ? [sample[key]] : []))
      .slice(0, 2);
  const colors = commonest("fill", isPaper);
  const values = commonest("value", (value) => value === null);
  const strokes = strokesIn(view, drawing);
  const isHeavy = (stroke: Stroke): boolean => stroke > strokes[0];
  const tests: [isInk: (look: Look) => unknown, isLine?: (stroke: Stroke) => boolean][] = [
    [() => true, Boolean],
    [({ fill, value }) => value !== null || !isPaper(fill), isHeavy],
    [({ fill }) => fill !== null],
    [({ fill }) => !isPaper(fill)],
    [({ fill }) => !isPaper(fill) && fill !== colors[0]],
    [({ fill }) => fill === colors[0]],
    [({ fill, value }) => colors.includes(fill) || labelOf(value)],
    [({ value }) => value !== null],
    [({ value }) => value !== null && values.includes(value)],
    [({ value }) => value === values[0] || labelOf(value)],
    [() => false, Boolean],
    [() => false, isHeavy],
  ];
  const inks = tests.flatMap(([isInk, isLine = () => false], rank) => {
    const isDrawn = (look: Look): boolean => look.isDrawn && !!isInk(look);
    const drawn = view.looks.map((look, id) => (isDrawn(look) ? counts[id] : 0));
    const isWorthCutting = rank === 0 || drawn.reduce((a, b) => a + b) > 2 || strokes.some(isLine);
    return isWorthCutting
      ? [[`${drawn.map(Math.sign).join("")} ${strokes.map(isLine)}`, () => new Ink(view, isDrawn, isLine)] as const]
      : [];
  });
  return Array.from(new Map(inks).values(), (make) => make());
}
