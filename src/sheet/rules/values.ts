import type { Area } from "../address.js";
import type { Sheet } from "../sheet.js";
import type { CellValue } from "../style.js";

/** Thrown for what Excel shows as #VALUE!, #N/A and the like. One instance, since making an error is slow. */
export const FORMULA_ERROR = new Error("A formula gave an error value.");

/** Thrown for a formula outside the subset that we evaluate. Its message says what is outside. */
export class Unsupported extends Error {}

export interface Cells {
  readonly sheet: Sheet;
  readonly area: Area;
}

/** A cell's value, a range, or a constant array. */
export type Value = CellValue | Cells | CellValue[];

const ERROR_TEXT = /^#(N\/A|VALUE!|REF!|DIV\/0!|NUM!|NAME\?|NULL!)$/;

export function isCells(value: Value): value is Cells {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function single(value: Value): CellValue {
  if (Array.isArray(value)) throw new Unsupported("an array where one value belongs");
  if (!isCells(value)) return value;
  const { top, left, bottom, right } = value.area;
  if (top !== bottom || left !== right) throw new Unsupported("a range where one value belongs");
  const held = value.sheet.valueAt(top, left);
  if (typeof held === "string" && ERROR_TEXT.test(held)) throw FORMULA_ERROR;
  return held;
}

export function toNumber(value: Value): number {
  const held = single(value);
  const number = typeof held === "string" && held.trim() === "" ? Number.NaN : Number(held);
  if (!Number.isFinite(number)) throw FORMULA_ERROR;
  return number;
}

export function toText(value: Value): string {
  const held = single(value);
  return typeof held === "boolean" ? String(held).toUpperCase() : String(held ?? "");
}

export function toBoolean(value: Value): boolean {
  const held = single(value);
  if (typeof held !== "string") return Boolean(held);
  if (!/^(true|false)$/i.test(held)) throw FORMULA_ERROR;
  return held.length === 4;
}

/** Excel's order: numbers, then text in any case, then FALSE and TRUE. A blank is the zero of the other's type. */
export function compare(left: CellValue, right: CellValue): number {
  const blankLike = (other: CellValue): CellValue =>
    typeof other === "string" ? "" : typeof other === "boolean" ? false : 0;
  const [a, b] = [left ?? blankLike(right), right ?? blankLike(left)].map((value) =>
    typeof value === "string" ? value.toLowerCase() : (value as number | boolean),
  );
  const rank = (value: unknown): number => ["number", "string", "boolean"].indexOf(typeof value);
  return rank(a) - rank(b) || Number(a > b) - Number(a < b);
}

export const COMPARISONS: Record<string, (order: number) => boolean> = {
  "=": (order) => order === 0,
  "<>": (order) => order !== 0,
  "<": (order) => order < 0,
  "<=": (order) => order <= 0,
  ">": (order) => order > 0,
  ">=": (order) => order >= 0,
};

/** Where `pattern`, with `?` and `*` as wildcards, first fits in `text` in any case, or -1. */
export function wildcardIndex(text: string, pattern: string, isWhole = false): number {
  const pieces = pattern.match(/(?:~.|[^*])+/gs) ?? [];
  const [opens, closes] = [pattern.startsWith("*"), /(?<!~)\*$/.test(pattern)];
  let [first, at] = [0, 0];
  // Piece by piece, since one expression with many stars can take for ever.
  for (const [index, piece] of pieces.entries()) {
    const source = piece.replace(/~?./gs, (token) =>
      token === "?"
        ? "."
        : `\\u${token
            .charCodeAt(token.length - 1)
            .toString(16)
            .padStart(4, "0")}`,
    );
    const [start, end] = [
      isWhole && index === 0 && !opens ? "^" : "",
      isWhole && index === pieces.length - 1 && !closes ? "$" : "",
    ];
    const match = new RegExp(start + source + end, "is").exec(text.slice(at));
    if (!match) return -1;
    if (index === 0 && !opens) first = match.index;
    at += match.index + match[0].length;
  }
  return isWhole && pattern === "" && text !== "" ? -1 : first;
}
