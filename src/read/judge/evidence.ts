// All that is known of one area before anything is taken for wall.

import { brightness, isBlack, type Rgb, WHITE } from "../../basics/colors.js";
import { lazily } from "../../basics/remembering.js";
import { patternOf } from "../../map/labels.js";
import type { KeyEntry } from "../../map/tiles.js";
import { cellCount, isWithin, overlap, type Spot } from "../../sheet/address.js";
import { isBorderFlag, isPaper, type Paint, withoutNamed } from "../../sheet/looks.js";
import type { Look } from "../../sheet/view.js";
import { type Mark, marksOf } from "../ends/marks.js";
import { isColoured, type TileKind, tileKindsOf } from "../tiles/kinds.js";
import { type LineKind, lineKindsOf } from "../tiles/lines.js";
import { type KindShape, shapesOf } from "../tiles/shapes.js";
import { entryFor, isKeyTo, legendsOn } from "../tiles/sheet-legend.js";
import { fillsAndValues, type Trait } from "../tiles/traits.js";
import { isWholeList, type Verdict, verdictOnLine, verdictsOnLooks } from "../tiles/walls.js";
import { type Meaning, meaningOf } from "../tiles/words.js";
import { hasBothEnds, isAllElseWall } from "../told.js";
import { sum } from "./model.js";
import type { Plot } from "./plot.js";

/** A kind of tile, with what speaks for or against its being wall. */
export interface SeenKind extends TileKind {
  readonly shape: KindShape;
  /** Of the area's cells. */
  readonly share: number;
  /** It is too common to be an end or a one-off item, and no rule accounts for it. */
  readonly isMain: boolean;
  /** From 0 for paper to 1 for black. */
  readonly darkness: number;
  /** What the value in its cells usually means. */
  readonly meaning?: Meaning;
  /** What the legend's name for it means. */
  readonly namedAs?: Meaning;
  /** The first of its cells that may be an end. */
  readonly mark?: Mark;
  /** Its cells are coloured or boxed, and have labels of their own, as racks and desks do. */
  readonly isLabelled: boolean;
  /** Those labels are of a series, such as. */
  readonly isNumbered: boolean;
  /** An end that the user gave stands on it. */
  readonly isUnderEnd: boolean;
}

export interface Evidence extends Plot {
  /** The legend that the sheet's author drew for the area. */
  readonly key: readonly KeyEntry[];
  /** The view's looks, with the names that the sheet's legend gives them. */
  readonly looks: readonly (Look & Paint)[];
  readonly present: readonly Paint[];
  readonly fills: readonly Trait[];
  readonly values: readonly Trait[];
  readonly marks: readonly Mark[];
  readonly kinds: readonly SeenKind[];
  /** By look id. For a look that the area lacks, it is the number of kinds. */
  readonly kindIds: Uint16Array;
  readonly lines: readonly LineKind[];
  /** How many edges between cells were looked at for lines. */
  readonly edges: number;
  /** For each kind, and then each line: its role, where that is settled. */
  readonly settled: readonly Verdict[];
}

const LEAST_IN_A_SERIES = 6;
/** Of an area's values, the commonest first. */
const MOST_COMPARED = 200;

const isBoxed = ({ strokes }: Look): boolean => strokes.filter(Boolean).length > 2;

