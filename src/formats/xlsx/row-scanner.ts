import { SHEET_COLUMNS, SHEET_ROWS } from "../../sheet/address.js";
import { damaged } from "../zipped/damage.js";
import { type Element, parseXml } from "../zipped/xml.js";
import { BareCells } from "./bare-cells.js";

// Cell data is nearly all of a large workbook, and an XML parser spends most of a run on it. This scans the
// plain form that spreadsheet programs write. Any other row is parsed as XML and written out plainly first.

export const NUMBER = 0;
const SHARED_STRING = 1;
/** Any other `t`: read the attribute to learn which. */
export const OTHER_TYPE = 2;

/** In place of a position: the row goes on past the bytes at hand. */
const INCOMPLETE = -1;
/** In place of a position: the row is not in the plain form. */
const UNUSUAL = -2;

const [SPACE, QUOTE, SLASH, LESS, EQUALS, GREATER] = [...' "/<=>'].map((character) => character.charCodeAt(0));
const [LETTER_C, LETTER_N, LETTER_R, LETTER_S, LETTER_T] = [..."cnrst"].map((character) => character.charCodeAt(0));
const [APOSTROPHE, BANG, QUESTION] = [..."'!?"].map((character) => character.charCodeAt(0));

/** Only the attributes that we read must be free of entities. */
const PLAIN_ATTRIBUTES = /^( (?!(?:r|s|customFormat)="[^"]*&)[\w:.-]+="[^"<]*")* ?$/;

const LETTER_F = "f".charCodeAt(0);

const decoder = new TextDecoder();
const encoder = new TextEncoder();

/** One row at a time: each cell's column, style and type, and where its text lies in `bytes`. */
export class RowScanner {
  bytes: Uint8Array = new Uint8Array(0);
  row = -1;
  start = 0;
  end = 0;
  /** Where the `<row>` tag's attributes begin and end. */
  attributesStart = 0;
  attributesEnd = 0;
  /** False if the row or any cell leaves its address to be counted. */
  hasAddresses = true;
  count = 0;
  readonly columns = new Uint16Array(SHEET_COLUMNS);
  readonly styles = new Uint32Array(SHEET_COLUMNS);
  readonly types = new Uint8Array(SHEET_COLUMNS);
  readonly starts = new Int32Array(SHEET_COLUMNS);
  /** Just after each cell's opening tag, or at its end if it is empty. */
  readonly contentStarts = new Int32Array(SHEET_COLUMNS);
  readonly ends = new Int32Array(SHEET_COLUMNS);
  readonly prefix: string;
  private readonly part: string;
  private readonly rowOpen: Uint8Array;
  private readonly rowClose: Uint8Array;
  private readonly cellOpen: Uint8Array;
  private readonly cellClose: Uint8Array;

  constructor(prefix: string, part: string) {
    this.prefix = prefix;
    this.part = part;
    [this.rowOpen, this.rowClose, this.cellOpen, this.cellClose] = ["<#row", "</#row>", "<#c", "</#c>"].map((tag) =>
      encoder.encode(tag.replace("#", prefix)),
    );
  }

  /** Scans the row that begins at `start`. Returns where it ends, or undefined if `bytes` stops short of that. */
  scan(bytes: Uint8Array, start: number): number | undefined {
    const end = this.scanPlain(bytes, start);
    if (end !== UNUSUAL) return end === INCOMPLETE ? undefined : end;
    const length = elementLength(bytes, start);
    if (length === undefined) return undefined;
    const row = parseXml(decoder.decode(bytes.subarray(start, start + length)), this.part);
    if (row.name !== "row" || this.scanPlain(encoder.encode(plainRow(row, this.prefix)), 0) < 0) {
      throw damaged(`${this.part} has a malformed row after row ${this.row + 1}`);
    }
    return start + length;
  }

  text(start: number, end: number): string {
    return decoder.decode(this.bytes.subarray(start, end));
  }

  /** For a cell that is not empty. A formula comes first in its cell, and no other child starts with its letter. */
  hasFormula(index: number): boolean {
    let at = this.contentStarts[index];
    while (this.bytes[at] <= SPACE) at++;
    return this.bytes[at + "<".length + this.prefix.length] === LETTER_F;
  }

  cellElement(index: number): Element {
    return parseXml(this.text(this.starts[index], this.ends[index]), this.part);
  }

