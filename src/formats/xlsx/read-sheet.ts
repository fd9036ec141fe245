import { addressOf, areasIn, SHEET_COLUMNS, topLeft, tryArea } from "../../sheet/address.js";
import type { Sheet } from "../../sheet/sheet.js";
import { DIGIT_PIXELS, POINTS_PER_PIXEL, Sizes } from "../../sheet/sizes.js";
import type { CellValue } from "../../sheet/style.js";
import { damaged } from "../zipped/damage.js";
import { decodeCellText, type Element, stringOf } from "../zipped/xml.js";
import { NUMBER, OTHER_TYPE, type RowScanner } from "./row-scanner.js";
import type { SheetStream } from "./sheet-stream.js";

/** It bounds the memory that a sheet of all-different cells takes. */
const MAX_REMEMBERED_CONTENTS = 50_000;
const PLACE_STYLE_AND_FORMULA = / [rs]="\w*"(?<=^[^>]*)|<f(?: [^<>]*)?(?:\/>|>[^<]*<\/f>)/g;

export function columnRuns(root: Element): Element[] {
  return root.children("cols").flatMap((list) => list.children("col"));
}

/** The style of each column, from a sheet's `<cols>`. */
export function columnStyles(root: Element): Uint16Array {
  const styles = new Uint16Array(SHEET_COLUMNS);
  for (const run of columnRuns(root)) {
    styles.fill(run.number("style"), Math.max(0, run.number("min") - 1), run.number("max"));
  }
  return styles;
}

/** The style of the scanned row, if it has one. */
export function rowStyle(scanner: RowScanner): number | undefined {
  const attributes = scanner.text(scanner.attributesStart, scanner.attributesEnd);
  return / customFormat="(1|true)"/.test(attributes) ? Number(/ s="(\d+)"/.exec(attributes)?.[1] ?? 0) : undefined;
}

function rowHeight(scanner: RowScanner): number | undefined {
  const attributes = scanner.text(scanner.attributesStart, scanner.attributesEnd);
  const points = / hidden="(1|true)"/.test(attributes) ? 0 : / ht="([\d.]+)"/.exec(attributes)?.[1];
  return points === undefined ? undefined : Math.round(Number(points) / POINTS_PER_PIXEL);
}

function withWidths(sizes: Sizes, root: Element): Sizes {
  const usual = root.child("sheetFormatPr");
  const pixels = (digits: number): number => Math.round(digits * DIGIT_PIXELS);
  if (usual?.number("defaultRowHeight"))
    sizes.usualHeight = Math.round(usual.number("defaultRowHeight") / POINTS_PER_PIXEL);
  if (usual?.number("defaultColWidth")) sizes.widths.fill(pixels(usual.number("defaultColWidth")));
  for (const run of columnRuns(root).filter((run) => run.flag("hidden") || run.get("width"))) {
    sizes.widths.fill(
      run.flag("hidden") ? 0 : pixels(run.number("width")),
      Math.max(0, run.number("min") - 1),
      run.number("max"),
    );
  }
  return sizes;
}

/** Fills `sheet` from its part, and returns the part without its rows. */
export async function readSheet(stream: SheetStream, sheet: Sheet, strings: readonly string[]): Promise<Element> {
  const knownStyle = (id: number): number => (id < sheet.styles.length ? id : 0);
  const scanner = stream.newScanner();
  const values = new ValueReader(scanner, sheet, strings);
  const sizes = new Sizes();
  const readRow = (): void => {
    const height = rowHeight(scanner);
    if (height !== undefined) sizes.heights.set(scanner.row, height);
    const style = rowStyle(scanner);
    if (style !== undefined) sheet.rowStyles.set(scanner.row, knownStyle(style));
    const { row, count, columns, styles, contentStarts, ends } = scanner;
    for (let index = 0; index < count; index++) {
      const isEmpty = contentStarts[index] === ends[index];
      const isFormula = !isEmpty && scanner.hasFormula(index);
      const valueId = isEmpty ? 0 : values.idOf(index);
      // A formula that was never calculated shows nothing, but its cell is not free to write in.
      const shownId = isFormula && valueId === 0 ? sheet.valueId("") : valueId;
      sheet.setCell(row, columns[index], knownStyle(styles[index]), shownId);
      if (isFormula) sheet.setFormula(row, columns[index]);
    }
  };
  do {
    while (stream.nextRow(scanner)) readRow();
  } while (await stream.more());

  const root = await stream.finish();
  sheet.columnStyles.set(columnStyles(root).map(knownStyle));
  for (const merge of root.child("mergeCells")?.children() ?? []) {
    const area = tryArea(merge.get("ref") ?? "");
    if (area) sheet.merges.push(area);
  }
  sheet.sizes = withWidths(sizes, root);
  const selection = activeSelection(root);
  sheet.selection = areasIn(selection?.get("sqref") ?? "");
  const active = tryArea(selection?.get("activeCell") ?? "");
  sheet.activeCell = active && topLeft(active);
  return root;
}

