import { asBlocks } from "../../jobs/generate/restyle.js";
import type { Trip } from "../../jobs/routes/trip.js";
import { checkIsOneFloor, type DrawnMaze, type Position, positionOf, positionsOf } from "../../map/drawn-maze.js";
import { NO_CELL } from "../../maze/grid.js";
import { BLOCK, FLOOR } from "../../maze/maze.js";

/** The side of a tile, in pixels. */
export const TILE = 16;
const FLOOR_GID = 1;
const WALL_GID = 2;
/** A white tile and a dark one. Tiled shows no picture that is inside a JSON map, so it is a file beside that. */
export const TILES_FILE = "mazesheet-tiles.png";
export const TILES_BASE64 =
  "iVBORw0KGgoAAAANSUhEUgAAACAAAAAQAQMAAABNzu8aAAAABlBMVEX///8mJiZ40e/1AAAAEElEQVR42mNgYPj/n4F6BADbrB/hZ1uhBgAAAABJRU5ErkJggg==";
const SHOWN = { visible: true, opacity: 1, x: 0, y: 0 };
export const COLLIDES = { name: "collides", type: "bool", value: true };

interface TiledParts {
  readonly width: number;
  readonly height: number;
  readonly tileset: {
    readonly image: string;
    readonly columns: number;
    readonly count: number;
    readonly tiles: readonly object[];
  };
  /** Each tile layer's data, by its name, from the lowest. */
  readonly layers: Readonly<Record<string, readonly number[]>>;
  readonly start: Position | null;
  readonly ends: readonly Position[];
  readonly route?: readonly Position[];
}

/** A map for the Tiled editor: a layer of floor, one of walls, and one of the ends and the route. */
export function mazeTiled(asDrawn: DrawnMaze, asTravelled?: Trip): string {
  checkIsOneFloor(asDrawn, "A Tiled map");
  const { drawn, trip } = asBlocks(asDrawn, asTravelled);
  const { maze, start, goals } = drawn.placed;
  const { grid } = maze;
  const layerOf = (kind: number, gid: number): number[] =>
    Array.from(maze.kinds, (cellKind) => (cellKind === kind ? gid : 0));
  return tiledMap({
    width: grid.columns,
    height: grid.rows,
    tileset: { image: TILES_FILE, columns: 2, count: 2, tiles: [{ id: WALL_GID - FLOOR_GID, properties: [COLLIDES] }] },
    layers: { floor: layerOf(FLOOR, FLOOR_GID), walls: layerOf(BLOCK, WALL_GID) },
    start: start === NO_CELL ? null : positionOf(grid, start),
    ends: positionsOf(grid, goals),
    route: positionsOf(grid, trip?.course.cells ?? []),
  });
}

export function tiledMap({ width, height, tileset, layers, start, ends, route = [] }: TiledParts): string {
  const pointAt = ([row, column]: Position): { x: number; y: number } => ({
    x: (column + 0.5) * TILE,
    y: (row + 0.5) * TILE,
  });
  const objects = [
    ...(start ? [{ name: "start", point: true, ...pointAt(start) }] : []),
    ...ends.map((end) => ({ name: "end", point: true, ...pointAt(end) })),
    ...(route.length > 1 ? [{ name: "route", x: 0, y: 0, polyline: route.map(pointAt) }] : []),
  ].map((object, index) => ({ id: index + 1, type: "", width: 0, height: 0, rotation: 0, visible: true, ...object }));
  const tileLayers = Object.entries(layers).map(([name, data], at) => ({
    id: at + 1,
    name,
    type: "tilelayer",
    ...SHOWN,
    width,
    height,
    data,
  }));
  const marks = {
    id: tileLayers.length + 1,
    name: "marks",
    type: "objectgroup",
    draworder: "topdown",
    color: "#1a73e8",
    ...SHOWN,
    objects,
  };
  const { image, columns, count, tiles } = tileset;
  const map = {
    type: "map",
    version: "1.10",
    orientation: "orthogonal",
    renderorder: "right-down",
    infinite: false,
    width,
    height,
    tilewidth: TILE,
    tileheight: TILE,
    nextlayerid: marks.id + 1,
    nextobjectid: objects.length + 1,
    tilesets: [
      {
        firstgid: 1,
        name: "mazesheet",
        tilewidth: TILE,
        tileheight: TILE,
        image,
        imagewidth: columns * TILE,
        imageheight: (count / columns) * TILE,
        columns,
        tilecount: count,
        margin: 0,
        spacing: 0,
        tiles,
      },
    ],
    layers: [...tileLayers, marks],
  };
  return `${JSON.stringify(map)}\n`;
}
