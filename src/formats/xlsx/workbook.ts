import { MazesheetError } from "../../errors.js";
import { tryArea } from "../../sheet/address.js";
import type { Book } from "../../sheet/book.js";
import type { Edits } from "../../sheet/edits.js";
import type { Rule } from "../../sheet/rules/rule.js";
import { type NamedArea, Sheet } from "../../sheet/sheet.js";
import type { CellStyle } from "../../sheet/style.js";
import { Layout, type SheetPart } from "./layout.js";
import { Package } from "./package.js";
import { readRules } from "./read-rules.js";
import { readSheet } from "./read-sheet.js";
import type { StyleReader } from "./read-styles.js";
import { save } from "./save.js";
import { SheetStream } from "./sheet-stream.js";
import { type Element, parseXml, stringOf } from "./xml.js";
import { readZip, unzip } from "./zip.js";

/** An open .xlsx or .xlsm file. */
export interface Workbook extends Book {
  /** The bytes of this workbook with the edits made. The open workbook itself does not change. */
  save(edits: Edits): Promise<Uint8Array<ArrayBuffer>>;
  /** @internal The file extension that Excel insists on for this kind of workbook. */
  readonly extension: string;
}

interface Shared {
  readonly reader: StyleReader;
  readonly styles: readonly CellStyle[];
  readonly strings: readonly string[];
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
  const active = layout.root.child("bookViews")?.child("workbookView")?.number("activeTab") ?? 0;
  const rank = (sheet: SheetPart): number => (sheet.position === active ? 0 : sheet.isHidden ? 2 : 1);
  const type = (await parts.contentType(layout.path)) ?? "";
  const ourNames = layout.sheets
    .flatMap(({ role, name }) => (role === undefined ? [] : namesOn(layout, name)))
    .map(({ name }) => name);
  let shared: Promise<Shared> | undefined;
  const readStored = async (name: string): Promise<{ sheet: Sheet; rules: Rule[] }> => {
    shared ??= readShared(layout);
    const { reader, styles, strings } = await shared;
    const part = layout.sheets.find((sheet) => sheet.name === name) as SheetPart;
    const sheet = new Sheet(name, styles);
    const root = await readSheet(await SheetStream.open(unzip(parts.entry(part.path)), part.path), sheet, strings);
    for (const named of namesOn(layout, name)) sheet.names.push(named);
    return { sheet, rules: readRules(root, reader) };
  };

  return {
    sheetNames: layout.sheets.map(({ name }) => name),
    searchOrder: layout.sheets
      .filter(({ role }) => role === undefined || layout.sheets.length === 1)
      .sort((a, b) => rank(a) - rank(b))
      .map(({ name }) => name),
    sheetsByRole: new Map(layout.sheets.flatMap(({ role, name }) => (role === undefined ? [] : [[role, name]]))),
    namesInUse: layout
      .names()
      .flatMap((entry) =>
        ourNames.includes(entry.get("name") ?? "") && !entry.get("localSheetId") ? [] : (entry.get("name") ?? []),
      ),
    extension: `.${type.includes("template") ? "xlt" : "xls"}${type.includes("macroEnabled") ? "m" : "x"}`,
    async readSheet(name: string): Promise<Sheet> {
      const { sheet, rules } = await readStored(name);
      if (rules.length === 0) return sheet;
      const others = new Map<string, Promise<Sheet | undefined>>();
      const sheetNamed = (other: string): Promise<Sheet | undefined> => {
        const part = layout.sheets.find((candidate) => candidate.name.toLowerCase() === other.toLowerCase());
        if (part && !others.has(other))
          others.set(
            other,
            readStored(part.name).then((stored) => stored.sheet),
          );
        return others.get(other) ?? Promise.resolve(undefined);
      };
      const definitionOf = (wanted: string): string | undefined =>
        layout
          .names()
          .findLast(
            (entry) => entry.get("name")?.toLowerCase() === wanted.toLowerCase() && isInScope(layout, entry, name),
          )?.text;
      // The formula parser is slow to load, and most sheets need none.
      await (await import("../../sheet/rules/apply.js")).applyRules(sheet, rules, { sheetNamed, definitionOf });
      return sheet;
    },
    save: async (edits) => save(await Layout.of(parts.fork()), edits),
  };
}

async function readShared(layout: Layout): Promise<Shared> {
  const strings: string[] = [];
  const path = layout.linkTo("sharedStrings")?.path;
  if (path) parseXml(await layout.parts.text(path), path, (item) => strings.push(stringOf(item)));
  const reader = await layout.styles();
  return { reader, styles: reader.cellStyles(), strings };
}

/** The defined names that stand for cells of one sheet. */
function namesOn(layout: Layout, sheetName: string): NamedArea[] {
  return layout.names().flatMap((definition) => {
    const [, quoted, bare, range] = /^(?:'((?:[^']|'')+)'|([^'!]+))!([^!]+)$/.exec(definition.text.trim()) ?? [];
    const area = (quoted?.replaceAll("''", "'") ?? bare) === sheetName ? tryArea(range) : undefined;
    return area ? { name: definition.get("name") ?? "", area } : [];
  });
}

function isInScope(layout: Layout, definition: Element, sheetName: string): boolean {
  const scope = definition.number("localSheetId", -1);
  return scope < 0 || layout.sheets.some(({ name, position }) => name === sheetName && position === scope);
}
