// Names kinds of tile and of border, both in words and as the looks that the `wall` option takes. The options that a
// remedy offers are read by the same code as a user's, so they give just the cells that it speaks of.

import { colorFamily } from "../../basics/color-names.js";
import { hexOf, isBlack, type Rgb, WHITE } from "../../basics/colors.js";
import { listed } from "../../basics/words.js";
import {
  CLASSES,
  EVERYTHING,
  fillLook,
  fillName,
  isPaper,
  isSameFill,
  NOT,
  type Paint,
  tryLook,
  valueKey,
  valueLook,
  valueName,
} from "../../sheet/looks.js";
import { penOf, type Stroke } from "../../sheet/view.js";
import type { Choice } from "../judge/choices.js";
import { isBare } from "../judge/custom.js";
import type { Evidence, SeenKind } from "../judge/evidence.js";
import type { TileKind } from "./kinds.js";
import { CORNERS, NO_WALLS, verdictOnLine } from "./walls.js";

export interface Naming {
  readonly look: string;
  /** Each is present if the name goes by it: "black", and '"#"' or "numbers". */
  readonly fill?: string;
  readonly value?: string;
}

/** More kinds than this are named by a class, such as "coloured", if one fits. */
const MOST_LISTED = 3;
const BROAD_CLASSES = ["coloured", "dark", "numbers", "text", "nonblank"];
const CLASS_WORDS: Record<string, string> = {
  text: "text",
  lines: "a line character",
  arrows: "an arrow",
  numbers: "a number",
  nonblank: "anything",
};

function byFill({ looks }: Evidence, { ids }: TileKind): Naming {
  const fills: Paint["fill"][] = [];
  for (const id of ids) if (!fills.some((fill) => isSameFill(fill, looks[id].fill))) fills.push(looks[id].fill);
  return {
    look: fills.map(fillLook).join(" or "),
    fill: fills.length > 1 ? colorFamily(fills[0] as Rgb) : fillName(fills[0]),
  };
}

function byValue({ looks }: Evidence, { content, sample, ids }: TileKind): Naming {
  const values = ids.map((id) => looks[id].value);
  if (content === "value") return { look: valueLook(sample.value), value: valueName(sample.value) };
  if (values.every((value) => value === null)) return { look: "blank", value: "nothing" };
  if (content === "negative numbers") return { look: "<0", value: "a negative number" };
  if (content === "large numbers") return atLeast(Math.min(...values.map(Number)));
  const look =
    [content, "numbers", "text"].find((name) => ids.every((id) => CLASSES.get(name)?.has(looks[id]))) ?? "nonblank";
  return { look, value: CLASS_WORDS[look] };
}

const atLeast = (least: number): Naming => ({ look: `>=${least}`, value: `${least} or more` });

/** The ids of the area's looks that a look matches. */
function idsMatching({ ids, looks, present }: Evidence, look: string): number[] {
  const test = tryLook(look, present);
  return test ? ids.filter((id) => test(looks[id])) : [];
}

/** The plainest name that fits all of a kind, and no look that `isOther`. */
function namingOf(evidence: Evidence, kind: TileKind, isOther: (id: number) => boolean): Naming {
  const fill = byFill(evidence, kind);
  const value = byValue(evidence, kind);
  const withTerm = ({ look }: Naming, term: string): string =>
    look
      .split(" or ")
      .map((choice) => `${choice} and ${term}`)
      .join(" or ");
  const both = { ...fill, ...value, look: withTerm(fill, value.look) };
  const isWritten = kind.ids.every((id) => evidence.looks[id].value !== null);
  const choices = isPaper(kind.sample.fill) && isWritten ? [value, fill, both] : [fill, value, both];
  const fitting = choices.find(({ look }) => {
    const matched = new Set(idsMatching(evidence, look));
    return kind.ids.every((id) => matched.has(id)) && ![...matched].some(isOther);
  });
  if (fitting) return fitting;
  const broad = isPaper(kind.sample.fill) && isWritten ? (evidence.fills.length > 1 ? both : value) : fill;
  const own = new Set(kind.ids.map((id) => valueKey(evidence.looks[id].value)));
  const others = idsMatching(evidence, broad.look)
    .filter(isOther)
    .map((id) => evidence.looks[id].value);
  const left = new Set(others.filter((other) => !own.has(valueKey(other))).map((other) => `not ${valueLook(other)}`));
  if (isWritten && own.size <= left.size) {
    const values = [...new Set(kind.ids.map((id) => evidence.looks[id].value))];
    return {
      look: values.map(valueLook).join(" or "),
      value: values.length > MOST_LISTED ? `${valueName(values[0])} and the like` : listed(values.map(valueName), "or"),
    };
  }
  return { ...broad, look: left.size > 0 ? withTerm(broad, [...left].join(" and ")) : broad.look };
}

/** A name for one kind alone. A label for an end may stand on its fill. */
export function nameOfKind(evidence: Evidence, kind: SeenKind): Naming {
  const { kinds, kindIds } = evidence;
  return namingOf(
    evidence,
    kind,
    (id) => kinds[kindIds[id]] !== kind && (!!kind.mark?.label || !kinds[kindIds[id]].mark?.label),
  );
}

