import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Random } from "../../src/basics/random.js";
import { findMaze, mazeJson, measure, openFile } from "../../src/index.js";
import { generate } from "../../src/jobs/generate/generate.js";
import { Run } from "../../src/jobs/routes/run.js";
import { solve } from "../../src/jobs/routes/solve.js";
import { walk } from "../../src/jobs/routes/walk.js";
import { drawnMaze } from "../../src/map/drawn-maze.js";
import { ANY_SHAPE_GENERATORS, GENERATOR_NAMES } from "../../src/maze/generators/index.js";
import { SHAPES } from "../../src/maze/grid.js";
import { createGrid } from "../../src/maze/grids/index.js";
import { closeSide, FLOOR, mazeOfBlocks } from "../../src/maze/maze.js";
import { SOLVER_NAMES } from "../../src/maze/solvers/index.js";
import { spaceOf } from "../../src/maze/space/steps.js";
import { TRAIL } from "../../src/maze/trace.js";
import { WALK_RULES } from "../../src/maze/walkers/index.js";

const RUNS = { numRuns: 25, examples: [] };
const sidesOf = (set) => [0, 1, 2, 3, 4, 5, 6, 7].filter((side) => set & (1 << side));
const neighbours = ({ grid, open }, cell) => sidesOf(open[cell]).map((side) => grid.across(cell, side));

/** Steps from a cell to each that it reaches, by a search of the test's own. */
function stepsFrom(maze, start) {
  const steps = new Map([[start, 0]]);
  for (const [cell, count] of steps)
    for (const next of neighbours(maze, cell)) if (!steps.has(next)) steps.set(next, count + 1);
  return steps;
}

/** Scattered patches, so that there are islands to bridge. */
function patchyMask(seed) {
  const random = new Random(seed);
  const patches = Array.from({ length: 16 }, () => random.below(2) === 0);
  return {
    rows: 8,
    columns: 8,
    covers: (across, down) =>
      patches[Math.floor(down * 4) * 4 + Math.floor(across * 4)] || Math.abs(across - down) < 0.2,
  };
}

function recipes(shape, canMask) {
  const size = fc.oneof(
    fc.constantFrom([1, 1], [1, 7], [2, 1], [7, 2]),
    fc.tuple(fc.integer({ min: 2, max: 9 }), fc.integer({ min: 2, max: 9 })),
  );
  return fc.tuple(size, fc.string(), fc.boolean()).map(([[rows, columns], seed, isMasked]) => ({
    shape,
    rows,
    columns,
    seed,
    mask: canMask && isMasked && rows > 2 && columns > 2 ? patchyMask(seed) : undefined,
  }));
}

/** A maze with loops and extra walls, between any two cells. It may have no route. */
function roughMaze(recipe) {
  const made = generate({ ...recipe, braid: 0.8 });
  const random = new Random(recipe.seed);
  const maze = { ...made.placed.maze, open: made.placed.maze.open.slice() };
  const floor = [...maze.kinds.keys()].filter((cell) => maze.kinds[cell] === FLOOR);
  const any = () => floor[random.below(floor.length)];
  for (let cuts = random.below(floor.length / 3); cuts > 0; cuts--) {
    const cell = any();
    for (const side of sidesOf(maze.open[cell]).slice(0, 1)) closeSide(maze.grid, maze.open, cell, side);
  }
  return drawnMaze({ ...made.placed, maze, start: any(), goals: [any(), any()] }, made);
}

function expectLegal({ placed }, { course: { cells, recording }, status }) {
  const run = new Run(recording);
  expect(cells[0]).toBe(placed.start);
  expect(cells.every((cell, step) => step === 0 || neighbours(placed.maze, cells[step - 1]).includes(cell))).toBe(true);
  expect(cells.findIndex((cell) => placed.goals.includes(cell))).toBe(status === "solved" ? cells.length - 1 : -1);
  const last = run.frameAt(run.length);
  expect(new Set([...placed.maze.kinds.keys()].filter((cell) => last.toneAt(cell) === TRAIL))).toEqual(new Set(cells));
}

test.each(["blocks", "borders"])(
  "jump points find a route as cheap as Dijkstra's, by legal moves, among %s",
  (walls) => {
    const isAsCheap = (seed, rows, columns, share) => {
      const [random, grid] = [new Random(seed), createGrid("square", rows, columns)];
      const kinds = Uint8Array.from(
        { length: grid.size },
        (_, cell) => cell > 0 && walls === "blocks" && random.fraction() < share,
      );
      const maze = mazeOfBlocks(grid, kinds);
      for (let cell = 0; walls === "borders" && cell < grid.size; cell++)
        for (const side of sidesOf(maze.open[cell]))
          if (random.fraction() < share / 3) closeSide(grid, maze.open, cell, side);
      const [start, ...goals] = random.shuffle([...kinds.keys()].filter((cell) => !kinds[cell]).concat(0)).slice(0, 3);
      const drawn = drawnMaze({ maze, origin: { row: 0, column: 0 }, start, goals }, { sheet: "", walls, notes: [] });
      const [jumped, plain] = ["jump-point", "dijkstra"].map((algorithm) =>
        solve(drawn, { algorithm, diagonal: true }),
      );
      expect([jumped.status, jumped.steps, jumped.cost?.toFixed(9)]).toEqual([
        plain.status,
        plain.steps,
        plain.cost?.toFixed(9),
      ]);
      const space = spaceOf(maze, jumped.course.placed.rules.list);
      for (const [step, cell] of jumped.course.cells?.subarray(1).entries() ?? []) {
        const legal = [];
        space.moves(jumped.course.cells[step], (next) => legal.push(next));
        expect(legal).toContain(cell);
      }
    };
    const side = fc.integer({ min: 1, max: 24 });
    fc.assert(fc.property(fc.string(), side, side, fc.constantFrom(0.03, 0.1, 0.25, 0.4), isAsCheap), {
      numRuns: 1500,
    });
  },
);