  private scanPlain(bytes: Uint8Array, start: number): number {
    const failure = (at: number): number => (at + this.rowClose.length >= bytes.length ? INCOMPLETE : UNUSUAL);
    if (!startsWith(bytes, start, this.rowOpen)) return failure(start);
    const attributesStart = start + this.rowOpen.length;
    const tagEnd = bytes.indexOf(GREATER, attributesStart);
    if (tagEnd < 0) return INCOMPLETE;
    const isEmpty = bytes[tagEnd - 1] === SLASH;
    const attributesEnd = isEmpty ? tagEnd - 1 : tagEnd;
    const attributes = decoder.decode(bytes.subarray(attributesStart, attributesEnd));
    if (!PLAIN_ATTRIBUTES.test(attributes)) return UNUSUAL;
    const number = / r="([^"]*)"/.exec(attributes)?.[1];
    const row = number === undefined ? this.row + 1 : Number(number) - 1;
    if (!(Number.isInteger(row) && row >= 0 && row < SHEET_ROWS)) return UNUSUAL;

    this.hasAddresses = number !== undefined;
    this.count = 0;
    let end = tagEnd + 1;
    if (!isEmpty) {
      end = this.scanCells(bytes, end, row);
      if (end < 0) return failure(~end);
      if (!startsWith(bytes, end, this.rowClose)) return failure(end);
      end += this.rowClose.length;
    }
    Object.assign(this, { bytes, row, start, end, attributesStart, attributesEnd });
    return end;
  }

  /** Returns where the cells end, or the complement of where they stopped being plain. */
  private scanCells(bytes: Uint8Array, from: number, row: number): number {
    const { cellOpen, cellClose, columns, styles, types, starts, contentStarts, ends } = this;
    // Reading past the end of an array would send this loop back to the interpreter for good.
    const limit = bytes.length - this.rowClose.length;
    const bare = cellOpen.length === 2 ? new BareCells(this, bytes, row) : undefined;
    let at = from;
    let count = 0;
    for (let column = 0; ; column++, count++) {
      const bareCount = bare ? bare.scan(at, count) : count;
      if (bareCount > count) {
        count = bareCount;
        at = ends[bareCount - 1];
        column = columns[bareCount - 1] + 1;
      }
      while (at < limit && bytes[at] <= SPACE) at++;
      if (at >= limit || bytes[at] !== LESS || bytes[at + 1] === SLASH) break;
      if (count === SHEET_COLUMNS) return ~at;
      if (cellOpen.length === 2 ? bytes[at + 1] !== LETTER_C : !startsWith(bytes, at, cellOpen)) return ~at;
      starts[count] = at;
      at += cellOpen.length;
      let style = 0;
      let type = NUMBER;
      let hasAddress = false;
      while (at < limit && bytes[at] === SPACE) {
        const name = bytes[at + 1];
        if (name === SLASH) {
          at++;
          break;
        }
        if (bytes[at + 2] !== EQUALS) {
          at = skipAttribute(bytes, at + 1);
          if (at < 0) return at;
          continue;
        }
        if (bytes[at + 3] !== QUOTE) return ~at;
        at += 4;
        let byte = bytes[at];
        if (name === LETTER_R) {
          let letters = 0;
          for (; byte >= 65 && byte <= 90 && at < limit; byte = bytes[++at]) letters = letters * 26 + byte - 64;
          let digits = 0;
          for (; byte >= 48 && byte <= 57 && at < limit; byte = bytes[++at]) digits = digits * 10 + byte - 48;
          if (letters === 0 || digits !== row + 1) return ~at;
          column = letters - 1;
          hasAddress = true;
        } else if (name === LETTER_S) {
          for (; byte >= 48 && byte <= 57 && at < limit; byte = bytes[++at]) style = style * 10 + byte - 48;
        } else if (name === LETTER_T) {
          const isOneLetter = bytes[at + 1] === QUOTE;
          type =
            isOneLetter && byte === LETTER_S ? SHARED_STRING : isOneLetter && byte === LETTER_N ? NUMBER : OTHER_TYPE;
          while (byte > GREATER && at < limit) byte = bytes[++at];
        } else {
          while (byte !== QUOTE && at < limit) byte = bytes[++at];
        }
        if (byte !== QUOTE) return ~at;
        at++;
      }
      if (at >= limit || column >= SHEET_COLUMNS) return ~at;
      if (bytes[at] === SLASH && bytes[at + 1] === GREATER) {
        at += 2;
        contentStarts[count] = at;
      } else if (bytes[at] === GREATER) {
        const content = ++at;
        for (; at < limit; at++) {
          if (bytes[at] !== LESS) continue;
          if (bytes[at + 1] === BANG || bytes[at + 1] === QUESTION) return ~at;
          if (bytes[at + 1] === SLASH && endsCell(bytes, at, cellClose)) break;
        }
        if (!startsWith(bytes, at, cellClose)) return ~at;
        contentStarts[count] = at === content ? at + cellClose.length : content;
        at += cellClose.length;
      } else {
        return ~at;
      }
      if (count > 0 && column <= columns[count - 1]) return ~at;
      if (!hasAddress) this.hasAddresses = false;
      columns[count] = column;
      styles[count] = style;
      types[count] = type;
      ends[count] = at;
    }
    this.count = count;
    return at;
  }
}

