// Groups the looks of an area into kinds of tile, as a person does.

import { type Area, cellCount, encloses } from "../../sheet/address.js";
import { waysOf } from "../../sheet/arrows.js";
import { CLASSES, isPaper, type Paint, valueKey } from "../../sheet/looks.js";
import type { Sheet } from "../../sheet/sheet.js";
import { OTHER_VALUE } from "../../sheet/view.js";
import { sum } from "../judge/model.js";
import { type Trait, traitsOf } from "./traits.js";

/** What the cells of a kind hold: nothing, all the same value, or values of one sort that differ from cell to cell. */
export type Content =
  "blank" | "value" | "items" | "numbers" | "large numbers" | "negative numbers" | "text" | "lines" | "arrows";

/** The cells that a person would call the same thing. */
export interface TileKind extends Trait {
  /** The same number for the kinds that have the same fill. */
  readonly shade: number;
  readonly content: Content;
}

/** With more different values than this, they are mostly data, such as distances, and not the codes of tiles. */
const MOST_CODES = 9;
/** With more values than this that only one cell holds, they are labels or data, and not one-off items. */
const MOST_ITEMS = 5;
/** Among data, a value is a code if this many times more cells hold it than hold the usual value. */
const STANDS_OUT = 4;
/** It must also be in this share of the cells. */
const LEAST_SHARE_OF_A_CODE = 0.06;
/** Numbers are of two kinds if the widest gap between them is this many times the usual one, and this share of their range. */
const WIDE_GAP = { times: 5, share: 0.15 };

interface Grouping extends Record<"fills" | "values", readonly Trait[]> {
  readonly looks: readonly Paint[];
  readonly counts: Uint32Array;
  /** Looks with different results are never of one kind. */
  apart(id: number): string;
}

export const isColoured = ({ sample }: TileKind): boolean => !isPaper(sample.fill);

/** The commonest first. */
export function tileKindsOf(sheet: Sheet, area: Area, { looks, counts, fills, values, apart }: Grouping): TileKind[] {
  const contents = contentsOf(values, holdersOf(sheet, area, values), looks.length);
  const shades = new Uint16Array(looks.length);
  for (const [shade, { ids }] of fills.entries()) for (const id of ids) shades[id] = shade;
  const keyOf = (look: Paint, id: number): string => {
    // What is written here and there on a colour does not make it another kind.
    const isScribble =
      !isPaper(look.fill) && !["value", "large numbers", "negative numbers", "lines"].includes(contents[id]);
    const isOneValue = contents[id] === "value" || contents[id] === "items";
    const content = isScribble ? "blank" : isOneValue ? `=${valueKey(look.value)}` : contents[id];
    return `${shades[id]} ${content} ${look.name} ${apart(id)}`;
  };
  return traitsOf(looks, counts, keyOf).map((kind) => ({
    ...kind,
    shade: shades[kind.ids[0]],
    content: contentOf(kind, contents, looks, counts),
  }));
}

/** That of most of its cells. */
function contentOf(
  { ids, sample }: Trait,
  contents: readonly Content[],
  looks: readonly Paint[],
  counts: Uint32Array,
): Content {
  if (ids.every((id) => valueKey(looks[id].value) === valueKey(sample.value)))
    return sample.value === null ? "blank" : sample.value === OTHER_VALUE ? "text" : "value";
  const cells = new Map<Content, number>();
  for (const id of ids) cells.set(contents[id], (cells.get(contents[id]) ?? 0) + counts[id]);
  return [...cells].reduce((most, next) => (next[1] > most[1] ? next : most))[0];
}

/** For each value, how many cells hold it, with a merged cell counted once. */
function holdersOf(sheet: Sheet, area: Area, values: readonly Trait[]): number[] {
  const hidden = new Map<string, number>();
  for (const merge of sheet.merges) {
    if (!encloses(area, merge)) continue;
    const key = valueKey(sheet.valueAt(merge.top, merge.left)).trim();
    hidden.set(key, (hidden.get(key) ?? 0) + cellCount(merge) - 1);
  }
  return values.map(({ sample, count }) => count - (hidden.get(valueKey(sample.value)) ?? 0));
}

/** By look id. */
function contentsOf(values: readonly Trait[], holders: readonly number[], lookCount: number): Content[] {
  const written = holders.filter((_, at) => values[at].sample.value !== null).sort((a, b) => a - b);
  const items = written.filter((count) => count === 1).length;
  const isData = written.length - items > MOST_CODES || items > MOST_CODES;
  const leastForCode = isData
    ? Math.max(STANDS_OUT * written[written.length >> 1], LEAST_SHARE_OF_A_CODE * sum(written))
    : items > MOST_ITEMS
      ? 2
      : 1;
  const isCode = (at: number): boolean => holders[at] >= leastForCode && values[at].sample.value !== OTHER_VALUE;
  const numbers = values.flatMap(({ sample: { value } }) => (typeof value === "number" && value >= 0 ? value : []));
  const large = isData ? leastLarge(numbers) : Number.POSITIVE_INFINITY;
  const hasPositives = isData && numbers.length > 0;

  // A dash or a plus that fills much of the area may be the floor. Otherwise it is a piece of a line drawing.
  const cells = sum(values.map(({ count }) => count));
  const hasBars = values.some(({ sample }) => sample.value === "|");
  const areLines =
    hasBars || !values.some(({ sample, count }) => /^[+-]$/.test(String(sample.value)) && count > cells / 4);
  const isLine = (sample: Paint): boolean =>
    typeof sample.value === "string" &&
    !!CLASSES.get("lines")?.has(sample) &&
    (areLines || !/^[+-]+$/.test(sample.value));

  const contents = new Array<Content>(lookCount);
  for (const [at, { sample, ids }] of values.entries()) {
    const { value } = sample;
    let content: Content = "text";
    if (value === null) content = "blank";
    else if (isLine(sample)) content = "lines";
    else if (waysOf(value) !== 0) content = "arrows";
    else if (isCode(at)) content = holders[at] > 2 ? "value" : "items";
    else if (typeof value === "number")
      content = value < 0 && hasPositives ? "negative numbers" : value >= large ? "large numbers" : "numbers";
    for (const id of ids) contents[id] = content;
  }
  return contents;
}

/** The least of the numbers that lie far above the rest, or infinity. */
function leastLarge(numbers: number[]): number {
  numbers.sort((a, b) => a - b);
  const gaps = numbers.slice(1).map((number, at) => number - numbers[at]);
  const ranked = gaps.toSorted((a, b) => b - a);
  const [widest] = ranked;
  const isWide = widest > WIDE_GAP.times * ranked[ranked.length >> 1] && widest > WIDE_GAP.share * sum(gaps);
  return isWide ? numbers[gaps.indexOf(widest) + 1] : Number.POSITIVE_INFINITY;
}
