import { hexOf, type Rgb } from "../../basics/colors.js";
import { type Format, TRAIL_FORMULA, TRAIL_NAME } from "../../sheet/edits.js";
import { POINTS_PER_PIXEL } from "../../sheet/sizes.js";
import type { Pen, PenWeight } from "../../sheet/style.js";
import { trailStyleName } from "../our-marks.js";
import { type Attributes, Element } from "../zipped/xml.js";
import { nameOf, type OdsDocument } from "./document.js";
import { conditionOf } from "./read-rules.js";
import { CELL_PROPERTIES, DEFAULT_STYLE, type Family, OdsStyles, SIDES } from "./read-styles.js";

const LINES: Record<PenWeight, string> = {
  hair: "0.06pt solid",
  dashed: "0.74pt dashed",
  thin: "0.74pt solid",
  mediumDashed: "1.76pt dashed",
  medium: "1.76pt solid",
  double: "1.76pt double",
  thick: "2.49pt solid",
};
const ALIGNMENTS = { left: "start", center: "center", right: "end" };
const STYLE_ORDER = [CELL_PROPERTIES, "paragraph-properties", "text-properties", "map"];
const PART_ORDER = ["scripts", "font-face-decls", "styles", "automatic-styles"];
const PARENT = "style:parent-style-name";
const FILL = "fo:background-color";

function fillText(color: Rgb | null): string {
  return color === null ? "transparent" : hexOf(color).toLowerCase();
}

function lineText(pen: Pen | null): string {
  return pen ? `${LINES[pen.weight]} ${fillText(pen.color)}` : "none";
}

function newStyle(family: Family, attributes: Attributes = {}): Element {
  return new Element("style", { "style:name": undefined, "style:family": family, ...attributes }, [], "style:");
}

/** Two styles with the same key look the same. */
function keyOf(element: Element): string {
  const attributes = Object.entries(element.attributes).filter(
    ([name, value]) => value !== undefined && name !== "style:name",
  );
  const children = element.children().map(keyOf).filter(Boolean);
  return attributes.length + children.length === 0 ? "" : `${element.name}(${attributes.sort()})[${children}]`;
}

/** Adds styles to an .ods. Those that it has stay as they are, and are reused where they fit. */
export class OdsStyleWriter {
  hasNewNamedStyles = false;
  readonly reader: OdsStyles;
  private readonly automatic: Element;
  private readonly named: Element;
  private readonly automaticStyles: Set<Element>;
  private readonly namesByKey: Map<string, string>;
  private readonly restyled = new Map<Format, Map<string, string>>();
  private readonly restored = new Map<string, string>();
  private lastNumber = 0;

  constructor(document: OdsDocument, stylesPart: Element) {
    this.reader = new OdsStyles(document);
    this.automatic = document.content.ensure("automatic-styles", PART_ORDER);
    this.named = stylesPart.ensure("styles", PART_ORDER);
    this.automaticStyles = new Set(this.automatic.children("style"));
    this.namesByKey = new Map([...this.automaticStyles].reverse().map((style) => [keyOf(style), nameOf(style)]));
  }

  /** The name of a cell style like `base`, but changed as `format` says. */
  restyle(base: string, format: Format): string {
    const names = this.restyled.get(format) ?? new Map<string, string>();
    const name = names.get(base) ?? this.add(this.changed(this.withoutTrail(base), format));
    this.restyled.set(format, names.set(base, name));
    return name;
  }

  /** The name of the style that a cell had before we painted it. */
  withoutTrail(name: string): string {
    const restored = this.restored.get(name) ?? this.restore(name);
    this.restored.set(name, restored);
    return restored;
  }

  /** The name of the style of a row or a column that is like `line`, but of this size. */
  resized(line: Element, pixels: number): string {
    const family = line.name as Family;
    const style =
      this.reader.named(line.attributes["table:style-name"]?.toString(), family)?.clone() ?? newStyle(family);
    const size = `${pixels * POINTS_PER_PIXEL}pt`;
    const row = { "style:row-height": size, "style:use-optimal-row-height": "false" };
    style.ensure(`${family}-properties`).set(family === "table-row" ? row : { "style:column-width": size });
    return this.add(style);
  }

  /** The name of the style that a condition of ours gives a cell of the trail. */
  shownTrail(color: Rgb | null): string {
    return this.addNamed(`${TRAIL_NAME} shown ${fillText(color).replace("#", "")}`, DEFAULT_STYLE, color);
  }