export function gather(plot: Plot): Evidence {
  const { view, area, counts, ids, told } = plot;
  const key = keyOf(plot);
  const looks: Evidence["looks"] =
    key.length > 0 ? view.looks.map((look) => ({ ...look, name: entryFor(key, look)?.name })) : view.looks;
  const present = ids.map((id) => looks[id]);
  const plain = withoutNamed(looks, told.ruled, present);
  const traits = fillsAndValues(looks, counts);
  const { fills, values } = plain === looks ? traits : fillsAndValues(plain, counts);
  const marks = marksOf(view, area, { fills, values }, plain);
  const labels = new Map(marks.flatMap(({ id, label }) => (label ? [[id, label]] : [])));
  // A label opens the cell that it is typed in. Where other ends are given, its colour may have the last word.
  const isOpened = (id: number): boolean =>
    labels.has(id) &&
    (told.ends.length < 2 ||
      isPaper(looks[id].fill) ||
      told.ends.some((end) => isWithin(area, end) && view.idAt(end) === id));
  const verdicts = verdictsOnLooks(
    flagsOn(plot),
    looks,
    present,
    isAllElseWall(told) && hasBothEnds(told) ? [] : marks,
  );
  const verdictOn = (id: number): Verdict => verdicts[id] ?? (isOpened(id) ? false : undefined);
  const isRuled = ids.some((id) => isBoxed(looks[id]) && looks[id].value === null);
  // A sign that many cells hold is no rack's label, though a few of those cells may have lines of their own.
  const signs = new Set(traits.values.flatMap((trait) => (trait.ids.some((id) => counts[id] > 3) ? trait.ids : [])));
  const isRack = (id: number): boolean =>
    !isRuled && isBoxed(looks[id]) && isPaper(looks[id].fill) && typeof looks[id].value === "string" && !signs.has(id);
  const apart = (id: number): string =>
    `${verdictOn(id)} ${labels.get(id)?.roles} ${isRack(id)} ${plain[id].value === looks[id].value}`;
  const grouped = tileKindsOf(view.sheet, area, { looks, counts, ...traits, apart });

  const kindIds = new Uint16Array(looks.length).fill(grouped.length);
  for (const [at, kind] of grouped.entries()) for (const id of kind.ids) kindIds[id] = at;
  const shapes = shapesOf(view, area, kindIds, grouped.length);
  const kindsUnder = (spots: readonly Spot[]): Set<number> =>
    new Set(spots.filter((spot) => isWithin(area, spot)).map((spot) => kindIds[view.idAt(spot)]));
  const underEnds = kindsUnder(told.ends);
  const underPlaces = kindsUnder(plot.places.flat());
  const isOfASeries = seriesAmong(traits.values);
  const kinds = grouped.map((kind, at): SeenKind => {
    const { sample, count, content } = kind;
    const isInRule = plain[kind.ids[0]].fill !== sample.fill || plain[kind.ids[0]].value !== sample.value;
    const mark = marks.find(({ id, spot }) => kindIds[id] === at && counts[id] * 2 >= count && isWithin(area, spot));
    const isMain = count > Math.min(2, cellCount(area) / 8) && count > Math.sqrt(cellCount(area)) / 4 && !isInRule;
    const isNumbered = typeof sample.value === "string" && isOfASeries(sample.value);
    const isLabelled = (content === "text" || isNumbered) && (isColoured(kind) || isRack(kind.ids[0]));
    // A place that is named on a rack or a wall is reached from beside it.
    const isStoodOn = !isLabelled && !(isMain && isColoured(kind)) && underPlaces.has(at);
    return {
      ...kind,
      shape: shapes[at],
      share: count / cellCount(area),
      isMain,
      darkness: isPaper(sample.fill) ? 0 : 1 - brightness(sample.fill as Rgb),
      meaning: content === "value" || content === "lines" ? meaningOf(sample.value) : undefined,
      namedAs: meaningOf(sample.name),
      mark,
      isLabelled,
      isNumbered: isLabelled && isNumbered,
      isUnderEnd: underEnds.has(at) || isStoodOn,
    };
  });
  const { lines, edges } = lineKindsOf(view, area);
  const settled = [
    ...kinds.map((kind) => verdictOn(kind.ids[0])),
    ...lines.map(({ stroke }) => verdictOnLine(told.walls, stroke)),
  ];
  return { ...plot, key, looks, present, fills, values, marks, kinds, kindIds, lines, edges, settled };
}

/** Whether a text is one of several that differ only in their numbers or their initials. */
function seriesAmong(values: readonly Trait[]): (text: string) => boolean {
  const patterns = lazily(() =>
    values
      .slice(0, MOST_COMPARED)
      .map(({ sample: { value } }) => (typeof value === "string" ? patternOf(value) : undefined)),
  );
  return (text) => {
    const pattern = /\p{L}/u.test(text) ? patternOf(text) : undefined;
    return pattern !== undefined && patterns().filter((other) => other === pattern).length >= LEAST_IN_A_SERIES;
  };
}

/** Where the user says that borders are the walls, black cells are solid too, unless black is the paper. */
function flagsOn({ told: { walls }, view, ids, counts, area }: Plot): readonly string[] {
  if (!isWholeList(walls.filter(isBorderFlag))) return walls;
  const black = sum(ids.map((id) => (isBlack(view.looks[id].fill ?? WHITE) ? counts[id] : 0)));
  return black < 0.8 * cellCount(area) ? ["black", ...walls] : walls;
}

/** A legend counts if it stands outside the area, and names two of its looks or says what part one plays. */
function keyOf({ view, area, ids, told }: Plot): KeyEntry[] {
  return legendsOn(view.sheet).flatMap((legend) => {
    // A range that was given may well take in the legend.
    if (overlap(legend.area, area) && !(told.range && legend.isPlain)) return [];
    const looks = ids.map((id) => view.looks[id]);
    return isKeyTo(legend.entries, looks) ? legend.entries.map(({ area: _, ...entry }) => entry) : [];
  });
}
