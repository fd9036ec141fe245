import {
  type Area,
  areaAt,
  cellCount,
  contains,
  heightOf,
  overlap,
  rangeOf,
  topLeft,
  union,
  widthOf,
} from "../sheet/address.js";
import { isPaper } from "../sheet/looks.js";
import type { Look, Stroke, View } from "../sheet/view.js";
import { Ink } from "./ink.js";
import { isProse, labelOf } from "./labels.js";
import { peelings } from "./margins.js";
import { isSigned, marksOf, namedSpots } from "./marks.js";
import { fillsAndValues, traitsOf } from "./traits.js";
import { nearby, REACH, strokesIn } from "./views.js";

/** The nearest areas that are also tried stretched to reach the given ends. */
const MOST_STRETCHED = 12;
/** With more pieces than this, only the wide ones are tried. */
const CROWD = 150;

/** Every rectangle that could be a maze, generously. `ends` is the box round the ends that the user gave. */
export function proposeAreas(view: View, whole: Area, ends: Area | undefined): Area[] {
  const ink = new Ink(view);
  const counts = view.census(whole);
  const clusters = ink.cut(whole, REACH);
  const pieces = [...(clusters.length > 1 ? [clusters.reduce(union)] : []), ...clusters].flatMap((drawing) =>
    inksOf(view.part(nearby(view, drawing)), drawing).flatMap((inkKind, rank) => {
      const parts = inkKind.cut(drawing);
      if (parts.length < 2) return parts;
      // A crowd of narrow parts is the racks or the arrows of one plan, above all when nothing bare lies between them.
      const isWide = (part: Area): boolean => Math.min(heightOf(part), widthOf(part)) >= (rank === 0 ? 3 : 5);
      const [near, far] = [parts, inkKind.cut(drawing, 2)].map((all) =>
        all.length > CROWD ? all.filter(isWide) : all,
      );
      // Far-flung parts are proposed by their own clusters.
      return [parts.reduce(union), ...(clusters.includes(drawing) ? [...near, ...far, ...inLine(near)] : [])];
    }),
  );
  const peeled = distinct([...pieces, ...openFields(view, counts, ink.cut(whole), ends)]).flatMap((piece) => {
    const steps = peelings(view, piece, ["caption", "ruler", "heading", "stray"]);
    return steps.length > 1 ? [...steps, ...ink.cut(steps[steps.length - 1])] : steps;
  });
  const isBothEnds = (area: Area): boolean => labelOf(view.lookAt(topLeft(area)).value)?.roles.length === 2;
  const areas = distinct(peeled).filter((area) => cellCount(area) > 1 || isBothEnds(area));
  // A bare floor shows no edge, so it reaches at least as far as the ends.
  const reach = ends ?? markedBox(view, whole, counts);
  const growthOf = (area: Area): number => cellCount(union(area, reach ?? area)) / cellCount(area);
  const nearest = areas.filter((area) => growthOf(area) > 1).sort((a, b) => growthOf(a) - growthOf(b));
  return distinct([...areas, ...nearest.slice(0, MOST_STRETCHED).map((area) => union(area, reach ?? area))]);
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
  const { marks } = marksOf(view, whole, fillsAndValues(view.looks, counts));
  const named = namedSpots(view).filter(({ row, column }) => contains(whole, row, column));
  const [signed, any] = [marks.filter(isSigned), marks].map((someMarks) => someMarks.map(({ spot }) => spot));
  const pair = [named, signed, any].find(({ length }) => length === 2);
  return pair && union(areaAt(pair[0]), areaAt(pair[1]));
}

export function distinct(areas: readonly Area[]): Area[] {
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
