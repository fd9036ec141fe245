import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { deflateSync, gzipSync } from "node:zlib";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { findMaze, generate, MazesheetError, mazeTiled, openFile, solve, toArray } from "../../src/index.js";
import { mazesheet, scratchFolder } from "../support/command.js";

const cwd = scratchFolder();
const ROWS = ["#####", "#...#", "###.#", "#...#", "#####"];
const WALLS = ROWS.map((row) => Array.from(row, (cell) => Number(cell === "#")));
const tiles = (wall, floor = 0) => WALLS.flat().map((isWall) => (isWall ? wall : floor));
const layer = (name, data, more) => ({ type: "tilelayer", name, width: 5, height: 5, data, ...more });
const ENDS = {
  type: "objectgroup",
  name: "Objects",
  objects: [
    { name: "Start", x: 40, y: 40, point: true },
    { class: "exit", x: 32, y: 128, width: 32, height: 32, gid: 9 },
  ],
};
const mapOf = (layers, more) => ({
  type: "map",
  orientation: "orthogonal",
  width: 5,
  height: 5,
  tilewidth: 32,
  tileheight: 32,
  tilesets: [{ firstgid: 1 }],
  layers,
  ...more,
});
const read = async (map, options) => findMaze(await openFile(Buffer.from(JSON.stringify(map, undefined, 1))), options);
const packed = (pack, compression) =>
  layer("Walls", pack(Buffer.from(Uint32Array.from(tiles(7)).buffer)).toString("base64"), {
    encoding: "base64",
    compression,
  });
const objects = (name, list, more) => ({ type: "objectgroup", name, objects: list, ...more });
const WALL_SPOTS = WALLS.flatMap((row, y) => row.flatMap((isWall, x) => (isWall ? [[x, y]] : [])));
const COLLIDES = [{ name: "collides", value: true }];
const withTile = (tile, more) => ({ tilesets: [{ firstgid: 1, tiles: [{ id: 6, ...tile }], ...more }] });
const FRAME = layer("Walls", tiles(7).fill(0, 11, 13));
const box = (x, y, width, height) => ({ x: 32 * x, y: 32 * y, width: 32 * width, height: 32 * height });

