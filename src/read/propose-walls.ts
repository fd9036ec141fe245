import { brightness, hexOf } from "../basics/colors.js";
import { ARROWS, CLASSES, fillLook, isBorderFlag, isPaper, NOT, PRICES, valueLook } from "../sheet/looks.js";
import { type Look, OTHER_VALUE, penOf } from "../sheet/view.js";
import type { Evidence } from "./evidence.js";
import { isSigned } from "./marks.js";
import { QUALITIES } from "./paint.js";
import type { Trait } from "./traits.js";
import { isWallFlag, NO_WALLS, type WallReader, type Walls } from "./walls.js";

/** Every mix of this many of the commonest fills, or values, is tried. */
const MIXED = 4;
/** This many of the commonest are each tried alone. */
const TRIED_ALONE = 7;
/** The commonest values that are searched for one that looks like a wall. */
const MOST_SIGNS = 40;

/** Every way in which an area could have walls, or those that fit what the user said. No two are the same. */
export function proposeWalls(evidence: Evidence, reader: WallReader, asked: readonly string[]): Walls[] {
  const isTold = asked.some(isWallFlag);
  const guesses = isTold ? askedFor(evidence, reader, asked) : ownGuesses(evidence, reader);
  const present = [...evidence.counts.keys()].filter((id) => evidence.counts[id] > 0);
  const distinct = new Map<string, Walls>();
  for (const flags of guesses.sort((a, b) => lengthOf(a) - lengthOf(b))) {
    const read = reader.read(isTold ? flags : [...flags, ...asked]);
    const key = `${present.map((id) => read.blocks[id]).join("")} ${read.isWallLine && evidence.strokes.map(read.isWallLine)}`;
    if (!distinct.has(key)) distinct.set(key, read);
  }
  return [...distinct.values()];
}

/** Of two ways to say the same, naming one or two looks is plainer than naming a class of them. */
function lengthOf(flags: readonly string[]): number {
  return flags.length + (CLASSES.has(flags[0]) && !["blank", "unfilled", "lines"].includes(flags[0]) ? 1.5 : 0);
}

/** A bare "borders" leaves it to us which lines. There is no guess when nothing looks as the user says. */
function askedFor(evidence: Evidence, reader: WallReader, walls: readonly string[]): string[][] {
  const border = walls.find(isBorderFlag);
  const looks = walls.filter((flag) => flag !== border);
  if (border === undefined) return looks.some((look) => look === NO_WALLS || reader.matching(look)) ? [looks] : [];
  return (border.includes(":") ? [border] : lineGuesses(evidence))
    .map((lines) => [lines, ...looks])
    .filter((flags) => evidence.strokes.some(reader.read(flags).isWallLine ?? Boolean));
}

function ownGuesses(evidence: Evidence, reader: WallReader): string[][] {
  const markIds = new Set(evidence.marks.filter(isSigned).map(({ id }) => id));
  const common = (traits: readonly Trait[]): Look[] =>
    traits
      .slice(0, TRIED_ALONE)
      .flatMap(({ sample, ids, count }, rank) =>
        ids.some((id) => !markIds.has(id)) && count > Math.min(2, rank - 2) ? sample : [],
      );
  const fills = common(evidence.fills).map(({ fill }) => fill);
  const colors = fills.filter((fill) => !isPaper(fill));
  const values = common(evidence.values).flatMap(({ value }) => (value === OTHER_VALUE ? [] : [value]));
  const written = values.filter((value) => value !== null).map(valueLook);
  const repeated = common(evidence.values.filter(({ count }) => count > 1)).flatMap(({ value }) =>
    value === null || value === OTHER_VALUE ? [] : valueLook(value),
  );
  const byShade = (some: (number | null)[]): string[] =>
    some.toSorted((a, b) => brightness(a ?? 0) - brightness(b ?? 0)).map(fillLook);
  const unmarked = evidence.fills.filter(({ sample, ids }) => !isPaper(sample.fill) && !markIds.has(ids[0]));
  const darkest = byShade(colors);
  const lightest = byShade(unmarked.map(({ sample }) => sample.fill))
    .map((look) => NOT + look)
    .reverse();
  const commonest = colors.slice(0, 2).map(fillLook);
  const signs = evidence.values.slice(0, MOST_SIGNS).filter(({ sample }) => QUALITIES.wallSign(sample));
  return [
    [NO_WALLS],
    ...(signs.length > 2 ? [signs.map(({ sample }) => valueLook(sample.value))] : []),
    ...mixesOf(fills.map(fillLook), colors.map(fillLook), "coloured"),
    ...mixesOf(values.map(valueLook), written, "nonblank"),
    ...[2, 3].map((count) => darkest.slice(0, count)).filter(({ length }) => length > 1),
    ...[1, 2, 3].flatMap((count) =>
      lightest.length > MIXED + count ? [["coloured", ...lightest.slice(0, count)]] : [],
    ),
    ...[...CLASSES.keys()]
      .filter((name) => name !== ARROWS && name !== PRICES && reader.matching(name))
      .map((name) => [name]),
    ...commonest.flatMap((fill) => repeated.slice(0, 2).map((value) => [fill, value])),
    ...lineGuesses(evidence).flatMap((lines) => [
      [lines],
      [lines, `${NOT}black`],
      ...commonest.map((fill) => [lines, fill]),
    ]),
  ].filter(([look]) => fills.length > 1 || look !== "unfilled");
}

/** Some of the commonest looks; or, where many are `marked`, `all` of those but for a few. */
function mixesOf(looks: readonly string[], marked: readonly string[], all: string): string[][] {
  const subsets = (some: readonly string[]): string[][] =>
    Array.from({ length: 2 ** some.length - 1 }, (_, set) => some.filter((_look, bit) => ((set + 1) >> bit) & 1));
  const exceptions = subsets(marked.length >= MIXED ? marked.slice(0, MIXED - 1).map((look) => NOT + look) : []);
  return [
    ...subsets(looks.slice(0, MIXED)),
    ...looks.slice(MIXED).map((look) => [look]),
    ...exceptions.map((exception) => [all, ...exception]),
  ];
}

/** Every line; each weight with those heavier; and each colour. */
function lineGuesses({ strokes }: Evidence): string[] {
  const pens = strokes.map(penOf).reverse();
  const colors = [...new Set(pens.map(({ color }) => hexOf(color)))].slice(0, MIXED);
  const kinds = [...new Set(pens.map(({ weight }) => weight)), ...colors];
  return strokes.length > 0 ? ["all", ...kinds].map((kind) => `borders:${kind}`) : [];
}
