import { MazesheetError } from "../../errors.js";
import { overlap, spotsIn, tryArea } from "../../sheet/address.js";
import type { Edit, Edits } from "../../sheet/edits.js";
import type { Chunks } from "./compression.js";
import type { Layout, SheetPart } from "./layout.js";
import { addScrollBar } from "./scroll-bar.js";
import { SheetStream } from "./sheet-stream.js";
import { SheetWriter } from "./write-sheet.js";
import { StyleWriter } from "./write-styles.js";
import type { Element } from "./xml.js";
import { unzip } from "./zip.js";

/** Applies edits to the parts of a workbook, and zips them. */
export async function save(layout: Layout, edits: Edits): Promise<Uint8Array<ArrayBuffer>> {
  const reader = await layout.styles();
  const styles = new StyleWriter(reader, layout.isStrict);
  const calculationOrder = layout.linkTo("calcChain");
  let hasRemovedFormulas = false;

  for (const name of new Set(edits.map((edit) => edit.sheet))) {
    const own = edits.filter((edit) => edit.sheet === name);
    const addition = own.find((edit) => edit.op === "add-sheet");
    const isNew = addition !== undefined;
    const sheet = isNew ? await addSheet(layout, name, addition.role) : existingSheet(layout, name);
    for (const edit of own) {
      if (edit.op === "name") layout.defineName(edit.name, sheet, edit.spot, false);
    }
    const bar = own.find((edit) => edit.op === "scroll-bar");
    const content = isNew
      ? blankSheet(layout, bar && (await addScrollBar(layout, sheet, bar)))
      : unzip(layout.parts.entry(sheet.path));
    const writer = new SheetWriter(await SheetStream.open(content, sheet.path), own, styles);
    await layout.parts.put(sheet.path, writer.write());
    if (isNew || !writer.rows.hasChangedValues) continue;
    await checkTables(layout, sheet, own);
    hasRemovedFormulas ||= writer.rows.hasRemovedFormulas;
    // Formulas may depend on the values that we wrote, and Excel trusts cached results unless told not to.
    if (calculationOrder) layout.edit("calcPr").set({ fullCalcOnLoad: 1 });
  }
  // Excel rebuilds this list, but calls a file corrupt when it names a cell with no formula.
  if (calculationOrder && hasRemovedFormulas) await layout.parts.unlink(layout.path, calculationOrder);
  if (styles.hasChanged) await layout.saveStyles(reader.root);
  return layout.parts.toBytes();
}

function existingSheet(layout: Layout, name: string): SheetPart {
  const sheet = layout.sheets.find((candidate) => candidate.name === name);
  if (sheet) return sheet;
  throw new MazesheetError("unknown-sheet", `The edits are for a sheet named "${name}", which this workbook lacks.`);
}

async function addSheet(layout: Layout, name: string, role: string | undefined): Promise<SheetPart> {
  const earlier = layout.sheets.find((sheet) => sheet.name === name && role !== undefined && sheet.role === role);
  if (earlier) {
    for (const link of await layout.parts.relationships(earlier.path)) await layout.parts.unlink(earlier.path, link);
    return earlier;
  }
  const taken = (layout.root.child("sheets")?.children() ?? []).map((sheet) => sheet.get("name")?.toLowerCase());
  if (taken.includes(name.toLowerCase())) {
    throw new MazesheetError(
      "would-overwrite",
      `The workbook already has a sheet named "${name}". Rename that one first.`,
    );
  }
  if (name.length > 31 || !/^(?!history$)(?!')[^[\]:*?/\\\p{Cc}\p{Cs}\ufffe\uffff]+(?<!')$/iu.test(name)) {
    const rule = "Use 1 to 31 characters, none of them [ ] : * ? / or \\.";
    throw new MazesheetError("bad-option", `Excel does not allow "${name}" as a sheet's name. ${rule}`);
  }
  const sheet = await layout.addSheet(name);
  if (role !== undefined) layout.markAsOurs(sheet, role);
  return sheet;
}

function blankSheet(layout: Layout, drawing: Element | undefined): Chunks {
  const margins = '<pageMargins left="0.5" right="0.5" top="0.5" bottom="0.5" header="0.3" footer="0.3"/>';
  const body = `<dimension ref="A1"/><sheetFormatPr defaultRowHeight="15"/><sheetData/>${margins}${drawing?.toXml() ?? ""}`;
  return [new TextEncoder().encode(`<worksheet xmlns="${layout.namespace}">${body}</worksheet>`)];
}

/** A table's definition repeats its header cells, and Excel calls the file corrupt when the two differ. */
async function checkTables(layout: Layout, sheet: SheetPart, edits: readonly Edit[]): Promise<void> {
  for (const link of await layout.parts.relationships(sheet.path)) {
    const table = link.kind === "table" ? await layout.parts.xml(link.path) : undefined;
    const area = table?.number("headerRowCount", 1) ? tryArea(table.get("ref") ?? "") : undefined;
    const overwrites = (edit: Edit): boolean => {
      if (!area || edit.op !== "cells") return false;
      const shared = overlap(edit.area, { ...area, bottom: area.top });
      return (
        !!shared && [...spotsIn(shared)].some(({ row, column }) => edit.changeAt(row, column)?.value !== undefined)
      );
    };
    if (!edits.some(overwrites)) continue;
    throw new MazesheetError(
      "would-overwrite",
      `That would overwrite the header of the table at ${table?.get("ref")}. Choose another range, or delete the table.`,
    );
  }
}
