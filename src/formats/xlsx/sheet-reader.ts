import { isWithin } from "../../sheet/address.js";
import type { Surroundings } from "../../sheet/conditional/formula.js";
import { LIVE_MAZE_NAME } from "../../sheet/edits.js";
import { Sheet } from "../../sheet/sheet.js";
import type { CellStyle } from "../../sheet/style.js";
import { type Element, parseXml, stringOf } from "../zipped/xml.js";
import { unzip } from "../zipped/zip.js";
import type { Layout, SheetPart } from "./layout.js";
import { readRules } from "./read-rules.js";
import { readSheet } from "./read-sheet.js";
import type { StyleReader } from "./read-styles.js";
import { sealOfSheet } from "./sheet-seal.js";
import { SheetStream } from "./sheet-stream.js";
import { autofilterIn, tablesOn } from "./tables.js";

/** A sheet before its conditional formats are applied, and its part without the rows. */
interface StoredSheet {
  readonly sheet: Sheet;
  readonly root: Element;
}

/** Reads the sheets of one workbook, which share its styles and strings. */
export class SheetReader {
  private readonly layout: Layout;
  private readonly styleReader: StyleReader;
  private readonly styles: readonly CellStyle[];
  private readonly strings: readonly string[];

  constructor(layout: Layout, styleReader: StyleReader, strings: readonly string[]) {
    this.layout = layout;
    this.styleReader = styleReader;
    this.styles = styleReader.cellStyles();
    this.strings = strings;
  }

  static async of(layout: Layout): Promise<SheetReader> {
    const strings: string[] = [];
    const path = layout.linkTo("sharedStrings")?.path;
    if (path) parseXml(await layout.parts.text(path), path, { onChild: (item) => strings.push(stringOf(item)) });
    return new SheetReader(layout, await layout.styles(), strings);
  }

  /** The sheet as it looks, conditional formats applied. */
  async read(part: SheetPart): Promise<Sheet> {
    const { sheet, root } = await this.readStored(part);
    const autofilter = autofilterIn(root);
    sheet.tables.push(...(await tablesOn(this.layout, part)), ...(autofilter ? [autofilter] : []));
    sheet.sealed.push(...this.layout.sealedOn(part));
    for (const named of this.layout.namesOn(part)) sheet.names.push(named);
    if (part.role === "live") declareLiveMaze(sheet);
    const rules = readRules(root, this.styleReader);
    if (rules.length === 0) return sheet;
    // The formula parser is slow to load, and most sheets need none.
    const { applyRules } = await import("../../sheet/conditional/apply.js");
    await applyRules(sheet, rules, this.surroundingsOf(part));
    return sheet;
  }

  /** The seal of what the sheet holds now. */
  async sealOf(part: SheetPart): Promise<string> {
    return sealOfSheet(this.layout, part, await this.readStored(part), this.styleReader);
  }

  private async readStored({ name, path }: SheetPart): Promise<StoredSheet> {
    const sheet = new Sheet(name, this.styles);
    const stream = await SheetStream.open(unzip(this.layout.parts.entry(path)), path);
    return { sheet, root: await readSheet(stream, sheet, this.strings) };
  }

  /** What the formulas of one sheet can refer to. Excel ignores letter case in both kinds of name. */
  private surroundingsOf(home: SheetPart): Surroundings {
    const read = new Map<SheetPart, Promise<StoredSheet>>();
    const isInScope = (definition: Element): boolean =>
      definition.number("localSheetId", home.position) === home.position;
    return {
      sheetNamed: async (wanted) => {
        const part = this.layout.sheets.find(({ name }) => name.toLowerCase() === wanted.toLowerCase());
        if (!part) return undefined;
        const stored = read.get(part) ?? this.readStored(part);
        read.set(part, stored);
        return (await stored).sheet;
      },
      definitionOf: (wanted) => {
        const matches = this.layout
          .names()
          .filter((entry) => entry.get("name")?.toLowerCase() === wanted.toLowerCase());
        return matches.findLast(isInScope)?.text;
      },
    };
  }
}

/** A live sheet means by its cells just what its formulas do: `#` is wall, S and E are the ends, and all else is floor. */
function declareLiveMaze(sheet: Sheet): void {
  const area = sheet.names.find(({ name }) => name.split("_")[0] === LIVE_MAZE_NAME)?.area;
  if (!area) return;
  const [start, end] = ["S", "E"].map((letter) => {
    const spots = sheet
      .spotsHolding((value) => String(value).toUpperCase() === letter)
      .filter((spot) => isWithin(area, spot));
    return spots.length === 1 ? { spots, source: "letter" as const } : undefined;
  });
  sheet.declared = { area, walls: ["#"], words: 'cells holding "#"', boundary: "area", ends: { start, end } };
}
