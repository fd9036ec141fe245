import { colorName, goesBy } from "../color-names.js";
import { brightness, colorDistance, hexOf, isBlack, isWhite, PALETTE, type Rgb, tryColor } from "../colors.js";
import type { Remedy } from "../notes.js";
import type { CellValue } from "../sheet/style.js";
import type { Look } from "../sheet/view.js";

export type Paint = Pick<Look, "fill" | "value">;

export const LIST_LOOKS: Remedy = { action: "list the colours and values that are there", command: "inspect" };

/** Colours closer than this look the same to a person. */
const SAME_COLOR = 14;
const LINES = /^[\u2500-\u257f|+-]+$/;

/** Looks that stand for many fills or values, each with the words for its cells. */
export const CLASSES = new Map<string, { readonly words: string; has(paint: Paint): boolean }>([
  ["blank", { words: "blank cells", has: ({ value }) => value === null }],
  ["nonblank", { words: "cells that hold anything", has: ({ value }) => value !== null }],
  ["numbers", { words: "cells that hold a number", has: ({ value }) => typeof value === "number" }],
  ["text", { words: "cells that hold text", has: ({ value }) => typeof value === "string" }],
  ["lines", { words: "cells that hold a line character", has: ({ value }) => LINES.test(String(value)) }],
  ["unfilled", { words: "unfilled cells", has: ({ fill }) => fill === null }],
  ["coloured", { words: "coloured cells", has: ({ fill }) => !isPaper(fill) }],
  ["dark", { words: "dark cells", has: ({ fill }) => fill !== null && brightness(fill) < 0.4 }],
]);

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
 * Reads a LOOK from --wall or --cost. A value that one of `present` holds comes before a colour of that name
 * or ColorIndex. Undefined when none of them looks like that.
 */
export function tryLook(text: string, present: readonly Paint[]): ((paint: Paint) => boolean) | undefined {
  const key = text.trim().toLowerCase();
  const color = /^\d{1,2}$/.test(key) ? PALETTE[Number(key) - 1] : tryColor(key);
  const isName = /^[a-z][a-z _-]{2,}$/.test(key) && !CLASSES.has(key) && key !== "black";
  const isExactly = ({ fill }: Paint): boolean => color !== undefined && isSameFill(fill, color);
  // "darkblue" has always meant one shade.
  const isReleasedShade = /^(dark|light)/.test(key) && present.some(isExactly);
  const meanings: ((paint: Paint) => boolean)[] = [
    ({ value }) => valueKey(value) === key,
    CLASSES.get(key)?.has ?? (() => false),
    ({ fill }) => fill !== null && isName && key !== "white" && goesBy(fill, key) && !isReleasedShade,
    isExactly,
    ({ fill }) => color !== undefined && isWhite(color) && fill === null,
  ];
  return meanings.find((meaning) => present.some(meaning));
}
