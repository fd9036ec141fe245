import { batchesOf } from "../../basics/batches.js";
import {
  type Area,
  addressOf,
  areasIn,
  cellCount,
  rangeOf,
  topLeft,
  tryArea,
  union,
  WHOLE_SHEET,
  without,
} from "../../sheet/address.js";
import { type ConditionalFormat, type Edit, OUR_RULE, TRAIL_FORMULA } from "../../sheet/edits.js";
import { DIGIT_PIXELS } from "../../sheet/sizes.js";
import { Element, XML_DECLARATION } from "../zipped/xml.js";
import { columnRuns, columnStyles } from "./read-sheet.js";
import type { SheetStream } from "./sheet-stream.js";
import { widenFilter } from "./tables.js";
import { RowWriter } from "./write-rows.js";
import type { StyleWriter } from "./write-styles.js";

const SHEET_ORDER = `sheetPr dimension sheetViews sheetFormatPr cols sheetData sheetCalcPr sheetProtection
  protectedRanges scenarios autoFilter sortState dataConsolidate customSheetViews mergeCells phoneticPr
  conditionalFormatting dataValidations hyperlinks printOptions pageMargins pageSetup`.split(/\s+/);
/** A longer list of ranges is split among several rules. */
const MAX_AREAS_PER_RULE = 500;

/** Rewrites one sheet part as a stream. */
export class SheetWriter {
  readonly rows: RowWriter;
  private readonly stream: SheetStream;
  private readonly edits: readonly Edit[];
  private readonly styles: StyleWriter;
  private readonly start: Element;

  constructor(stream: SheetStream, edits: readonly Edit[], styles: StyleWriter) {
    this.stream = stream;
    this.edits = edits;
    this.styles = styles;
    this.start = stream.start();
    this.rows = new RowWriter(stream.newScanner(), edits, styles, columnStyles(this.start));
  }

  async *write(): AsyncGenerator<Uint8Array> {
    const encoder = new TextEncoder();
    for (const edit of this.edits) editAboveCells(this.start, edit);
    yield encoder.encode(XML_DECLARATION + aroundCells(this.start)[0]);
    yield* this.rows.write(this.stream);
    const root = await this.stream.finish();
    for (const edit of this.edits) editBelowCells(root, edit, this.styles);
    yield encoder.encode(aroundCells(root)[1]);
  }
}

/** The XML before the first row, and after the last. */
function aroundCells(root: Element): string[] {
  // XML cannot hold this character, so it marks the place safely.
  root.ensure("sheetData", SHEET_ORDER).nodes = ["\0"];
  return root.toXml().split("\0");
}

function editAboveCells(root: Element, edit: Edit): void {
  if (edit.op === "cells") {
    const dimension = root.child("dimension");
    const used = tryArea(dimension?.get("ref") ?? "");
    dimension?.set({ ref: rangeOf(used ? union(used, edit.area) : edit.area) });
  } else if (edit.op === "size" && edit.width !== undefined) {
    sizeColumns(root, edit.area, Math.floor((edit.width * 256) / DIGIT_PIXELS) / 256);
  } else if (edit.op === "present") {
    root
      .ensure("sheetPr", SHEET_ORDER)
      .ensure("pageSetUpPr", ["tabColor", "outlinePr", "pageSetUpPr"])
      .set({ fitToPage: 1 });
    const view = root.ensure("sheetViews", SHEET_ORDER).ensure("sheetView");
    view.set({ showGridLines: 0, workbookViewId: view.get("workbookViewId") ?? 0 });
  }
}

