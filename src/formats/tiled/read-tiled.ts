import { BLACK } from "../../basics/colors.js";
import { MazesheetError } from "../../basics/errors.js";
import { checkCellCount } from "../../basics/limits.js";
import type { Note } from "../../basics/notes.js";
import { listed } from "../../basics/words.js";
import type { Book } from "../../map/book.js";
import { bookOf, checkGridSize, declaredSheet } from "../../map/grid-sheet.js";
import { type Area, areaAt, cellCount, heightOf, overlap, spotsIn, union, widthOf } from "../../sheet/address.js";
import type { Sprite } from "./linked-files.js";
import { LinkedFiles, type ReadBeside, type SpriteFinder, type WholeObject } from "./linked-files.js";
import { middleOf, Projection, runsUnder } from "./outlines.js";
import { isGroundLayer, isSolidObject, isSolidTile, isWallLayer } from "./solids.js";
import { chunksOf, gidsOf, TILE_BITS } from "./tile-data.js";
import { type Chunk, classOf, type Layer, type TiledMap, tiledMapOf } from "./tiled-map.js";

/** A map with no more kinds of tile than this is as plain as 1s and 0s. */
const FEW_KINDS = 3;
/** Layers and objects may cover each cell this many times, which is far more than any real map has. */
const MOST_COVERINGS = 10;

const areaOfChunk = ({ x, y, width, height }: Chunk): Area => areaAt({ row: y, column: x }, height, width);

interface TileFacts {
  readonly isSolid: boolean;
  readonly name?: string;
  /** Present for a tile that is larger than a cell, and whose collision shapes say which cells it bars. */
  readonly largeSprite?: Sprite;
}

/** The layers of a map, one over another. */
class Stack {
  readonly area: Area;
  /** The number of the top tile. */
  readonly tops: Uint32Array;
  readonly walls: Uint8Array;
  readonly labels = new Map<number, string>();
  /** What made the walls, in words. */
  readonly causes = new Set<string>();
  /** The layers that have walls which could not be put in cells. */
  readonly unread = new Set<string>();
  /** What is known of each tile that is laid. */
  readonly tiles = new Map<number, TileFacts>();
  hasGround = false;
  private readonly spriteOf: SpriteFinder;
  private readonly projection: Projection;
  private work = 0;

  constructor(map: TiledMap, spriteOf: SpriteFinder) {
    this.spriteOf = spriteOf;
    this.projection = new Projection(map);
    const parts = map.layers.flatMap((layer) => layer.chunks?.map(areaOfChunk) ?? []);
    this.area = parts.length > 0 ? parts.reduce(union) : areaAt({ row: 0, column: 0 }, map.height, map.width);
    checkGridSize(heightOf(this.area), widthOf(this.area));
    this.tops = new Uint32Array(cellCount(this.area));
    this.walls = new Uint8Array(this.tops.length);
  }

  async addTiles(layer: Layer): Promise<void> {
    const isWall = isWallLayer(layer);
    const isGround = !isWall && isGroundLayer(layer);
    const cause = isWall ? `layer "${layer.name}"` : "the tiles that are marked as solid";
    const shift = this.projection.shiftOf(layer);
    for (const chunk of chunksOf(layer)) {
      this.spend(chunk.width * chunk.height);
      const gids = await gidsOf(chunk, layer);
      const area = areaOfChunk({ ...chunk, x: chunk.x + shift.column, y: chunk.y + shift.row });
      for (const [cell, row, column] of this.cellsIn(area)) {
        const turnedGid = gids[(row - area.top) * chunk.width + column - area.left];
        const gid = turnedGid & TILE_BITS;
        if (gid === 0) continue;
        this.tops[cell] = gid;
        this.hasGround ||= isGround;
        const { isSolid, largeSprite } = this.factsOf(gid);
        if (!isSolid && !isWall) continue;
        const spot = { row: row - shift.row, column: column - shift.column };
        const object = largeSprite && this.projection.asObject(largeSprite, turnedGid, spot);
        if (object) this.addBarriers(object, layer, cause);
        else this.addWall(cell, cause);
      }
    }
  }

  addObject(object: WholeObject, layer: Layer): void {
    if (!isSolidObject(object, layer)) {
      const name = object.name || classOf(object);
      if (!name || object.polyline || object.polygon) return;
      const middle = middleOf(this.projection.footprintOf(object, layer));
      for (const [cell] of this.cellsIn(areaAt(middle))) this.labels.set(cell, name);
    } else if (object.polyline) {
      // A line mostly runs between tiles, and nothing says on which side its wall is.
      this.unread.add(layer.name);
    } else {
      this.addBarriers(object, layer, `the objects of layer "${layer.name}"`);
    }
  }

