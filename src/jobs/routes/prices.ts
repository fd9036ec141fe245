import { MazesheetError } from "../../basics/errors.js";
import { addressAt } from "../../map/drawn-maze.js";
import { eachCell, looksOf } from "../../map/map-cells.js";
import type { Prices } from "../../maze/rules/prices.js";
import { type LookTest, PRICES, priceIn, tryLook } from "../../sheet/looks.js";
import type { NamedLooks } from "./looks.js";

const HIGHEST_PRICE = 1e9;
const isPrice = (price: number): boolean => price >= 0 && price <= HIGHEST_PRICE;

/** Prices by look, or with null by the cell's own number. A cell that matches none costs 1, and one that matches several takes the last. */
export function pricesOf(looks: NamedLooks, given: readonly [look: string, price: number | null][]): Prices {
  const { drawn } = looks;
  const byCell = new Float64Array(drawn.placed.maze.grid.size).fill(1);
  let least = 1;
  for (const [look, price] of given) {
    if (price !== null && !isPrice(price))
      throw new MazesheetError("bad-option", `The cost of ${look} must be a number from 0 to a billion, not ${price}.`);
    eachCell(drawn, price === null ? numbersIn(looks) : looks.testFor(look, "--cost"), (cell, value) => {
      const own = price ?? priceIn(value);
      if (own === undefined) return;
      if (price === null && looks.isExempt(cell, PRICES, "--cost value")) return;
      if (!isPrice(own)) {
        const address = addressAt(drawn.placed, cell);
        const text = `${address} holds ${own}, and a price must be from 0 to a billion. Change that cell.`;
        throw new MazesheetError("bad-cell", text, { cells: [address] });
      }
      byCell[cell] = own;
      least = Math.min(least, own);
    });
  }
  return { byCell, least };
}

function numbersIn({ drawn }: NamedLooks): LookTest {
  const test = tryLook(PRICES, looksOf(drawn));
  if (test) return test;
  throw new MazesheetError(
    "bad-option",
    `No cell of the maze at ${drawn.range} holds a number for --cost value to read.`,
  );
}
