// A level as a map for the Tiled editor, with a picture of its tiles.

import { WALL_COLOR } from "../../annotate/colors.js";
import { colorsOf } from "../../annotate/levels.js";
import { type Rgb, WHITE } from "../../basics/colors.js";
import { MazesheetError } from "../../basics/errors.js";
import { byGiving } from "../../basics/notes.js";
import { grouped } from "../../basics/words.js";
import type { Level, Levels } from "../../jobs/levels/export.js";
import { ALL_SIDES, hasSide } from "../../maze/sides.js";
import { crcOf, pngOf } from "../picture/png.js";
import { COLLIDES, TILE, tiledMap } from "../tiled/write-tiled.js";

const TILES_ACROSS = 16;
const HIGHEST_CODE = 4095;
/** Tiled itself writes this for a cell with no tile. */
const EMPTY = -1;
/** In pixels. */
const WALL_WIDTH = 2;

export interface Tileset {
  /** It goes by what the picture shows, so that a picture of the user's is never replaced. */
  readonly name: string;
  readonly content: Uint8Array;
  readonly count: number;
}

/** A picture in which each code is the tile with that number. */
export async function tilesetOf({ content, levels: [{ legend }] }: Levels): Promise<Tileset> {
  if (content === "distances")
    throw new MazesheetError("bad-option", "A Tiled map holds tiles, and not distances. Write .csv or .json.");
  const stray = legend.find(({ code }) => code < EMPTY || code > HIGHEST_CODE);
  if (stray) {
    const text = `Tiled numbers its tiles from 0, and we draw up to ${grouped(HIGHEST_CODE)}, so it cannot take the code ${stray.code}.`;
    throw new MazesheetError("bad-option", text, { remedies: [byGiving("give that tile another", "code")] });
  }
  const colors = colorsOf(legend);
  const highest = content === "sides" ? ALL_SIDES : Math.max(0, legend[legend.length - 1].code);
  const tileRows = Math.floor(highest / TILES_ACROSS) + 1;
  const colorAt = (x: number, y: number): Rgb => {
    const code = Math.floor(y / TILE) * TILES_ACROSS + Math.floor(x / TILE);
    if (content === "tiles") return colors.get(code) ?? WHITE;
    const depths = [y % TILE, TILE - 1 - (x % TILE), TILE - 1 - (y % TILE), x % TILE];
    return depths.some((depth, side) => hasSide(code, side) && depth < WALL_WIDTH) ? WALL_COLOR : WHITE;
  };
  const picture = await pngOf(TILES_ACROSS * TILE, tileRows * TILE, colorAt);
  const checksum = crcOf(new DataView(picture.buffer), 0, picture.length) >>> 0;
  return {
    name: `tiles-${checksum.toString(16).padStart(8, "0")}.png`,
    content: picture,
    count: tileRows * TILES_ACROSS,
  };
}

/** A tile's number in its tileset is its code, so the layer holds one more than that. */
export function levelTiled(
  { rows, legend, start, ends }: Level,
  content: Levels["content"],
  { name, count }: Tileset,
): string {
  const tiles = legend
    .filter((tile) => content === "tiles" && tile.code !== EMPTY && (tile.name || tile.isWall))
    .map(({ code, name: type, isWall }) => ({ id: code, type, properties: [{ ...COLLIDES, value: isWall === true }] }));
  return tiledMap({
    width: rows[0].length,
    height: rows.length,
    tileset: { image: name, columns: TILES_ACROSS, count, tiles },
    layers: { tiles: rows.flat().map((code) => code + 1) },
    start,
    ends,
  });
}