/** Few names that together fit some kinds, and no others. */
export function namesOfKinds(evidence: Evidence, wanted: readonly SeenKind[]): Naming[] {
  const { kinds, kindIds } = evidence;
  const isOther = (id: number): boolean => !wanted.includes(kinds[kindIds[id]]) && !kinds[kindIds[id]].mark?.label;
  const namings: Naming[] = [];
  let left = wanted;
  const take = (naming: Naming): void => {
    const matched = new Set(idsMatching(evidence, naming.look));
    namings.push(naming);
    left = left.filter(({ ids }) => !ids.every((id) => matched.has(id)));
  };
  const numbers = wanted.flatMap(({ sample: { value } }) => (typeof value === "number" ? value : []));
  const classes = BROAD_CLASSES.map(
    (look): Naming => (look in CLASS_WORDS ? { look, value: CLASS_WORDS[look] } : { look, fill: look }),
  );
  for (const naming of wanted.length > MOST_LISTED ? [...classes, atLeast(Math.min(...numbers))] : []) {
    const matched = idsMatching(evidence, naming.look);
    const fits = left.filter(({ ids }) => matched.includes(ids[0]));
    const isWorthIt = new Set(fits.map((kind) => (naming.fill ? kind.shade : kind))).size > MOST_LISTED;
    if (isWorthIt && !matched.some(isOther)) take(naming);
  }
  for (const kind of wanted) if (left.includes(kind)) take(namingOf(evidence, kind, isOther));
  return namings;
}

/** "black or grey cells and cells holding 1". */
export function cellWords(namings: readonly Naming[]): string[] {
  const fills = namings.flatMap(({ fill, value }) => (value ? [] : (fill ?? [])));
  const values = namings.flatMap(({ fill, value }) => (fill || value === "nothing" ? [] : (value ?? [])));
  const isBlank = namings.some(({ look }) => look === "blank");
  return [
    ...(fills.length > 0 ? [`${listed(fills, "or", 4)} cells`] : []),
    ...(isBlank ? ["blank cells"] : []),
    ...(values.length > 0 ? [`cells holding ${listed(values, "or")}`] : []),
    ...namings.flatMap(({ fill, value }) => (fill && value ? `${fill} cells holding ${value}` : [])),
  ];
}

/** Few names that together fit some of an area's lines, and no others. */
export function namesOfLines({ lines }: Evidence, wanted: readonly Stroke[]): { look: string; words: string }[] {
  const namings: { look: string; words: string }[] = [];
  const fitting = (look: string): Stroke[] =>
    lines.flatMap(({ stroke }) => (verdictOnLine([look], stroke) ? stroke : []));
  for (const stroke of wanted.toSorted((a, b) => a - b)) {
    if (namings.some(({ look }) => fitting(look).includes(stroke))) continue;
    const { weight, color } = penOf(stroke);
    const weights = new Set(fitting(`borders:${weight}`).map((each) => penOf(each).weight));
    const exact = { look: `borders:only:${weight}:${hexOf(color)}`, words: `${weight} ${colorFamily(color)} borders` };
    const choices = [
      { look: "borders:all", words: "borders" },
      { look: `borders:${weight}`, words: `${listed([...weights], "or")} borders` },
      { look: `borders:${hexOf(color)}`, words: `${colorFamily(color)} borders` },
      { look: `borders:only:${weight}`, words: `${weight} borders` },
    ];
    namings.push(choices.find(({ look }) => fitting(look).every((each) => wanted.includes(each))) ?? exact);
  }
  return namings;
}

export interface WallsNamed {
  /** What finishes "Walls are …". */
  readonly words: string;
  /** The values of the `wall` option that give these walls, with nothing left to guess. */
  readonly flags: readonly string[];
}

/** By the walls, or by the floor where that is much shorter. */
export function nameWalls({ evidence, roles, walls }: Choice): WallsNamed {
  const { kinds } = evidence;
  const lines = namesOfLines(evidence, [...walls.lines]);
  const blocks = namesOfKinds(
    evidence,
    kinds.filter((_, at) => roles[at]),
  );
  const floorKinds = kinds.filter(({ mark }, at) => !roles[at] && !mark?.label);
  const floors =
    blocks.length > (floorKinds.some(isBare) ? MOST_LISTED + 1 : 2) ? namesOfKinds(evidence, floorKinds) : blocks;
  const isByFloor = floors.length < blocks.length && floors.length > 0;
  const hasBlackFloor = lines.length > 0 && floorKinds.some(({ sample }) => isBlack(sample.fill ?? WHITE));
  const flags = [
    ...lines.map(({ look }) => look),
    ...(hasBlackFloor ? [`${NOT}black`] : []),
    ...(isByFloor ? [EVERYTHING, ...floors.map(({ look }) => NOT + look)] : blocks.map(({ look }) => look)),
    ...(walls.hasCorners ? [CORNERS] : []),
  ];
  const parts = [
    ...lines.map(({ words }) => words),
    ...(isByFloor ? [`all cells but ${listed(cellWords(floors))}`] : cellWords(blocks)),
    ...(walls.hasCorners ? ["the corners between them"] : []),
  ];
  return parts.length > 0
    ? { words: listed(parts), flags }
    : { words: "the edges of the drawing alone", flags: [NO_WALLS] };
}
