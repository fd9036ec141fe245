// A seal is a checksum of what we drew. It is kept in the workbook, so that a later run can tell whether the user has
// changed anything there before it draws over it.
import { type Area, widthOf } from "./address.js";
import type { CellChange, CellsEdit, Edit, Format } from "./edits.js";
import { isPaper } from "./looks.js";
import type { Sheet } from "./sheet.js";
import type { CellValue } from "./style.js";

/** Spreadsheet programs keep 15 digits, and may round the last differently. */
const KEPT_DIGITS = 12;

/** A sum of hashes, so that the order in which things are added does not matter. Stored seals depend on every step. */
export class Checksum {
  private low = 0;
  private high = 0;

  addCell(row: number, column: number, hash: number): void {
    const place = Math.imul(row + 1, 0x9e3779b1) ^ Math.imul(column + 1, 0x85ebca77);
    this.low = (this.low + scrambled(place ^ hash)) | 0;
    this.high = (this.high + scrambled(scrambled(place) + hash)) | 0;
  }

  addFact(fact: string): void {
    this.addCell(-1, -1, hashOf(fact));
  }

  toString(): string {
    return [this.high, this.low].map((half) => (half >>> 0).toString(16).padStart(8, "0")).join("");
  }
}

function scrambled(bits: number): number {
  const once = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return twice ^ (twice >>> 16);
}

/** FNV-1a. The empty text gives 0, which stands for nothing to see. */
export function hashOf(text: string): number {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return text === "" ? 0 : hash;
}

export function valueHash(value: CellValue | undefined): number {
  if (value === null || value === undefined) return 0;
  return hashOf(`${typeof value} ${typeof value === "number" ? value.toPrecision(KEPT_DIGITS) : value}`);
}

/** 0 for a cell that looks like bare paper. */
export function paintHash({ fill = null, borders = [] }: Pick<Format, "fill" | "borders">): number {
  const lines = borders.map((pen, side) => (pen ? `${side} ${pen.weight} ${pen.color};` : ""));
  return hashOf((isPaper(fill) ? "" : `${fill};`) + lines.join(""));
}

/** The edit that seals what another draws. That one must set each cell's value, fill and borders, or find them bare. */
export function sealEdit({ sheet, area, changeAt }: CellsEdit): Edit {
  const checksum = new Checksum();
  const hashes = new WeakMap<CellChange, number>();
  for (let row = area.top; row <= area.bottom; row++) {
    for (let column = area.left; column <= area.right; column++) {
      const change = changeAt(row, column);
      if (!change) continue;
      let hash = hashes.get(change);
      if (hash === undefined) {
        hash = paintHash(change.format ?? {}) ^ valueHash(change.value);
        hashes.set(change, hash);
      }
      if (hash !== 0) checksum.addCell(row - area.top, column - area.left, hash);
    }
  }
  return { op: "seal", sheet, area, seal: checksum.toString() };
}

/** The seal that `sealEdit` would give what an area holds now. */
export function sealOf(sheet: Sheet, area: Area): string {
  const checksum = new Checksum();
  const paints = sheet.styles.map(paintHash);
  const values = sheet.values.map(valueHash);
  const styleIds = new Uint16Array(widthOf(area));
  const valueIds = new Uint32Array(widthOf(area));
  for (let row = area.top; row <= area.bottom; row++) {
    sheet.readRow(row, area.left, styleIds, valueIds);
    for (let at = 0; at < styleIds.length; at++) {
      const hash = paints[styleIds[at]] ^ values[valueIds[at]];
      if (hash !== 0) checksum.addCell(row - area.top, at, hash);
    }
  }
  if (sheet.formulasIn(area).length > 0) checksum.addFact("formulas");
  return checksum.toString();
}
