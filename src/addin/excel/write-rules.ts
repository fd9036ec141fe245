import { batchesOf } from "../../basics/batches.js";
import { hexOf } from "../../basics/colors.js";
import { type Area, union } from "../../sheet/address.js";
import { type ConditionalFormat, OUR_RULE } from "../../sheet/edits.js";
import { rangeAt } from "./ranges.js";
import { ruleAt } from "./read-rules.js";

/** An area takes at most 70 of a formula's 8,192 characters. */
const AREAS_PER_RULE = 100;

/** A term that is 1 in the area and 0 outside it. */
function isIn({ top, left, bottom, right }: Area): string {
  const between = (place: string, first: number, last: number): string =>
    first === last ? `(${place}=${first + 1})` : `(${place}>=${first + 1})*(${place}<=${last + 1})`;
  return `${between("ROW()", top, bottom)}*${between("COLUMN()", left, right)}`;
}

/**
 * Queues a rule on top of the others. Several areas cannot be named without the user's list separator, so the rule
 * covers the box round them and its formula picks them out. That suits a formula with no relative references.
 */
export function addRule(sheet: Excel.Worksheet, { areas, formula, format }: ConditionalFormat): void {
  for (const batch of batchesOf(areas, AREAS_PER_RULE)) {
    const { custom } = rangeAt(sheet, batch.reduce(union)).conditionalFormats.add("Custom");
    custom.rule.formula = `=${OUR_RULE}*(${formula})*(${batch.map(isIn).join("+")})`;
    if (typeof format.fill === "number") custom.format.fill.color = hexOf(format.fill);
  }
}

/** Excel knows a rule by its place in the list, so deleting one renumbers all that follow it. */
export function deleteRules(sheet: Excel.Worksheet, indexes: readonly number[]): void {
  for (const index of indexes.toSorted((a, b) => b - a)) ruleAt(sheet, index).delete();
}
