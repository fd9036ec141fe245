import { BLACK } from "../../colors.js";
import type { Book } from "../../document/book.js";
import { MazesheetError } from "../../errors.js";
import { checkCellCount } from "../../limits.js";
import type { Note } from "../../notes.js";
import { type Area, areaAt, cellCount, heightOf, overlap, spotsIn, union, widthOf } from "../../sheet/address.js";
import { listed } from "../../words.js";
import { bookOf, checkGridSize, declaredSheet } from "../grid-sheet.js";
import {
  type Chunk,
  chunksOf,
  gidsOf,
  type Kinded,
  type Layer,
  propertiesOf,
  TILE_BITS,
  type TiledMap,
  type TiledObject,
  tiledMapOf,
} from "./tiled-map.js";

/** The format has no word for a wall. These are what game makers call one. */
const SOLID =
  /(?<![a-z])(walls?|collisions?|colliders?|collid(e|es|able)|obstacles?|solids?|block(s|ed|ing|ers?)|impassable)(?![a-z])/;
const NOT_SOLID = /(?<![a-z])(no|non|not|deco[a-z]*|shadows?|back(ground)?|bg)(?![a-z])/;
const FEW_KINDS = 3;

function saysSolid(name = ""): boolean {
  const words = name.replace(/(?<=[a-z])(?=[A-Z])/g, " ").toLowerCase();
  return SOLID.test(words) && !NOT_SOLID.test(words);
}

function isSolid(thing: Kinded): boolean {
  const isBar = ([name, value]: [string, unknown]): boolean =>
    /^(is_?)?(walk|pass)able$/i.test(name) ? value === false : saysSolid(name) && String(value) === "true";
  return saysSolid(thing.class) || saysSolid(thing.type) || propertiesOf(thing).some(isBar);
}

const isWallLayer = (layer: Layer): boolean =>
  isSolid(layer) || [layer.name, ...layer.groups].some((name) => saysSolid(name));
const areaOfChunk = ({ x, y, width, height }: Chunk): Area => areaAt({ row: y, column: x }, height, width);

/** The layers of a map, one over another. */
class Stack {
  readonly area: Area;
  /** The number of the top tile. */
  readonly tops: Uint32Array;
  readonly walls: Uint8Array;
  readonly labels = new Map<number, string>();
  /** What made the walls, in words. */
  readonly causes = new Set<string>();
  readonly notes: Note[] = [];
  readonly tiles: Map<number, Kinded>;
  private readonly map: TiledMap;
  private work = 0;

  constructor(map: TiledMap) {
    this.map = map;
    const parts = map.layers.flatMap((layer) => layer.chunks?.map(areaOfChunk) ?? []);
    this.area = parts.length > 0 ? parts.reduce(union) : areaAt({ row: 0, column: 0 }, map.height, map.width);
    checkGridSize(heightOf(this.area), widthOf(this.area));
    this.tops = new Uint32Array(cellCount(this.area));
    this.walls = new Uint8Array(this.tops.length);
    this.tiles = new Map(
      map.tilesets.flatMap(({ firstgid, tiles }) =>
        Array.isArray(tiles) ? tiles.map((tile) => [firstgid + tile.id, tile] as const) : [],
      ),
    );
  }

  async addTiles(layer: Layer): Promise<void> {
    const solid = new Set([...this.tiles].flatMap(([gid, tile]) => (isSolid(tile) ? gid : [])));
    const isWall = isWallLayer(layer);
    for (const chunk of chunksOf(layer)) {
      const cells = this.cellsIn(areaOfChunk(chunk));
      const gids = await gidsOf(chunk, layer);
      for (const [cell, row, column] of cells) {
        const gid = gids[(row - chunk.y) * chunk.width + column - chunk.x] & TILE_BITS;
        if (gid === 0) continue;
        this.tops[cell] = gid;
        if (isWall || solid.has(gid))
          this.addWall(cell, isWall ? `layer "${layer.name}"` : "the tiles that are marked as solid");
      }
    }
  }

  addObjects(layer: Layer): void {
    for (const object of layer.objects ?? []) {
      const tile = this.tiles.get((object.gid ?? 0) & TILE_BITS);
      const name = object.name || object.class || object.type || tile?.class || tile?.type;
      const isBox = !(object.polygon || object.polyline || object.ellipse || object.text || object.rotation);
      const [area, middle] = this.areasOf(object, layer);
      const isWall = (isWallLayer(layer) || isSolid(object)) && (!isBox || object.width > 0);
      if (isWall && isBox)
        for (const [cell] of this.cellsIn(area)) this.addWall(cell, `the boxes of layer "${layer.name}"`);
      else if (isWall) this.noteShapes(layer);
      else if (name && !object.polyline && !object.polygon)
        for (const [cell] of this.cellsIn(middle)) this.labels.set(cell, name);
    }
  }

