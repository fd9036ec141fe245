import { only, TEXT } from "../../basics/kinds.js";
import type { Options, OptionTable } from "../../basics/options.js";
import { grouped } from "../../basics/words.js";

const LENGTH = /^\s*(\d*[.,]?\d+)\s*(\p{L}{1,12})?\s*$/u;

function lengthIn(text: string | number): { length: number; unit: string } {
  const [, digits = "", unit = "m"] = LENGTH.exec(String(text)) ?? [];
  return { length: Number(digits.replace(",", ".")), unit };
}

export const SCALE_OPTION = {
  scale: {
    kind: only<string | number>(
      TEXT,
      "the length of a cell, like 1.2 (metres) or 4ft",
      (text) => lengthIn(text).length > 0,
    ),
    placeholder: "length",
    help: "how long a cell is: 1.2 for metres, or 4ft",
  },
} as const satisfies OptionTable;

/** @internal */
export interface Scale {
  /** Absent when distances are in cells. */
  readonly unit?: string;
  of(cost: number): number;
}

/** @internal Rounding errors would show as 0.30000000000000004. */
export function rounded(cost: number): number {
  return Number.isInteger(cost) ? cost : Number(cost.toPrecision(13));
}

/** @internal */
export function scaleOf({ scale }: Options<typeof SCALE_OPTION>): Scale {
  if (scale === undefined) return { of: rounded };
  const { length, unit } = lengthIn(scale);
  return { unit, of: (cost) => rounded(cost * length) };
}

/** @internal For a person to read. */
export function amountText(amount: number, unit?: string): string {
  return grouped(Number(amount.toFixed(3))) + (unit ? ` ${unit}` : "");
}

/** @internal The same, in steps where there is no unit. */
export function lengthText(amount: number, unit: string | undefined): string {
  return amountText(amount, unit ?? (amount === 1 ? "step" : "steps"));
}
