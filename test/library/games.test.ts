// The library, as a game calls it on every turn.
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  distanceField,
  findMaze,
  fromArray,
  generate,
  routeFrom,
  routeInArray,
  solve,
  solvePairs,
  toArray,
} from "../../src/index.js";
import { FEATURES, naiveCost, naiveSolve, randomMap } from "../support/naive-map.js";

const WITH_MEMORY = ["doors", "turns"];
const WITHOUT = Object.keys(FEATURES).filter(
  (name) => ![...WITH_MEMORY, "floors", "stops", "any order", "racks"].includes(name),
);

describe("a distance field", () => {
  test.each(WITHOUT)("agrees with a naive search from every cell, with %s", async (name) => {
    for (const seed of [1, 2]) {
      const map = await randomMap(`field ${name} ${seed}`, [name]);
      const { start, end, via, range, wall, boundary, ...rules } = map.options;
      const made = distanceField(await findMaze(map.book, map.options), { ...rules, to: end });
      const field = JSON.parse(JSON.stringify(made));
      for (const spot of map.all) {
        const from = { ...map, places: [[spot], map.places[1]] };
        const cost = map.cellAt(spot).isWall ? null : naiveSolve(from).cost;
        const route = routeFrom(field, spot.slice(1))?.map((position) => map.nameOf([0, ...position]));
        expect(field.distances[spot[1]][spot[2]]).toBeCloseTo(cost ?? -1, 6);
        expect(route ? naiveCost(from, route) : -1).toBeCloseTo(cost ?? -1, 6);
      }
    }
  });

  test.each(WITH_MEMORY)("is refused with %s", async (name) => {
    const { book, options } = await randomMap("memory", [name]);
    const maze = await findMaze(book, options);
    expect(() => distanceField(maze, FEATURES[name].options)).toThrow("Use solve");
  });

  test("leads to the nearest of several", () => {
    const field = distanceField(fromArray(["*....*."], { wall: "#" }), { to: "*" });
    expect(field.distances).toEqual([[0, 1, 2, 2, 1, 0, 1]]);
    expect(routeFrom(field, [0, 3])).toEqual([
      [0, 3],
      [0, 4],
      [0, 5],
    ]);
  });
});

describe("a map from an array", () => {
  const ends = { start: [0, 0], end: [0, 2] };

  test("takes a function for its costs, in which infinity bars a cell", () => {
    const maze = fromArray([".~.", "..."], { wall: "#" });
    expect(solve(maze, { ...ends, cost: (tile) => (tile === "~" ? 2 : 1) }).cost).toBe(3);
    expect(solve(maze, { ...ends, cost: (_, row, column) => (row === 0 && column === 1 ? Infinity : 1) }).steps).toBe(
      4,
    );
    expect(() => solve(maze, { ...ends, cost: () => -1 })).toThrow("cost");
  });

  test("lets a rule name a tile that is gone, and a door then stays shut", () => {
    const rules = { ...ends, door: { D: "k" }, cost: { "~": 3 }, portal: "P", ice: "=" };
    expect(solve(fromArray(["..."], { wall: "#" }), rules).steps).toBe(2);
    expect(solve(fromArray([".D."], { wall: "#" }), rules).status).toBe("no-route");
  });

  test("tells W from w", () => {
    expect(solve(fromArray([".Ww."], { wall: "#" }), { start: [0, 0], end: [0, 3], cost: { W: 5 } }).cost).toBe(7);
  });

  test("gives the routes of many pairs of positions", () => {
    const maze = fromArray([".#.", "..."], { wall: "#" });
    const { costs, pairs } = solvePairs(
      maze,
      [
        [
          [0, 0],
          [0, 2],
        ],
        [
          [0, 0],
          [0, 1],
        ],
      ],
      { routes: true },
    );
    expect(costs).toEqual([4, null]);
    expect(pairs[0].cells).toEqual(solve(maze, ends).cells);
  });

  test("gives the same answers in any order, though searches share their memory", () => {
    const mazes = [9, 30, 4].map((size) => fromArray(toArray(generate({ size, braid: 0.5, seed: size }))));
    const room = fc.tuple(fc.nat(3), fc.nat(3)).map((position) => position.map((at) => 2 * at + 1));
    fc.assert(
      fc.property(
        fc.constantFrom(...mazes),
        room,
        room,
        fc.constantFrom("bfs", "astar", "dijkstra"),
        (maze, start, end, algorithm) => {
          expect(solve(maze, { start, end, algorithm }).steps).toBe(
            distanceField(maze, { to: end }).distances[start[0]][start[1]],
          );
        },
      ),
    );
  });
});

test("a route in toArray's coordinates keeps to the floor, a step at a time", () => {
  const styles = fc.constantFrom({ style: "borders" }, { style: "blocks" }, { style: "blocks", gaps: true });
  fc.assert(
    fc.property(fc.integer({ min: 2, max: 9 }), fc.nat(), styles, (size, seed, style) => {
      const maze = generate({ size, seed, ...style });
      const [rows, route] = [toArray(maze), routeInArray(maze, solve(maze))];
      expect(route.filter(([row, column]) => rows[row][column] !== 0)).toEqual([]);
      expect(route).toEqual(solve(fromArray(rows), { start: route[0], end: route.at(-1) }).cells);
      const isInFrame = (position) => position.some((at) => at === 0 || at === 2 * size);
      if (style.style === "blocks")
        expect([route[0], route.at(-1)].map(isInFrame)).toEqual([!!style.gaps, !!style.gaps]);
    }),
  );
});
