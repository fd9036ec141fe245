import { colorName, goesBy } from "../basics/color-names.js";
import { brightness, colorDistance, hexOf, isBlack, isWhite, PALETTE, type Rgb, tryColor } from "../basics/colors.js";
import type { Remedy } from "../basics/notes.js";
import { waysOf } from "./arrows.js";
import type { CellValue } from "./style.js";
import { type Look, OTHER_VALUE } from "./view.js";

export interface Paint extends Pick<Look, "fill" | "value"> {
  /** What the sheet's own legend calls it. */
  readonly name?: string;
}

export type LookTest = (paint: Paint) => boolean;

export const LIST_LOOKS: Remedy = { action: "list the colours and values that are there", command: "inspect" };

/** Put before a look, it says that the look is floor. */
export const NOT = "not:";
/** Put before a look, it says that the look is wall, and leaves the reader to judge the other looks. */
export const ALSO = "also:";
/** The class of all cells. */
export const EVERYTHING = "everything";

/** Colours closer than this look the same to a person. */
const SAME_COLOR = 14;
/** No cell holds this, so it shows whether a look goes by the fill alone. */
export const NO_VALUE = "\0";
const LINES = /^[\u2500-\u257f|+-]+$/;

/** Looks that stand for many fills or values, each with the words for its cells. */
export const CLASSES = new Map<string, { readonly words: string; has(paint: Paint): boolean }>([
  [EVERYTHING, { words: "all cells", has: () => true }],
  ["blank", { words: "blank cells", has: ({ value }) => value === null }],
  ["nonblank", { words: "cells that hold anything", has: ({ value }) => value !== null }],
  ["numbers", { words: "cells that hold a number", has: ({ value }) => typeof value === "number" }],
  ["text", { words: "cells that hold text", has: ({ value }) => typeof value === "string" }],
  ["lines", { words: "cells that hold a line character", has: ({ value }) => LINES.test(String(value)) }],
  ["unfilled", { words: "unfilled cells", has: ({ fill }) => fill === null }],
  ["coloured", { words: "coloured cells", has: ({ fill }) => !isPaper(fill) }],
  ["dark", { words: "dark cells", has: ({ fill }) => fill !== null && brightness(fill) < 0.4 }],
  ["arrows", { words: "cells that hold an arrow", has: ({ value }) => waysOf(value) !== 0 }],
  [
    "prices",
    { words: "cells that hold a price", has: ({ value }) => value === OTHER_VALUE || priceIn(value) !== undefined },
  ],
]);
/** The classes that rules name. */
export const ARROWS = "arrows";
export const PRICES = "prices";

/** Whether a value of the `wall` option makes a look wall, and not floor. */
export function isWallFlag(flag: string): boolean {
  return !flag.startsWith(NOT);
}

/** The look in a value of the `wall` option. */
export function lookIn(flag: string): string {
  const prefix = [NOT, ALSO].find((word) => flag.startsWith(word)) ?? "";
  return flag.slice(prefix.length);
}

/** Whether a value of the `wall` option names lines, and not cells. */
export function isBorderFlag(flag: string): boolean {
  return /^borders?(:|$)/i.test(lookIn(flag).trim());
}

/** A number, also where it was typed as text. */
export function priceIn(value: CellValue): number | undefined {
  if (typeof value === "number") return value;
  const text = typeof value === "string" ? value.trim().replace("−", "-") : "";
  return /^[+-]?(\d+([.,]\d+)?|\.\d+)$/.test(text) ? Number(text.replace(",", ".")) : undefined;
}

/** A whole number, also where it was typed as text, or as programmers write one in hex. */
export function wholeIn(value: CellValue): number | undefined {
  const number = /^0x[\da-f]+$/i.test(String(value)) ? Number(value) : priceIn(value);
  return Number.isSafeInteger(number) ? number : undefined;
}

export function isSameFill(a: Rgb | null, b: Rgb | null): boolean {
  if (a === null || b === null) return a === b;
  return colorDistance(a, b) < SAME_COLOR || (isBlack(a) && isBlack(b));
}

export function isPaper(fill: Rgb | null): boolean {
  return fill === null || isWhite(fill);
}

