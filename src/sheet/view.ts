import { brightness, isWhite, type Rgb } from "../basics/colors.js";
import { MazesheetError } from "../basics/errors.js";
import { byGiving } from "../basics/notes.js";
import { EAST, NORTH, SOUTH, WEST } from "../maze/sides.js";
import { type Area, cellCount, contains, grown, heightOf, onSheet, overlap, type Spot, widthOf } from "./address.js";
import type { Sheet } from "./sheet.js";
import { type CellStyle, type CellValue, PEN_WEIGHTS, type Pen, PLAIN_STYLE } from "./style.js";

/** A pen as one number, larger for a heavier or darker line. 0 is no line. */
export type Stroke = number;

/** Everything that a person sees in a cell. */
export interface Look {
  readonly fill: Rgb | null;
  /** Trimmed, and null when blank. */
  readonly value: CellValue;
  /** The cell's own borders, by side. An edge may be stored on its neighbour instead. */
  readonly strokes: readonly Stroke[];
  /** Its fill or value was put there cell by cell, unlike a background that covers whole rows or columns. */
  readonly isDrawn: boolean;
}

/** Stands in for rare values once there are too many to tell apart. */
export const OTHER_VALUE = "…";
/** With more looks to find than this, one pass over the cells is quicker than a search for each. */
const MOST_SEARCHES = 12;
/** A look's id takes 16 bits. */
const MAX_LOOKS = 65_535;
/** Past this many looks, a text that only one cell holds is no longer told apart. */
const MANY_LOOKS = 3000;
/** Past this many looks, no new number is told apart. */
const MAX_NUMBER_LOOKS = 20_000;
/** Past this many looks, no new text is told apart. */
const MAX_TEXT_LOOKS = 40_000;

export function penOf(stroke: Stroke): Pen {
  return { weight: PEN_WEIGHTS[(stroke >> 26) - 1], color: stroke & 0xffffff };
}

export function strokeOf(pen: Pen | null, fill: Rgb | null): Stroke {
  // People rub out a line by making it white.
  if (!pen || (isWhite(pen.color) && (fill === null || isWhite(fill)))) return 0;
  const darkness = Math.round(3 * (1 - brightness(pen.color)));
  return ((PEN_WEIGHTS.indexOf(pen.weight) + 1) << 26) | (darkness << 24) | pen.color;
}

/** By value id: whether no cell of an area holds it, one does, or 2 for more. */
function holdersIn(sheet: Sheet, area: Area): Uint8Array {
  const holders = new Uint8Array(sheet.values.length);
  const styleIds = new Uint16Array(widthOf(area));
  const valueIds = new Uint32Array(widthOf(area));
  for (let row = area.top; row <= area.bottom; row++) {
    sheet.readRow(row, area.left, styleIds, valueIds);
    for (const id of valueIds) if (holders[id] < 2) holders[id]++;
  }
  return holders;
}

interface ViewOptions {
  /** The cells are copied from this view, and not read again. */
  readonly whole?: View;
  /** A value that means something even in one cell of a crowded sheet. */
  readonly isTelling?: (value: CellValue) => boolean;
}

/** What a person sees in part of a sheet, as a look id for each cell. It reaches one cell beyond `area`. */
export class View {
  readonly sheet: Sheet;
  readonly area: Area;
  readonly looks: Look[] = [];
  readonly ids: Uint16Array;
  readonly stride: number;
  private readonly lookIds = new Map<string, number>();
  private readonly isTelling: (value: CellValue) => boolean;

  constructor(sheet: Sheet, area: Area, { whole, isTelling = () => false }: ViewOptions = {}) {
    this.isTelling = isTelling;
    this.sheet = sheet;
    this.area = area;
    this.stride = widthOf(area) + 2;
    this.ids = new Uint16Array(this.stride * (heightOf(area) + 2));
    if (whole) {
      this.copyCells(whole);
      return;
    }
    this.idOf(PLAIN_STYLE, null, false);
    const read = onSheet(grown(area, 1));
    this.readCells(read);
    for (const merge of sheet.merges) this.spreadMerge(merge, read);
  }

