import { MazesheetError } from "../../basics/errors.js";
import {
  type Area,
  addressOf,
  columnName,
  contains,
  encloses,
  rangeOf,
  tryArea,
  union,
  WHOLE_SHEET,
} from "../../sheet/address.js";
import type { CellChange, CellsEdit, Edit } from "../../sheet/edits.js";
import { POINTS_PER_PIXEL } from "../../sheet/sizes.js";
import { damaged } from "../zipped/damage.js";
import { Element, encodeCellText } from "../zipped/xml.js";
import { ByteWriter } from "./byte-writer.js";
import { rowStyle } from "./read-sheet.js";
import type { RowScanner } from "./row-scanner.js";
import type { SheetStream } from "./sheet-stream.js";
import type { StyleWriter } from "./write-styles.js";

type SizeEdit = Extract<Edit, { op: "size" }>;

/** The most that Excel keeps in a cell. */
const MAX_CELL_CHARACTERS = 32_767;
/** It bounds the memory that a sheet of all-different cells takes. */
const MAX_REMEMBERED_ENDINGS = 4096;
const encoder = new TextEncoder();

/** Splices cell changes into a sheet's rows as they stream past. A cell that no edit touches is copied as it is. */
export class RowWriter {
  readonly out = new ByteWriter();
  hasChangedValues = false;
  hasRemovedFormulas = false;
  private readonly scanner: RowScanner;
  private readonly styles: StyleWriter;
  private readonly columnStyles: Uint16Array;
  private readonly cellEdits: CellsEdit[];
  private readonly heightEdits: SizeEdit[];
  /** Where our trail is to be taken off. */
  private readonly cleared: Area[];
  private readonly reach?: Area;
  /** `<c r="AB` for each column. */
  private readonly openings: Uint8Array[] = [];
  /** What follows the address in a new cell, by change and then by the style underneath. */
  private readonly endings = new Map<CellChange, Uint8Array[]>();
  private readonly combinations = new WeakMap<CellChange, WeakMap<CellChange, CellChange>>();
  private readonly filledAreas: Area[] = [];
  private nextRow = 0;

  constructor(scanner: RowScanner, edits: readonly Edit[], styles: StyleWriter, columnStyles: Uint16Array) {
    this.scanner = scanner;
    this.styles = styles;
    this.columnStyles = columnStyles;
    this.cellEdits = edits.filter((edit) => edit.op === "cells");
    this.heightEdits = edits.filter((edit): edit is SizeEdit => edit.op === "size" && edit.height !== undefined);
    this.cleared = edits.flatMap((edit) =>
      edit.op === "clear-trail" && styles.hasTrails ? (edit.area ?? WHOLE_SHEET) : [],
    );
    const areas = [...this.cellEdits, ...this.heightEdits].map((edit) => edit.area);
    this.reach = areas.length > 0 ? areas.reduce(union) : undefined;
  }

  async *write(stream: SheetStream): AsyncGenerator<Uint8Array> {
    const { scanner, out } = this;
    do {
      while (stream.nextRow(scanner)) {
        if (scanner.row < this.nextRow) throw damaged(`row ${scanner.row + 1} is out of order`);
        if (scanner.row > this.nextRow) yield* this.writeNewRows(scanner.row);
        this.writeRow(scanner.row, true);
        if (out.isFull) yield out.take();
      }
    } while (await stream.more());
    yield* this.writeNewRows(Number.POSITIVE_INFINITY);
    yield out.take();
  }

  private *writeNewRows(before: number): Generator<Uint8Array> {
    if (!this.reach) return;
    for (let row = Math.max(this.nextRow, this.reach.top); row < before && row <= this.reach.bottom; row++) {
      this.writeRow(row, false);
      if (this.out.isFull) yield this.out.take();
    }
  }

