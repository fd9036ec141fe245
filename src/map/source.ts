// Where a map came from, and the same as plain data.

import type { Rgb } from "../basics/colors.js";
import { hexOf, tryColor } from "../basics/colors.js";
import type { Kind } from "../basics/kinds.js";
import { choiceOf, fieldsOf, listOf, NOTE, NUMBER, only, SWITCH, TEXT } from "../basics/kinds.js";
import type { Note } from "../basics/notes.js";
import { remembering } from "../basics/remembering.js";
import type { Area } from "../sheet/address.js";
import { cellCount, grown, heightOf, widthOf } from "../sheet/address.js";
import type { View } from "../sheet/view.js";
import type { Tile, Tiles } from "./tiles.js";
import { indexIn } from "./tiles.js";

/** What the reader made of a map's cells. It is plain data, and a copy of the map keeps it. */
export interface ReadingFacts {
  /** The values of the `wall` option that give this reading. */
  readonly flags: readonly string[];
  /** What finishes "Walls are …". */
  readonly words?: string;
  /** The kind of evidence for each end. */
  readonly marked?: { readonly start?: string; readonly end?: string };
  /** Some labels could be taken for addresses: "padded" ones as A01 could not, so A10 is a label too. */
  readonly addressLabels?: "padded" | "alike";
  /** What to add when there turns out to be no route. */
  readonly ifNoRoute?: Note;
  /** It was made from a program's array, where letter case counts, and tiles come and go in play. */
  readonly isArray?: boolean;
}

/** @internal A kind of tile or of border, and the role that the reader gave it. */
export interface KindAsRead {
  /** As the options `wall` and `cost` take it. */
  readonly look: string;
  readonly words: string;
  /** The ids of its looks in the view, the commonest first. A border has none. */
  readonly ids: readonly number[];
  /** For a border. */
  readonly line?: { readonly color: Rgb; readonly edges: number };
  /** What the sheet's own legend calls it. */
  readonly name?: string;
  readonly isWall: boolean;
  /** How likely it is that the role is right, from 0.5 to 1. */
  readonly sure: number;
}

/** @internal */
export interface Source extends ReadingFacts {
  tiles(): Tiles;
  /** That of `tiles()`, where it is known without going through every cell. */
  readonly legend?: readonly Tile[];
  /** Present while the sheet itself is at hand, for correcting the reading. */
  readonly cells?: {
    readonly view: View;
    /** The range that gives this reading. */
    readonly area: Area;
    /** Its kinds of tile, the commonest first, and then its kinds of border. */
    kinds(): readonly KindAsRead[];
    /** Whether a cell in this fill would be read as a wall. */
    isWallFill(fill: Rgb | null): boolean;
  };
}

/** @internal */
export function factsOf({ flags, words, marked, addressLabels, ifNoRoute, isArray }: Source): ReadingFacts {
  return { flags, words, marked, addressLabels, ifNoRoute, isArray };
}

/** One kind of cell. */
export interface PlainTile {
  /** As #RRGGBB. */
  readonly fill?: string;
  readonly value?: string | number | boolean;
  /** What the sheet's own legend calls it. */
  readonly name?: string;
  /** In a `key`: the number beside the sample. */
  readonly code?: number;
  /** For each side, clockwise from the north, the weight of its wall line, or 0 for none. */
  readonly lines?: readonly number[];
  /** A conditional format hides its fill. */
  readonly isCovered?: boolean;
}

/** The colours and values of a map's cells, and of one more cell all round it. */
export interface PlainTiles {
  readonly legend: readonly PlainTile[];
  /** For each row, the cells' places in the legend, counted from 0 and parted by spaces. */
  readonly rows: readonly string[];
  readonly read: ReadingFacts;
  /** The legend that the sheet's author drew for the map. */
  readonly key?: readonly PlainTile[];
}

/** @internal `area` is the map's. */
export function plainTiles(source: Source, area: Area): PlainTiles {
  const tiles = source.tiles();
  const legend: PlainTile[] = [];
  // Tiles that differ only in what a map does not keep, such as a border that is no wall, become one.
  const placeOfText = remembering((text: string) => legend.push(JSON.parse(text)) - 1);
  const placeOf = remembering((tile: Tile) => placeOfText(JSON.stringify(plainTile(tile))));
  const { top, left, bottom, right } = grown(area, 1);
  const rows: string[] = [];
  for (let row = top; row <= bottom; row++) {
    const ids = tiles.ids.subarray(indexIn(tiles, row, left), indexIn(tiles, row, right) + 1);
    rows.push(Array.from(ids, (id) => placeOf(tiles.legend[id])).join(" "));
  }
  return { legend, rows, read: factsOf(source), ...(tiles.key && { key: tiles.key.map(plainTile) }) };
}

function plainTile({ fill, value, ...rest }: Tile): PlainTile {
  return { ...(fill !== null && { fill: hexOf(fill) }), ...(value !== null && { value }), ...rest };
}

const VALUE: Kind<string | number | boolean> = {
  wanted: "a text, a number, true or false",
  take: (given) => (["string", "number", "boolean"].includes(typeof given) ? (given as string) : undefined),
};
const FILL = only(TEXT, "a colour like #FF0000", (text) => tryColor(text) !== undefined);

/** @internal */
export const PLAIN_TILES: Kind<PlainTiles> = fieldsOf(
  {
    legend: listOf(fieldsOf({}, { fill: FILL, value: VALUE, name: TEXT, lines: listOf(NUMBER), isCovered: SWITCH })),
    rows: listOf(TEXT),
    read: fieldsOf(
      { flags: listOf(TEXT) },
      {
        words: TEXT,
        marked: fieldsOf({}, { start: TEXT, end: TEXT }),
        addressLabels: choiceOf(["padded", "alike"]),
        ifNoRoute: NOTE,
        isArray: SWITCH,
      },
    ),
  },
  { key: listOf(fieldsOf({}, { fill: FILL, value: VALUE, name: TEXT, code: NUMBER })) },
);

/** @internal The reverse of `plainTiles`. `damaged` makes the error for rows that do not fit. */
export function sourceOf(
  { legend, rows, read, key }: PlainTiles,
  mapArea: Area,
  damaged: (problem: string) => Error,
): Source {
  const area = grown(mapArea, 1);
  if (rows.length !== heightOf(area)) throw damaged(`the tiles must have ${heightOf(area)} rows`);
  const ids = new Uint32Array(cellCount(area));
  for (const [row, text] of rows.entries()) {
    const places = text.trim().split(/ +/).map(Number);
    if (places.length !== widthOf(area) || places.some((place) => legend[place] === undefined))
      throw damaged(`row ${row + 1} of the tiles does not fit the map or its legend`);
    ids.set(places, row * places.length);
  }
  const tileOf = ({ fill = "", value, ...rest }: PlainTile): Tile => ({
    fill: tryColor(fill) ?? null,
    value: value ?? null,
    ...rest,
  });
  const tiles = { area, legend: legend.map(tileOf), ids, key: key?.map(tileOf) };
  return { ...read, tiles: () => tiles };
}