  /** A view of a part, in which work by look costs no more than the part is large. */
  part(area: Area): View {
    return 2 * cellCount(area) > cellCount(this.area) ? this : new View(this.sheet, area, { whole: this });
  }

  indexOf(row: number, column: number): number {
    return (row - this.area.top + 1) * this.stride + column - this.area.left + 1;
  }

  idAt({ row, column }: Spot): number {
    return this.ids[this.indexOf(row, column)];
  }

  lookAt(spot: Spot): Look {
    return this.looks[this.idAt(spot)];
  }

  /** The line along one side of the cell at `index`, whichever of the two cells holds it. */
  strokeAt(index: number, side: number): Stroke {
    const across = index + (side === NORTH ? -this.stride : side === SOUTH ? this.stride : side === EAST ? 1 : -1);
    return Math.max(this.looks[this.ids[index]].strokes[side], this.looks[this.ids[across]].strokes[side ^ 2]);
  }

  /** How many cells of an area have each look, but for those in a `hole` within it. */
  census(area: Area, hole?: Area): Uint32Array {
    const counts = new Uint32Array(this.looks.length);
    const { ids } = this;
    const count = (row: number, left: number, right: number): void => {
      for (let index = this.indexOf(row, left), last = index + right - left; index <= last; index++)
        counts[ids[index]]++;
    };
    for (let row = area.top; row <= area.bottom; row++) {
      const isCut = hole && row >= hole.top && row <= hole.bottom;
      count(row, area.left, isCut ? hole.left - 1 : area.right);
      if (isCut) count(row, hole.right + 1, area.right);
    }
    return counts;
  }

  /** For each cell of an area, in reading order, the entry that a table has for its look. */
  mapped(area: Area, byLook: Uint8Array): Uint8Array {
    const cells = new Uint8Array(cellCount(area));
    const { ids } = this;
    for (let row = area.top, cell = 0; row <= area.bottom; row++) {
      const last = this.indexOf(row, area.right);
      for (let index = this.indexOf(row, area.left); index <= last; index++) cells[cell++] = byLook[ids[index]];
    }
    return cells;
  }

  /** The cells of an area whose look passes a test, in reading order. */
  find(area: Area, test: (look: Look, id: number) => boolean): Spot[] {
    const wanted = [...this.looks.keys()].filter((id) => test(this.looks[id], id));
    const indexes: number[] = [];
    const first = this.indexOf(area.top, area.left);
    const ids = this.ids.subarray(first, this.indexOf(area.bottom, area.right) + 1);
    const isWanted = new Set(wanted);
    // The engine's own search is many times quicker than a loop, as long as it has few ids to look for.
    for (let index = 0; wanted.length > MOST_SEARCHES && index < ids.length; index++)
      if (isWanted.has(ids[index])) indexes.push(index);
    for (const id of wanted.length > MOST_SEARCHES ? [] : wanted) {
      for (let index = ids.indexOf(id); index >= 0; index = ids.indexOf(id, index + 1)) indexes.push(index);
    }
    return indexes
      .map((index) => first + index)
      .sort((a, b) => a - b)
      .map((index) => ({
        row: this.area.top - 1 + Math.floor(index / this.stride),
        column: this.area.left - 1 + (index % this.stride),
      }))
      .filter(({ row, column }) => contains(area, row, column));
  }

  private copyCells(whole: View): void {
    const ownIds = new Map<number, number>();
    for (let row = this.area.top - 1, index = 0; row <= this.area.bottom + 1; row++) {
      for (let from = whole.indexOf(row, this.area.left - 1), stop = index + this.stride; index < stop; from++) {
        const id = whole.ids[from];
        if (!ownIds.has(id)) ownIds.set(id, this.looks.push(whole.looks[id]) - 1);
        this.ids[index++] = ownIds.get(id) as number;
      }
    }
  }

