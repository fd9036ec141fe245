import { hexOf, type Rgb } from "../../basics/colors.js";
import { MazesheetError } from "../../basics/errors.js";
import type { Format } from "../../sheet/edits.js";
import { type TrailStyle, trailStyleName } from "../our-marks.js";
import { Element } from "../zipped/xml.js";
import { BORDER_SIDES, type StyleReader } from "./read-styles.js";

const STYLE_ORDER = "numFmts fonts fills borders cellStyleXfs cellXfs cellStyles dxfs tableStyles colors".split(" ");
const BORDER_ORDER = "start end left right top bottom diagonal".split(" ");
const FONT_ORDER = "b i strike condense extend outline shadow u vertAlign sz color name family charset scheme".split(
  " ",
);
/** Excel refuses a workbook with many more. */
const MAX_CELL_FORMATS = 65_430;

/** Those below are built in. */
const FIRST_OWN_NUMBER_FORMAT = 164;

function colorElement(name: string, color: Rgb): Element {
  return new Element(name, { rgb: `FF${hexOf(color).slice(1)}` });
}

function fillElement(color: Rgb | null): Element {
  // A cell shows the first colour and a conditional format the second, so give both.
  const colors = color === null ? [] : [colorElement("fgColor", color), colorElement("bgColor", color)];
  return new Element("fill", {}, [
    new Element("patternFill", { patternType: color === null ? "none" : "solid" }, colors),
  ]);
}

function withFont(base: Element, { bold, size, color }: NonNullable<Format["font"]>): Element {
  const font = base.clone();
  // Some writers use another order, which the validator would count against our copy too.
  font.nodes = font.children().sort((a, b) => FONT_ORDER.indexOf(a.name) - FONT_ORDER.indexOf(b.name));
  const replace = (child: Element): void => {
    font.remove(({ name }) => name === child.name);
    font.insert(child, FONT_ORDER);
  };
  if (bold) replace(new Element("b"));
  if (size !== undefined) replace(new Element("sz", { val: size }));
  if (color !== undefined) replace(colorElement("color", color));
  return font;
}

function withBorders(base: Element, pens: NonNullable<Format["borders"]>, isStrict: boolean): Element {
  const border = base.clone();
  for (const [side, names] of BORDER_SIDES.entries()) {
    const pen = pens[side];
    if (pen === undefined) continue;
    border.remove(({ name }) => names.some((known) => known === name));
    const name = (isStrict && names[1]) || names[0];
    border.insert(
      new Element(name, { style: pen?.weight }, pen ? [colorElement("color", pen.color)] : []),
      BORDER_ORDER,
    );
  }
  return border;
}

/** Two entries with the same key look the same. Writers differ in which defaults they spell out. */
function keyOf(entry: Element): string {
  const attributes = Object.entries(entry.attributes)
    .filter(
      ([name, value]) => value !== undefined && name !== "applyFill" && !(name.endsWith("Id") && Number(value) === 0),
    )
    .map(([name, value]) => `${name}=${value}`);
  return `${entry.name}(${attributes.sort()})[${entry.children().map(keyOf)}]`;
}

/** Appends to a styles part. Existing entries keep their numbers, and are reused where they fit. */
export class StyleWriter {
  hasChanged = false;
  /** Whether the workbook had any of our trail's styles when it was opened. */
  readonly hasTrails: boolean;
  private readonly reader: StyleReader;
  private readonly isStrict: boolean;
  private readonly lists = new Map<string, { entries: Element[]; ids: Map<string, number> }>();
  private readonly restyled = new Map<Format, number[]>();
  private readonly trails: Map<number, TrailStyle>;
  /** By the covered fill, the colour and the earlier style. */
  private readonly trailIds = new Map<string, number>();
  /** The named styles that the workbook came with. */
  private readonly names = new Map<number, string | undefined>();
  private readonly idsByName = new Map<string | undefined, number>();
  private readonly restored: number[] = [];

  constructor(reader: StyleReader, isStrict: boolean) {
    this.reader = reader;
    this.isStrict = isStrict;
    this.trails = reader.trailStyles();
    this.hasTrails = this.trails.size > 0;
    for (const [id, { color, over }] of this.trails)
      this.trailIds.set(`${this.entry("cellStyleXfs", id, "xf").number("fillId")} ${color} ${over}`, id);
    for (const style of reader.list("cellStyles").reverse()) {
      this.names.set(style.number("xfId"), style.get("name"));
      this.idsByName.set(style.get("name"), style.number("xfId"));
    }
  }

  /** The id of a cell format like `baseId`, but changed as `format` says. */
  restyle(baseId: number, format: Format): number {
    let ids = this.restyled.get(format);
    if (!ids) {
      ids = [];
      this.restyled.set(format, ids);
    }
    ids[baseId] ??= this.add("cellXfs", this.changed(this.withoutTrail(baseId), format));
    return ids[baseId];
  }

  /** The id of the format that a cell had before we painted it. */
  withoutTrail(id: number): number {
    this.restored[id] ??= this.restore(id);
    return this.restored[id];
  }

  addConditional({ font, fill, borders }: Format): number {
    const parts = [
      font && withFont(new Element("font"), font),
      fill !== undefined && fillElement(fill),
      borders && withBorders(new Element("border"), borders, this.isStrict),
    ];
    return this.add(
      "dxfs",
      new Element(
        "dxf",
        {},
        parts.filter((part) => part instanceof Element),
      ),
    );
  }

