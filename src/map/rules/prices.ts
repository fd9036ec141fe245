import type { Rgb } from "../../basics/colors.js";
import { mixed, WHITE } from "../../basics/colors.js";
import { MazesheetError } from "../../basics/errors.js";
import { either, NUMBER, recordOf, TEXTS } from "../../basics/kinds.js";
import type { Options, OptionTable } from "../../basics/options.js";
import { lazily } from "../../basics/remembering.js";
import type { Space } from "../../maze/space/space.js";
import { filtered } from "../../maze/space/space.js";
import { PRICES, priceIn, tryLook } from "../../sheet/looks.js";
import { cellsWhere } from "../map-cells.js";
import type { MapRule } from "./rule.js";
import type { RuleMap } from "./rule-map.js";

const OPTIONS = {
  cost: {
    kind: either(recordOf(NUMBER), TEXTS),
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
    const priced = pricesIn(options);
    if (priced.length === 0) return undefined;
    const prices = pricesByCell(map, priced);
    const dearest = lazily(() => prices.reduce((most, price) => Math.max(most, price), 1));
    return {
      words: "prices",
      isUneven: true,
      keepsReach: true,
      wrap: (inner) => withPrices(inner, prices),
      decorationAt: (cell) =>
        prices[cell] === 1 ? undefined : { fill: shadeOf(prices[cell], dearest()), caption: String(prices[cell]) },
    };
  },
};

function pricesIn({ cost = [] }: Options<typeof OPTIONS>): Priced[] {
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
  if (!tryLook(PRICES, map.looks))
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
function withPrices(inner: Space, prices: Float64Array): Space {
  let cheapest = 1;
  for (let cell = 0; cell < prices.length; cell++) cheapest = Math.min(cheapest, prices[cell]);
  const { leastCost } = inner;
  return {
    ...inner,
    leastCost: leastCost && { straight: cheapest * leastCost.straight, diagonal: cheapest * leastCost.diagonal },
    moves: filtered(inner, (_cell, next, length, way, emit) => emit(next, length * prices[next], way)),
  };
}

function shadeOf(price: number, dearest: number): Rgb {
  if (price < 1) return CHEAP_COLOR;
  return mixed(WHITE, DEAR_COLOR, Math.ceil((SHADES * Math.log(price)) / Math.log(dearest)) / SHADES);
}
