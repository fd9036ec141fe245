import { MazesheetError } from "../../basics/errors.js";
import { type Area, areaAt, overlap, referenceTo, tryArea } from "../../sheet/address.js";
import type { NamedArea, Sheet } from "../../sheet/sheet.js";
import { DRAWING_MARK, drawingName, SHEET_MARK } from "../our-marks.js";
import { damaged } from "../zipped/damage.js";
import { Package, type Relationship } from "../zipped/package.js";
import { Element, parseXml } from "../zipped/xml.js";
import { StyleReader } from "./read-styles.js";

const MAIN = "http://schemas.openxmlformats.org/spreadsheetml/2006/main";
const RELATIONSHIPS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
const STRICT_MAIN = "http://purl.oclc.org/ooxml/spreadsheetml/main";
const STRICT_RELATIONSHIPS = "http://purl.oclc.org/ooxml/officeDocument/relationships";
const CONTENT_TYPE = "application/vnd.openxmlformats-officedocument.spreadsheetml";

const WORKBOOK_ORDER = `fileVersion fileSharing workbookPr AlternateContent revisionPtr workbookProtection bookViews
  sheets functionGroups externalReferences definedNames calcPr`.split(/\s+/);

const BLANK_STYLES =
  '<fonts count="1"><font><sz val="11"/><name val="Calibri"/><family val="2"/></font></fonts>' +
  '<fills count="2"><fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill></fills>' +
  '<borders count="1"><border><left/><right/><top/><bottom/><diagonal/></border></borders>' +
  '<cellStyleXfs count="1"><xf numFmtId="0" fontId="0" fillId="0" borderId="0"/></cellStyleXfs>' +
  '<cellXfs count="1"><xf numFmtId="0" fontId="0" fillId="0" borderId="0" xfId="0"/></cellXfs>' +
  '<cellStyles count="1"><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles>';

export interface SheetPart {
  readonly name: string;
  readonly path: string;
  /** Its place among all the tabs, charts included. */
  readonly position: number;
  readonly isHidden: boolean;
  /** For a sheet that we added. */
  readonly role?: string;
  /** What it held when we added it. A sheet of version 1 has no seal. */
  readonly seal?: string;
}

function isMark(definition: Element, pattern: RegExp, position: number): boolean {
  return definition.number("localSheetId", -1) === position && pattern.test(definition.get("name") ?? "");
}

/** The cells of a sheet that a name stands for, if it stands for any. */
function areaNamedBy(definition: Element, sheet: SheetPart): Area | undefined {
  const [, quoted, bare, range] = /^(?:'((?:[^']|'')+)'|([^'!]+))!([^!]+)$/.exec(definition.text.trim()) ?? [];
  return (quoted?.replaceAll("''", "'") ?? bare) === sheet.name ? tryArea(range) : undefined;
}

/** Where a workbook keeps its sheets, styles and strings. */
export class Layout {
  readonly parts: Package;
  readonly path: string;
  readonly root: Element;
  readonly links: readonly Relationship[];
  readonly sheets: SheetPart[];
  readonly isStrict: boolean;

  private constructor(parts: Package, path: string, root: Element, links: readonly Relationship[]) {
    this.parts = parts;
    this.path = path;
    this.root = root;
    this.links = links;
    this.isStrict = Object.values(root.attributes).includes(STRICT_MAIN);
    this.sheets = (root.child("sheets")?.children() ?? []).flatMap((sheet, position) => {
      const link = links.find(({ id }) => id === sheet.get("id"));
      const name = sheet.get("name") ?? "";
      const isHidden = (sheet.get("state") ?? "visible") !== "visible";
      if (!link && !isHidden) throw damaged(`sheet "${name}" is missing`);
      const mark = this.names().find((entry) => isMark(entry, SHEET_MARK, position));
      const [, role, seal] = SHEET_MARK.exec(mark?.get("name") ?? "") ?? [];
      return link?.kind === "worksheet" ? { name, path: link.path, position, isHidden, role, seal } : [];
    });
  }

  static async of(parts: Package): Promise<Layout> {
    const path = (await parts.relationships("")).find(({ kind }) => kind === "officeDocument")?.path;
    const root = path === undefined || path.endsWith(".bin") ? undefined : await parts.xml(path);
    if (path === undefined || root?.name !== "workbook") {
      throw new MazesheetError("unsupported-file", "The file is not an Excel workbook. Save the sheet as .xlsx.");
    }
    return new Layout(parts, path, root, await parts.relationships(path));
  }

  static async blank(): Promise<Layout> {
    const parts = Package.empty();
    const path = "xl/workbook.xml";
    const views = new Element("bookViews", {}, [new Element("workbookView")]);
    parts.putXml(path, new Element("workbook", { xmlns: MAIN }, [views, new Element("sheets")]));
    await parts.link("", path, `${RELATIONSHIPS}/officeDocument`, `${CONTENT_TYPE}.sheet.main+xml`);
    return Layout.of(parts);
  }