  private writeRow(row: number, isStored: boolean): void {
    const { scanner, out } = this;
    this.nextRow = row + 1;
    const coversRow = ({ area }: { area: Area }): boolean => row >= area.top && row <= area.bottom;
    const edits = this.cellEdits.filter(coversRow);
    const height = this.heightEdits.findLast(coversRow)?.height;
    if (
      edits.length === 0 &&
      height === undefined &&
      !(isStored && (this.cleared.some((area) => coversRow({ area })) || !scanner.hasAddresses))
    ) {
      if (isStored) out.copy(scanner.bytes, scanner.start, scanner.end);
      return;
    }
    // The spans are a hint that new cells could make wrong. The scanner has seen to it that attributes are plain.
    const resized = height === undefined ? "" : height === 0 ? "|hidden" : "|ht|customHeight";
    const replaced = new RegExp(` (r|spans${resized})="[^"]*"`, "g");
    const kept = isStored ? scanner.text(scanner.attributesStart, scanner.attributesEnd).replace(replaced, "") : "";
    const size =
      height === undefined ? "" : height === 0 ? ' hidden="1"' : ` ht="${height * POINTS_PER_PIXEL}" customHeight="1"`;
    out.text(`<${scanner.prefix}row r="${row + 1}"${kept}${size}>`);
    this.writeCells(row, edits, isStored ? scanner.count : 0, isStored ? rowStyle(scanner) : undefined);
    out.text(`</${scanner.prefix}row>`);
  }

  private writeCells(row: number, edits: readonly CellsEdit[], count: number, ownStyle: number | undefined): void {
    const { scanner, out } = this;
    const { bytes, columns, starts, ends, hasAddresses } = scanner;
    const rowNumber = encoder.encode(`${row + 1}"`);
    const left = Math.min(...edits.map(({ area }) => area.left), count > 0 ? columns[0] : Number.POSITIVE_INFINITY);
    const right = Math.max(...edits.map(({ area }) => area.right), count > 0 ? columns[count - 1] : -1);
    let index = 0;
    /** The first stored cell that has not been written yet. Untouched cells are copied in runs. */
    let waiting = 0;
    for (let column = left; column <= right; column++) {
      const isStored = index < count && columns[index] === column;
      const change = this.changeAt(edits, row, column);
      const hasTrail = isStored && this.cleared.length > 0 && this.clearedStyle(index) !== scanner.styles[index];
      if (change || hasTrail || (isStored && !hasAddresses)) {
        if (waiting < index) out.copy(bytes, starts[waiting], ends[index - 1]);
        const background = ownStyle ?? this.columnStyles[column];
        const ending = isStored
          ? this.storedEnding(index, change, background)
          : this.newEnding(change as CellChange, background);
        if (ending) {
          this.openings[column] ??= encoder.encode(`<${scanner.prefix}c r="${columnName(column)}`);
          out.copy(this.openings[column]);
          out.copy(rowNumber);
          out.copy(ending);
        }
        waiting = isStored ? index + 1 : index;
      }
      if (isStored) index++;
    }
    if (waiting < count) out.copy(bytes, starts[waiting], ends[count - 1]);
  }

  /** Edits that meet in one cell combine, as when a trail is painted on a maze that is just being drawn. */
  private changeAt(edits: readonly CellsEdit[], row: number, column: number): CellChange | undefined {
    let change: CellChange | undefined;
    for (let index = 0; index < edits.length; index++) {
      const { area, changeAt } = edits[index];
      const later = column >= area.left && column <= area.right ? changeAt(row, column) : undefined;
      if (later) change = change ? this.combined(change, later) : later;
    }
    return change;
  }

  private combined(earlier: CellChange, later: CellChange): CellChange {
    const known = this.combinations.get(earlier) ?? new WeakMap<CellChange, CellChange>();
    const change = known.get(later) ?? { ...earlier, ...later, format: { ...earlier.format, ...later.format } };
    this.combinations.set(earlier, known.set(later, change));
    return change;
  }

  private newEnding(change: CellChange, baseStyle: number): Uint8Array | undefined {
    if (!change.format && (change.value ?? null) === null && change.formula === undefined) return undefined;
    let endings = this.endings.get(change);
    if (!endings) {
      if (this.endings.size === MAX_REMEMBERED_ENDINGS) this.endings.clear();
      endings = [];
      this.endings.set(change, endings);
    }
    endings[baseStyle] ??= this.ending(this.withValue(new Element("c"), change), change, baseStyle);
    return endings[baseStyle];
  }