  /** The cells whose centres an object covers, and the cell at its own centre. */
  private areasOf({ x, y, width, height, gid }: TiledObject, { offsetx, offsety }: Layer): [Area, Area] {
    const { tilewidth, tileheight, orientation } = this.map;
    // An isometric map measures both ways in tile heights. A tile object hangs from its foot.
    const across = orientation === "isometric" ? tileheight : tilewidth;
    const [left, top] = [(x + offsetx) / across, (y + offsety - (gid ? height : 0)) / tileheight];
    const [right, bottom] = [left + width / across, top + height / tileheight];
    const middle = areaAt({ row: Math.floor((top + bottom) / 2), column: Math.floor((left + right) / 2) });
    const covered = {
      top: Math.round(top),
      left: Math.round(left),
      bottom: Math.round(bottom) - 1,
      right: Math.round(right) - 1,
    };
    // One that is thinner than a tile still bars the way.
    return [
      union(
        covered.top > covered.bottom || covered.left > covered.right
          ? { ...covered, ...thin(covered, middle) }
          : covered,
        middle,
      ),
      middle,
    ];
  }

  private cellsIn(area: Area): Iterable<[cell: number, row: number, column: number]> {
    const own = this.area;
    this.work += cellCount(area);
    // Layers and boxes may cover a cell ten times over, which is far more than any real map has.
    checkCellCount(Math.ceil(this.work / 10), 1, "With all its layers, a tenth of the map");
    const part = overlap(area, own);
    return (function* () {
      for (const { row, column } of part ? spotsIn(part) : [])
        yield [(row - own.top) * widthOf(own) + column - own.left, row, column];
    })();
  }

  private addWall(cell: number, cause: string): void {
    this.walls[cell] = 1;
    this.causes.add(cause);
  }

  private noteShapes({ name }: Layer): void {
    const text = `Layer "${name}" has walls that are not upright boxes, and those were left out. Draw them as boxes or tiles.`;
    if (!this.notes.some((note) => note.text === text)) this.notes.push({ code: "shapes-left-out", text });
  }
}

function thin(covered: Area, middle: Area): Partial<Area> {
  return {
    ...(covered.top > covered.bottom && { top: middle.top, bottom: middle.top }),
    ...(covered.left > covered.right && { left: middle.left, right: middle.left }),
  };
}

/** A map of the Tiled editor. A cell holds the name of the object on it, or else the class or number of its top tile. */
export async function readTiled(content: unknown): Promise<Book> {
  const map = tiledMapOf(content);
  if (!["orthogonal", "isometric"].includes(map.orientation))
    throw new MazesheetError(
      "unsupported-file",
      `The Tiled map is ${map.orientation}. Only orthogonal and isometric maps can be read.`,
    );
  const stack = new Stack(map);
  for (const layer of map.layers) {
    await stack.addTiles(layer);
    stack.addObjects(layer);
  }
  const { area, tops, walls, labels, causes, tiles } = stack;
  const [rows, columns, hasWalls] = [heightOf(area), widthOf(area), causes.size > 0];
  const tiled = tops.reduce((sum, gid, cell) => sum + Number(gid !== 0 && !walls[cell]), 0);
  const bare = tops.reduce((sum, gid, cell) => sum + Number(gid === 0 && !walls[cell]), 0);
  // Where ground is laid, a cell with no tile is a void. A few trees on bare ground are only scenery.
  const hasVoid =
    hasWalls && bare > 0 && map.layers.some(({ name }) => /floor|ground|terrain/i.test(name)) && tiled > 0;
  const words = listed([...causes, ...(hasVoid ? ["the cells with no tile"] : [])]);
  const isOneFloor = new Set(tops.filter((_, cell) => !walls[cell])).size <= 1 + Number(hasVoid);
  const sheet = declaredSheet({ rows, columns, walls: ["black"], words, boundary: "area" }, (row, column) => {
    const cell = row * columns + column;
    const [gid, tile] = [tops[cell], tiles.get(tops[cell])];
    const name = tile?.class || tile?.type || (hasWalls && (isOneFloor || gid === 0) ? null : gid);
    return walls[cell] || (hasVoid && gid === 0)
      ? { fill: BLACK, value: labels.get(cell) }
      : { value: labels.get(cell) ?? name };
  });
  sheet.notes.push(...stack.notes);
  if (hasWalls) return bookOf(sheet);
  sheet.declared = undefined;
  const text =
    'No layer or tile of the map is marked as wall, so walls were told by tile numbers. In Tiled, name their layer "walls".';
  if (new Set(tops).size > FEW_KINDS) sheet.notes.push({ code: "walls-unmarked", text });
  return bookOf(sheet);
}
