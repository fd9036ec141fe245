import { MazesheetError } from "../../basics/errors.js";
import type { Edits, SheetSlot } from "../../sheet/edits.js";
import type { Chunks } from "../zipped/compression.js";
import type { Element } from "../zipped/xml.js";
import { unzip } from "../zipped/zip.js";
import type { Layout, SheetPart } from "./layout.js";
import { addScrollBar } from "./scroll-bar.js";
import { SheetReader } from "./sheet-reader.js";
import { SheetStream } from "./sheet-stream.js";
import { checkHeadersAreKept, tablesOn, widenDefinition } from "./tables.js";
import { SheetWriter } from "./write-sheet.js";
import { StyleWriter } from "./write-styles.js";

/** Applies edits to the parts of a workbook, and zips them. */
export async function save(layout: Layout, edits: Edits): Promise<Uint8Array<ArrayBuffer>> {
  const reader = await layout.styles();
  const styles = new StyleWriter(reader, layout.isStrict);
  let hasChangedValues = false;
  let hasRemovedFormulas = false;

  for (const name of new Set(edits.map((edit) => edit.sheet))) {
    const sheetEdits = edits.filter((edit) => edit.sheet === name);
    const addition = sheetEdits.find((edit) => edit.op === "add-sheet");
    const sheet = addition ? await addSheet(layout, addition) : layout.sheetNamed(name);
    checkHeadersAreKept(await tablesOn(layout, sheet), sheetEdits);
    await editDefinitions(layout, sheet, sheetEdits);
    const bar = sheetEdits.find((edit) => edit.op === "scroll-bar");
    const content = addition
      ? blankSheet(layout, bar && (await addScrollBar(layout, sheet, bar)))
      : unzip(layout.parts.entry(sheet.path));
    const writer = new SheetWriter(await SheetStream.open(content, sheet.path), sheetEdits, styles);
    await layout.parts.put(sheet.path, writer.write());
    // What we write has no shared strings.
    if (addition?.role)
      layout.markAsOurs(sheet, addition.role, await new SheetReader(layout, reader, []).sealOf(sheet));
    hasChangedValues ||= addition ? addition.replaces === true : writer.rows.hasChangedValues;
    hasRemovedFormulas ||= addition ? addition.replaces === true : writer.rows.hasRemovedFormulas;
  }
  // Formulas may depend on the values that we wrote, and Excel trusts cached results unless told not to.
  if (hasChangedValues) layout.edit("calcPr").set({ fullCalcOnLoad: 1 });
  // Excel rebuilds this list, but calls a file corrupt when it names a cell with no formula.
  const calculationOrder = layout.linkTo("calcChain");
  if (calculationOrder && hasRemovedFormulas) await layout.parts.unlink(layout.path, calculationOrder);
  if (styles.hasChanged) await layout.saveStyles(reader.root);
  return layout.parts.toBytes();
}

/** Makes those edits of a sheet that change other parts than its own. */
async function editDefinitions(layout: Layout, sheet: SheetPart, edits: Edits): Promise<void> {
  for (const edit of edits) {
    if (edit.op === "name") layout.defineName(edit.name, sheet, edit.area, "shown");
    else if (edit.op === "seal") layout.sealDrawing(sheet, edit.area, edit.seal);
    else if (edit.op === "widen-table") await widenDefinition(layout, sheet, edit);
  }
}

async function addSheet(layout: Layout, { sheet: name, replaces }: SheetSlot): Promise<SheetPart> {
  if (replaces) {
    const earlier = layout.sheetNamed(name);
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
  return layout.addSheet(name);
}

function blankSheet(layout: Layout, drawing: Element | undefined): Chunks {
  const margins = '<pageMargins left="0.5" right="0.5" top="0.5" bottom="0.5" header="0.3" footer="0.3"/>';
  const body = `<dimension ref="A1"/><sheetFormatPr defaultRowHeight="15"/><sheetData/>${margins}${drawing?.toXml() ?? ""}`;
  return [new TextEncoder().encode(`<worksheet xmlns="${layout.namespace}">${body}</worksheet>`)];
}
