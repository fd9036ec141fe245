import type { Rgb } from "../../basics/colors.js";
import { BLACK } from "../../basics/colors.js";
import { POINTS_PER_PIXEL } from "../../sheet/sizes.js";
import type { CellStyle, Pen, PenWeight } from "../../sheet/style.js";
import { type TrailStyle, trailNamed } from "../our-marks.js";
import type { Element } from "../zipped/xml.js";
import { nameOf, type OdsDocument } from "./document.js";

export const DEFAULT_STYLE = "Default";
export const CELL_PROPERTIES = "table-cell-properties";
/** In the order of a cell's sides. */
export const SIDES = ["top", "right", "bottom", "left"];

export type Family = "table-cell" | "table-row" | "table-column" | "table";

const POINTS: Record<string, number> = { pt: 1, pc: 12, px: POINTS_PER_PIXEL, in: 72, cm: 72 / 2.54, mm: 72 / 25.4 };
const NAMED_WIDTHS: Record<string, number> = { thin: 0.75, medium: 1.75, thick: 2.5 };
/** A style may name itself as its parent's parent. */
const MOST_ANCESTORS = 50;

/** Looks up the styles of an .ods, named and automatic alike. */
export class OdsStyles {
  private readonly byName = new Map<string, Element>();

  constructor({ content, styles }: OdsDocument) {
    for (const list of [styles?.child("styles"), content.child("automatic-styles")])
      for (const style of list?.children("style") ?? []) this.remember(style);
  }

  remember(style: Element): void {
    this.byName.set(`${style.get("family")} ${nameOf(style)}`, style);
  }

  named(name: string | undefined, family: Family = "table-cell"): Element | undefined {
    return this.byName.get(`${family} ${name}`);
  }

  get cellStyles(): Element[] {
    return [...this.byName.values()].filter((style) => style.get("family") === "table-cell");
  }

  /** The inner name of the style that a user knows by this name. */
  nameShownAs(shown: string): string {
    const style = this.cellStyles.find((candidate) => candidate.get("display-name") === shown);
    return style ? nameOf(style) : shown;
  }

  shownName(name: string): string {
    return this.named(name)?.get("display-name") ?? name;
  }

  parentOf(name: string): string | undefined {
    return this.named(name)?.get("parent-style-name");
  }

  /** Undefined where no style says. The styles from `upTo` on are not asked. */
  fillOf(name: string, upTo?: string): Rgb | null | undefined {
    const color = this.property(name, ["background-color"], upTo);
    return color === undefined ? undefined : (colorIn(color) ?? null);
  }

  pensOf(name: string, upTo?: string): (Pen | null | undefined)[] {
    return SIDES.map((side) => this.property(name, [`border-${side}`, "border"], upTo)).map((line) =>
      line === undefined ? undefined : penOf(line),
    );
  }

  /** For a style that shows our trail. One whose fill the user has since changed does not. */
  trailOf(name: string): TrailStyle | undefined {
    const trail = trailNamed(this.shownName(this.parentOf(name) ?? ""));
    return trail?.color === (this.fillOf(name) ?? null) ? trail : undefined;
  }

  lookOf(name: string): CellStyle {
    const borders = this.pensOf(name).map((pen) => pen ?? null);
    if (!this.trailOf(name)) return { fill: this.fillOf(name) ?? null, borders };
    return { fill: this.fillOf(this.parentOf(name) as string) ?? null, borders, hasTrail: true };
  }

  /** The height of a row or the width of a column, in pixels. */
  sizeOf(line: Element): number | undefined {
    if ((line.get("visibility") ?? "visible") !== "visible") return 0;
    const properties = this.named(line.attributes["table:style-name"]?.toString(), line.name as Family)?.children()[0];
    const points = pointsIn(properties?.get("row-height") ?? properties?.get("column-width") ?? "");
    return points && Math.round(points / POINTS_PER_PIXEL);
  }

  private property(name: string, attributes: readonly string[], upTo?: string): string | undefined {
    let ancestor: string | undefined = name;
    for (let depth = 0; ancestor !== undefined && ancestor !== upTo && depth < MOST_ANCESTORS; depth++) {
      const properties = this.named(ancestor)?.child(CELL_PROPERTIES);
      const value = attributes.map((attribute) => properties?.get(attribute)).find(Boolean);
      if (value) return value;
      ancestor = this.parentOf(ancestor) ?? (ancestor === DEFAULT_STYLE ? undefined : DEFAULT_STYLE);
    }
    return undefined;
  }
}

export function colorIn(text: string): Rgb | undefined {
  const digits = /#([\da-f]{6})/i.exec(text)?.[1];
  return digits === undefined ? undefined : Number.parseInt(digits, 16);
}

function pointsIn(text: string): number | undefined {
  const [, amount, unit] = /(\d*\.?\d+)(pt|pc|px|in|cm|mm)/.exec(text) ?? [];
  return amount === undefined ? undefined : Number(amount) * POINTS[unit];
}

/** From a text such as "0.74pt solid #000000". */
function penOf(line: string): Pen | null {
  const points = pointsIn(line) ?? NAMED_WIDTHS[line.split(" ")[0]] ?? NAMED_WIDTHS.thin;
  if (/none|hidden/.test(line) || points === 0) return null;
  return { weight: weightOf(points, line), color: colorIn(line) ?? BLACK };
}

/** Each limit is a little below the width that LibreOffice gives Excel's line of that weight. */
function weightOf(points: number, line: string): PenWeight {
  if (line.includes("double")) return "double";
  if (/dash|dot/.test(line)) return points < 1.7 ? "dashed" : "mediumDashed";
  if (points < 0.7) return "hair";
  if (points < 1.7) return "thin";
  return points < 2.45 ? "medium" : "thick";
}
