import { MazesheetError } from "../basics/errors.js";
import { MAX_CELLS } from "../basics/limits.js";
import type { Note } from "../basics/notes.js";
import { grouped } from "../basics/words.js";
import { type Area, areaAt, grown, overlap, SHEET_COLUMNS, type Spot, spotsIn, union } from "./address.js";
import type { Sizes } from "./sizes.js";
import { type CellStyle, type CellValue, PLAIN_STYLE } from "./style.js";

/** Cells are stored in squares of 2 to this power a side, so that an empty part of a sheet takes no memory. */
const TILE_BITS = 5;
const TILE = 1 << TILE_BITS;
const TILES_ACROSS = SHEET_COLUMNS / TILE;
const MAX_TILES = (2 * MAX_CELLS) / TILE ** 2;
/** Past this many different values, a repeated one is no longer looked up, which keeps the table small. */
const MAX_SHARED_VALUES = 1_000_000;
/** The style of a cell that the sheet does not store. */
const ABSENT = 0;

interface Tile {
  readonly area: Area;
  /** One more than each cell's style id, or `ABSENT`. */
  readonly styles: Uint16Array;
  values?: Uint32Array;
  /** 1 for each cell that holds a formula. */
  formulas?: Uint8Array;
}

/** A Table or an autofilter: rows that Excel sorts as one. */
export interface Table {
  /** By which a formula knows a Table. An autofilter has none. */
  readonly name?: string;
  /** With its header and totals rows. */
  readonly area: Area;
  /** A "query" is a Table that is filled from elsewhere, so it cannot take a column of ours. */
  readonly kind: "table" | "query" | "autofilter";
  readonly hasHeader: boolean;
  readonly hasTotals: boolean;
  /** The names of a Table's columns, which must all differ. */
  readonly headings: readonly string[];
}

export interface NamedArea {
  readonly name: string;
  readonly area: Area;
}

/** The cells of one sheet, whatever file they came from: ids into small tables, in tiles made on demand. */
export class Sheet {
  readonly name: string;
  /** Style 0 is the default. */
  readonly styles: CellStyle[];
  /** Value 0 is the empty cell. */
  readonly values: CellValue[] = [null];
  readonly rowStyles = new Map<number, number>();
  readonly columnStyles = new Uint16Array(SHEET_COLUMNS);
  readonly merges: Area[] = [];
  readonly names: NamedArea[] = [];
  readonly tables: Table[] = [];
  /** Where we drew a maze or a board, and the seal of what we drew. */
  readonly sealed: { readonly area: Area; readonly seal: string }[] = [];
  /** What the reader could not take in, for passing on to the user. */
  readonly notes: Note[] = [];
  /** What to tell a user who types an address, where theirs may differ from ours. */
  readonly addressNotes: Note[] = [];
  /** Text, a picture and pasted cells have no sheet, so a message must not name one. */
  isNameless = false;
  /** Nobody can type in it, so a message must not tell them to. */
  isPicture = false;
  activeCell?: Spot;
  /** What was selected when the file was saved. */
  selection: readonly Area[] = [];
  /** Absent for a file that has no sizes of its own. */
  sizes?: Sizes;
  /** No stored cell lies beyond this. */
  extent: Area = areaAt({ row: 0, column: 0 });
  /** Present when the sheet has conditional formats: whether one may cover a cell's own fill. */
  mayHideFills?: (spot: Spot) => boolean;
  /** For a format that itself says where the maze is and what its walls are. `walls` are as for --wall. */
  declared?: {
    readonly area: Area;
    readonly walls: readonly string[];
    readonly words: string;
    readonly boundary?: "area" | "frame";
    /** For a picture, whose marks are not in its cells. */
    readonly ends?: Partial<
      Record<
        "start" | "end",
        { spots: readonly Spot[]; source: "given" | "letter" | "color" | "mark" | "arrow" | "gap" | "centre" }
      >
    >;
    /** For a photo, where a wall may not be one. */
    readonly ifNoRoute?: Note;
    /** For a board: how many to a row. */
    readonly stars?: number;
  };
  private readonly tiles = new Map<number, Tile>();
  private readonly valueIds = new Map<CellValue, number>([[null, 0]]);
  private lastKey = -1;
  private lastTile?: Tile;

  constructor(name: string, styles: readonly CellStyle[] = [PLAIN_STYLE]) {
    this.name = name;
    this.styles = [...styles];
  }

  /** How a message calls it. */
  get title(): string {
    return this.isNameless ? "The drawing" : `Sheet "${this.name}"`;
  }

  /** The id of a value, for `setCell`. */
  valueId(value: CellValue): number {
    let id = this.valueIds.get(value);
    if (id === undefined) {
      id = this.values.push(value) - 1;
      if (id < MAX_SHARED_VALUES) this.valueIds.set(value, id);
    }
    return id;
  }

  setCell(row: number, column: number, styleId: number, valueId = 0): void {
    const tile = this.tileAt(row, column) ?? this.addTile(row, column);
    const offset = offsetInTile(row, column);
    tile.styles[offset] = styleId + 1;
    if (valueId !== 0) tile.values ??= new Uint32Array(TILE * TILE);
    if (tile.values) tile.values[offset] = valueId;
  }

  /** Call it after `setCell`. */
  setFormula(row: number, column: number): void {
    const tile = this.tileAt(row, column) as Tile;
    tile.formulas ??= new Uint8Array(TILE * TILE);
    tile.formulas[offsetInTile(row, column)] = 1;
  }

