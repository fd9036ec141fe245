import type { Area } from "../address.js";
import type { Sheet } from "../sheet.js";
import type { CellValue } from "../style.js";

/** Thrown for what Excel shows as #VALUE!, #DIV/0! and the like. */
export class FormulaError extends Error {}

// Made once, since making an error is slow.
export const FORMULA_ERROR = new FormulaError("#VALUE!");
export const NOT_AVAILABLE = new FormulaError("#N/A");

/** Thrown for a formula outside the subset that we evaluate. Its message says what is outside. */
export class Unsupported extends Error {}

export interface CellRange {
  readonly sheet: Sheet;
  readonly area: Area;
}

/** A cell's value, a range, or a constant array. */
export type Value = CellValue | CellRange | CellValue[];

const ERROR_TEXT = /^#(N\/A|VALUE!|REF!|DIV\/0!|NUM!|NAME\?|NULL!)$/;

export function isCells(value: Value): value is CellRange {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function single(value: Value): CellValue {
  if (Array.isArray(value)) throw new Unsupported("an array where one value belongs");
  if (!isCells(value)) return value;
  const { top, left, bottom, right } = value.area;
  if (top !== bottom || left !== right) throw new Unsupported("a range where one value belongs");
  return checked(value.sheet.valueAt(top, left));
}

/** A cell's value, unless it is an error. */
export function checked(held: CellValue): CellValue {
  if (typeof held === "string" && ERROR_TEXT.test(held)) throw held === "#N/A" ? NOT_AVAILABLE : FORMULA_ERROR;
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
  return held.toUpperCase() === "TRUE";
}

/** Excel's order: numbers, then text in any case, then FALSE and TRUE. A blank is the zero of the other's type. */
export function compare(left: CellValue, right: CellValue): number {
  const blankLike = (other: CellValue): CellValue =>
    typeof other === "string" ? "" : typeof other === "boolean" ? false : 0;
  const [a, b] = [left ?? blankLike(right), right ?? blankLike(left)].map((value) =>
    typeof value === "string" ? value.toLowerCase() : (value as number | boolean),
  );
  // Excel compares to 15 digits, so that 0.1 + 0.2 equals 0.3.
  if (typeof a === "number" && typeof b === "number" && Math.abs(a - b) <= 1e-15 * Math.abs(a)) return 0;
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

/** Finds where `pattern`, with `?` and `*` as wildcards, first fits in a text in any case, or gives -1. */
export function wildcardFinder(pattern: string, isWhole = false): (text: string) => number {
  // Piece by piece, since one expression with many stars can take for ever. Null stands for any character.
  const pieces: (string | null)[][] = [[]];
  for (const token of pattern.toLowerCase().match(/~[*?~]|./gs) ?? []) {
    if (token === "*") pieces.push([]);
    else pieces[pieces.length - 1].push(token === "?" ? null : token[token.length - 1]);
  }
  return (given) => {
    const text = given.toLowerCase();
    let first = 0;
    let at = 0;
    for (const [index, piece] of pieces.entries()) {
      const last = text.length - piece.length;
      if (isWhole && index === pieces.length - 1) at = Math.max(at, last);
      while (at <= last && piece.some((wanted, step) => wanted !== null && wanted !== text[at + step])) at++;
      if (at > last || (isWhole && index === 0 && at > 0)) return -1;
      if (index === 0) first = at;
      at += piece.length;
    }
    return first;
  };
}