  get namespace(): string {
    return this.isStrict ? STRICT_MAIN : MAIN;
  }

  sheetNamed(name: string): SheetPart {
    const sheet = this.sheets.find((candidate) => candidate.name === name);
    if (sheet) return sheet;
    throw new MazesheetError("unknown-sheet", `The edits are for a sheet named "${name}", which this workbook lacks.`);
  }

  linkTo(kind: string): Relationship | undefined {
    return this.links.find((link) => link.kind === kind && this.parts.has(link.path));
  }

  async styles(): Promise<StyleReader> {
    const [styles, theme] = await Promise.all(
      ["styles", "theme"].map((kind) => this.linkTo(kind)).map((link) => link && this.parts.xml(link.path)),
    );
    if (!styles && this.links.some(({ kind }) => kind === "styles")) throw damaged("its styles are missing");
    return new StyleReader(
      styles ?? parseXml(`<styleSheet xmlns="${this.namespace}">${BLANK_STYLES}</styleSheet>`, ""),
      theme,
    );
  }

  async saveStyles(root: Element): Promise<void> {
    const existing = this.linkTo("styles")?.path;
    const path = existing ?? "xl/styles.xml";
    if (existing === undefined) await this.link(path, "styles");
    this.parts.putXml(path, root);
  }

  /** One of the workbook part's own children, to change. */
  edit(name: string): Element {
    return this.parts.putXml(this.path, this.root).ensure(name, WORKBOOK_ORDER);
  }

  names(): Element[] {
    return this.root.child("definedNames")?.children() ?? [];
  }

  /** The defined names that stand for cells of one sheet. */
  namesOn(sheet: SheetPart): NamedArea[] {
    return this.names().flatMap((definition) => {
      const area = areaNamedBy(definition, sheet);
      return area ? { name: definition.get("name") ?? "", area } : [];
    });
  }

  /** Defines a name, in place of any spelled that way in the same scope. A hidden name belongs to its sheet alone. */
  defineName(name: string, sheet: SheetPart, area: Area, kind: "shown" | "hidden"): void {
    const scope = kind === "hidden" ? { localSheetId: sheet.position, hidden: 1 } : {};
    const list = this.edit("definedNames");
    list.remove((entry) => entry.get("name") === name && entry.get("localSheetId") === scope.localSheetId?.toString());
    list.nodes.push(new Element("definedName", { name, ...scope }, [referenceTo(sheet.name, area)]));
  }

  markAsOurs(sheet: SheetPart, role: string, seal: string): void {
    this.edit("definedNames").remove((entry) => isMark(entry, SHEET_MARK, sheet.position));
    this.defineName(`Mazesheet_${role}_v2_${seal}`, sheet, areaAt({ row: 0, column: 0 }), "hidden");
  }

  sealedOn(sheet: SheetPart): Sheet["sealed"] {
    return this.namesOn(sheet).flatMap(({ name, area }) => {
      const seal = DRAWING_MARK.exec(name)?.[1];
      return seal ? { area, seal } : [];
    });
  }

  sealDrawing(sheet: SheetPart, area: Area, seal: string): void {
    // A name whose cells were deleted has no area, and goes too.
    const isCovered = (entry: Element): boolean => overlap(areaNamedBy(entry, sheet) ?? area, area) !== undefined;
    this.edit("definedNames").remove((entry) => isMark(entry, DRAWING_MARK, sheet.position) && isCovered(entry));
    this.defineName(drawingName(seal, area), sheet, area, "hidden");
  }

  /** Declares a new sheet. Its part must be put in place before the next is added. */
  async addSheet(name: string): Promise<SheetPart> {
    const path = this.parts.freePath("xl/worksheets/sheet#.xml");
    const list = this.edit("sheets");
    const sheetId = 1 + Math.max(0, ...list.children().map((sheet) => sheet.number("sheetId")));
    const id = await this.link(path, "worksheet");
    const sheet = { name, path, position: list.children().length, isHidden: false };
    list.nodes.push(new Element("sheet", { name, sheetId, "xmlns:r": this.relationshipsNamespace, "r:id": id }));
    this.sheets.push(sheet);
    return sheet;
  }

  get relationshipsNamespace(): string {
    return this.isStrict ? STRICT_RELATIONSHIPS : RELATIONSHIPS;
  }

  private link(path: string, kind: string): Promise<string> {
    return this.parts.link(this.path, path, `${this.relationshipsNamespace}/${kind}`, `${CONTENT_TYPE}.${kind}+xml`);
  }
}