test.each([
  ["a wall layer over ground", mapOf([layer("Ground", tiles(3, 3)), layer("Walls", tiles(7)), ENDS])],
  ["turned tiles", mapOf([layer("collisionLayer", tiles(0xa0000007)), ENDS])],
  [
    "a layer that is moved by a whole tile",
    mapOf([
      layer("Walls", [...tiles(7).slice(5), ...Array(5).fill(0)], { offsety: 32 }),
      layer("Walls", tiles(7).fill(0, 5)),
      ENDS,
    ]),
  ],
  [
    "a member of a class",
    mapOf([layer("All", tiles(7)), ENDS], withTile({ properties: [{ name: "physics", value: { collides: true } }] })),
  ],
  [
    "a tile that is larger than its cell",
    mapOf(
      [layer("Walls", tiles(3).fill(0, 11, 13)), layer("Props", Array(25).fill(0).with(11, 7)), ENDS],
      withTile({ imagewidth: 64, imageheight: 32, objectgroup: { objects: [box(0, 0, 2, 1)] } }),
    ),
  ],
  ["an object's name", mapOf([FRAME, objects("Things", [{ name: "Wall 2", ...box(1, 2, 2, 1) }]), ENDS])],
  ["base64", mapOf([packed((bytes) => bytes, ""), ENDS])],
  ["zlib", mapOf([packed(deflateSync, "zlib"), ENDS])],
  ["gzip", mapOf([packed(gzipSync, "gzip"), ENDS])],
  ["a group", mapOf([{ type: "group", name: "Obstacles", layers: [layer("Trees", tiles(7))] }, ENDS])],
  [
    "a layer's property",
    mapOf([layer("Trees", tiles(7), { properties: [{ name: "collides", type: "bool", value: true }] }), ENDS]),
  ],
  [
    "a tile's property",
    mapOf([layer("All", tiles(12, 2)), ENDS], {
      tilesets: [{ firstgid: 10, tiles: [{ id: 2, properties: [{ name: "walkable", value: false }] }] }],
    }),
  ],
  [
    "boxes",
    mapOf([
      {
        type: "objectgroup",
        name: "Collisions",
        objects: [box(0, 0, 5, 1), box(0, 4, 5, 1), box(0, 0, 1, 5), box(4, 0, 1, 5), box(0, 2.4, 3, 0.1)],
      },
      ENDS,
    ]),
  ],
  ["ground with a void round it", mapOf([layer("Floor", tiles(0, 3)), layer("Walls", tiles(7).fill(0, 5)), ENDS])],
  [
    "collision shapes",
    mapOf([layer("All", tiles(7, 2)), ENDS], withTile({ objectgroup: { objects: [box(0, 0, 1, 1)] } })),
  ],
  [
    "a point on a floor tile",
    mapOf(
      [layer("Ground", tiles(7, 7)), layer("Walls", tiles(2)), ENDS],
      withTile({ objectgroup: { objects: [{ x: 4, y: 4 }] } }),
    ),
  ],
  [
    "the old tileproperties",
    mapOf([layer("All", tiles(7, 2)), ENDS], { tilesets: [{ firstgid: 1, tileproperties: { 6: { solid: "true" } } }] }),
  ],
  [
    "a group's class",
    mapOf([{ type: "group", name: "Level", class: "Collision", layers: [layer("Rocks", tiles(7))] }, ENDS]),
  ],
  ["a foreground", mapOf([layer("Walls", tiles(7)), layer("Foreground", tiles(0).with(6, 3)), ENDS])],
  [
    "objects that are solid by their tile",
    mapOf(
      [
        objects(
          "Props",
          WALL_SPOTS.map(([x, y]) => ({ ...box(x, y + 1, 1, 1), gid: 7 })),
        ),
        ENDS,
      ],
      withTile({ properties: COLLIDES }),
    ),
  ],
  [
    "a tree that is solid only at its trunk",
    mapOf([layer("Walls", tiles(7).with(12, 0)), objects("Props", [{ ...box(2, 3, 1, 2), gid: 20 }]), ENDS], {
      tilesets: [
        { firstgid: 1 },
        {
          firstgid: 20,
          tilewidth: 32,
          tileheight: 64,
          tiles: [{ id: 0, objectgroup: { objects: [box(0.3, 1.3, 0.4, 0.5)] } }],
        },
      ],
    }),
  ],
  ["a turned box", mapOf([FRAME, objects("Walls", [{ ...box(3, 2, 1, 2), rotation: 90 }]), ENDS])],
  ["an ellipse", mapOf([FRAME, objects("Walls", [{ ...box(1, 2, 2, 1), ellipse: true }]), ENDS])],
  [
    "a thin polygon",
    mapOf([
      FRAME,
      objects("Walls", [
        {
          x: 32,
          y: 66,
          polygon: [
            { x: 0, y: 0 },
            { x: 62, y: 0 },
            { x: 62, y: 4 },
          ],
        },
      ]),
      ENDS,
    ]),
  ],
  ...Object.entries({ topleft: [1, 3], center: [1.5, 3.5], bottomright: [2, 4], top: [1.5, 3] }).map(
    ([objectalignment, [x, y]]) => [
      `objects aligned by their ${objectalignment}`,
      mapOf(
        [layer("Walls", tiles(7)), objects("Marks", [ENDS.objects[0], { name: "End", ...box(x, y, 1, 1), gid: 9 }])],
        withTile({}, { objectalignment }),
      ),
    ],
  ),
  [
    "a turned tile object",
    mapOf([
      layer("Walls", tiles(7)),
      objects("Marks", [ENDS.objects[0], { name: "End", ...box(1, 3, 1, 1), gid: 9, rotation: 90 }]),
    ]),
  ],
  [
    "isometric objects, whose layer's offset is on the screen",
    mapOf(
      [
        layer("Walls", tiles(7)),
        objects("Tall", [{ name: "End", x: 64, y: 128, width: 64, height: 96, gid: 9 }]),
        objects("Moved", [{ name: "Start", x: 16, y: 16 }], { offsety: 32 }),
      ],
      { orientation: "isometric", tilewidth: 64 },
    ),
  ],
  ["nothing but tile numbers", mapOf([layer("Tile Layer 1", tiles(1)), ENDS])],
  [
    "chunks",
    mapOf(
      [
        {
          type: "tilelayer",
          name: "walls",
          chunks: [0, 1, 2, 3, 4].map((y) => ({ x: -5, y, width: 5, height: 1, data: WALLS[y] })),
        },
        { ...ENDS, offsetx: -160 },
      ],
      { infinite: true, width: 30 },
    ),
  ],
])("a map with %s is read", async (_, map) => {
  const maze = await read(map);
  expect([toArray(maze), maze.start, maze.ends, maze.warnings]).toEqual([WALLS, "B2", ["B4"], []]);
});

