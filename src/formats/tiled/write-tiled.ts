import { asBlocks } from "../../jobs/generate/restyle.js";
import type { Trip } from "../../jobs/routes/trip.js";
import { checkIsOneFloor, type DrawnMaze } from "../../map/drawn-maze.js";
import { NO_CELL } from "../../maze/grid.js";
import { BLOCK, FLOOR } from "../../maze/maze.js";

/** The side of a tile, in pixels. */
const TILE = 16;
const FLOOR_GID = 1;
const WALL_GID = 2;
/** A white tile and a dark one. Tiled shows no picture that is inside a JSON map, so it is a file beside that. */
export const TILES_FILE = "mazesheet-tiles.png";
export const TILES_BASE64 =
  "iVBORw0KGgoAAAANSUhEUgAAACAAAAAQAQMAAABNzu8aAAAABlBMVEX///8mJiZ40e/1AAAAEElEQVR42mNgYPj/n4F6BADbrB/hZ1uhBgAAAABJRU5ErkJggg==";
const SHOWN = { visible: true, opacity: 1, x: 0, y: 0 };

/** A map for the Tiled editor: a layer of floor, one of walls, and one of the ends and the route. */
export function mazeTiled(asDrawn: DrawnMaze, asTravelled?: Trip): string {
  checkIsOneFloor(asDrawn, "A Tiled map");
  const { drawn, trip } = asBlocks(asDrawn, asTravelled);
  const { maze, start, goals } = drawn.placed;
  const size = { width: maze.grid.columns, height: maze.grid.rows };
  const tiles = (id: number, name: string, kind: number, gid: number): object => {
    const data = Array.from(maze.kinds, (cellKind) => (cellKind === kind ? gid : 0));
    return { id, name, type: "tilelayer", ...SHOWN, ...size, data };
  };
  const pointAt = (cell: number): { x: number; y: number } => {
    const [x, y] = maze.grid.centre(cell);
    return { x: x * TILE, y: y * TILE };
  };
  const route = trip?.course.cells;
  const objects = [
    ...(start === NO_CELL ? [] : [{ name: "start", point: true, ...pointAt(start) }]),
    ...goals.map((goal) => ({ name: "end", point: true, ...pointAt(goal) })),
    ...(route && route.length > 1 ? [{ name: "route", x: 0, y: 0, polyline: Array.from(route, pointAt) }] : []),
  ].map((object, index) => ({ id: index + 1, type: "", width: 0, height: 0, rotation: 0, visible: true, ...object }));
  const tileSize = { tilewidth: TILE, tileheight: TILE };
  const tileset = {
    firstgid: FLOOR_GID,
    name: "mazesheet",
    ...tileSize,
    ...{
      image: TILES_FILE,
      imagewidth: 2 * TILE,
      imageheight: TILE,
      columns: 2,
      tilecount: 2,
      margin: 0,
      spacing: 0,
    },
    tiles: [{ id: WALL_GID - FLOOR_GID, properties: [{ name: "collides", type: "bool", value: true }] }],
  };
  const map = {
    ...{ type: "map", version: "1.10", orientation: "orthogonal", renderorder: "right-down", infinite: false },
    ...size,
    ...tileSize,
    nextlayerid: 4,
    nextobjectid: objects.length + 1,
    tilesets: [tileset],
    layers: [
      tiles(1, "floor", FLOOR, FLOOR_GID),
      tiles(2, "walls", BLOCK, WALL_GID),
      { id: 3, name: "marks", type: "objectgroup", draworder: "topdown", color: "#1a73e8", ...SHOWN, objects },
    ],
  };
  return `${JSON.stringify(map)}\n`;
}