  private readCells(area: Area): void {
    const { sheet, ids } = this;
    const styleIds = new Uint16Array(widthOf(area));
    const valueIds = new Uint32Array(widthOf(area));
    const fillIds = Int32Array.from(sheet.styles, (style) => style.fill ?? -1);
    const blankIds = new Int32Array(sheet.styles.length * 2).fill(-1);
    const valuedIds = new Map<number, number>();

    let holders: Uint8Array | undefined;
    const shownValue = (valueId: number): CellValue => {
      const value = sheet.values[valueId];
      if (this.looks.length < MANY_LOOKS || typeof value !== "string" || !value.trim()) return value;
      holders ??= holdersIn(sheet, area);
      return holders[valueId] > 1 || this.isTelling(value.trim()) ? value : OTHER_VALUE;
    };

    const readRow = (row: number): void => {
      sheet.readRow(row, area.left, styleIds, valueIds);
      const rowStyle = sheet.rowStyles.get(row);
      const first = this.indexOf(row, area.left);
      for (let offset = 0; offset < styleIds.length; offset++) {
        const styleId = styleIds[offset];
        const isPainted = fillIds[styleId] !== fillIds[rowStyle ?? sheet.columnStyles[area.left + offset]];
        const paint = styleId * 2 + Number(isPainted);
        const valueId = valueIds[offset];
        const key = valueId * blankIds.length + paint;
        let id = valueId === 0 ? blankIds[paint] : (valuedIds.get(key) ?? -1);
        if (id < 0) {
          id = this.idOf(sheet.styles[styleId], shownValue(valueId), isPainted && !sheet.styles[styleId].isBackground);
          if (valueId === 0) blankIds[paint] = id;
          else if (valuedIds.size < MAX_LOOKS) valuedIds.set(key, id);
        }
        ids[first + offset] = id;
      }
    };
    // A function for each row is compiled once, where one long loop is compiled again and again.
    for (let row = area.top; row <= area.bottom; row++) readRow(row);
  }

  /** A merged cell shows its first cell's fill and value all over, and no lines inside. */
  private spreadMerge(merge: Area, onSheet: Area): void {
    const part = overlap(merge, onSheet);
    if (!part) return;
    const { fill, value, isDrawn } = this.lookAt({ row: part.top, column: part.left });
    const spread = new Map<number, number>();
    for (let row = part.top; row <= part.bottom; row++) {
      for (let column = part.left; column <= part.right; column++) {
        const index = this.indexOf(row, column);
        const outerSides =
          (Number(row === merge.top) << NORTH) |
          (Number(column === merge.right) << EAST) |
          (Number(row === merge.bottom) << SOUTH) |
          (Number(column === merge.left) << WEST);
        const key = this.ids[index] * 16 + outerSides;
        if (!spread.has(key)) {
          const strokes = this.looks[this.ids[index]].strokes.map(
            (stroke, side) => stroke * ((outerSides >> side) & 1),
          );
          spread.set(key, this.intern({ fill, value, strokes, isDrawn }));
        }
        this.ids[index] = spread.get(key) as number;
      }
    }
  }

  private idOf({ fill, borders }: CellStyle, stored: CellValue, isPainted: boolean): number {
    const value = typeof stored === "string" ? stored.trim() || null : stored;
    const strokes = borders.map((pen) => strokeOf(pen, fill));
    return this.intern({ fill, value, strokes, isDrawn: isPainted || value !== null });
  }

  private intern(look: Look): number {
    const key = `${look.fill} ${look.strokes} ${look.isDrawn} ${typeof look.value} ${look.value}`;
    const known = this.lookIds.get(key);
    if (known !== undefined) return known;
    const room = typeof look.value === "number" ? MAX_NUMBER_LOOKS : MAX_TEXT_LOOKS;
    if (this.looks.length >= room && look.value !== null && look.value !== OTHER_VALUE && !this.isTelling(look.value)) {
      return this.intern({ ...look, value: OTHER_VALUE });
    }
    if (this.looks.length === MAX_LOOKS) {
      const message = `${this.sheet.title} has too many different-looking cells.`;
      throw new MazesheetError("too-large", message, { remedies: [byGiving("point at the maze", "range")] });
    }
    this.lookIds.set(key, this.looks.length);
    return this.looks.push(look) - 1;
  }
}
