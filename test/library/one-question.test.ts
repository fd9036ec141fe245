// The same question gets the same answer, from the original and from a copy, in the library and in the command.
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import {
  answer,
  findMaze,
  fromArray,
  generate,
  mazeJson,
  mazeSvg,
  openFile,
  openWorkbook,
  paintTrail,
  solve,
  walk,
} from "../../src/index.js";
import { FEATURES, randomMap } from "../support/naive-map.js";

const warehouse = await openWorkbook(readFileSync("examples/warehouse.xlsx"));
const reopened = async (maze, trip) => findMaze(await openFile(Buffer.from(mazeJson(maze, trip))));
const outcomeOf = ({ status, cost, path, via, keys, routes, blocked }) => ({
  status,
  cost,
  path,
  via,
  keys,
  routes,
  blocked,
});

describe.each([
  ["a clone", structuredClone],
  ["a JSON round trip", (maze) => JSON.parse(JSON.stringify(maze))],
])("%s answers as the original does", (_, copy) => {
  test.each(Object.keys(FEATURES))("with %s", async (name) => {
    const { book, options } = await randomMap(`copy with ${name}`, [name, "racks"]);
    const maze = await findMaze(book, options);
    const trip = solve(maze, { ...options, count: true });
    expect(solve(copy(maze), { ...options, count: true })).toEqual(trip);
    if (trip.status === "solved") expect(mazeSvg(copy(maze), { trip: copy(trip) })).toBe(mazeSvg(maze, { trip }));
  });

  test("for a weave, and for a maze with a message", () => {
    for (const maze of [generate({ weave: true, seed: 1 }), generate({ message: "Hello", seed: 1 })]) {
      expect(solve(copy(maze))).toEqual(solve(maze));
      expect(mazeSvg(copy(maze))).toBe(mazeSvg(maze));
    }
  });

  test("for a plan's labels, its table and its trail", async () => {
    const plan = await findMaze(warehouse, { arrows: true, start: "Dock", end: "Pack" });
    const question = { arrows: true, via: ["B-7", "E-6"], anyOrder: true };
    const trip = solve(plan, question);
    expect(solve(copy(plan), question)).toEqual(trip);
    expect((await answer(copy(plan), { table: true })).table).toEqual((await answer(plan, { table: true })).table);
    expect(await warehouse.save(paintTrail(copy(plan), copy(trip)))).toEqual(
      await warehouse.save(paintTrail(plan, trip)),
    );
  });
});

test("a generated maze takes every question", () => {
  const maze = generate({ size: 6, braid: 1, seed: "all" });
  const trip = solve(maze, { via: ["C4", "F2", "E6"], anyOrder: true, count: true });
  expect([trip.status, trip.optimal, Number(trip.routes) > 0]).toEqual(["solved", true, true]);
});

describe("a .maze.json", () => {
  test.each(Object.keys(FEATURES))("keeps the tiles and the rules of a map with %s", async (name) => {
    const { book, options } = await randomMap(`file with ${name}`, [name, "racks"]);
    const maze = await findMaze(book, options);
    const trip = solve(maze, options);
    const { via, anyOrder } = options;
    const again = solve(await reopened(maze, trip), { via, anyOrder });
    expect(outcomeOf(again)).toEqual(outcomeOf(trip));
  });

  test("keeps a message's letters", async () => {
    const maze = generate({ message: "Hello", seed: 1 });
    expect(mazeSvg(await reopened(maze))).toBe(mazeSvg(maze));
  });

  test("has the lowest version that holds it", () => {
    const mazes = [generate({ size: 5 }), generate({ weave: true }), generate({ message: "Hi" })];
    expect(mazes.map((maze) => JSON.parse(mazeJson(maze)).version)).toEqual([1, 2, 3]);
  });

  test("of version 3 opens with its rules, which a question may add to or switch off", async () => {
    const maze = await findMaze(await openFile(readFileSync("test/fixtures/one-way-v3.maze.json")));
    expect([solve(maze).steps, solve(maze, { arrows: false }).steps]).toEqual([8, 4]);
    expect(solve(maze, { cost: "~=3" }).cost).toBe(10);
    expect(() => walk(maze)).toThrow("cannot honour this map's one-way arrows");
  });

  test.each([
    [(file) => file.tiles.rows.pop(), /tiles must have 7 rows/],
    [(file) => file.tiles.legend.pop(), /does not fit the map or its legend/],
    [(file) => Object.assign(file.rules, { wind: true }), /rules.wind is not a field/],
  ])("with damaged tiles or rules is refused (%#)", async (damage, message) => {
    const file = JSON.parse(readFileSync("test/fixtures/one-way-v3.maze.json", "utf8"));
    damage(file);
    await expect(openFile(Buffer.from(JSON.stringify(file)))).rejects.toThrow(message);
  });
});

describe("wall is obeyed", () => {
  const ends = { start: [0, 0], end: [0, 2] };

  test.each([
    [["010", "010"], 1],
    [
      [
        [0, 1, 0],
        [0, 1, 0],
      ],
      "1",
    ],
    [
      [".#.", ".+."],
      ["#", "+"],
    ],
  ])("by fromArray(%j, { wall: %j })", (rows, wall) => {
    expect(solve(fromArray(rows, { wall, ...ends }), { wall }).status).toBe("no-route");
  });

  test("or gets a warning where no entry matches", () => {
    expect(fromArray(["..", ".."], { wall: "#" }).notes).toMatchObject([{ code: "wall-unused" }]);
  });

  test("by solve and walk, on top of the walls that were read", () => {
    const maze = fromArray([".~.", ".#.", "..."], { wall: "#", ...ends });
    expect([solve(maze), solve(maze, { wall: "~" }), walk(maze, { wall: "~" })].map(({ steps }) => steps)).toEqual([
      2, 6, 6,
    ]);
    expect(() => solve(maze, { wall: "not:#" })).toThrow("must be given when the maze is found");
    expect(() => solve(maze, { wall: "~", start: [0, 1] })).toThrow("is a wall");
  });
});

test("answer does the tours, lists and tables of the command", async () => {
  const rules = { arrows: true, scale: 1.2 };
  const tour = await answer(warehouse, { ...rules, start: "Dock", tour: "Picks!A:A" });
  const via = tour.picks.map(({ place }) => place);
  expect(tour.trip.distance).toBe(solve(tour.maze, { ...rules, via, anyOrder: true }).distance);
  expect((await openWorkbook(await warehouse.save(tour.edits))).sheetNames).toContain("Tour");

  const { pairs, table, edits } = await answer(warehouse, { ...rules, pairs: "Trips!A:B", table: true });
  const { from, to, distance } = pairs.pairs[0];
  expect(table.table[table.places.indexOf(from)][table.places.indexOf(to)]).toBe(distance);
  expect((await openWorkbook(await warehouse.save(edits))).sheetNames).toContain("Places");

  await expect(answer(warehouse, { table: true, via: ["Dock"] })).rejects.toThrow("table cannot be used with via");
  expect(solve(tour.maze, { ...rules, table: true }).warnings).toEqual([expect.stringContaining("Only answer takes")]);
});
