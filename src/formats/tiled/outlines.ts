// Where the objects of a map lie among its cells.

import type { Point } from "../../maze/grid.js";
import type { Area, Spot } from "../../sheet/address.js";
import type { Sprite, WholeObject } from "./linked-files.js";
import { collisionShapesOf } from "./solids.js";
import { FLIPPED_ACROSS, FLIPPED_DOWN } from "./tile-data.js";
import type { Layer, TiledMap, TiledObject } from "./tiled-map.js";

/** A closed shape. */
export type Polygon = readonly Point[];

/** An ellipse is taken as a polygon with this many. */
const ELLIPSE_CORNERS = 32;
/** Turning a shape leaves errors far below this, which could move an edge across the centre of a cell. */
const PRECISION = 1e6;

function boxOf(width: number, height: number): Polygon {
  return [
    [0, 0],
    [width, 0],
    [width, height],
    [0, height],
  ];
}

/** Around the object's own position, and before it is turned. */
function shapeOf({ polygon, polyline, ellipse, width = 0, height = 0 }: TiledObject): Polygon {
  const corners = polygon ?? polyline;
  if (corners) return corners.map(({ x, y }) => [x, y]);
  if (!ellipse) return boxOf(width, height);
  return Array.from({ length: ELLIPSE_CORNERS }, (_, corner) => {
    const angle = (2 * Math.PI * corner) / ELLIPSE_CORNERS;
    return [(width * (1 + Math.cos(angle))) / 2, (height * (1 + Math.sin(angle))) / 2];
  });
}

/** Turned clockwise by `degrees` round the origin, which is then moved to `to`. */
function placed(outline: Polygon, degrees = 0, to: Point): Polygon {
  const cos = Math.cos((degrees * Math.PI) / 180);
  const sin = Math.sin((degrees * Math.PI) / 180);
  return outline.map(([x, y]) => [to[0] + x * cos - y * sin, to[1] + x * sin + y * cos]);
}

/** Turns Tiled's three kinds of pixel into cells, with the fractions kept. */
export class Projection {
  private readonly map: TiledMap;
  private readonly isIsometric: boolean;

  constructor(map: TiledMap) {
    this.map = map;
    this.isIsometric = map.orientation === "isometric";
  }

  /** How many whole cells a tile layer's offset moves it by. */
  shiftOf(layer: Layer): Spot {
    const [[across, down]] = this.inCells([[0, 0]], { x: 0, y: 0 }, layer);
    // Half a tile, as for a roof that overhangs, is only a way of drawing.
    return { row: Math.trunc(down), column: Math.trunc(across) };
  }

  /** A tile of a layer as an object, if its collision shapes may reach beyond its cell. */
  asObject(sprite: Sprite, gid: number, { row, column }: Spot): WholeObject | undefined {
    const { tilewidth, tileheight } = this.map;
    const tileset = { ...sprite.tileset, objectalignment: "bottomleft" };
    const object = { x: column * tilewidth, y: (row + 1) * tileheight, gid, sprite: { ...sprite, tileset } };
    const { width, height } = this.sizeOf(object);
    const isLarge = !this.isIsometric && (width > tilewidth || height > tileheight);
    return isLarge && collisionShapesOf(sprite).length > 0 ? object : undefined;
  }

  /** The ground that an object stands on. */
  footprintOf(object: WholeObject, layer: Layer): Polygon {
    if (!object.gid) return this.inCells(shapeOf(object).map(this.onScreen), object, layer);
    const { width, height } = this.sizeOf(object);
    // An isometric tile stands upright on the screen, on a diamond at the foot of its picture.
    const depth = (width * this.map.tileheight) / this.map.tilewidth;
    const diamond: Polygon = [
      [width / 2, height - depth],
      [width, height - depth / 2],
      [width / 2, height],
      [0, height - depth / 2],
    ];
    return this.pictureInCells(this.isIsometric ? diamond : boxOf(width, height), object, layer);
  }

  /** What stops a walker: the collision shapes of an object's tile, such as a tree's trunk, or else its footprint. */
  barriersOf(object: WholeObject, layer: Layer): Polygon[] {
    const shapes = object.sprite ? collisionShapesOf(object.sprite) : [];
    if (shapes.length === 0) return [this.footprintOf(object, layer)];
    const { width, height, scale } = this.sizeOf(object);
    const gid = object.gid ?? 0;
    const inPicture = ([x, y]: Point): Point => [
      gid & FLIPPED_ACROSS ? width - x * scale[0] : x * scale[0],
      gid & FLIPPED_DOWN ? height - y * scale[1] : y * scale[1],
    ];
    return shapes.map((shape) =>
      this.pictureInCells(placed(shapeOf(shape), shape.rotation, [shape.x, shape.y]).map(inPicture), object, layer),
    );
  }