function startsWith(bytes: Uint8Array, at: number, text: Uint8Array): boolean {
  if (at + text.length > bytes.length) return false;
  for (let index = 0; index < text.length; index++) if (bytes[at + index] !== text[index]) return false;
  return true;
}

/** Whether the closing tag at `at` is a cell's, however it is spaced. */
function endsCell(bytes: Uint8Array, at: number, cellClose: Uint8Array): boolean {
  const last = cellClose.length - 1;
  for (let index = 2; index < last; index++) if (bytes[at + index] !== cellClose[index]) return false;
  return bytes[at + last] === GREATER || bytes[at + last] <= SPACE;
}

/** Returns where `name="value"` ends, or the complement of where it stopped being plain. */
function skipAttribute(bytes: Uint8Array, from: number): number {
  let at = from;
  while (at < bytes.length && bytes[at] > SPACE && bytes[at] !== EQUALS && bytes[at] !== GREATER) at++;
  if (bytes[at] !== EQUALS || bytes[at + 1] !== QUOTE) return ~at;
  const close = bytes.indexOf(QUOTE, at + 2);
  return close < 0 ? ~bytes.length : close + 1;
}

const MARKUP_ENDS = [
  ["<!--", "-->"],
  ["<![CDATA[", "]]>"],
  ["<?", "?>"],
].map((pair) => pair.map((text) => encoder.encode(text)));

/** The length of the element, comment or instruction at `start`, or undefined if `bytes` stops inside it. */
export function elementLength(bytes: Uint8Array, start: number): number | undefined {
  let depth = 0;
  for (let at = start; at >= 0; at = bytes.indexOf(LESS, at)) {
    const markupEnd = MARKUP_ENDS.find(([opening]) => startsWith(bytes, at, opening))?.[1];
    if (markupEnd) {
      while (at < bytes.length && !startsWith(bytes, at, markupEnd)) at++;
      at += markupEnd.length - 1;
    } else {
      const isClosing = bytes[at + 1] === SLASH;
      for (let quote = 0; at < bytes.length && (quote !== 0 || bytes[at] !== GREATER); at++) {
        if (bytes[at] === quote) quote = 0;
        else if (quote === 0 && (bytes[at] === QUOTE || bytes[at] === APOSTROPHE)) quote = bytes[at];
      }
      depth += isClosing ? -1 : bytes[at - 1] === SLASH ? 0 : 1;
    }
    if (at++ >= bytes.length) return undefined;
    if (depth <= 0) return at - start;
  }
  return undefined;
}

/** A row's XML in the form that `scanPlain` takes: our prefix, plain addresses, and cells in column order. */
function plainRow(row: Element, prefix: string): string {
  const rank = (cell: Element): string => (cell.get("r") ?? "").replace(/\d+$/, "").padStart(3);
  const cells = row.children("c").map((cell) => cell.set({ r: cell.get("r")?.toUpperCase().replaceAll("$", "") }));
  const firstAddress = cells.find((cell) => cell.get("r"))?.get("r");
  row.set({ r: row.get("r") ?? firstAddress?.replace(/^\D+/, "") });
  const byColumn = new Map(cells.map((cell) => [rank(cell), cell]));
  row.nodes = byColumn.has("   ") ? cells : [...byColumn.keys()].sort().map((key) => byColumn.get(key) as Element);
  return row.withoutPrefixes().toXml(prefix);
}