function editBelowCells(root: Element, edit: Edit, styles: StyleWriter): void {
  if (edit.op === "clear-trail") {
    clearRules(root, edit.area ?? WHOLE_SHEET, TRAIL_FORMULA);
  } else if (edit.op === "seal") {
    // The checks of an earlier board would mark the answer to a new one as wrong.
    clearRules(root, edit.area, OUR_RULE);
  } else if (edit.op === "widen-table") {
    widenFilter(root, edit);
  } else if (edit.op === "merge" && edit.areas.length > 0) {
    const list = root.ensure("mergeCells", SHEET_ORDER);
    list.nodes = list.nodes.concat(edit.areas.map((area) => new Element("mergeCell", { ref: rangeOf(area) })));
    list.set({ count: list.nodes.length });
  } else if (edit.op === "choices") {
    const choices = new Element("formula1", {}, [`"${edit.choices}"`]);
    const attributes = { type: "list", showErrorMessage: 1, sqref: addressOf(edit.spot) };
    root.ensure("dataValidations", SHEET_ORDER).nodes.push(new Element("dataValidation", attributes, [choices]));
  } else if (edit.op === "rules") {
    addRules(root, edit.rules, styles);
  } else if (edit.op === "present") {
    root.ensure("printOptions", SHEET_ORDER).set({ horizontalCentered: 1 });
    const orientation = edit.landscape ? "landscape" : "portrait";
    root.ensure("pageSetup", SHEET_ORDER).set({ orientation, fitToWidth: undefined, fitToHeight: undefined });
  }
}

function listOf(areas: readonly Area[]): string {
  return areas.map((area) => (cellCount(area) > 1 ? rangeOf(area) : addressOf(topLeft(area)))).join(" ");
}

/** Takes those conditional formats off an area whose formulas hold a mark of ours. */
function clearRules(root: Element, cleared: Area, mark: string): void {
  const isOurs = (rule: Element): boolean => rule.child("formula")?.text.includes(mark) ?? false;
  for (const list of root.children("conditionalFormatting")) {
    const ours = list.children().filter(isOurs);
    const areas = areasIn(list.get("sqref") ?? "");
    if (ours.length === 0) continue;
    // A spreadsheet program may have put the user's rules in the same list, and those keep their cells.
    list.remove(isOurs);
    const left = areas.flatMap((area) => without(area, cleared));
    if (left.length > 0) root.insert(new Element("conditionalFormatting", { sqref: listOf(left) }, ours), SHEET_ORDER);
    if (list.children().length === 0) root.remove((other) => other === list);
  }
}

/** Splits the runs of columns that the area cuts across, since runs may not overlap. */
function sizeColumns(root: Element, area: Area, width: number): void {
  const runs = columnRuns(root);
  const first = area.left + 1;
  const last = area.right + 1;
  const cuts = new Set([first, last + 1, ...runs.flatMap((run) => [run.number("min"), run.number("max") + 1])]);
  const sorted = [...cuts].sort((a, b) => a - b);
  const pieces = sorted.slice(0, -1).flatMap((min, index) => {
    const run = runs.find((old) => old.number("min") <= min && min <= old.number("max"))?.clone();
    const span = { min, max: sorted[index + 1] - 1 };
    if (min < first || min > last) return run?.set(span) ?? [];
    return (run ?? new Element("col")).set({ ...span, width, customWidth: 1, bestFit: undefined });
  });
  root.remove(({ name }) => name === "cols");
  root.insert(new Element("cols", {}, pieces), SHEET_ORDER);
}

function addRules(root: Element, rules: readonly ConditionalFormat[], styles: StyleWriter): void {
  const lists = new Map<string, Element>();
  let priority = 0;
  for (const { areas, formula, format } of rules) {
    for (const batch of batchesOf(areas, MAX_AREAS_PER_RULE)) {
      const sqref = listOf(batch);
      const list = lists.get(sqref) ?? new Element("conditionalFormatting", { sqref });
      const attributes = { type: "expression", dxfId: styles.addConditional(format), priority: ++priority };
      list.nodes.push(new Element("cfRule", attributes, [new Element("formula", {}, [formula])]));
      lists.set(sqref, list);
    }
  }
  const existing = root.descendants("cfRule").filter((rule) => rule.get("priority") !== undefined);
  const highest = existing.reduce((best, rule) => Math.min(best, rule.number("priority")), priority + 1);
  for (const rule of existing) rule.set({ priority: rule.number("priority") + priority + 1 - highest });
  for (const list of [...lists.values()].reverse()) root.insert(list, SHEET_ORDER);
}
