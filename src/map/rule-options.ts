import { MazesheetError } from "../basics/errors.js";
import { ARROWS, PRICES } from "../sheet/looks.js";

type Several = string | readonly string[];

/** The rules that name looks. `findMaze` reads those as floor, so give it the same rules as `solve`. */
export interface RuleOptions {
  /**
   * The price of entering a cell, by colour or value: `{ blue: 5, "~": 3 }`, or `"blue=5"`. With `"value"`, the number
   * in a cell is its price. Other cells cost 1.
   */
  readonly cost?: Readonly<Record<string, number>> | Several;
  /** A cell that holds an arrow can be left only that way. */
  readonly arrows?: boolean;
  /** From a cell of this look one may step to any other. */
  readonly portal?: Several;
  /** Doors that are shut until their key has been entered: `{ D1: "K1" }`, or `"D1=K1"`. */
  readonly door?: Readonly<Record<string, string>> | Several;
  /** Whoever steps onto it slides on. */
  readonly ice?: Several;
  /** Joins the same address on the next floor, where both cells have this look. */
  readonly stairs?: Several;
}

/** Each look with its price, or with null for the number that it holds. The last that matches wins. */
export function pricesIn({ cost = [] }: RuleOptions): [look: string, price: number | null][] {
  if (!isSeveral(cost)) return Object.entries(cost);
  return [cost].flat().map((text) => {
    if (/^\s*values?\s*$/i.test(text)) return [PRICES, null];
    const [, look, price] = /^(.+)=\s*(\d[\d.,e+]*|[.,]\d+)\s*$/s.exec(text) ?? [];
    if (look !== undefined) return [look, Number(price.replace(",", "."))];
    throw new MazesheetError(
      "bad-option",
      `--cost takes a colour or value and a price of 0 or more, like blue=5, or the word value, not "${text}".`,
    );
  });
}

export function locksIn({ door = [] }: RuleOptions): [door: string, key: string][] {
  if (!isSeveral(door)) return Object.entries(door);
  return [door].flat().map((text) => {
    const [, own, key] = /^(.+?)=(.+)$/s.exec(text) ?? [];
    if (key?.trim()) return [own.trim(), key.trim()];
    throw new MazesheetError("bad-option", `--door takes the door's look and its key's, like D1=K1, not "${text}".`);
  });
}

export function looksNamedBy(options: RuleOptions): string[] {
  const { arrows, portal = [], ice = [], stairs = [] } = options;
  const priced = pricesIn(options).map(([look]) => look);
  return [priced, arrows ? ARROWS : [], portal, ...locksIn(options), ice, stairs].flat();
}

function isSeveral(option: object | Several): option is Several {
  return typeof option === "string" || Array.isArray(option);
}
