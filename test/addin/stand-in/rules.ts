import { type Batch, misuse } from "./batch.js";
import type { Rule } from "./model.js";

const EDGES = ["EdgeTop", "EdgeBottom", "EdgeLeft", "EdgeRight"] as const;

function formatOf(batch: Batch, rule: Rule): Excel.ConditionalRangeFormat {
  const borderAt = (side: (typeof EDGES)[number]) =>
    batch.object<Excel.ConditionalRangeBorder>({
      reads: {
        sideIndex: () => side,
        style: () => (rule.edges?.includes(side) ? "Continuous" : "None"),
        color: () => "#000000",
      },
    });
  return batch.object<Excel.ConditionalRangeFormat>({
    has: {
      fill: batch.object<Excel.ConditionalRangeFill>({
        reads: { color: () => rule.fill ?? null },
        writes: { color: (fill) => Object.assign(rule, { fill }) },
      }),
      borders: batch.object<Excel.ConditionalRangeBorderCollection>({ reads: { items: () => EDGES.map(borderAt) } }),
    },
  });
}

export function conditionalFormatOf(batch: Batch, rule: Rule): Excel.ConditionalFormat {
  const { model } = batch;
  const format = formatOf(batch, rule);
  const part = <Part extends object>(type: Rule["type"], shape: Parameters<typeof batch.object<Part>>[0]): Part =>
    rule.type === type ? batch.object(shape) : misuse(`a ${rule.type} rule was taken for a ${type} one`);
  const address = (): string => rule.ranges.map((range) => `'${model.name.replaceAll("'", "''")}'!${range}`).join(", ");
  return batch.object<Excel.ConditionalFormat>({
    reads: {
      type: () => rule.type,
      priority: () => model.rules.indexOf(rule),
      stopIfTrue: () => (["DataBar", "IconSet", "ColorScale"].includes(rule.type) ? null : false),
    },
    has: {
      getRanges: () => batch.object<Excel.RangeAreas>({ reads: { address } }),
      delete: () =>
        batch.queue(() => {
          batch.checkMayChange("formats");
          if (!model.rules.includes(rule)) misuse("a rule was deleted twice");
          model.rules.splice(model.rules.indexOf(rule), 1);
        }),
      get custom() {
        const test = batch.object<Excel.ConditionalFormatRule>({
          reads: { formula: () => rule.formula ?? null },
          writes: { formula: (formula) => Object.assign(rule, { formula }) },
        });
        return part<Excel.CustomConditionalFormat>("Custom", { has: { format, rule: test } });
      },
      get cellValue() {
        const reads = { rule: () => rule.cellValue ?? null };
        return part<Excel.CellValueConditionalFormat>("CellValue", { has: { format }, reads });
      },
      get textComparison() {
        const reads = { rule: () => rule.text ?? null };
        return part<Excel.TextConditionalFormat>("ContainsText", { has: { format }, reads });
      },
      get preset() {
        const reads = { rule: () => rule.preset ?? null };
        return part<Excel.PresetCriteriaConditionalFormat>("PresetCriteria", { has: { format }, reads });
      },
      get topBottom() {
        return part<Excel.TopBottomConditionalFormat>("TopBottom", { has: { format } });
      },
      get colorScale() {
        return part<Excel.ColorScaleConditionalFormat>("ColorScale", { reads: { criteria: () => rule.scale ?? null } });
      },
    },
  });
}