  /** The style of a stored cell once the trail is off. */
  private clearedStyle(index: number): number {
    const { row, columns, styles } = this.scanner;
    const isCleared = this.cleared.some((area) => contains(area, row, columns[index]));
    return isCleared ? this.styles.withoutTrail(styles[index]) : styles[index];
  }

  /** Undefined for a cell that held nothing but our trail. */
  private storedEnding(index: number, change: CellChange | undefined, background: number): Uint8Array | undefined {
    const { scanner } = this;
    const stored = scanner.styles[index];
    const style = this.clearedStyle(index);
    const isEmpty = scanner.contentStarts[index] === scanner.ends[index];
    if (isEmpty && change?.format) return this.newEnding(change, style);
    if (isEmpty && !change && style !== stored && style === background) return undefined;
    if (change?.value !== undefined || change?.formula !== undefined) {
      this.checkFormula(scanner.cellElement(index).child("f"), index);
      return this.ending(this.withValue(new Element("c"), change), change, style);
    }
    const attributes = scanner.text(
      scanner.starts[index] + scanner.prefix.length + "<c".length,
      scanner.contentStarts[index],
    );
    const content = scanner.text(scanner.contentStarts[index], scanner.ends[index]);
    return encoder.encode(`${this.styleAttribute(change, style)}${attributes.replace(/ [rs]="\w*"/g, "")}${content}`);
  }

  private ending(cell: Element, change: CellChange, baseStyle: number): Uint8Array {
    const { prefix } = this.scanner;
    return encoder.encode(this.styleAttribute(change, baseStyle) + cell.toXml(prefix).slice(`<${prefix}c`.length));
  }

  private styleAttribute(change: CellChange | undefined, baseStyle: number): string {
    const style = change?.format ? this.styles.restyle(baseStyle, change.format) : baseStyle;
    return style === 0 ? "" : ` s="${style}"`;
  }

  /** Text goes in the cell itself: it can never be taken for a formula, and the shared strings stay untouched. */
  private withValue(cell: Element, { value, formula, filledOver }: CellChange): Element {
    if (value !== undefined) this.hasChangedValues = true;
    if (formula !== undefined) cell.nodes.push(this.formulaElement(formula, filledOver));
    if (value === undefined || value === null) return cell;
    if (typeof value === "string" && formula === undefined) {
      const text = new Element("t", { "xml:space": value.trim() === value ? undefined : "preserve" }, [
        encodeCellText(value.slice(0, MAX_CELL_CHARACTERS)),
      ]);
      cell.nodes.push(new Element("is", {}, [text]));
      return cell.set({ t: "inlineStr" });
    }
    cell.nodes.push(new Element("v", {}, [typeof value === "string" ? encodeCellText(value) : String(Number(value))]));
    return cell.set({ t: typeof value === "string" ? "str" : typeof value === "boolean" ? "b" : undefined });
  }

  /** The first cell of a filled area holds the formula, and the others point to it. */
  private formulaElement(formula: string, filledOver: Area | undefined): Element {
    if (!filledOver) return new Element("f", {}, [formula]);
    const known = this.filledAreas.indexOf(filledOver);
    if (known >= 0) return new Element("f", { t: "shared", si: known });
    return new Element("f", { t: "shared", ref: rangeOf(filledOver), si: this.filledAreas.push(filledOver) - 1 }, [
      formula,
    ]);
  }

  private checkFormula(formula: Element | undefined, index: number): void {
    if (!formula) return;
    this.hasRemovedFormulas = true;
    const sharers = tryArea(formula.get("ref") ?? "");
    const isEmptied = ({ area, changeAt }: CellsEdit): boolean =>
      sharers !== undefined && encloses(area, sharers) && changeAt(sharers.bottom, sharers.right)?.value !== undefined;
    if (!sharers || this.cellEdits.some(isEmptied)) return;
    const address = addressOf({ row: this.scanner.row, column: this.scanner.columns[index] });
    throw new MazesheetError(
      "would-overwrite",
      `${address} holds a formula that all of ${formula.get("ref")} shares, and writing there would break it. Clear those cells first.`,
    );
  }
}
