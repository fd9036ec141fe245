import { WHITE } from "../../basics/colors.js";
import { areasIn } from "../../sheet/address.js";
import { anchorOf, comparisonFormula, contentFormula, type Rule } from "../../sheet/conditional/rule.js";
import { OUR_RULE, TRAIL_FORMULA } from "../../sheet/edits.js";
import type { Element } from "../zipped/xml.js";
import type { StyleReader } from "./read-styles.js";

/** A sheet's conditional formats that can change a fill or a border, by priority. */
export function readRules(sheet: Element, styles: StyleReader): Rule[] {
  const formats = styles.list("dxfs");
  const ranked = sheet.descendants("conditionalFormatting").flatMap((list) => {
    // Rules that reach other sheets are in an extension, where each of these is spelled differently.
    const ranges = list.get("sqref") ?? list.child("sqref")?.text ?? "";
    const areas = areasIn(ranges);
    return list.children("cfRule").flatMap((element) => {
      const rule =
        areas.length > 0 &&
        ruleOf(element, areas, element.child("dxf") ?? formats[element.number("dxfId", -1)], styles);
      return rule ? { rule, priority: element.number("priority") } : [];
    });
  });
  return ranked.sort((a, b) => a.priority - b.priority).map(({ rule }) => rule);
}

function ruleOf(
  element: Element,
  areas: Rule["areas"],
  format: Element | undefined,
  styles: StyleReader,
): Rule | undefined {
  const kind = element.get("type") ?? "expression";
  const scale = element.child("colorScale");
  if (scale) {
    const colors = scale.children("color");
    const stops = scale.children("cfvo").map((stop, index) => ({
      type: stop.get("type") ?? "num",
      formula: stop.get("val") ?? stop.child("f")?.text ?? "0",
      color: styles.color(colors[index]) ?? WHITE,
    }));
    return stops.length > 1 ? { areas, kind, scale: stops } : undefined;
  }
  const formulas = [...element.children("formula"), ...element.children("f")].map(({ text }) => text);
  if (formulas.some((text) => text.includes(OUR_RULE) || text === TRAIL_FORMULA)) return undefined;
  const { fill, borders } = styles.changes(format);
  const stopsOthers = element.flag("stopIfTrue");
  if (fill === undefined && !borders?.some((pen) => pen !== undefined) && !stopsOthers) return undefined;
  const content = contentFormula(anchorOf(areas), kind, element.get("text") ?? "");
  const formula =
    kind === "cellIs"
      ? comparisonFormula(anchorOf(areas), element.get("operator") ?? "equal", formulas)
      : kind === "expression" || content
        ? (formulas[0] ?? content)
        : undefined;
  return { areas, kind, formula, fill, borders, stopsOthers };
}
