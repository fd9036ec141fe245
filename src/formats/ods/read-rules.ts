// LibreOffice lists a table's conditional formats at its end. OpenOffice and the standard hang them on cell styles.

import { WHITE } from "../../basics/colors.js";
import { type Area, addressOf, topLeft } from "../../sheet/address.js";
import { anchorSpot, comparisonFormula, contentFormula, type Rule } from "../../sheet/conditional/rule.js";
import { OUR_RULE, TRAIL_FORMULA } from "../../sheet/edits.js";
import type { Element } from "../zipped/xml.js";
import type { StoredSheet } from "./read-sheet.js";
import { colorIn, DEFAULT_STYLE, type OdsStyles } from "./read-styles.js";
import { areasListedIn, excelFormula } from "./references.js";

/** Excel's names for the kinds of condition that are about text. */
const CONTENT_KINDS: Record<string, string> = {
  "contains-text": "containsText",
  "not-contains-text": "notContainsText",
  "begins-with": "beginsWith",
  "ends-with": "endsWith",
  "is-error": "containsErrors",
  "is-no-error": "notContainsErrors",
};
const STOP_TYPES: Record<string, string> = { minimum: "min", maximum: "max" };

export function formatsOf(table: Element): Element[] {
  return table.child("conditional-formats")?.children() ?? [];
}

export function areasOf(format: Element): Area[] {
  return areasListedIn(format.get("target-range-address")).map(({ area }) => area);
}

export function conditionOf(element: Element): string {
  return element.get("value") ?? element.get("condition") ?? "";
}

/** A table's conditional formats that can change a fill or a border, by priority. */
export function readRules(table: Element, { conditioned }: StoredSheet, styles: OdsStyles): Rule[] {
  const listed = formatsOf(table).map((format) => ({ areas: areasOf(format), conditions: format.children() }));
  const onStyles = Array.from(conditioned, ([name, areas]) => ({
    areas,
    conditions: styles.named(name)?.children("map") ?? [],
  }));
  return (listed.length > 0 ? listed : onStyles).flatMap(({ areas, conditions }) => {
    const rules = areas.length > 0 ? conditions.flatMap((element) => ruleOf(element, areas, styles) ?? []) : [];
    // One that changes nothing matters only if it keeps a later one from a cell.
    return rules.slice(0, rules.findLastIndex(changesLook) + 1);
  });
}

function changesLook({ scale, fill, borders }: Rule): boolean {
  return scale !== undefined || fill !== undefined || borders?.some((pen) => pen !== undefined) === true;
}

function ruleOf(element: Element, areas: readonly Area[], styles: OdsStyles): Rule | undefined {
  if (element.name === "color-scale") {
    const scale = element.children().map((stop) => ({
      type: STOP_TYPES[stop.get("type") ?? ""] ?? stop.get("type") ?? "number",
      formula: excelFormula(stop.get("value") ?? "0"),
      color: colorIn(stop.get("color") ?? "") ?? WHITE,
    }));
    return scale.length > 1 ? { areas, kind: "colorScale", scale } : undefined;
  }
  const condition = conditionOf(element);
  const shown = element.get("apply-style-name") ?? element.get("style");
  if (shown === undefined || condition.includes(OUR_RULE) || condition.includes(TRAIL_FORMULA)) return undefined;
  const style = styles.nameShownAs(shown);
  const [base] = areasListedIn(element.get("base-cell-address"));
  const anchor = base ? topLeft(base.area) : anchorSpot(areas);
  return {
    areas,
    anchor,
    kind: condition || element.name,
    formula: formulaOf(excelFormula(condition), addressOf(anchor)),
    fill: styles.fillOf(style, DEFAULT_STYLE),
    borders: styles.pensOf(style, DEFAULT_STYLE),
    stopsOthers: true,
  };
}

/** Undefined for a kind of condition that we do not know. */
function formulaOf(condition: string, cell: string): string | undefined {
  const plain = condition.replace(/^\w+:/, "").replace(/^cell-content(\(\)|-is-)\s*/, "");
  const [, operator, operand] = /^(<=|>=|!=|<|>|=)(.*)$/s.exec(plain) ?? [];
  if (operator) return `${cell}${operator.replace("!=", "<>")}(${operand})`;
  const [, kind = "", given = ""] = /^([a-z-]+)(?:\((.*)\))?$/s.exec(plain) ?? [];
  if (kind === "formula-is" || kind === "is-true-formula") return given;
  // CHOOSE parts the two limits as the formula parser would.
  if (kind.endsWith("between"))
    return comparisonFormula(cell, kind.replace("-", ""), [`CHOOSE(1,${given})`, `CHOOSE(2,${given})`]);
  const text = /^(?:"(.*)"|([\d.]*))$/s.exec(given);
  if (!text || !Object.hasOwn(CONTENT_KINDS, kind)) return undefined;
  return contentFormula(cell, CONTENT_KINDS[kind], text[1]?.replaceAll('""', '"') ?? text[2]);
}
