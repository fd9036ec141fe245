import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { deflateSync, gzipSync } from "node:zlib";
import fc from "fast-check";
import { expect, test } from "vitest";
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
  tilesets: [{ firstgid: 1, source: "tiles.tsj" }],
  layers,
  ...more,
});
const read = async (map, options) => findMaze(await openFile(Buffer.from(JSON.stringify(map, undefined, 1))), options);
const packed = (pack, compression) =>
  layer("Walls", pack(Buffer.from(Uint32Array.from(tiles(7)).buffer)).toString("base64"), {
    encoding: "base64",
    compression,
  });
const box = (x, y, width, height) => ({ x: 32 * x, y: 32 * y, width: 32 * width, height: 32 * height });

test.each([
  ["a wall layer over ground", mapOf([layer("Ground", tiles(3, 3)), layer("Walls", tiles(7)), ENDS])],
  ["turned tiles", mapOf([layer("collisionLayer", tiles(0xa0000007)), ENDS])],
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
  const round = { type: "objectgroup", name: "Walls", objects: [{ ...box(1, 1, 1, 1), ellipse: true }] };
  expect((await read(mapOf([layer("Walls", tiles(7)), round, ENDS]))).warnings).toEqual([
    expect.stringContaining("not upright boxes"),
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