describe.each(SHAPES)("%s", (shape) => {
  test("neighbours agree on the side that they share, and on where it lies", () => {
    const grid = createGrid(shape, 9, 8);
    for (let cell = 0; cell < grid.size; cell++) {
      expect(grid.cellAt(grid.rowOf(cell), grid.columnOf(cell))).toBe(cell);
      for (const side of sidesOf(grid.innerSides(cell))) {
        const [next, back] = [grid.across(cell, side), grid.back(cell, side)];
        expect([grid.across(next, back), grid.back(next, back)]).toEqual([cell, side]);
        const farEnd = grid.corner(next, (back + 1) % grid.sideCount(next));
        expect(grid.corner(cell, side)).toEqual(farEnd.map((at) => expect.closeTo(at)));
      }
    }
  });

  test.each(GENERATOR_NAMES)("%s makes a perfect maze, the same when recorded, or refuses the shape", (algorithm) => {
    const isGeneral = ANY_SHAPE_GENERATORS.includes(algorithm);
    if (!isGeneral)
      expect(() => generate({ algorithm, shape, mask: shape === "square" ? "A" : undefined })).toThrow(
        /whole rows of square cells/,
      );
    if (!isGeneral && shape !== "square") return;
    const isPerfect = (recipe) => {
      const { maze, start } = generate({ ...recipe, algorithm }).placed;
      const floor = maze.kinds.filter((kind) => kind === FLOOR).length;
      expect(stepsFrom(maze, start).size).toBe(floor);
      expect(maze.open.reduce((sum, sides) => sum + sidesOf(sides).length, 0)).toBe(2 * (floor - 1));
      const run = new Run(generate({ ...recipe, algorithm, record: true }).recording);
      const last = run.frameAt(run.length);
      expect(maze.open.map((_, cell) => last.openAt(cell))).toEqual(maze.open);
    };
    fc.assert(fc.property(recipes(shape, isGeneral), isPerfect), RUNS);
  });

  test.each(WALK_RULES)("%s takes legal steps, and arrives whenever there is a route", (rule) => {
    if (rule === "pledge" && shape !== "square")
      return expect(() => walk(generate({ shape }), { rule })).toThrow(/quarter turns/);
    fc.assert(
      fc.property(recipes(shape, true), (recipe) => {
        const drawn = roughMaze(recipe);
        const hasRoute = drawn.placed.goals.some((goal) => stepsFrom(drawn.placed.maze, drawn.placed.start).has(goal));
        const [trip, stopped] = ["escape", "stop"].map((onLoop) => walk(drawn, { rule, onLoop, record: true }));
        expect(trip.status).toBe(hasRoute ? "solved" : "no-route");
        expect(stopped.status).toBe(hasRoute && trip.loopAt !== null ? "loop" : trip.status);
        for (const each of [trip, stopped]) expectLegal(drawn, each);
      }),
    );
  });

  test.each(SOLVER_NAMES.filter((name) => name !== "jump-point"))(
    "%s finds a shortest route to the nearest end, or none",
    (algorithm) => {
      fc.assert(
        fc.property(recipes(shape, true), (recipe) => {
          const drawn = roughMaze(recipe);
          const steps = stepsFrom(drawn.placed.maze, drawn.placed.start);
          const trip = solve(drawn, { algorithm, record: true });
          expect(trip.steps ?? Infinity).toBe(
            Math.min(...drawn.placed.goals.map((goal) => steps.get(goal) ?? Infinity)),
          );
          if (trip.status === "solved") expectLegal(drawn, trip);
        }),
      );
    },
  );

  test("a .maze.json gives the same maze back", () =>
    fc.assert(
      fc.asyncProperty(recipes(shape, true), async (recipe) => {
        const drawn = roughMaze(recipe);
        const back = await findMaze(await openFile(new TextEncoder().encode(mazeJson(drawn))));
        expect([back.start, back.ends, back.placed.maze.open, back.placed.maze.kinds]).toEqual([
          drawn.start,
          drawn.ends,
          drawn.placed.maze.open,
          drawn.placed.maze.kinds,
        ]);
      }),
      RUNS,
    ));

  test("the farthest ends are at least as far apart as opposite ones", () => {
    const lengthWith = (ends, seed) => measure(generate({ shape, seed, ends })).routeLength;
    for (const seed of "abcde")
      expect(lengthWith("farthest", seed)).toBeGreaterThanOrEqual(lengthWith("opposite", seed));
  });
});
