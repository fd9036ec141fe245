import { describe, expect, test } from "vitest";
import { Random } from "../../src/basics/random.js";
import { findMaze, solve, solvePairs } from "../../src/index.js";
import { addressAt } from "../../src/map/drawn-maze.js";
import { FLOOR } from "../../src/maze/maze.js";
import { FEATURES, naiveCost, naiveSolve, randomMap } from "../support/naive-map.js";

const MAPS = Number(process.env.MAPS ?? 6);
const NAMES = Object.keys(FEATURES);
const goTogether = (names) =>
  names.filter((name) => FEATURES[name].isGait).length < 2 &&
  !names.some((name) => FEATURES[name].clashes?.some((other) => names.includes(other)));
const PAIRS = NAMES.flatMap((first, at) => NAMES.slice(at + 1).map((second) => [first, second])).filter(goTogether);

/** Whether there was a route. */
async function agrees(seed, names) {
  const map = await randomMap(seed, names);
  const { book, options } = map;
  const [drawn, expected] = [await findMaze(book, options), naiveSolve(map)];
  for (const algorithm of [undefined, "astar", "dijkstra"]) {
    const { cost, path, steps, routes, blocked } = solve(drawn, { ...options, algorithm, count: true });
    expect(routes, seed).toBe(String(expected.routes));
    if (expected.cost === null) expect([cost, blocked], seed).toEqual([null, expect.any(Object)]);
    else {
      expect([cost, naiveCost(map, path)], seed).toEqual(Array(2).fill(expect.closeTo(expected.cost, 8)));
      expect(path).toHaveLength(steps + 1);
    }
  }
  if (options.via.length === 0) {
    const { costs } = solvePairs(drawn, [[options.start, options.end]], options);
    expect(costs, seed).toEqual([expected.cost && expect.closeTo(expected.cost, 8)]);
  }
  return expected.cost !== null;
}

test.each(NAMES)("a list of many trips costs what each does alone, with %s", async (name) => {
  const { book, options } = await randomMap(`trips with ${name}`, [name]);
  const drawn = await findMaze(book, options);
  const floor = [...drawn.placed.maze.kinds].flatMap((kind, cell) =>
    kind === FLOOR ? addressAt(drawn.placed, cell) : [],
  );
  const cells = new Random(name).shuffle(floor).slice(0, 20);
  const trips = cells.flatMap((from) => [from, ...cells.slice(0, 4)].map((to) => [from, to]));
  const alone = trips.map((trip) => solvePairs(drawn, [trip], options).costs[0]);
  expect(solvePairs(drawn, trips, options).costs).toEqual(alone);
  expect(alone.filter((cost) => cost === 0).length).toBeGreaterThan(8);
});

describe("the cost, the path and the count agree with a naive search", () => {
  test.each([...NAMES.map((name) => [name]), ...PAIRS].map((names) => [names.join(" with "), names]))(
    "%s",
    async (title, names) => {
      const solved = [];
      for (let map = 0; map < MAPS * (solved.includes(true) ? 1 : 4); map++)
        solved.push(await agrees(`${title} ${map}`, names));
      expect(solved).toContain(true);
    },
  );

  test("four at a time", async () => {
    const random = new Random("mixes");
    const mixes = Array.from({ length: 15 * MAPS }, () => random.shuffle([...NAMES]).slice(0, 4)).filter(goTogether);
    const solved = [];
    for (const [at, names] of mixes.entries()) solved.push(await agrees(`${names} ${at}`, names));
    expect(new Set(solved)).toEqual(new Set([true, false]));
  });
});