/** The number 1 and the text "1" are the same to a person, and so are x and X. */
export function valueKey(value: CellValue): string {
  return value === null ? "" : String(value).toLowerCase();
}

export function fillName(fill: Rgb | null): string {
  if (fill === null) return "unfilled";
  return isBlack(fill) || isWhite(fill) ? colorName(fill) : `${colorName(fill)} (${hexOf(fill)})`;
}

export function valueName(value: CellValue): string {
  if (value === null) return "blank";
  return typeof value === "string" ? `"${value.length > 20 ? `${value.slice(0, 19)}…` : value}"` : String(value);
}

/** How a user would name this fill to --wall or --cost. */
export function fillLook(fill: Rgb | null): string {
  return fill === null ? "unfilled" : isBlack(fill) ? "black" : hexOf(fill);
}

export function valueLook(value: CellValue): string {
  return value === null ? "blank" : String(value);
}

/**
 * Reads a LOOK from --wall or --cost. A value that one of `present` holds, or a name from the legend, comes before
 * a colour of that name or ColorIndex. Undefined when none of them looks like that.
 */
export function tryLook(text: string, present: readonly Paint[]): LookTest | undefined {
  const key = text.trim().toLowerCase();
  if (key === "") return undefined;
  const color = /^\d{1,2}$/.test(key) ? PALETTE[Number(key) - 1] : tryColor(key);
  const isName = /^[a-z][a-z _-]{2,}$/.test(key) && !CLASSES.has(key) && key !== "black";
  const isExactly = ({ fill }: Paint): boolean => color !== undefined && isSameFill(fill, color);
  // A CSS name such as "darkblue" means that one shade where a cell has it, and otherwise any dark blue.
  const isReleasedShade = /^(dark|light)/.test(key) && present.some(isExactly);
  const meanings: LookTest[] = [
    ({ value, name }) => valueKey(value) === key || name?.toLowerCase() === key,
    CLASSES.get(key)?.has ?? (() => false),
    ({ fill }) => fill !== null && isName && key !== "white" && goesBy(fill, key) && !isReleasedShade,
    isExactly,
    ({ fill }) => color !== undefined && isWhite(color) && fill === null,
  ];
  const isPresent = (test: LookTest | undefined): boolean => test !== undefined && present.some(test);
  return meanings.find(isPresent) ?? [comparison(key), combination(key, present)].find(isPresent);
}

/** A look such as ">50". */
function comparison(text: string): LookTest | undefined {
  const [, sign, orEqual, digits] = /^([<>])(=?) *(-?[\d.]+(?:e[+-]?\d+)?)$/.exec(text) ?? [];
  if (sign === undefined) return undefined;
  const limit = Number(digits);
  return ({ value }) => {
    const number = priceIn(value) ?? Number.NaN;
    return number === limit ? orEqual !== "" : sign === ">" ? number > limit : number < limit;
  };
}

/** A look such as "red or green and not 1". */
function combination(text: string, present: readonly Paint[]): LookTest | undefined {
  const termOf = (term: string): LookTest => {
    const isNegated = term.startsWith("not ");
    const test = tryLook(isNegated ? term.slice("not ".length) : term, present);
    return (paint) => (test?.(paint) ?? false) !== isNegated;
  };
  if (!/ (and|or) /.test(text)) return undefined;
  const choices = text.split(" or ").map((choice) => choice.split(" and ").map(termOf));
  return (paint) => choices.some((terms) => terms.every((test) => test(paint)));
}

/** Each look without the fill or the value that one of `named` picks it by. */
export function withoutNamed<Shown extends Paint>(
  looks: readonly Shown[],
  named: readonly string[],
  present: readonly Paint[],
): readonly Shown[] {
  const tests = named.flatMap((text) => tryLook(text, present) ?? []);
  if (tests.length === 0) return looks;
  return looks.map((look) => {
    const matching = tests.filter((test) => test(look));
    const byFill = matching.filter((test) => test({ fill: look.fill, value: NO_VALUE }));
    return {
      ...look,
      fill: byFill.length > 0 ? null : look.fill,
      value: matching.length > byFill.length ? null : look.value,
    };
  });
}
