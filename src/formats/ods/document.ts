import { MazesheetError } from "../../basics/errors.js";
import type { NamedArea } from "../../sheet/sheet.js";
import { damaged } from "../zipped/damage.js";
import type { Package } from "../zipped/package.js";
import { Element, parseXml } from "../zipped/xml.js";
import { areasListedIn } from "./references.js";
import { CELLS } from "./runs.js";

export const CONTENT = "content.xml";
export const STYLES = "styles.xml";
export const MANIFEST = "META-INF/manifest.xml";

/** The parts of an .ods that hold its cells and their styles. */
export class OdsDocument {
  readonly content: Element;
  /** Undefined in a file that has no part for named styles. */
  readonly styles?: Element;
  readonly spreadsheet: Element;

  private constructor(content: Element, styles: Element | undefined) {
    const spreadsheet = content.child("body")?.child("spreadsheet");
    if (!spreadsheet) throw damaged(`${CONTENT} holds no spreadsheet`);
    this.content = content;
    this.styles = styles;
    this.spreadsheet = spreadsheet;
  }

  static async of(parts: Package): Promise<OdsDocument> {
    if (parts.has(MANIFEST) && (await parts.xml(MANIFEST)).descendants("encryption-data").length > 0) {
      const wayOut = 'Open it, choose File > Save As, and save it without "Save with password".';
      throw new MazesheetError("encrypted-file", `The workbook is password-protected. ${wayOut}`);
    }
    const content = parseXml(await parts.text(CONTENT), CONTENT, { shared: CELLS.names });
    return new OdsDocument(content, parts.has(STYLES) ? await parts.xml(STYLES) : undefined);
  }

  /** A copy to edit. It shares its rows with this one, so a row is replaced and never changed. */
  fork(): OdsDocument {
    const copyOf = (element: Element): Element =>
      element.name === "table-row"
        ? element
        : element.with(
            {},
            element.nodes.map((node) => (node instanceof Element ? copyOf(node) : node)),
          );
    return new OdsDocument(copyOf(this.content), this.styles?.clone());
  }

  get tables(): Element[] {
    return this.spreadsheet.children("table");
  }

  tableNamed(name: string): Element {
    const table = this.tables.find((candidate) => nameOf(candidate) === name);
    if (table) return table;
    throw new MazesheetError("unknown-sheet", `The edits are for a sheet named "${name}", which this workbook lacks.`);
  }

  /** The defined names of the workbook, and then those of each of these tables. */
  definitions(tables = this.tables): Element[] {
    return [this.spreadsheet, ...tables].flatMap((scope) => scope.child("named-expressions")?.children() ?? []);
  }

  namesOn(sheet: string): NamedArea[] {
    return this.definitions().flatMap((definition) =>
      areasListedIn(definition.get("cell-range-address")).flatMap((listed) =>
        listed.sheet === sheet ? { name: nameOf(definition), area: listed.area } : [],
      ),
    );
  }

  /** The ranges that sort and filter as one. */
  get databases(): Element[] {
    return this.spreadsheet.child("database-ranges")?.children() ?? [];
  }
}

export function nameOf(element: Element): string {
  return element.get("name") ?? "";
}