  private restore(name: string): string {
    const trail = this.reader.trailOf(name);
    if (!trail) return name;
    const parent = this.reader.nameShownAs(trail.over ?? DEFAULT_STYLE);
    const covered = this.reader.fillOf(this.reader.parentOf(name) as string) ?? null;
    const style = this.copyOf(name).set({ [PARENT]: parent });
    const properties = style.ensure(CELL_PROPERTIES, STYLE_ORDER);
    style.remove((child) => child.name === "map" && conditionOf(child).includes(TRAIL_FORMULA));
    properties.set({ [FILL]: fillText(covered) });
    if (this.namesByKey.has(keyOf(style)) || covered !== (this.reader.fillOf(parent) ?? null)) return this.add(style);
    properties.set({ [FILL]: undefined });
    return keyOf(style) === keyOf(newStyle("table-cell", { [PARENT]: parent })) ? parent : this.add(style);
  }

  private changed(base: string, { fill, trail, borders, font, align, isPlainNumber }: Format): Element {
    const style = this.copyOf(base);
    const set = (group: string, attributes: Attributes): Element => style.ensure(group, STYLE_ORDER).set(attributes);
    if (fill !== undefined) set(CELL_PROPERTIES, { [FILL]: fillText(fill) });
    if (trail !== undefined) this.paint(style, fill === undefined ? this.reader.lookOf(base).fill : fill, trail);
    if (borders) setBorders(style.ensure(CELL_PROPERTIES, STYLE_ORDER), borders);
    if (font?.bold) set("text-properties", { "fo:font-weight": "bold" });
    if (font?.size !== undefined) set("text-properties", { "fo:font-size": `${font.size}pt` });
    if (font?.color !== undefined)
      set("text-properties", { "fo:color": fillText(font.color), "style:use-window-font-color": undefined });
    if (isPlainNumber) style.set({ "style:data-style-name": undefined });
    if (align) {
      set(CELL_PROPERTIES, { "style:text-align-source": "fix", "style:vertical-align": "middle" });
      set("paragraph-properties", { "fo:text-align": ALIGNMENTS[align] });
    }
    return style;
  }

  /** As in an .xlsx, a named style holds the covered fill, since spreadsheet programs keep those when they save. */
  private paint(style: Element, covered: Rgb | null, color: Rgb | null): void {
    const parent = style.get("parent-style-name") ?? DEFAULT_STYLE;
    const over = parent === DEFAULT_STYLE ? undefined : this.reader.shownName(parent);
    // A number that follows from the covered fill gives the same name in every run.
    const name = trailStyleName({ color, over }, covered === null ? 0 : 100_000_000 + covered);
    style.set({ [PARENT]: this.addNamed(name, parent, covered) });
    style.ensure(CELL_PROPERTIES, STYLE_ORDER).set({ [FILL]: fillText(color) });
    // The style's own conditions would hide its fill, and the first that holds wins.
    const condition = { "style:condition": `is-true-formula(${TRAIL_FORMULA})`, "style:apply-style-name": "" };
    const first = style.child("map")?.with(condition);
    if (first) style.insert(first.set({ "style:apply-style-name": this.shownTrail(color) }), STYLE_ORDER);
  }

  /** An automatic style cannot be a parent, so it is copied. A named one becomes the parent. */
  private copyOf(name: string): Element {
    const style = this.reader.named(name);
    if (style && this.automaticStyles.has(style)) return style.clone();
    return newStyle("table-cell", { [PARENT]: style ? name : DEFAULT_STYLE });
  }

  private add(style: Element): string {
    const key = keyOf(style);
    const known = this.namesByKey.get(key);
    if (known !== undefined) return known;
    let name: string;
    do name = `mz${++this.lastNumber}`;
    while (this.reader.named(name, style.get("family") as Family));
    this.automatic.nodes.push(style.set({ "style:name": name }));
    this.automaticStyles.add(style);
    this.reader.remember(style);
    this.namesByKey.set(key, name);
    return name;
  }

  private addNamed(shown: string, parent: string, fill: Rgb | null): string {
    const known = this.reader.nameShownAs(shown);
    if (this.reader.named(known)) return known;
    const name = shown.replace(/[^a-z\d]/gi, (character) => `_${character.charCodeAt(0).toString(16)}_`);
    const style = newStyle("table-cell", { "style:name": name, "style:display-name": shown, [PARENT]: parent });
    style.nodes.push(new Element(CELL_PROPERTIES, { [FILL]: fillText(fill) }));
    this.named.nodes.push(style);
    this.reader.remember(style);
    this.hasNewNamedStyles = true;
    return name;
  }
}

function setBorders(properties: Element, pens: NonNullable<Format["borders"]>): void {
  const allSides = properties.attributes["fo:border"];
  properties.set({ "fo:border": undefined });
  for (const [side, name] of SIDES.entries()) {
    const pen = pens[side];
    const attribute = `fo:border-${name}`;
    properties.set({ [attribute]: pen === undefined ? (properties.attributes[attribute] ?? allSides) : lineText(pen) });
  }
}
