// The ways of moving. rules.test.ts checks each of them, alone and with every other rule, against a naive search.
import { describe, expect, test } from "vitest";
import { findMaze, fromArray, generate, solve } from "../../src/index.js";
import { FEATURES, naiveRules, naiveSolve, randomMap } from "../support/naive-map.js";

const mapOf = (...rows) => fromArray(rows, { wall: "#", start: "S", end: "E" });

describe("only some ways", () => {
  const hook = mapOf("S..", "##.", "E..");

  test.each(["down,left,right", " Left, RIGHT down", ["right", "down", "left"]])("may be given as %j", (moves) => {
    expect(solve(hook, { moves }).steps).toBe(6);
  });

  test("say which way is missing", () => {
    expect(solve(hook, { moves: "right,down" }).blocked.reason).toBe(
      "The way on from C3 goes left, which is not allowed.",
    );
  });

  test("are refused when misspelt, or on cells that are not square", () => {
    expect(() => solve(hook, { moves: "right,dwon" })).toThrow("like right,down");
    expect(() => solve(generate({ shape: "hex" }), { moves: "up" })).toThrow("need square cells");
  });
});

test("noSqueeze cuts a corner, but does not pass between two walls", () => {
  const cutting = { diagonal: true, cutCorners: true };
  const stepsIn = (map) => [cutting, { ...cutting, noSqueeze: true }].map((options) => solve(map, options).steps);
  expect([stepsIn(mapOf("S#", ".E")), stepsIn(mapOf("S#", "#E"))]).toEqual([
    [1, 1],
    [1, null],
  ]);
  expect(() => solve(mapOf("SE"), { diagonal: true, noSqueeze: true })).toThrow("Add cutCorners");
});

describe("turnCost", () => {
  const map = mapOf("S.#..", "#..#.", ".#..E", ".....");
  const field = mapOf("S....", ".....", "....E");

  test("adds to the cost for each turn, and they are counted even when free", () => {
    expect(solve(field, { turnCost: 3 })).toMatchObject({ steps: 6, turns: 1, cost: 9 });
    expect(solve(map, { turnCost: 0 })).toMatchObject({ steps: 6, turns: 4, cost: 6 });
  });

  test("counts a half turn at a stop as two, and the turn into a diagonal as a half", () => {
    expect(solve(mapOf("SE."), { via: ["C1"], turnCost: 1 })).toMatchObject({ steps: 3, turns: 2, cost: 5 });
    expect(solve(field, { diagonal: true, diagonalCost: 1, turnCost: 1 })).toMatchObject({ turns: 0.5, cost: 4.5 });
  });

  test("is refused for a knight, and by a search that counts moves", () => {
    expect(() => solve(field, { moves: "knight", turnCost: 1 })).toThrow("no heading");
    expect(() => solve(field, { algorithm: "bfs", turnCost: 1 })).toThrow("cannot honour the cost of turns");
  });
});

describe("nearest", () => {
  test("leads as near as it can, and the status stays no-route", () => {
    expect(solve(mapOf("S..#.", "...#E"), { nearest: true })).toMatchObject({
      status: "no-route",
      steps: null,
      end: "E2",
      nearest: { cell: "C2", steps: 3 },
      path: ["A1", expect.any(String), expect.any(String), "C2"],
    });
  });

  test("changes nothing where there is a route", () => {
    expect(solve(mapOf("S.E"), { nearest: true })).toEqual(solve(mapOf("S.E")));
  });

  const names = Object.keys(FEATURES).filter((name) => !["stops", "any order"].includes(name));
  test.each(names)("agrees with a naive search, with %s", async (name) => {
    let checked = 0;
    for (let seed = 0; checked < 3; seed++) {
      const map = await randomMap(`nearest with ${name} ${seed}`, [name]);
      if (naiveSolve(map).cost !== null) continue;
      const { firsts, movesFrom } = naiveRules(map);
      const states = new Map(firsts.map((state) => [JSON.stringify(state), state]));
      for (const state of states.values())
        for (const [next] of movesFrom(state)) states.set(JSON.stringify(next), next);
      const distanceOf = (at) =>
        Math.min(...map.places[1].map((end) => Math.hypot(...end.map((part, axis) => part - at[axis]))));
      const rests = [...states.values()].filter(({ sliding }) => !sliding).map(({ at }) => at);
      const least = Math.min(...rests.map(distanceOf));
      const { nearest } = solve(await findMaze(map.book, map.options), { ...map.options, nearest: true });
      expect(rests.filter((at) => distanceOf(at) < least + 1e-9).map(map.nameOf)).toContain(nearest.cell);
      checked++;
    }
  });
});
