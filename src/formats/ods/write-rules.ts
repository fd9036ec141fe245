// Our trail's conditions, in the list that LibreOffice keeps at the end of a table.

import { type Area, union, without } from "../../sheet/address.js";
import { type ConditionalFormat, TRAIL_FORMULA } from "../../sheet/edits.js";
import { Element } from "../zipped/xml.js";
import { nameOf } from "./document.js";
import { areasOf, conditionOf, formatsOf } from "./read-rules.js";
import { odsCorner, odsRange } from "./references.js";
import { cannotHold } from "./refusal.js";
import type { OdsStyleWriter } from "./write-styles.js";

function formatOver(table: Element, areas: readonly Area[], conditions: Element[]): Element {
  const ranges = areas.map((area) => odsRange(nameOf(table), area)).join(" ");
  return new Element("conditional-format", { "calcext:target-range-address": ranges }, conditions, "calcext:");
}

/** Where two formats cover a cell, the first wins. */
export function addRules(table: Element, rules: readonly ConditionalFormat[], styles: OdsStyleWriter): void {
  if (rules.some(({ formula }) => formula !== TRAIL_FORMULA)) throw cannotHold("a board that checks itself");
  // Without the list, the conditions hang on cell styles, as the trail's do. A list would switch all of those off.
  const list = table.child("conditional-formats");
  for (const { areas, format } of list ? rules : []) {
    const condition = new Element("condition", {
      "calcext:apply-style-name": styles.reader.shownName(styles.shownTrail(format.fill ?? null)),
      "calcext:value": `formula-is(${TRAIL_FORMULA})`,
      "calcext:base-cell-address": odsCorner(nameOf(table), areas.reduce(union)),
    });
    list?.nodes.unshift(formatOver(table, areas, [condition]));
  }
}

/** Takes those conditions off an area that hold a mark of ours. */
export function clearRules(table: Element, cleared: Area, mark: string): void {
  const isOurs = (condition: Element): boolean => conditionOf(condition).includes(mark);
  const list = table.child("conditional-formats");
  if (!list) return;
  list.nodes = formatsOf(table).flatMap((format) => {
    const ours = format.children().filter(isOurs);
    if (ours.length === 0) return format;
    // A spreadsheet program may have put the user's conditions in the same format, and those keep their cells.
    format.remove(isOurs);
    const left = areasOf(format).flatMap((area) => without(area, cleared));
    return [
      ...(left.length > 0 ? [formatOver(table, left, ours)] : []),
      ...(format.children().length > 0 ? [format] : []),
    ];
  });
}
