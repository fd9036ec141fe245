import fc from "fast-check";
import { expect, test } from "vitest";
import { mazeJson } from "../../src/formats/maze-json.js";
import { findMaze, generate, mazeSvg, openFile, solve, walk } from "../../src/index.js";
import { fittedGrid } from "../../src/jobs/generate/fit/fit.js";
import { ANY_SHAPE_GENERATORS } from "../../src/maze/generators/index.js";
import { lengthOf } from "../../src/maze/paths.js";
import { sampleOf } from "../support/samples.js";

/** A round shape with lobes, and a hole in the middle if `hole` is not 0. */
const blobs = fc
  .tuple(fc.integer({ min: 2, max: 6 }), fc.nat(20), fc.constantFrom(0, 0.12))
  .map(([lobes, depth, hole]) => ({
    rows: 10,
    columns: 10,
    isScalable: true,
    covers(x, y) {
      const reach = Math.hypot(x - 0.5, y - 0.5);
      return reach >= hole && reach < 0.4 + (depth / 200) * Math.cos(lobes * Math.atan2(y - 0.5, x - 0.5));
    },
  }));

const areaOf = (points) =>
  points.reduce(
    (sum, [x, y], at) => sum + x * points[(at + 1) % points.length][1] - y * points[(at + 1) % points.length][0],
    0,
  ) / 2;

test("fitted cells are of about one size, share their doors, and fill the outline", () => {
  const property = fc.property(blobs, fc.integer({ min: 9, max: 30 }), (mask, rows) => {
    const grid = fittedGrid(mask, rows);
    const areas = grid.cells.map(({ sides }) => areaOf(sides.flatMap(({ line }) => line)));
    expect(Math.min(...areas)).toBeGreaterThan(0.4);
    expect(Math.max(...areas)).toBeLessThan(2);
    const whole = grid.outlines.reduce((sum, loop) => sum + areaOf(loop), 0);
    expect(areas.reduce((sum, area) => sum + area)).toBeCloseTo(whole, 0);
    for (const [cell, { centre, sides }] of grid.cells.entries()) {
      expect(mask.covers(centre[0] / grid.width, centre[1] / grid.height)).toBe(true);
      for (const [side, { to }] of sides.entries()) {
        if (to === undefined) continue;
        expect(grid.lineOf(to, grid.back(cell, side))).toEqual(grid.lineOf(cell, side).toReversed());
        expect(lengthOf(grid.lineOf(cell, side))).toBeGreaterThan(0.45);
      }
    }
  });
  fc.assert(property, { numRuns: sampleOf(20) });
});

test.each(ANY_SHAPE_GENERATORS)("%s carves a perfect fitted maze, which a walker gets through", (algorithm) => {
  const maze = generate({ shape: "fitted", age: 6, algorithm, seed: "a" });
  const { grid, open } = maze.placed.maze;
  const doors = Array.from(open, (sides) => sides.toString(2).replaceAll("0", "").length);
  expect(doors.reduce((sum, count) => sum + count)).toBe(2 * (grid.size - 1));
  expect(walk(maze).steps).toBeGreaterThanOrEqual(solve(maze).steps);
});

test("a word in fitted cells is one maze", () => {
  const maze = generate({ shape: "fitted", mask: "Hi", seed: "a" });
  expect(solve(maze).status).toBe("solved");
});

const reopened = async (text) => findMaze(await openFile(new TextEncoder().encode(text)));

test("a fitted maze looks the same after a clone, and after a .maze.json", async () => {
  const maze = generate({ shape: "fitted", age: 8, seed: "a" });
  expect(mazeSvg(JSON.parse(JSON.stringify(maze)))).toBe(mazeSvg(maze));
  expect(mazeSvg(await reopened(mazeJson(maze)))).toBe(mazeSvg(maze));
});

test.each([
  [
    "a door to no cell",
    ({ rows }) =>
      Object.assign(
        rows[0][0].sides.find(({ to }) => to !== undefined),
        { to: 9999 },
      ),
  ],
  ["a cell with no sides", ({ rows }) => Object.assign(rows[0][0], { sides: [] })],
  ["markup for a path", ({ art }) => Object.assign(art.parts[0], { path: '"/><script/>' })],
])("a .maze.json with %s is refused", async (_, damage) => {
  const stored = JSON.parse(mazeJson(generate({ shape: "fitted", age: 4, seed: "a" })));
  damage(stored.fitting);
  await expect(reopened(JSON.stringify(stored))).rejects.toMatchObject({ name: "MazesheetError" });
});
