import type { Rgb } from "../../basics/colors.js";
import { type Area, addressOf, type Spot, topLeft, union } from "../address.js";
import type { Pen } from "../style.js";

/** A conditional format, as far as it changes fills and borders. */
export interface Rule {
  readonly areas: readonly Area[];
  /** Relative to the top left of the box round all the areas. Absent for a colour scale, or a kind of rule that we do not know. */
  readonly formula?: string;
  /** The cell that the formula is written for, where that is another. */
  readonly anchor?: Spot;
  readonly scale?: readonly ScaleStop[];
  /** Excel's name for its kind. */
  readonly kind: string;
  /** Null takes the fill away. */
  readonly fill?: Rgb | null;
  /** By side. Null takes a border away, and undefined leaves it. */
  readonly borders?: readonly (Pen | null | undefined)[];
  readonly stopsOthers?: boolean;
}

export interface ScaleStop {
  /** "min", "max", "percent" or "percentile"; any other means that `formula` gives the value itself. */
  readonly type: string;
  readonly formula: string;
  readonly color: Rgb;
}

const OPERATORS: Record<string, string> = {
  equal: "=",
  notequal: "<>",
  greaterthan: ">",
  greaterthanorequal: ">=",
  lessthan: "<",
  lessthanorequal: "<=",
};

/** The cell that a rule's relative references are written for. */
export function anchorSpot(areas: readonly Area[]): Spot {
  return topLeft(areas.reduce(union));
}

export function anchorOf(areas: readonly Area[]): string {
  return addressOf(anchorSpot(areas));
}

/** A "cell value" rule as a formula. */
export function comparisonFormula(
  cell: string,
  operator: string,
  [first, second]: readonly string[],
): string | undefined {
  const name = operator.toLowerCase().replace(/to$/, "");
  const between = `OR(AND(${cell}>=(${first}),${cell}<=(${second})),AND(${cell}>=(${second}),${cell}<=(${first})))`;
  if (name.endsWith("between")) return name === "between" ? between : `NOT(${between})`;
  return Object.hasOwn(OPERATORS, name) ? `${cell}${OPERATORS[name]}(${first})` : undefined;
}

/** A text, blank or error rule as a formula. */
export function contentFormula(cell: string, kind: string, text: string): string | undefined {
  const quoted = `"${text.replaceAll('"', '""')}"`;
  const formulas = new Map([
    ["containstext", `ISNUMBER(SEARCH(${quoted},${cell}))`],
    ["notcontainstext", `ISERROR(SEARCH(${quoted},${cell}))`],
    ["beginswith", `LEFT(${cell},${text.length})=${quoted}`],
    ["endswith", `RIGHT(${cell},${text.length})=${quoted}`],
    ["containsblanks", `LEN(TRIM(${cell}))=0`],
    ["notcontainsblanks", `LEN(TRIM(${cell}))>0`],
    ["containserrors", `ISERROR(${cell})`],
    ["notcontainserrors", `NOT(ISERROR(${cell}))`],
  ]);
  return formulas.get(kind.toLowerCase());
}
