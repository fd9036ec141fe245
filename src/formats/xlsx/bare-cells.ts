import { SHEET_COLUMNS } from "../../sheet/address.js";

/** The lists that a scan fills in. */
interface Cells {
  readonly columns: Uint16Array;
  readonly styles: Uint32Array;
  readonly types: Uint8Array;
  readonly starts: Int32Array;
  readonly contentStarts: Int32Array;
  readonly ends: Int32Array;
}

/** Up to four characters, as the number that their bytes make. */
function wordOf(text: string, at = 0): number {
  return (
    text.charCodeAt(at) |
    (text.charCodeAt(at + 1) << 8) |
    (text.charCodeAt(at + 2) << 16) |
    (text.charCodeAt(at + 3) << 24)
  );
}

const [OPENING, ADDRESS, CLOSING] = ["<c r", ' r="', '"/>'].map((text) => wordOf(text));
/** `<c r="XFD1048576" s="65535"/>`, and room to read a whole word at its end. */
const LONGEST_CELL = 36;

/**
 * Scans cells of the form `<c r="B2" s="1"/>`, which is nearly all of a painted maze, four bytes at a time.
 * That takes about 40% off the time that the general scan needs.
 */
export class BareCells {
  private readonly cells: Cells;
  private readonly bytes: Uint8Array;
  private readonly view: DataView;
  /** What lies between the column letters and the style, as three words that may overlap. */
  private readonly middle: readonly number[];
  private readonly middleLength: number;

  constructor(cells: Cells, bytes: Uint8Array, row: number) {
    const middle = `${row + 1}" s="`;
    this.cells = cells;
    this.bytes = bytes;
    this.view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
    this.middleLength = middle.length;
    this.middle = [wordOf(middle), wordOf(middle, (middle.length - 4) >> 1), wordOf(middle, middle.length - 4)];
  }

  /** Adds such cells from `from` on to the `known` ones, and returns the new count. */
  scan(from: number, known: number): number {
    const { bytes, view, middleLength } = this;
    const { columns, styles, types, starts, contentStarts, ends } = this.cells;
    const first = this.middle[0];
    const second = this.middle[1];
    const third = this.middle[2];
    const limit = bytes.length - LONGEST_CELL;
    let count = known;
    let lastColumn = known > 0 ? columns[known - 1] : -1;
    for (let start = from; start < limit; count++) {
      if (view.getInt32(start, true) !== OPENING || view.getInt32(start + 2, true) !== ADDRESS) break;
      let at = start + 6;
      let letters = 0;
      for (let byte = bytes[at]; byte >= 65 && byte <= 90 && at < start + 9; byte = bytes[++at])
        letters = letters * 26 + byte - 64;
      if (letters - 1 <= lastColumn || letters > SHEET_COLUMNS || view.getInt32(at, true) !== first) break;
      if (view.getInt32(at + ((middleLength - 4) >> 1), true) !== second) break;
      at += middleLength;
      if (view.getInt32(at - 4, true) !== third) break;
      let style = 0;
      for (let byte = bytes[at]; byte >= 48 && byte <= 57 && at < start + 27; byte = bytes[++at])
        style = style * 10 + byte - 48;
      if ((view.getInt32(at, true) & 0xffffff) !== CLOSING) break;
      lastColumn = columns[count] = letters - 1;
      styles[count] = style;
      types[count] = 0;
      starts[count] = start;
      start = contentStarts[count] = ends[count] = at + 3;
    }
    return count;
  }
}