/** A sheet with frozen panes saves a selection for each pane. */
function activeSelection(root: Element): Element | undefined {
  const view = root.child("sheetViews")?.child("sheetView");
  const pane = view?.child("pane")?.get("activePane") ?? "topLeft";
  return view?.children("selection").find((selection) => (selection.get("pane") ?? "topLeft") === pane);
}

class ValueReader {
  private readonly scanner: RowScanner;
  private readonly sheet: Sheet;
  private readonly strings: readonly string[];
  private readonly byContent = new Map<string, number>();

  constructor(scanner: RowScanner, sheet: Sheet, strings: readonly string[]) {
    this.scanner = scanner;
    this.sheet = sheet;
    this.strings = strings;
  }

  idOf(index: number): number {
    const { scanner, sheet } = this;
    const type = scanner.types[index];
    const whole = type === OTHER_TYPE ? -1 : this.wholeNumber(index);
    if (whole >= 0) return sheet.valueId(type === NUMBER ? whole : this.sharedString(whole, index));

    // A cached value is all that we need of a formula, and without it most cells repeat.
    const text = scanner.text(scanner.starts[index], scanner.ends[index]);
    const key = text.replace(PLACE_STYLE_AND_FORMULA, "");
    const number = type === NUMBER ? Number(/^<c[^<>]*><v>([\d.eE+-]+)<\/v><\/c>$/.exec(key)?.[1]) : Number.NaN;
    if (Number.isFinite(number)) return sheet.valueId(number);
    let id = this.byContent.get(key);
    if (id === undefined) {
      id = sheet.valueId(this.parse(scanner.cellElement(index), index));
      if (this.byContent.size < MAX_REMEMBERED_CONTENTS) this.byContent.set(key, id);
    }
    return id;
  }

  /** The number in a cell that holds just `<v>123</v>`, or -1. */
  private wholeNumber(index: number): number {
    const { bytes, contentStarts, ends, prefix } = this.scanner;
    const first = contentStarts[index] + prefix.length + "<v>".length;
    const last = ends[index] - 2 * prefix.length - "</v></c>".length;
    if (last <= first || last - first > 9 || bytes[first - 2] !== 118 || bytes[last + 2 + prefix.length] !== 118)
      return -1;
    let number = 0;
    for (let at = first; at < last; at++) {
      const digit = bytes[at] - 48;
      if (digit < 0 || digit > 9) return -1;
      number = number * 10 + digit;
    }
    return number;
  }

  private parse(cell: Element, index: number): CellValue {
    const inline = cell.child("is");
    if (inline) return stringOf(inline);
    const text = cell.child("v")?.text ?? "";
    const type = cell.get("t") ?? "n";
    if (text.trim() === "") return type === "str" ? text : null;
    if (type === "s") return this.sharedString(Number(text), index);
    if (type === "b") return /^\s*(1|true)\s*$/.test(text);
    return type === "n" && Number.isFinite(Number(text)) ? Number(text) : decodeCellText(text);
  }

  private sharedString(number: number, index: number): string {
    const text = this.strings[number];
    if (text !== undefined) return text;
    throw damaged(
      `the text of ${addressOf({ row: this.scanner.row, column: this.scanner.columns[index] })} is missing`,
    );
  }
}
