import { MazesheetError } from "../../basics/errors.js";
import { grouped } from "../../basics/words.js";

export interface ScaleOptions {
  /** How long a cell is: a number of metres, or a text with its unit, such as "4 ft". */
  readonly scale?: number | string;
}

/** @internal */
export interface Scale {
  /** Absent when distances are in cells. */
  readonly unit?: string;
  of(cost: number): number;
}

/** @internal Rounding errors would show as 0.30000000000000004. */
export function rounded(cost: number): number {
  return Number(cost.toPrecision(13));
}

/** @internal */
export function scaleOf({ scale }: ScaleOptions): Scale {
  if (scale === undefined) return { of: rounded };
  const [, digits = "", unit] = /^\s*(\d*[.,]?\d+)\s*(\p{L}{1,12})?\s*$/u.exec(String(scale)) ?? [];
  const length = Number(digits.replace(",", "."));
  if (length > 0) return { unit: unit ?? "m", of: (cost) => rounded(cost * length) };
  throw new MazesheetError(
    "bad-option",
    `--scale takes the length of a cell, like 1.2 (metres) or 4ft, not "${scale}".`,
  );
}

/** @internal For a person to read. */
export function amountText(amount: number, unit?: string): string {
  return grouped(Number(amount.toFixed(3))) + (unit ? ` ${unit}` : "");
}