  hasFormula(row: number, column: number): boolean {
    return this.tileAt(row, column)?.formulas?.[offsetInTile(row, column)] === 1;
  }

  formulasIn(area: Area): Spot[] {
    const parts = [...this.tiles.values()].flatMap((tile) => (tile.formulas && overlap(tile.area, area)) ?? []);
    return parts.flatMap((part) => [...spotsIn(part)].filter(({ row, column }) => this.hasFormula(row, column)));
  }

  /** The cells whose value passes a test, in no set order. */
  spotsHolding(test: (value: CellValue) => boolean): Spot[] {
    const areWanted = this.values.map(test);
    const spots: Spot[] = [];
    for (const { area, values = [] } of areWanted.includes(true) ? this.tiles.values() : []) {
      for (let offset = 0; offset < values.length; offset++)
        if (areWanted[values[offset]])
          spots.push({ row: area.top + (offset >> TILE_BITS), column: area.left + (offset % TILE) });
    }
    return spots;
  }

  /** The style that a cell takes from its row or column when it has none of its own. */
  backgroundAt(row: number, column: number): number {
    return this.rowStyles.get(row) ?? this.columnStyles[column];
  }

  styleIdAt(row: number, column: number): number {
    const stored = this.tileAt(row, column)?.styles[offsetInTile(row, column)] ?? ABSENT;
    return stored === ABSENT ? this.backgroundAt(row, column) : stored - 1;
  }

  valueIdAt(row: number, column: number): number {
    return this.tileAt(row, column)?.values?.[offsetInTile(row, column)] ?? 0;
  }

  valueAt(row: number, column: number): CellValue {
    return this.values[this.valueIdAt(row, column)];
  }

  hasTrail(): boolean {
    const isTrail = (stored: number): boolean => stored !== ABSENT && this.styles[stored - 1].hasTrail === true;
    return (
      this.styles.some((style) => style.hasTrail) && [...this.tiles.values()].some((tile) => tile.styles.some(isTrail))
    );
  }

  /** Reads `styleIds.length` cells of a row at once. */
  readRow(row: number, left: number, styleIds: Uint16Array, valueIds: Uint32Array): void {
    const rowStyle = this.rowStyles.get(row);
    if (rowStyle === undefined) styleIds.set(this.columnStyles.subarray(left, left + styleIds.length));
    else styleIds.fill(rowStyle);
    valueIds.fill(0);
    for (let index = 0; index < styleIds.length; ) {
      const column = left + index;
      const count = Math.min(TILE - (column % TILE), styleIds.length - index);
      const tile = this.tileAt(row, column);
      const offset = offsetInTile(row, column);
      for (let step = 0; tile && step < count; step++) {
        const stored = tile.styles[offset + step];
        if (stored !== ABSENT) styleIds[index + step] = stored - 1;
        if (tile.values) valueIds[index + step] = tile.values[offset + step];
      }
      index += count;
    }
  }

  /** Separate rectangles that between them hold every stored cell, so that a far-off stray cell costs nothing. */
  usedAreas(): Area[] {
    const left = new Map(this.tiles);
    let areas: Area[] = [];
    for (const [key, tile] of left) {
      left.delete(key);
      let area = tile.area;
      for (const cluster = [key]; cluster.length > 0; ) {
        for (const near of keysAround(cluster.pop() as number)) {
          const neighbour = left.get(near);
          if (!neighbour) continue;
          left.delete(near);
          cluster.push(near);
          area = union(area, neighbour.area);
        }
      }
      areas = withArea(areas, area);
    }
    return areas;
  }

  private tileAt(row: number, column: number): Tile | undefined {
    const key = tileKey(row, column);
    if (key !== this.lastKey) {
      this.lastKey = key;
      this.lastTile = this.tiles.get(key);
    }
    return this.lastTile;
  }

  private addTile(row: number, column: number): Tile {
    if (this.tiles.size >= MAX_TILES) {
      throw new MazesheetError(
        "too-large",
        `${this.title} spreads over more than the limit of ${grouped(MAX_CELLS)} cells. ` +
          "Copy the maze to a sheet of its own.",
      );
    }
    const corner = { row: row - (row % TILE), column: column - (column % TILE) };
    this.lastTile = { area: areaAt(corner, TILE, TILE), styles: new Uint16Array(TILE * TILE) };
    this.extent = union(this.extent, this.lastTile.area);
    this.tiles.set(tileKey(row, column), this.lastTile);
    return this.lastTile;
  }
}

/** Adds an area to a list of separate ones, joining those that it touches. */
export function withArea(areas: Area[], added: Area): Area[] {
  const reach = grown(added, 1);
  const touched = areas.filter((area) => overlap(area, reach));
  if (touched.length === 0) return [...areas, added];
  const apart = areas.filter((area) => !touched.includes(area));
  return withArea(apart, touched.reduce(union, added));
}

function tileKey(row: number, column: number): number {
  return (row >> TILE_BITS) * (TILES_ACROSS + 1) + (column >> TILE_BITS);
}

function keysAround(key: number): number[] {
  return [-1, 0, 1].flatMap((down) => [-1, 0, 1].map((across) => key + down * (TILES_ACROSS + 1) + across));
}

function offsetInTile(row: number, column: number): number {
  return ((row & (TILE - 1)) << TILE_BITS) | (column & (TILE - 1));
}
