import { MazesheetError } from "../../basics/errors.js";
import { remembering } from "../../basics/remembering.js";
import { areaAt, type Spot, widthOf } from "../../sheet/address.js";
import type { Surroundings } from "../../sheet/conditional/formula.js";
import type { Sheet, Table } from "../../sheet/sheet.js";
import { DRAWING_MARK, SHEET_MARK } from "../our-marks.js";
import type { Workbook } from "../xlsx/workbook.js";
import { Package } from "../zipped/package.js";
import type { Element } from "../zipped/xml.js";
import { readZip } from "../zipped/zip.js";
import { nameOf, OdsDocument } from "./document.js";
import { readRules } from "./read-rules.js";
import { readTable } from "./read-sheet.js";
import { OdsStyles } from "./read-styles.js";
import { areasListedIn, excelFormula } from "./references.js";
import { saveOds } from "./save.js";

const SETTINGS = "settings.xml";

export async function openOds(bytes: Uint8Array): Promise<Workbook> {
  const parts = new Package(readZip(bytes));
  const document = await OdsDocument.of(parts);
  if (document.tables.length === 0)
    throw new MazesheetError("empty-file", "The workbook is empty: it has no sheet of cells.");
  const styles = new OdsStyles(document);
  const view = parts.has(SETTINGS) ? (await parts.xml(SETTINGS)).descendants("config-item-map-entry")[0] : undefined;
  return {
    sheetNames: document.tables.map(nameOf),
    searchOrder: searchOrderOf(document, styles, settingIn(view, "ActiveTable")),
    namesInUse: () => document.definitions().map(nameOf),
    extension: (await parts.text("mimetype")).includes("template") ? ".ots" : ".ods",
    takesNoSheets: true,
    bytes,
    async readSheet(name) {
      const sheet = await readSheet(document, document.tableNamed(name), styles);
      sheet.activeCell = cursorOn(name, view);
      sheet.selection = sheet.activeCell ? [areaAt(sheet.activeCell)] : [];
      return sheet;
    },
    save: (edits) => saveOds(parts.fork(), document.fork(), edits),
  };
}

function settingIn(entry: Element | undefined, name: string): string | undefined {
  return entry?.children("config-item").find((item) => nameOf(item) === name)?.text;
}

function cursorOn(sheet: string, view: Element | undefined): Spot | undefined {
  const entry = view?.descendants("config-item-map-entry").find((candidate) => nameOf(candidate) === sheet);
  const [row, column] = ["CursorPositionY", "CursorPositionX"].map((name) => Number(settingIn(entry, name)));
  return row >= 0 && column >= 0 ? { row, column } : undefined;
}

/** The active sheet first and hidden ones last, without those that we added while it was an .xlsx. */
function searchOrderOf({ tables }: OdsDocument, styles: OdsStyles, active: string | undefined): string[] {
  const rank = (table: Element): number => {
    if (nameOf(table) === active) return 0;
    return styles.named(table.get("style-name"), "table")?.child("table-properties")?.get("display") === "false"
      ? 2
      : 1;
  };
  const isOurs = (table: Element): boolean =>
    table
      .child("named-expressions")
      ?.children()
      .some((definition) => SHEET_MARK.test(nameOf(definition))) ?? false;
  return tables
    .filter((table) => !isOurs(table) || tables.length === 1)
    .sort((a, b) => rank(a) - rank(b))
    .map(nameOf);
}

/** The sheet as it looks, conditional formats applied. */
async function readSheet(document: OdsDocument, table: Element, styles: OdsStyles): Promise<Sheet> {
  const stored = readTable(table, styles);
  const { sheet } = stored;
  sheet.tables.push(...document.databases.flatMap((database) => tableOn(sheet, database) ?? []));
  for (const { name, area } of document.namesOn(sheet.name)) {
    const seal = DRAWING_MARK.exec(name)?.[1];
    if (seal) sheet.sealed.push({ area, seal });
    sheet.names.push({ name, area });
  }
  const rules = readRules(table, stored, styles);
  if (rules.length === 0) return sheet;
  // The formula parser is slow to load, and most sheets need none.
  const { applyRules } = await import("../../sheet/conditional/apply.js");
  await applyRules(sheet, rules, surroundingsOf(document, table, styles));
  return sheet;
}

/** A database range is what Excel calls a Table, or without a name an autofilter. */
function tableOn(sheet: Sheet, database: Element): Table | undefined {
  const [listed] = areasListedIn(database.get("target-range-address"));
  if (listed?.sheet !== sheet.name) return undefined;
  const { area } = listed;
  const common = { area, hasHeader: database.get("contains-header") !== "false", hasTotals: false };
  if (nameOf(database).startsWith("__Anonymous"))
    return database.flag("display-filter-buttons") ? { ...common, kind: "autofilter", headings: [] } : undefined;
  const headings = Array.from({ length: widthOf(area) }, (_, at) =>
    String(sheet.valueAt(area.top, area.left + at) ?? ""),
  );
  return { ...common, name: nameOf(database), kind: "table", headings };
}

function surroundingsOf(document: OdsDocument, home: Element, styles: OdsStyles): Surroundings {
  const isNamed = (wanted: string) => (element: Element) => nameOf(element).toLowerCase() === wanted.toLowerCase();
  return {
    sheetNamed: remembering(async (wanted: string) => {
      const table = document.tables.find(isNamed(wanted));
      return table && readTable(table, styles).sheet;
    }),
    definitionOf(wanted) {
      const definition = document.definitions([home]).findLast(isNamed(wanted));
      const range = definition?.get("cell-range-address");
      return (
        definition && excelFormula(range ? `[${range}]` : (definition.get("expression") ?? "").replace(/^\w*:?=/, ""))
      );
    },
  };
}
