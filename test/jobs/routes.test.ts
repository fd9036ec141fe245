import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  createWorkbook,
  drawMaze,
  findMaze,
  generate,
  openWorkbook,
  paintTrail,
  restyle,
  solve,
  walk,
} from "../../src/index.js";
import { distancesOf } from "../../src/jobs/routes/solve.js";
import { addressAt } from "../../src/map/drawn-maze.js";
import { drawnBook } from "../support/drawing.js";

const read = async (drawing, options = {}) =>
  findMaze(await drawnBook(drawing, { at: "A1", key: { "~": { format: { fill: 0x00b0f0 } } } }), options);
const side = fc.integer({ min: 1, max: 9 });
const recipes = fc.record({
  rows: side,
  columns: side,
  seed: fc.string(),
  style: fc.constantFrom("blocks", "borders"),
  braid: fc.constantFrom(0, 0.5, 1),
});

describe("the hand rules", () => {
  const ISLAND = `
    #######
    #     #
    # S#  #
    #     #
    #####E#`;

  test("the right hand steps east to a wall, then follows it", async () => {
    const trip = walk(await read(["#####", "#   #", "# # #", "#S  #", "#E###"]));
    expect(trip.path.join(" ")).toBe("B4 C4 D4 D3 D2 C2 B2 B3 B4 B5");
  });

  test("the left hand is its mirror image", async () => {
    const trip = walk(await read(["#####", "#   #", "# # #", "#  S#", "###E#"]), { rule: "left-hand" });
    expect(trip.path.join(" ")).toBe("D4 C4 B4 B3 B2 C2 D2 D3 D4 D5");
  });

  test("circling an island is found after one circuit, and escaped by default", async () => {
    const drawn = await read(ISLAND);
    expect(walk(drawn, { onLoop: "stop" })).toMatchObject({ status: "loop", loopAt: 8, steps: 8 });
    expect(walk(drawn)).toMatchObject({ status: "solved", loopAt: 8, end: "F5" });
  });
});

describe("route questions", () => {
  const POND = ["#######", "#S~~~E#", "# ### #", "#     #", "#######"];

  test("a price sends the route round", async () => {
    const drawn = await read(POND);
    expect(solve(drawn)).toMatchObject({ steps: 4, cost: 4 });
    expect(solve(drawn, { cost: { blue: 2 } })).toMatchObject({ steps: 4, cost: 7 });
    expect(solve(drawn, { cost: { "#00B0F0": 3 } })).toMatchObject({ steps: 8, cost: 8 });
    expect(() => solve(drawn, { cost: { pink: 3 } })).toThrow('looks like "pink"');
    expect(() => solve(drawn, { cost: { blue: 3 }, algorithm: "bfs" })).toThrow("cannot honour prices");
  });

  test("a diagonal costs √2 and cuts no corner", async () => {
    expect(solve(await read(["#####", "#S  #", "#  E#", "#####"]), { diagonal: true }).cost).toBeCloseTo(
      1 + Math.SQRT2,
    );
    expect(solve(await read(POND, { start: "B3", end: "C4" }), { diagonal: true }).cost).toBe(2);
  });

  test("the best order of stops is the cheapest of all orders", () => {
    const orders = (items) =>
      items.length < 2
        ? [items]
        : items.flatMap((item, at) => orders(items.toSpliced(at, 1)).map((rest) => [item, ...rest]));
    fc.assert(
      fc.property(fc.string(), fc.uniqueArray(fc.nat(35), { maxLength: 4 }), (seed, cells) => {
        const drawn = generate({ rows: 6, columns: 6, seed, braid: 0.7 });
        const via = cells.map((cell) => addressAt(drawn.placed, cell));
        const best = solve(drawn, { via, anyOrder: true });
        expect(best.steps).toBe(Math.min(...orders(via).map((order) => solve(drawn, { via: order }).steps)));
        expect(best.path).toEqual(expect.arrayContaining(via));
      }),
    );
  });

  test("with no route, it names the fewest walls to take out", async () => {
    const trip = solve(await read(["#########", "#S ## #E#", "#  #  # #", "#########"]));
    expect(trip).toMatchObject({ status: "no-route", path: null, steps: null, cost: null });
    expect(trip.blocked).toEqual({ target: "H2", reachable: 4, wallsToRemove: ["D3", expect.stringMatching(/G[23]/)] });
  });

  test("distances count from the start", async () => {
    const distances = distancesOf(await read(POND), {});
    expect([...distances.subarray(21, 28)]).toEqual([Infinity, 2, 3, 4, 5, 6, Infinity]);
  });
});

describe("a maze that we wrote", () => {
  test("reads back the same with no options, also with a trail on it", () =>
    fc.assert(
      fc.asyncProperty(recipes, async (recipe) => {
        const made = generate(recipe);
        let book = await openWorkbook(await createWorkbook(drawMaze(made)));
        for (const color of ["gold", 0]) {
          const drawn = await findMaze(book);
          expect(drawn).toMatchObject({
            range: made.range,
            start: made.start,
            ends: made.ends,
            walls: made.walls,
            warnings: [],
          });
          expect(drawn.placed.maze.open).toEqual(made.placed.maze.open);
          book = await openWorkbook(await book.save(paintTrail(drawn, walk(drawn), color)));
        }
        expect((await findMaze(book)).placed.maze.open).toEqual(made.placed.maze.open);
      }),
    ));

  test.each(["blocks", "borders"])(
    "in the shape of letters with holes reads back in %s, with no doubts",
    async (style) => {
      const made = generate({ mask: "O O", style, seed: "a" });
      const drawn = await findMaze(await openWorkbook(await createWorkbook(drawMaze(made))));
      expect([drawn.warnings, solve(drawn).path]).toEqual([[], solve(made).path]);
    },
  );

  test("is the same after going to blocks and back", () => {
    fc.assert(
      fc.property(recipes, (recipe) => {
        const made = generate({ ...recipe, style: "borders", braid: 0 });
        const back = restyle(restyle(made, "blocks"), "borders");
        expect(back).toMatchObject({ start: made.start, ends: made.ends, warnings: [] });
        expect(back.placed.maze.open).toEqual(made.placed.maze.open);
      }),
    );
  });

  test("with wide corridors says that borders cannot stand for them", async () => {
    const wide = restyle(await read(["######", "#S   #", "#   E#", "######"]), "borders");
    expect(wide.warnings).toEqual([expect.stringContaining("one cell wide")]);
    expect(solve(wide).steps).toBe(4);
  });
});
