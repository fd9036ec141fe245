import { BLACK, mixed, PALETTE, type Rgb, tinted, WHITE } from "../../basics/colors.js";
import type { Rule } from "../../sheet/conditional/rule.js";
import { type Borders, type CellStyle, NO_BORDERS, type PenWeight, PLAIN_STYLE } from "../../sheet/style.js";
import { type TrailStyle, trailNamed } from "../our-marks.js";
import { damaged } from "../zipped/damage.js";
import type { Element } from "../zipped/xml.js";

/** In the order that a `theme` attribute counts them, which swaps the first two pairs of the theme part. */
const THEME_SLOTS = "lt1 dk1 lt2 dk2 accent1 accent2 accent3 accent4 accent5 accent6 hlink folHlink".split(" ");
const OFFICE_THEME = [
  0xffffff, 0x000000, 0xe7e6e6, 0x44546a, 0x4472c4, 0xed7d31, 0xa5a5a5, 0xffc000, 0x5b9bd5, 0x70ad47, 0x0563c1,
  0x954f72,
];
const DEFAULT_INDEXED = [...PALETTE.slice(0, 8), ...PALETTE];
/** The indexed colour that stands for the window's background. */
const SYSTEM_BACKGROUND = 65;
/** A style's id takes 16 bits. */
const MAX_STYLES = 65_534;

/** How much of a cell each pattern covers. The others cover about a quarter, or a half when dark. */
const PATTERN_COVER: Record<string, number> = { darkGray: 0.75, mediumGray: 0.5, gray125: 0.125, gray0625: 0.0625 };

/** The names of a border's sides, in our order. Strict files use the second of each pair. */
export const BORDER_SIDES = [["top"], ["right", "end"], ["bottom"], ["left", "start"]] as const;

function hexColor(text: string | undefined): Rgb | undefined {
  return text && /^[0-9a-f]{6,8}$/i.test(text) ? Number.parseInt(text.slice(-6), 16) : undefined;
}

function penWeight(style: string): PenWeight {
  if (style === "hair" || style === "thin" || style === "medium" || style === "thick" || style === "double")
    return style;
  return /^(medium|slant)/.test(style) ? "mediumDashed" : "dashed";
}

/** Works out what the entries of a styles part look like. */
export class StyleReader {
  readonly root: Element;
  private readonly theme: Rgb[];
  private readonly indexed: Rgb[];

  constructor(root: Element, theme: Element | undefined) {
    this.root = root;
    const scheme = theme?.descendants("clrScheme")[0];
    this.theme = THEME_SLOTS.map((slot, index) => {
      const color = scheme?.child(slot)?.children()[0];
      return hexColor(color?.get("lastClr") ?? color?.get("val")) ?? OFFICE_THEME[index];
    });
    const custom = root.child("colors")?.child("indexedColors")?.children() ?? [];
    this.indexed = DEFAULT_INDEXED.map((color, index) => hexColor(custom[index]?.get("rgb")) ?? color);
  }

  /** The entries of a list such as `fills`. Some writers wrap an entry in a choice of versions. */
  list(name: string): Element[] {
    const entries = this.root.child(name)?.children() ?? [];
    return entries.map(
      (entry) => (entry.name === "AlternateContent" && entry.children().at(-1)?.children()[0]) || entry,
    );
  }

  cellStyles(): CellStyle[] {
    const fills = this.list("fills").map((fill) => this.fill(fill));
    const borders = this.list("borders").map((border) => this.borders(border));
    const parents = this.list("cellStyleXfs");
    const trails = this.trailStyles();
    const styles = this.list("cellXfs").map((xf): CellStyle => {
      const fill = fills[xf.number("fillId")] ?? null;
      const style = { fill, borders: borders[xf.number("borderId")] ?? NO_BORDERS };
      // A cell repainted by hand keeps our style's name, but is no longer trail.
      if (trails.get(xf.number("xfId"))?.color !== fill) return style;
      return { ...style, fill: fills[parents[xf.number("xfId")]?.number("fillId")] ?? null, hasTrail: true };
    });
    if (styles.length > MAX_STYLES) throw damaged("it has more cell formats than Excel allows");
    return styles.length > 0 ? styles : [PLAIN_STYLE];
  }

  /** Our trail's named styles, by `xfId`. */
  trailStyles(): Map<number, TrailStyle> {
    const trails = new Map<number, TrailStyle>();
    for (const style of this.list("cellStyles")) {
      const trail = trailNamed(style.get("name") ?? "");
      if (trail) trails.set(style.number("xfId"), trail);
    }
    return trails;
  }

  color(element: Element | undefined): Rgb | undefined {
    if (!element) return undefined;
    const index = element.number("indexed", -1);
    const base =
      this.theme[element.number("theme", -1)] ??
      hexColor(element.get("rgb")) ??
      (index === SYSTEM_BACKGROUND ? WHITE : this.indexed[index]);
    const tint = Math.max(-1, Math.min(1, element.number("tint")));
    return base === undefined || tint === 0 ? base : tinted(base, tint);
  }

  /** A pattern or gradient counts as the colour that it averages to. */
  fill(fill: Element | undefined, isConditional = false): Rgb | null {
    const stops = fill?.child("gradientFill")?.children("stop") ?? [];
    if (stops.length > 0) {
      const colors = stops.map((stop) => this.color(stop.child("color")) ?? WHITE);
      return colors.reduce((mean, color, index) => mixed(mean, color, 1 / (index + 1)));
    }
    const pattern = fill?.child("patternFill");
    const type = pattern?.get("patternType") ?? (isConditional ? "solid" : "none");
    if (!pattern || type === "none") return null;
    const front = this.color(pattern.child("fgColor"));
    const back = this.color(pattern.child("bgColor"));
    if (type === "solid") return isConditional ? (back ?? null) : (front ?? BLACK);
    return mixed(back ?? WHITE, front ?? BLACK, PATTERN_COVER[type] ?? (type.startsWith("dark") ? 0.5 : 0.25));
  }

  /** What a conditional format changes. Null takes a fill or a border away, and undefined leaves it. */
  changes(format: Element | undefined): Pick<Rule, "fill" | "borders"> {
    const fill = format?.child("fill");
    const border = format?.child("border");
    const removesFill = fill?.child("patternFill")?.get("patternType") === "none";
    const isNamed = (side: number): boolean => BORDER_SIDES[side].some((name) => border?.child(name));
    return {
      fill: this.fill(fill, true) ?? (removesFill ? null : undefined),
      borders: this.borders(border).map((pen, side) => (isNamed(side) ? pen : undefined)),
    };
  }

  borders(border: Element | undefined): Borders {
    return BORDER_SIDES.map((names) => {
      const edge = names.map((name) => border?.child(name)).find((side) => side?.get("style"));
      const style = edge?.get("style") ?? "none";
      return style === "none" ? null : { weight: penWeight(style), color: this.color(edge?.child("color")) ?? BLACK };
    });
  }
}