  private addBarriers(object: WholeObject, layer: Layer, cause: string): void {
    for (const outline of this.projection.barriersOf(object, layer)) {
      for (const run of runsUnder(outline, this.area)) {
        this.spend(outline.length + cellCount(overlap(run, this.area) ?? areaAt({ row: 0, column: 0 })));
        for (const [cell] of this.cellsIn(run)) this.addWall(cell, cause);
      }
    }
  }

  private factsOf(gid: number): TileFacts {
    let facts = this.tiles.get(gid);
    if (!facts) {
      const sprite = this.spriteOf(gid);
      const isLarge = sprite && this.projection.asObject(sprite, gid, { row: 0, column: 0 });
      facts = {
        isSolid: !!sprite && isSolidTile(sprite),
        name: sprite && classOf(sprite.tile),
        largeSprite: isLarge && sprite,
      };
      this.tiles.set(gid, facts);
    }
    return facts;
  }

  private spend(cells: number): void {
    this.work += cells;
    checkCellCount(Math.ceil(this.work / MOST_COVERINGS), 1, "With all its layers, a tenth of the map");
  }

  private *cellsIn(area: Area): Generator<[cell: number, row: number, column: number]> {
    const { top, left } = this.area;
    const part = overlap(area, this.area);
    for (const { row, column } of part ? spotsIn(part) : [])
      yield [(row - top) * widthOf(this.area) + column - left, row, column];
  }

  private addWall(cell: number, cause: string): void {
    this.walls[cell] = 1;
    this.causes.add(cause);
  }
}

/** A map of the Tiled editor. A cell holds the name of the object on it, or else the class or number of its top tile. */
export async function readTiled(content: unknown, readBeside?: ReadBeside): Promise<Book> {
  const map = tiledMapOf(content);
  if (!["orthogonal", "isometric"].includes(map.orientation))
    throw new MazesheetError(
      "unsupported-file",
      `The Tiled map is ${map.orientation}. Only orthogonal and isometric maps can be read.`,
    );
  const files = new LinkedFiles(readBeside);
  const spriteOf = await files.spritesOf(map.tilesets);
  const stack = new Stack(map, spriteOf);
  for (const layer of map.layers) {
    await stack.addTiles(layer);
    for (const object of layer.objects ?? []) stack.addObject(await files.whole(object, spriteOf), layer);
  }
  return bookOfStack(stack, files.notes);
}

function bookOfStack({ area, tops, walls, labels, causes, unread, tiles, hasGround }: Stack, notes: Note[]): Book {
  const columns = widthOf(area);
  const hasWalls = causes.size > 0;
  const floors = new Set(tops.filter((_, cell) => !walls[cell]));
  // A few trees on bare ground are only scenery, and make no void of the rest.
  const hasVoid = hasWalls && hasGround && floors.has(0) && floors.size > 1;
  const isOneFloor = floors.size <= 1 + Number(hasVoid);
  const words = listed([...causes, ...(hasVoid ? ["the cells with no tile"] : [])]);
  const facts = { rows: heightOf(area), columns, walls: ["black"], words, boundary: "area" } as const;
  const sheet = declaredSheet(facts, (row, column) => {
    const cell = row * columns + column;
    const gid = tops[cell];
    if (walls[cell] || (hasVoid && gid === 0)) return { fill: BLACK, value: labels.get(cell) };
    const number = hasWalls && (isOneFloor || gid === 0) ? null : gid;
    return { value: labels.get(cell) ?? tiles.get(gid)?.name ?? number };
  });
  sheet.notes.push(...notes);
  for (const name of unread) {
    const text = `Layer "${name}" has walls that are open lines, and those were left out. Draw them as shapes or tiles.`;
    sheet.notes.push({ code: "shapes-left-out", text });
  }
  if (hasWalls) return bookOf(sheet);
  sheet.declared = undefined;
  const text =
    'No layer or tile of the map is marked as wall, so walls were told by tile numbers. In Tiled, name their layer "walls".';
  if (floors.size > FEW_KINDS) sheet.notes.push({ code: "walls-unmarked", text });
  return bookOf(sheet);
}
