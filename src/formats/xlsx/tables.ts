// Tables and autofilters. Each repeats facts of the cells in a definition of its own, which must be kept in step.
import { MazesheetError } from "../../basics/errors.js";
import { type Area, overlap, rangeOf, spotsIn, tryArea } from "../../sheet/address.js";
import type { Edit } from "../../sheet/edits.js";
import type { Table } from "../../sheet/sheet.js";
import { decodeCellText, Element, encodeCellText } from "../zipped/xml.js";
import type { Layout, SheetPart } from "./layout.js";

type Widening = Extract<Edit, { op: "widen-table" }>;

/** Excel keeps the range of a sheet's autofilter under this name too. */
const FILTER_NAME = "_xlnm._FilterDatabase";

/** The Tables of a sheet, each with the path of its part. */
export async function tablesOn({ parts }: Layout, sheet: SheetPart): Promise<(Table & { path: string })[]> {
  const tables: (Table & { path: string })[] = [];
  for (const { kind, path } of await parts.relationships(sheet.path)) {
    const root = kind === "table" && parts.has(path) ? await parts.xml(path) : undefined;
    const area = tryArea(root?.get("ref") ?? "");
    if (!root || !area) continue;
    tables.push({
      path,
      name: root.get("displayName") ?? root.get("name"),
      area,
      kind: (root.get("tableType") ?? "worksheet") === "worksheet" ? "table" : "query",
      hasHeader: root.number("headerRowCount", 1) > 0,
      hasTotals: root.number("totalsRowCount") > 0,
      headings: root.descendants("tableColumn").map((column) => decodeCellText(column.get("name") ?? "")),
    });
  }
  return tables;
}

export function autofilterIn(sheetRoot: Element): Table | undefined {
  const area = tryArea(sheetRoot.child("autoFilter")?.get("ref") ?? "");
  return area && { area, kind: "autofilter", hasHeader: true, hasTotals: false, headings: [] };
}

/** Excel calls a file corrupt when a Table's header cells differ from its definition. */
export function checkHeadersAreKept(tables: readonly Table[], edits: readonly Edit[]): void {
  for (const { area } of tables.filter(({ hasHeader }) => hasHeader)) {
    const overwrites = (edit: Edit): boolean => {
      if (edit.op !== "cells") return false;
      const shared = overlap(edit.area, { ...area, bottom: area.top });
      return (
        !!shared && [...spotsIn(shared)].some(({ row, column }) => edit.changeAt(row, column)?.value !== undefined)
      );
    };
    if (!edits.some(overwrites)) continue;
    throw new MazesheetError(
      "would-overwrite",
      `That would overwrite the header of the table at ${rangeOf(area)}. Choose another range, or delete the table.`,
    );
  }
}

/** Widens the definition that lies outside the sheet's own part: a Table's, or the name of an autofilter. */
export async function widenDefinition(layout: Layout, sheet: SheetPart, edit: Widening): Promise<void> {
  const table = (await tablesOn(layout, sheet)).find(({ area }) => rangeOf(area) === rangeOf(edit.area));
  if (!table) {
    const area = { ...edit.area, right: edit.area.right + edit.headings.length };
    layout.defineName(FILTER_NAME, sheet, area, "hidden");
    return;
  }
  const root = await layout.parts.edit(table.path);
  const list = root.ensure("tableColumns");
  const lastId = Math.max(...list.children().map((column) => column.number("id")));
  for (const [at, heading] of edit.headings.entries())
    list.nodes.push(new Element("tableColumn", { id: lastId + at + 1, name: encodeCellText(heading) }));
  list.set({ count: list.children().length });
  widenRef(root, edit);
  widenFilter(root, edit);
}

/** Widens the filter and the saved sort of a sheet or a Table. */
export function widenFilter(root: Element, edit: Widening): void {
  const filter = root.child("autoFilter");
  for (const element of [filter, filter?.child("sortState"), root.child("sortState")])
    if (element) widenRef(element, edit);
}

function widenRef(element: Element, { area, headings }: Widening): void {
  const covered = tryArea(element.get("ref") ?? "");
  if (covered?.right !== area.right || !overlap(covered, area)) return;
  const wider: Area = { ...covered, right: area.right + headings.length };
  element.set({ ref: rangeOf(wider) });
}