  /** Of a tile object, which may be stretched from the size of its tile. */
  private sizeOf(object: WholeObject): { width: number; height: number; scale: Point } {
    const { tile, tileset } = object.sprite ?? {};
    const tileWidth = tile?.imagewidth || tileset?.tilewidth || this.map.tilewidth;
    const tileHeight = tile?.imageheight || tileset?.tileheight || this.map.tileheight;
    const width = object.width || tileWidth;
    const height = object.height || tileHeight;
    return { width, height, scale: [width / tileWidth, height / tileHeight] };
  }

  /** For an outline in the pixels of a tile object's picture. Its tileset says which point of that is its position. */
  private pictureInCells(outline: Polygon, object: WholeObject, layer: Layer): Polygon {
    const { width, height, scale } = this.sizeOf(object);
    const { objectalignment = "unspecified", tileoffset = { x: 0, y: 0 } } = object.sprite?.tileset ?? {};
    const usual = this.isIsometric ? "bottom" : "bottomleft";
    const alignment = objectalignment === "unspecified" ? usual : objectalignment;
    const shareAlong = (first: string, last: string): number =>
      alignment.includes(first) ? 0 : alignment.includes(last) ? 1 : 0.5;
    const corner: Point = [
      tileoffset.x * scale[0] - width * shareAlong("left", "right"),
      tileoffset.y * scale[1] - height * shareAlong("top", "bottom"),
    ];
    return this.inCells(placed(outline, 0, corner), object, layer);
  }

  /** For an outline in screen pixels round an object's position. Turns and a layer's offset are on the screen too. */
  private inCells(outline: Polygon, object: TiledObject, { offsetx, offsety }: Layer): Polygon {
    const [left, top] = this.onScreen([object.x, object.y]);
    return placed(outline, object.rotation, [left + offsetx, top + offsety]).map(([x, y]) => {
      const across = x / this.map.tilewidth;
      const down = y / this.map.tileheight;
      const point = this.isIsometric ? [down + across, down - across] : [across, down];
      return [Math.round(point[0] * PRECISION) / PRECISION, Math.round(point[1] * PRECISION) / PRECISION];
    });
  }

  /** An isometric map measures its objects along its two slanting axes, both in tile heights. */
  private readonly onScreen = ([x, y]: Point): Point =>
    this.isIsometric ? [((x - y) * this.map.tilewidth) / (2 * this.map.tileheight), (x + y) / 2] : [x, y];
}

export function middleOf(outline: Polygon): Spot {
  const middle = (axis: number): number => {
    const [least, most] = spanOf(outline, axis);
    return Math.floor((least + most) / 2);
  };
  return { row: middle(1), column: middle(0) };
}

function spanOf(outline: Polygon, axis: number): [least: number, most: number] {
  const values = outline.map((point) => point[axis]).sort((a, b) => a - b);
  return [values[0], values[values.length - 1]];
}

/**
 * Runs of the cells that an outline bars, along the rows and then the columns of `within`. A cell is barred when its
 * centre is covered, and so is one where a thin part cuts between two centres.
 */
export function* runsUnder(outline: Polygon, within: Area): Generator<Area> {
  let isFound = false;
  for (const [row, left, right] of crossings(outline, 1, within.top, within.bottom)) {
    isFound = true;
    yield { top: row, bottom: row, left, right };
  }
  for (const [column, top, bottom] of crossings(outline, 0, within.left, within.right)) {
    isFound = true;
    yield { top, bottom, left: column, right: column };
  }
  const { row, column } = middleOf(outline);
  if (!isFound) yield { top: row, bottom: row, left: column, right: column };
}

/** Where the outline covers each line of centres, from line `first` to `last` along `axis`. */
function* crossings(
  outline: Polygon,
  axis: number,
  first: number,
  last: number,
): Generator<[line: number, from: number, to: number]> {
  const [least, most] = spanOf(outline, axis);
  for (let line = Math.max(first, Math.round(least)); line <= Math.min(last, Math.round(most) - 1); line++) {
    const centre = line + 0.5;
    const cuts = outline.flatMap((from, at) => {
      const to = outline[(at + 1) % outline.length];
      if (from[axis] < centre === to[axis] < centre) return [];
      return from[1 - axis] + ((centre - from[axis]) * (to[1 - axis] - from[1 - axis])) / (to[axis] - from[axis]);
    });
    cuts.sort((a, b) => a - b);
    for (let at = 0; at < cuts.length; at += 2) {
      const from = Math.round(cuts[at]);
      const to = Math.round(cuts[at + 1]) - 1;
      const between = Math.floor((cuts[at] + cuts[at + 1]) / 2);
      yield from <= to ? [line, from, to] : [line, between, between];
    }
  }
}
