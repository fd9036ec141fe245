import { tryColor, WHITE } from "../../basics/colors.js";
import type { Note } from "../../basics/notes.js";
import { listed } from "../../basics/words.js";
import { type Area, rangeOf, tryArea, WHOLE_SHEET } from "../../sheet/address.js";
import {
  anchorOf,
  comparisonFormula,
  contentFormula,
  type Rule,
  type ScaleStop,
} from "../../sheet/conditional/rule.js";
import { OUR_RULE, TRAIL_FORMULA } from "../../sheet/edits.js";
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
/** Errors that fail any batch, and so say nothing about a rule. */
const INTERRUPTIONS: readonly unknown[] = ["InactiveWorkbook", "InvalidOperationInCellEditMode"];

/** A rule by its place in the sheet's list. */
export interface ListedRule {
  readonly index: number;
  readonly areas: readonly Area[];
}

interface Heading extends ListedRule, Pick<Excel.ConditionalFormat, "type" | "priority" | "stopIfTrue"> {}

export interface LiveRules {
  /** The user's own, the first on top. */
  readonly rules: readonly Rule[];
  readonly trailRules: readonly ListedRule[];
  /** Those that Excel would not load, with the cells that each may cover. */
  readonly unread: readonly { readonly areas: readonly Area[]; readonly note: Note }[];
}

/** Excel gives null for a formula that a rule does not use. */
function bare(formula?: string | null): string {
  return (formula ?? "").replace(/^=/, "");
}

export function ruleAt(sheet: Excel.Worksheet, index: number): Excel.ConditionalFormat {
  return sheet.getRange().conditionalFormats.getItemAt(index);
}

/** The fills that Excel reports leave out conditional formats, so we load the rules and evaluate them ourselves. */
export async function readRules(sheet: Excel.Worksheet): Promise<LiveRules> {
  // Loading the list itself would fail whole for one bad rule.
  const count = sheet.getRange().conditionalFormats.getCount();
  await sheet.context.sync();
  const headings = await loadEach(sheet, [...Array(count.value).keys()], (index) => {
    const item = ruleAt(sheet, index).load("type,priority,stopIfTrue");
    const ranges = item.getRanges().load("address");
    return (): Heading => {
      const { type, priority, stopIfTrue } = item;
      return { index, type, priority, stopIfTrue, areas: areasIn(ranges.address) };
    };
  });
  const placed = headings.loaded.filter(({ areas }) => areas.length > 0).sort((a, b) => a.priority - b.priority);
  const { loaded, failed } = await loadEach(sheet, placed, ({ index, type, areas, stopIfTrue }) => {
    const read = ask(ruleAt(sheet, index), type);
    return (): Rule & ListedRule => ({ index, areas, kind: type, stopsOthers: stopIfTrue, ...read?.(anchorOf(areas)) });
  });
  const isTrail = ({ formula }: Rule): boolean => formula?.includes(TRAIL_FORMULA) ?? false;
  const matters = (rule: Rule): boolean =>
    !rule.formula?.includes(OUR_RULE) &&
    !isTrail(rule) &&
    Boolean(rule.fill !== undefined || rule.borders?.some(Boolean) || rule.scale || rule.stopsOthers);
  return {
    rules: loaded.filter(matters),
    trailRules: loaded.filter(isTrail),
    unread: [
      ...headings.failed.map((index) => leftOut(index)),
      ...failed.map(({ index, areas }) => leftOut(index, areas)),
    ],
  };
}

/**
 * Loads all the items in one sync. One bad rule fails a whole sync, so after a failure each half is tried alone.
 * `queue` asks for an item afresh, and returns how to read it after the sync.
 */
async function loadEach<Item, Loaded>(
  sheet: Excel.Worksheet,
  items: readonly Item[],
  queue: (item: Item) => () => Loaded,
): Promise<{ loaded: Loaded[]; failed: Item[] }> {
  if (items.length === 0) return { loaded: [], failed: [] };
  const reads = items.map(queue);
  try {
    await sheet.context.sync();
  } catch (error) {
    if (INTERRUPTIONS.includes((error as { code?: string }).code)) throw error;
    if (items.length === 1) return { loaded: [], failed: [...items] };
    const first = await loadEach(sheet, items.slice(0, items.length >> 1), queue);
    const second = await loadEach(sheet, items.slice(items.length >> 1), queue);
    return { loaded: [...first.loaded, ...second.loaded], failed: [...first.failed, ...second.failed] };
  }
  return { loaded: reads.map((read) => read()), failed: [] };
}

/** Each area follows a "!", whatever separates them. A quoted sheet name may hold anything. */
function areasIn(address: string): Area[] {
  return Array.from(address.replace(/'([^']|'')*'/g, "").matchAll(/!([$A-Z\d:]+)/g)).flatMap(
    ([, range]) => tryArea(range) ?? [],
  );
}

/** Without `areas`, Excel would not even say where the rule is. */
function leftOut(index: number, areas?: readonly Area[]): LiveRules["unread"][number] {
  const cells = areas?.map(rangeOf);
  const text =
    `Conditional format number ${index + 1}${cells ? `, on ${listed(cells, "and", 3)},` : " of this sheet"} was left out, ` +
    "because Excel would not hand it over. Any walls that it draws were not seen.";
  return { areas: areas ?? [WHOLE_SHEET], note: { code: "rule-left-out", cells, text } };
}

/** Queues the loads for a rule of this kind, and returns how to read it after the next sync. */
function ask(item: Excel.ConditionalFormat, type: Heading["type"]): ((cell: string) => Partial<Rule>) | undefined {
  const withFormat = (format: Excel.ConditionalRangeFormat, formulaFor: (cell: string) => string | undefined) => {
    const fill = format.fill.load("color");
    const borders = format.borders.load("items/sideIndex,items/style,items/color");
    return (cell: string): Partial<Rule> => ({
      formula: formulaFor(cell),
      fill: tryColor(fill.color ?? ""),
      borders: EDGES.map((edge) => {
        // A conditional border has no weight. Excel does not tell a removed border from an unchanged one, so both count
        // as unchanged.
        const border = borders.items.find(({ sideIndex }) => sideIndex === edge);
        return penOf({ style: border?.style, color: border?.color }) ?? undefined;
      }),
    });
  };
  const content = (cell: string, kind: string, text?: string | null): string | undefined =>
    contentFormula(cell, CONTENT_KINDS[kind] ?? kind, text ?? "");
  switch (type) {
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
