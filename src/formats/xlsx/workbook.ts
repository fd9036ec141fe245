import { MazesheetError } from "../../basics/errors.js";
import type { Book, OurSheet } from "../../map/book.js";
import type { Edits, SheetRole } from "../../sheet/edits.js";
import { Package } from "../zipped/package.js";
import type { Element } from "../zipped/xml.js";
import { readZip } from "../zipped/zip.js";
import { Layout, type SheetPart } from "./layout.js";
import { save } from "./save.js";
import { SheetReader } from "./sheet-reader.js";

/** An open .xlsx, .xlsm or .ods file. */
export interface Workbook extends Book {
  /** The bytes of this workbook with the edits made. The open workbook itself does not change. */
  save(edits: Edits): Promise<Uint8Array<ArrayBuffer>>;
  /** @internal The file extension that Excel insists on for this kind of workbook. */
  readonly extension: string;
  /** @internal The file that `save` patches. */
  readonly bytes: Uint8Array;
}

/** A new workbook, made by edits that add its sheets. */
export async function createWorkbook(edits: Edits): Promise<Uint8Array<ArrayBuffer>> {
  return save(await Layout.blank(), edits);
}

export async function openXlsx(bytes: Uint8Array): Promise<Workbook> {
  const parts = new Package(readZip(bytes));
  const layout = await Layout.of(parts);
  if (layout.sheets.length === 0)
    throw new MazesheetError("empty-file", "The workbook is empty: it has no sheet of cells.");
  // The styles and strings are read once, on first use.
  let opened: Promise<SheetReader> | undefined;
  const reader = (): Promise<SheetReader> => {
    opened ??= SheetReader.of(layout);
    return opened;
  };
  return {
    sheetNames: layout.sheets.map(({ name }) => name),
    searchOrder: searchOrderOf(layout),
    ourSheets: async (role) => ourSheets(layout, role, await reader()),
    namesInUse: (replaced) => namesInUse(layout, replaced),
    extension: extensionFor((await parts.contentType(layout.path)) ?? ""),
    bytes,
    readSheet: async (name) => (await reader()).read(layout.sheetNamed(name)),
    save: async (edits) => save(await Layout.of(parts.fork()), edits),
  };
}

function searchOrderOf({ root, sheets }: Layout): string[] {
  const active = root.child("bookViews")?.child("workbookView")?.number("activeTab") ?? 0;
  const rank = ({ position, isHidden }: SheetPart): number => {
    if (position === active) return 0;
    return isHidden ? 2 : 1;
  };
  return sheets
    .filter(({ role }) => role === undefined || sheets.length === 1)
    .sort((a, b) => rank(a) - rank(b))
    .map(({ name }) => name);
}

async function ourSheets(layout: Layout, role: SheetRole, reader: SheetReader): Promise<OurSheet[]> {
  const found: OurSheet[] = [];
  for (const part of layout.sheets.filter((sheet) => sheet.role === role)) {
    const isUntouched = part.seal !== undefined && part.seal === (await reader.sealOf(part));
    found.push({ name: part.name, isUntouched });
  }
  return found;
}

function namesInUse(layout: Layout, replaced: string): string[] {
  const part = layout.sheets.find(({ name }) => name === replaced);
  const freed = new Set(part && layout.namesOn(part).map(({ name }) => name));
  const isKept = (definition: Element): boolean =>
    definition.get("localSheetId") !== undefined || !freed.has(definition.get("name") ?? "");
  return layout
    .names()
    .filter(isKept)
    .map((definition) => definition.get("name") ?? "");
}

function extensionFor(contentType: string): string {
  const hasMacros = contentType.includes("macroEnabled");
  if (contentType.includes("template")) return hasMacros ? ".xltm" : ".xltx";
  return hasMacros ? ".xlsm" : ".xlsx";
}