describe("a .tmx", () => {
  const TSX =
    '<tileset tilewidth="32" tileheight="32"><tile id="6"><objectgroup><object width="32" height="32"/></objectgroup></tile></tileset>';
  const MARKS =
    '<objectgroup><object name="Start" x="40" y="40"><point/></object><object type="exit" x="40" y="104"/></objectgroup>';
  const tmx = (body) =>
    `<?xml version="1.0"?>\n<map orientation="orthogonal" width="5" height="5" tilewidth="32" tileheight="32">${body}${MARKS}</map>`;
  const tileLayer = (name, data) => `<layer name="${name}" width="5" height="5">${data}</layer>`;
  const CSV = `<data encoding="csv">\n${tiles(7).join(",")}\n</data>`;

  test.each(
    Object.entries({
      CSV: tileLayer("Walls", CSV),
      zlib: tileLayer("Walls", `<data encoding="base64" compression="zlib">\n  ${packed(deflateSync).data}\n</data>`),
      "plain XML": tileLayer("Walls", `<data>${tiles('<tile gid="7"/>', "<tile/>").join("")}</data>`),
      chunks: tileLayer(
        "Walls",
        `<data encoding="csv"><chunk x="0" y="0" width="5" height="5">${tiles(7)}</chunk></data>`,
      ),
      "a group's property": `<group><properties><property name="solid" type="bool" value="true"/></properties>${tileLayer("A", CSV)}</group>`,
      "its own tileset": TSX.replace("<tileset", '$& firstgid="1"') + tileLayer("All", CSV),
    }),
  )("with %s is read", async (_, body) => {
    const maze = await findMaze(await openFile(Buffer.from(tmx(body))));
    expect([toArray(maze), maze.start, maze.ends, maze.warnings]).toEqual([WALLS, "B2", ["B4"], []]);
  });

  test("takes walls from the tilesets and templates beside it, and names those that are missing", async () => {
    const rocks = [1, 2].map((x) => `<object template="parts/rock.tx" x="${32 * x}" y="96"/>`).join("");
    const frame = tileLayer("All", `<data encoding="csv">${FRAME.data}</data>`);
    writeFileSync(
      join(cwd, "level.tmx"),
      tmx(`<tileset firstgid="1" source="parts/tiles.tsx"/>${frame}<objectgroup>${rocks}</objectgroup>`),
    );
    const solved = async () => (await mazesheet("solve level.tmx --json", { cwd })).json;
    expect((await solved()).warnings).toContainEqual(expect.stringContaining('"parts/tiles.tsx" and "parts/rock.tx"'));
    mkdirSync(join(cwd, "parts"));
    writeFileSync(join(cwd, "parts/tiles.tsx"), TSX);
    writeFileSync(
      join(cwd, "parts/rock.tx"),
      '<template><tileset firstgid="11" source="tiles.tsx"/><object gid="17" width="32" height="32"/></template>',
    );
    expect(await solved()).toMatchObject({ steps: 6, warnings: [] });
  });

  test("that is cut short is refused", async () => {
    await expect(openFile(Buffer.from(tmx("").slice(0, -20)))).rejects.toThrow("The Tiled map is damaged");
  });
});

test("the rules can name tile numbers", async () => {
  const options = { cost: "4=10" };
  const map = mapOf([layer("Ground", tiles(3, 3).with(13, 4)), layer("Walls", tiles(7)), ENDS]);
  expect(solve(await read(map, options), options).cost).toBe(15);
});

test("what cannot be read is named", async () => {
  await expect(read(mapOf([packed(gzipSync, "zstd")]))).rejects.toThrow(/"Walls" is packed with zstd.*CSV or zlib/);
  await expect(read(mapOf([layer("Walls", [1, 2])]))).rejects.toThrow('layer "Walls" does not hold 5 x 5 tiles');
  await expect(read(mapOf([], { orientation: "hexagonal" }))).rejects.toThrow("is hexagonal");
  await expect(read(mapOf([], { width: 1e6, height: 1e6 }))).rejects.toThrow("limit");
  const round = {
    type: "objectgroup",
    name: "Walls",
    objects: [
      {
        x: 32,
        y: 32,
        polyline: [
          { x: 0, y: 0 },
          { x: 64, y: 0 },
        ],
      },
    ],
  };
  expect((await read(mapOf([layer("Walls", tiles(7)), round, ENDS]))).warnings).toEqual([
    expect.stringContaining("open lines"),
  ]);
});

test("a map with any field spoilt is read or refused", async () => {
  const text = JSON.stringify(mapOf([layer("Ground", tiles(3, 3)), packed(gzipSync, "gzip"), ENDS]));
  const isSafe = async (turn, junk) => {
    let count = 0;
    const map = JSON.parse(text, (key, value) => (Number.isNaN(Number(key)) && count++ === turn ? junk : value));
    await read(map).catch((error) => expect(error).toBeInstanceOf(MazesheetError));
  };
  await fc.assert(fc.asyncProperty(fc.nat(36), fc.oneof(fc.jsonValue({ maxDepth: 1 }), fc.integer()), isSafe), {
    numRuns: 300,
  });
});

test("a maze comes back from its map, and the command never writes over a map of the user's", async () => {
  const maze = generate({ size: "4x6", seed: "tiled" });
  const back = await read(JSON.parse(mazeTiled(maze, solve(maze))));
  expect([toArray(back), solve(back).steps]).toEqual([toArray(maze), 2 * solve(maze).steps]);
  const own = JSON.stringify(mapOf([layer("Walls", tiles(7)), ENDS]));
  writeFileSync(join(cwd, "own.tmj"), own);
  expect((await mazesheet("solve own.tmj -o own.tmj", { cwd })).exit).toBe(2);
  expect(readFileSync(join(cwd, "own.tmj"), "utf8")).toBe(own);
  await mazesheet("solve own.tmj -o solved.tmj", { cwd });
  expect(JSON.parse(readFileSync(join(cwd, "solved.tmj"), "utf8")).layers[2].objects.at(-1).polyline).toHaveLength(7);
});