  private restore(id: number): number {
    const xf = this.entry("cellXfs", id, "xf");
    const trail = this.trails.get(xf.number("xfId"));
    if (!trail || trail.color !== this.reader.fill(this.entry("fills", xf.number("fillId"), "fill"))) return id;
    const fillId = this.entry("cellStyleXfs", xf.number("xfId"), "xf").number("fillId");
    const xfId = this.idsByName.get(trail.over) ?? 0;
    return this.add("cellXfs", xf.clone().set({ fillId, xfId }));
  }

  private changed(baseId: number, format: Format): Element {
    const { fill, trail, borders, font, align, isPlainNumber, numberFormat, isShrunk } = format;
    const xf = this.entry("cellXfs", baseId, "xf").clone();
    if (fill !== undefined) xf.set({ fillId: this.fillId(fill), applyFill: 1 });
    if (trail !== undefined) xf.set({ xfId: this.trailStyle(xf, trail), fillId: this.fillId(trail), applyFill: 1 });
    if (borders) {
      const border = withBorders(this.entry("borders", xf.number("borderId"), "border"), borders, this.isStrict);
      xf.set({ borderId: this.add("borders", border), applyBorder: 1 });
    }
    if (font) {
      xf.set({
        fontId: this.add("fonts", withFont(this.entry("fonts", xf.number("fontId"), "font"), font)),
        applyFont: 1,
      });
    }
    if (isPlainNumber && xf.number("numFmtId") !== 0) xf.set({ numFmtId: 0, applyNumberFormat: 1 });
    if (align) xf.set({ applyAlignment: 1 }).ensure("alignment").set({ horizontal: align, vertical: "center" });
    if (isShrunk) xf.set({ applyAlignment: 1 }).ensure("alignment").set({ shrinkToFit: 1 });
    if (numberFormat) xf.set({ numFmtId: this.numberFormatId(numberFormat), applyNumberFormat: 1 });
    return xf;
  }

  private numberFormatId(formatCode: string): number {
    const { entries } = this.list("numFmts");
    const known = entries.find((entry) => entry.get("formatCode") === formatCode);
    if (known) return known.number("numFmtId");
    const numFmtId = Math.max(FIRST_OWN_NUMBER_FORMAT, ...entries.map((entry) => entry.number("numFmtId") + 1));
    this.append("numFmts", new Element("numFmt", { numFmtId, formatCode }));
    return numFmtId;
  }

  /**
   * A named style that holds the covered fill, and has the trail's colour and the cell's earlier style in its
   * name. Spreadsheet programs keep named styles, so `clear` still works after they have saved the file.
   */
  private trailStyle(xf: Element, color: Rgb | null): number {
    const parentId = xf.number("xfId");
    const over = parentId === 0 ? undefined : this.names.get(parentId);
    const fillId = xf.number("fillId");
    const key = `${fillId} ${color} ${over}`;
    const known = this.trailIds.get(key);
    if (known !== undefined) return known;
    const parent = this.entry("cellStyleXfs", parentId, "xf").clone();
    const xfId = this.append("cellStyleXfs", parent.set({ fillId, applyFill: 1, xfId: undefined }));
    const name = trailStyleName({ color, over }, xfId);
    this.append("cellStyles", new Element("cellStyle", { name: name.slice(0, 255), xfId, hidden: 1 }));
    this.trailIds.set(key, xfId);
    this.trails.set(xfId, { color, over });
    return xfId;
  }

  private fillId(color: Rgb | null): number {
    // Excel ignores whatever the first two fills say.
    for (const patternType of ["none", "gray125"].slice(this.list("fills").entries.length)) {
      this.append("fills", new Element("fill", {}, [new Element("patternFill", { patternType })]));
    }
    return color === null ? 0 : this.add("fills", fillElement(color));
  }

  private entry(listName: string, id: number, entryName: string): Element {
    const { entries } = this.list(listName);
    if (entries.length === 0) this.append(listName, new Element(entryName));
    return entries[id] ?? entries[0];
  }

  private add(listName: string, entry: Element): number {
    return this.list(listName).ids.get(keyOf(entry)) ?? this.append(listName, entry);
  }

  private append(listName: string, entry: Element): number {
    const { entries, ids } = this.list(listName);
    if (entries.length >= MAX_CELL_FORMATS) {
      throw new MazesheetError(
        "too-large",
        "The workbook has no room for more cell formats. Copy the maze to a new one.",
      );
    }
    if (!ids.has(keyOf(entry))) ids.set(keyOf(entry), entries.length);
    entries.push(entry);
    this.reader.root.ensure(listName, STYLE_ORDER).set({ count: entries.length }).nodes.push(entry);
    this.hasChanged = true;
    return entries.length - 1;
  }

  private list(name: string): { entries: Element[]; ids: Map<string, number> } {
    let list = this.lists.get(name);
    if (!list) {
      const entries = this.reader.list(name);
      list = { entries, ids: new Map(entries.map((entry, id) => [keyOf(entry), id] as const).reverse()) };
      this.lists.set(name, list);
    }
    return list;
  }
}
