import { type Area, overlap, rangeOf, WHOLE_SHEET } from "../../sheet/address.js";
import { type Edit, type Edits, OUR_RULE, TRAIL_FORMULA } from "../../sheet/edits.js";
import { DRAWING_MARK, drawingName } from "../our-marks.js";
import type { Package } from "../zipped/package.js";
import { Element } from "../zipped/xml.js";
import { CONTENT, MANIFEST, nameOf, type OdsDocument, STYLES } from "./document.js";
import { areasListedIn, odsCorner, odsRange, type SheetArea } from "./references.js";
import { cannotHold } from "./refusal.js";
import { staleAfter } from "./stale.js";
import { CellWriter } from "./write-cells.js";
import { addRules, clearRules } from "./write-rules.js";
import { OdsStyleWriter } from "./write-styles.js";

const OASIS = "urn:oasis:names:tc:opendocument:xmlns";
/** Every program that we know of gives them these prefixes. */
const NAMESPACES = {
  "xmlns:office": `${OASIS}:office:1.0`,
  "xmlns:style": `${OASIS}:style:1.0`,
  "xmlns:table": `${OASIS}:table:1.0`,
  "xmlns:text": `${OASIS}:text:1.0`,
  "xmlns:fo": `${OASIS}:xsl-fo-compatible:1.0`,
};

/** Applies edits to a copy of the document, and zips it with the parts that stay as they came. */
export async function saveOds(parts: Package, document: OdsDocument, edits: Edits): Promise<Uint8Array<ArrayBuffer>> {
  if (edits.some(({ op }) => op === "add-sheet")) throw cannotHold("a new sheet");
  const stylesPart =
    document.styles ??
    new Element("document-styles", { "office:version": document.content.get("version") }, [], "office:");
  const styles = new OdsStyleWriter(document, stylesPart);
  const rewritten: SheetArea[] = [];
  for (const name of new Set(edits.map(({ sheet }) => sheet))) {
    const table = document.tableNamed(name);
    const cells = new CellWriter(table, styles);
    for (const edit of edits.filter(({ sheet }) => sheet === name)) apply(edit, { document, table, cells, styles });
    for (const area of cells.rewritten) rewritten.push({ sheet: name, area });
  }
  const stale = staleAfter(document, rewritten);
  for (const table of document.tables)
    new CellWriter(table, styles).forgetResults(
      stale.flatMap(({ sheet, area }) => (sheet === nameOf(table) ? area : [])),
    );
  if (edits.length > 0) parts.putXml(CONTENT, document.content.set(NAMESPACES));
  if (styles.hasNewNamedStyles) {
    if (!document.styles) await declare(parts, STYLES);
    parts.putXml(STYLES, stylesPart.set(NAMESPACES));
  }
  return parts.toBytes();
}

interface Writers {
  readonly document: OdsDocument;
  readonly table: Element;
  readonly cells: CellWriter;
  readonly styles: OdsStyleWriter;
}

function apply(edit: Edit, { document, table, cells, styles }: Writers): void {
  if (edit.op === "cells") {
    cells.change(edit.area, edit.changeAt);
  } else if (edit.op === "clear-trail") {
    cells.clearTrail(edit.area ?? WHOLE_SHEET);
    clearRules(table, edit.area ?? WHOLE_SHEET, TRAIL_FORMULA);
  } else if (edit.op === "size") {
    cells.resize(edit);
  } else if (edit.op === "rules") {
    addRules(table, edit.rules, styles);
  } else if (edit.op === "seal") {
    clearRules(table, edit.area, OUR_RULE);
    sealDrawing(table, edit.area, edit.seal);
  } else if (edit.op === "widen-table") {
    widenDatabase(document, edit);
  } else {
    throw cannotHold("a sheet's names, controls or page set-up");
  }
}

function sealDrawing(table: Element, area: Area, seal: string): void {
  const sheet = nameOf(table);
  // It comes after the rows, and before anything of LibreOffice's own.
  const before = table
    .children()
    .map(({ name }) => name)
    .filter((name) => !/^(conditional-formats|sparkline-groups)$/.test(name));
  const list = table.ensure("named-expressions", [...new Set(before), "named-expressions"]);
  const isCovered = (definition: Element): boolean =>
    areasListedIn(definition.get("cell-range-address")).every((listed) => overlap(listed.area, area));
  list.remove((definition) => DRAWING_MARK.test(nameOf(definition)) && isCovered(definition));
  list.nodes.push(
    new Element("named-range", {
      "table:name": drawingName(seal, area),
      "table:base-cell-address": odsCorner(sheet, area),
      "table:cell-range-address": odsRange(sheet, area),
    }),
  );
}

function widenDatabase(
  { databases }: OdsDocument,
  { sheet, area, headings }: Extract<Edit, { op: "widen-table" }>,
): void {
  const wider = odsRange(sheet, { ...area, right: area.right + headings.length });
  for (const database of databases) {
    const [listed] = areasListedIn(database.get("target-range-address"));
    if (listed?.sheet === sheet && rangeOf(listed.area) === rangeOf(area))
      database.set({ "table:target-range-address": wider });
  }
}

async function declare(parts: Package, path: string): Promise<void> {
  const entry = new Element("file-entry", { "manifest:full-path": path, "manifest:media-type": "text/xml" });
  if (parts.has(MANIFEST)) (await parts.edit(MANIFEST)).nodes.push(entry);
}
