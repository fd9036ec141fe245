import { tryColor, WHITE } from "../../colors.js";
import { tryArea } from "../../sheet/address.js";
import { OUR_RULE, TRAIL_FORMULA } from "../../sheet/edits.js";
import { anchorOf, comparisonFormula, contentFormula, type Rule, type ScaleStop } from "../../sheet/rules/rule.js";
import { penOf } from "./read-cells.js";

/** Excel's names for a rule's test, as the file format has them. */
const CONTENT_KINDS: Record<string, string> = {
  Contains: "containsText",
  NotContains: "notContainsText",
  Blanks: "containsBlanks",
  NonBlanks: "notContainsBlanks",
  Errors: "containsErrors",
  NonErrors: "notContainsErrors",
};
const STOP_TYPES: Record<string, string> = { LowestValue: "min", HighestValue: "max" };
const EDGES = ["EdgeTop", "EdgeRight", "EdgeBottom", "EdgeLeft"];

/** Excel gives null for a formula that a rule does not use. */
function bare(formula?: string | null): string {
  return (formula ?? "").replace(/^=/, "");
}

/** The fills that Excel reports leave out conditional formats, so we load the rules and evaluate them ourselves. */
export async function readRules(
  sheet: Excel.Worksheet,
): Promise<{ rules: Rule[]; trailRules: Excel.ConditionalFormat[] }> {
  const list = sheet.getRange().conditionalFormats.load("items/type,items/priority,items/stopIfTrue");
  await sheet.context.sync();
  const asked = list.items
    .toSorted((a, b) => a.priority - b.priority)
    .map((item) => ({ item, ranges: item.getRanges().load("address"), read: ask(item) }));
  await sheet.context.sync();
  const found = asked.flatMap(({ item, ranges, read }) => {
    // A sheet's name may hold commas, but what follows its "!" never does.
    const areas = Array.from(ranges.address.replace(/'([^']|'')*'/g, "").matchAll(/!([^,;]+)/g)).flatMap(
      ([, range]) => tryArea(range) ?? [],
    );
    return read && areas.length > 0
      ? { item, rule: { areas, kind: item.type, stopsOthers: item.stopIfTrue, ...read(anchorOf(areas)) } }
      : [];
  });
  const matters = ({ formula, fill, borders, scale, stopsOthers }: Rule): boolean =>
    !formula?.includes(OUR_RULE) &&
    formula !== TRAIL_FORMULA &&
    Boolean(fill !== undefined || borders?.some(Boolean) || scale || stopsOthers);
  return {
    rules: found.map(({ rule }) => rule).filter(matters),
    trailRules: found.filter(({ rule }) => rule.formula === TRAIL_FORMULA).map(({ item }) => item),
  };
}

/** Queues the loads for a rule of this kind, and returns how to read it after the next sync. */
function ask(item: Excel.ConditionalFormat): ((cell: string) => Partial<Rule>) | undefined {
  const withFormat = (format: Excel.ConditionalRangeFormat, formulaFor: (cell: string) => string | undefined) => {
    const [fill, borders] = [format.fill.load("color"), format.borders.load("items/sideIndex,items/style,items/color")];
    return (cell: string): Partial<Rule> => ({
      formula: formulaFor(cell),
      fill: tryColor(fill.color ?? ""),
      borders: EDGES.map((edge) => {
        // A conditional border has no weight.
        const border = borders.items.find(({ sideIndex }) => sideIndex === edge);
        return penOf({ style: border?.style, color: border?.color });
      }),
    });
  };
  const content = (cell: string, kind: string, text?: string | null): string | undefined =>
    contentFormula(cell, CONTENT_KINDS[kind] ?? kind, text ?? "");
  switch (item.type) {
    case "Custom": {
      const rule = item.custom.rule.load("formula");
      return withFormat(item.custom.format, () => bare(rule.formula));
    }
    case "CellValue": {
      const test = item.cellValue.load("rule");
      return withFormat(test.format, (cell) =>
        comparisonFormula(cell, test.rule.operator, [test.rule.formula1, test.rule.formula2].map(bare)),
      );
    }
    case "ContainsText": {
      const test = item.textComparison.load("rule");
      return withFormat(test.format, (cell) => content(cell, test.rule.operator, test.rule.text));
    }
    case "PresetCriteria": {
      const test = item.preset.load("rule");
      return withFormat(test.format, (cell) => content(cell, test.rule.criterion));
    }
    case "TopBottom":
      return withFormat(item.topBottom.format, () => undefined);
    case "ColorScale": {
      const scale = item.colorScale.load("criteria");
      const stopOf = ({ type, formula, color }: Excel.ConditionalColorScaleCriterion): ScaleStop => ({
        type: STOP_TYPES[type] ?? type.toLowerCase(),
        formula: bare(formula ?? "0"),
        color: tryColor(color ?? "") ?? WHITE,
      });
      return () => ({
        scale: [scale.criteria.minimum, scale.criteria.midpoint, scale.criteria.maximum].flatMap((stop) =>
          stop ? stopOf(stop) : [],
        ),
      });
    }
    default:
      return undefined;
  }
}
