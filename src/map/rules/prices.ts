import type { Rgb } from "../../basics/colors.js";
import { mixed, WHITE } from "../../basics/colors.js";
import { MazesheetError } from "../../basics/errors.js";
import { callback, either, NUMBER, recordOf, TEXTS } from "../../basics/kinds.js";
import type { Options, OptionTable } from "../../basics/options.js";
import { lazily } from "../../basics/remembering.js";
import { FLOOR } from "../../maze/maze.js";
import type { Space } from "../../maze/space/space.js";
import { filtered } from "../../maze/space/space.js";
import { PRICES, priceIn, tryLook } from "../../sheet/looks.js";
import type { CellValue } from "../../sheet/style.js";
import { cellsWhere, isArrayMap, tileOf } from "../map-cells.js";
import type { AppliedRule } from "./applied.js";
import type { MapRule } from "./rule.js";
import type { RuleMap } from "./rule-map.js";

/** The price of entering a cell, by its value and its position. Infinity bars it. */
export type PriceOf = (value: CellValue, row: number, column: number) => number;

const OPTIONS = {
  cost: {
    kind: either(either(recordOf(NUMBER), TEXTS), callback<PriceOf>()),
    placeholder: "look=price",
    repeats: true,
    help: 'the price of entering cells of a colour or value, or "value" for the number in each',
  },
} as const satisfies OptionTable;

/** Sums of prices stay exact in a double on the largest map. */
const HIGHEST_PRICE = 1e9;
const DEAR_COLOR = 0xc49a5a;
const CHEAP_COLOR = 0xdff2d8;
/** How many shades lie between a price of 1 and the dearest. */
const SHADES = 8;

/** A look with its price, or with null for the number that each cell holds. */
type Priced = readonly [look: string, price: number | null];

export const PRICED_CELLS: MapRule<typeof OPTIONS> = {
  options: OPTIONS,
  looksNamed: (options) => pricesIn(options).map(([look]) => look),
  apply(options, map) {
    const { cost } = options;
    if (typeof cost === "function") return pricedBy(askedOf(cost, map), map);
    const priced = pricesIn(options);
    if (priced.length === 0) return undefined;
    const prices = pricesByCell(map, priced);
    let cheapest = 1;
    for (let cell = 0; cell < prices.length; cell++) cheapest = Math.min(cheapest, prices[cell]);
    return { ...pricedBy((cell) => prices[cell], map, cheapest), keepsReach: true };
  },
};

/** `cheapest` is no more than any price. */
function pricedBy(priceOf: (cell: number) => number, { maze }: RuleMap, cheapest = 0): AppliedRule {
  const dearest = lazily(() =>
    maze.kinds.reduce(
      (most, kind, cell) => (kind === FLOOR && isPrice(priceOf(cell)) ? Math.max(most, priceOf(cell)) : most),
      1,
    ),
  );
  return {
    words: "prices",
    isUneven: true,
    wrap: (inner) => withPrices(inner, priceOf, cheapest),
    decorationAt(cell) {
      const price = maze.kinds[cell] === FLOOR ? priceOf(cell) : 1;
      if (price === 1) return undefined;
      return isPrice(price)
        ? { fill: shadeOf(price, dearest()), caption: String(price) }
        : { fill: DEAR_COLOR, caption: "∞" };
    },
  };
}

/** The user's function is asked only about the cells that a search comes to. */
function askedOf(cost: PriceOf, { drawn: { placed }, maze: { grid } }: RuleMap): (cell: number) => number {
  return (cell) => {
    const row = grid.rowOf(cell);
    const column = grid.columnOf(cell);
    const price = cost(tileOf(placed, cell)?.value ?? null, row, column);
    if (typeof price === "number" && (isPrice(price) || price === Number.POSITIVE_INFINITY)) return price;
    const text = `The cost of [${row}, ${column}] must be a number from 0 to a billion, or Infinity, not ${String(price)}.`;
    throw new MazesheetError("bad-option", text);
  };
}

function pricesIn({ cost = [] }: Options<typeof OPTIONS>): Priced[] {
  if (typeof cost === "function") return [];
  if (typeof cost !== "string" && !Array.isArray(cost)) return Object.entries(cost);
  return [cost].flat().map((text) => {
    if (/^\s*values?\s*$/i.test(text)) return [PRICES, null];
    const [, look, price] = /^(.+)=\s*(\d[\d.,e+]*|[.,]\d+)\s*$/s.exec(text) ?? [];
    if (look !== undefined) return [look, Number(price.replace(",", "."))];
    throw new MazesheetError(
      "bad-option",
      `A cost is a colour or value and a price of 0 or more, like blue=5, or the word value, not "${text}".`,
    );
  });
}

function isPrice(price: number): boolean {
  return price >= 0 && price <= HIGHEST_PRICE;
}

/** A cell that matches no look costs 1, and one that matches several takes the last. */
function pricesByCell(map: RuleMap, priced: readonly Priced[]): Float64Array {
  const prices = new Float64Array(map.maze.grid.size).fill(1);
  for (const [look, price] of priced) {
    if (price === null) readNumbers(map, prices);
    else if (isPrice(price))
      for (const cell of cellsWhere(map.drawn, map.testFor(look, "priced", true))) prices[cell] = price;
    else
      throw new MazesheetError("bad-option", `The cost of ${look} must be a number from 0 to a billion, not ${price}.`);
  }
  return prices;
}

function readNumbers(map: RuleMap, prices: Float64Array): void {
  if (!tryLook(PRICES, map.looks) && !isArrayMap(map.drawn))
    throw new MazesheetError("bad-option", `No cell of the maze at ${map.drawn.range} holds a number to be its price.`);
  map.eachOfClass(PRICES, "priced", (cell, value) => {
    prices[cell] = priceIn(value) ?? prices[cell];
    if (isPrice(prices[cell])) return;
    const address = map.addressOf(cell);
    const text = `${address} holds ${prices[cell]}, and a price must be from 0 to a billion. Change that cell.`;
    throw new MazesheetError("bad-cell", text, { cells: [address] });
  });
}

/** A move costs its length times the price of the cell that it enters. */
function withPrices(inner: Space, priceOf: (cell: number) => number, cheapest: number): Space {
  const { leastCost } = inner;
  return {
    ...inner,
    leastCost: leastCost && { straight: cheapest * leastCost.straight, diagonal: cheapest * leastCost.diagonal },
    moves: filtered(inner, (_cell, next, length, way, emit) => {
      const price = priceOf(next);
      if (price !== Number.POSITIVE_INFINITY) emit(next, length * price, way);
    }),
  };
}

function shadeOf(price: number, dearest: number): Rgb {
  if (price < 1) return CHEAP_COLOR;
  return mixed(WHITE, DEAR_COLOR, Math.ceil((SHADES * Math.log(price)) / Math.log(dearest)) / SHADES);
}
