import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { cellAt, cellsOf, fromArray, generate, solve, stepsOf, toArray, walk } from "../../src/index.js";
import { GENERATOR_NAMES } from "../../src/maze/generators/index.js";
import { SHAPES } from "../../src/maze/grid.js";
import { SOLVER_NAMES } from "../../src/maze/solvers/index.js";

const LEVEL = [
  [0, 0, 0],
  [1, 1, 0],
  [0, 0, 0],
];
const ENDS = { start: [0, 0], end: [2, 0] };

describe("arrays", () => {
  test.each([
    ["numbers", LEVEL, {}],
    ["typed rows", LEVEL.map((row) => Uint8Array.from(row)), {}],
    ["truth values", LEVEL.map((row) => row.map(Boolean)), {}],
    ["0 for wall", LEVEL.map((row) => row.map((entry) => 1 - entry)), { wall: 0 }],
    ["256 for wall", LEVEL.map((row) => row.map((entry) => 256 * entry)), {}],
    ["texts", ["...", "##.", "..."], { wall: "#" }],
    ["emoji", ["🟩🟩🟩", "🧱🧱🟩", "🟩🟩🟩"], { wall: "🧱" }],
    ["objects", LEVEL.map((row) => row.map((solid) => ({ solid }))), { wall: (tile) => tile.solid }],
    ["a test of the position", ["...", "...", "..."], { wall: (_, row, column) => row === 1 && column < 2 }],
  ])("of %s give the same maze", (_, rows, options) => {
    const maze = fromArray(rows, { ...ENDS, ...options });
    expect([maze.range, maze.start, maze.ends, toArray(maze)]).toEqual(["A1:C3", "A1", ["A3"], LEVEL]);
    expect(solve(maze).cells.join(" ")).toBe("0,0 0,1 0,2 1,2 2,2 2,1 2,0");
  });

  test("are not kept, so changing one later changes no maze", () => {
    const rows = structuredClone(LEVEL);
    const maze = fromArray(rows, ENDS);
    rows[1][0] = 0;
    expect(solve(maze).steps).toBe(6);
  });

  test("give their entries to the map rules, and to the ends as labels", () => {
    const maze = fromArray(["S.D.E", ".####", "k~~~."], { wall: "#", start: "S", end: "E" });
    expect(solve(maze, { door: { D: "k" } })).toMatchObject({ steps: 8, keys: ["A3"] });
    expect(solve(maze, { end: [2, 4], cost: { "~": 5 } }).cost).toBe(18);
    expect(
      solve(
        fromArray(
          [
            [1, 9, 1],
            [1, 1, 1],
          ],
          { wall: 0 },
        ),
        { start: [0, 0], end: [0, 2], cost: "value" },
      ).cost,
    ).toBe(4);
  });

  test("of a maze of borders are blocks, with the same route", () => {
    const rooms = generate({ size: "4x6", seed: 1 });
    const blocks = fromArray(toArray(rooms), { start: [1, 1], end: [7, 11] });
    expect([blocks.grid.rows, blocks.grid.columns, solve(blocks).steps]).toEqual([9, 13, 2 * solve(rooms).steps]);
  });

  test("that are no maze are refused with the cause", () => {
    expect(() => fromArray([[0, 0], [0]])).toThrow("Row 1 has 1 entries, and row 0 has 2");
    expect(() => fromArray(["#.", ".."])).toThrow('{ wall: "#" }');
    expect(() => fromArray(LEVEL, { start: [1, 0] })).toThrow(
      "The start, [1, 0], is a wall. Choose a floor cell, such as [0, 0].",
    );
    expect(() => fromArray(LEVEL, { end: [3, 0] })).toThrow("outside the maze");
  });
});

describe("new ends", () => {
  const maze = generate({ size: 6, seed: "ends" });

  test.each([solve, walk])("go by position or address, and leave the maze as it was", (travel) => {
    const trip = travel(maze, { start: [2, 3], end: [0, 5] });
    expect(trip).toMatchObject({ start: "E4", end: "G2" });
    expect([trip.cells[0], trip.cells.at(-1)]).toEqual([
      [2, 3],
      [0, 5],
    ]);
    expect(travel(maze, { start: "E4", end: "g2" })).toEqual(trip);
    expect(travel(maze).start).toBe("B2");
  });

  test("may be several, and stops may be positions", () => {
    const ends = [
      [5, 0],
      [0, 5],
    ];
    expect(solve(maze, { end: ends }).steps).toBe(Math.min(...ends.map((end) => solve(maze, { end }).steps)));
    expect(solve(maze, { via: [[5, 0], "G2"] }).via).toEqual(["B7", "G2"]);
  });

  test("count the same routes as an array of the same walls does", () => {
    const loops = generate({ size: 5, seed: "loops", braid: 1, style: "blocks" });
    const options = {
      start: [1, 1],
      end: [9, 9],
      via: [
        [1, 9],
        [9, 1],
      ],
      count: true,
      diagonal: true,
    };
    expect(solve(loops, options).routes).toBe(solve(fromArray(toArray(loops)), options).routes);
  });
});

describe.each(SHAPES)("the cells of a %s maze", (shape) => {
  const maze = generate({ shape, size: 6, seed: "cells", braid: 0.5 });
  const cells = [...cellsOf(maze)];

  test("have neighbours that a search of one's own can follow", () => {
    const trip = solve(maze);
    const steps = new Map([[String(trip.cells[0]), 0]]);
    for (const [key, count] of steps)
      for (const next of cellAt(maze, key.split(",").map(Number)).neighbours)
        if (!steps.has(String(next))) steps.set(String(next), count + 1);
    expect([steps.size, steps.get(String(trip.cells.at(-1)))]).toEqual([cells.length, trip.steps]);
    expect(cellAt(maze, trip.end).position).toEqual(trip.cells.at(-1));
    expect(cellAt(maze, [99, 0])).toBeNull();
  });

  test("have clockwise outlines that tile the drawing", () => {
    const areaOf = (points) =>
      points.reduce((sum, [x, y], at) => sum + points.at(at - 1)[0] * y - x * points.at(at - 1)[1], 0) / 2;
    const whole = { square: 36, hex: 18 * Math.sqrt(3), triangle: 36 * 0.75 ** 2 * Math.sqrt(3), circle: 36 * Math.PI };
    expect(cells.every(({ outline }) => areaOf(outline) > 0.4)).toBe(true);
    expect(cells.reduce((sum, { outline }) => sum + areaOf(outline), 0)).toBeCloseTo(whole[shape], 0);
    for (const { position, sides } of cells)
      for (const { to, line, open } of sides.filter((side) => side.to)) {
        const back = cellAt(maze, to).sides.find((side) => String(side.to) === String(position));
        expect([back.open, back.line.toReversed()]).toEqual([
          open,
          line.map((point) => point.map((at) => expect.closeTo(at))),
        ]);
      }
  });
});

describe("steps", () => {
  test.each(GENERATOR_NAMES)("of %s build the very maze, in blocks", (algorithm) => {
    const maze = generate({ size: "5x7", algorithm, style: "blocks", braid: 0.4 });
    const isHall = (row, column) =>
      algorithm === "division" && row % 10 > 0 && column % 14 > 0 && (row | column) % 2 === 1;
    const rows = toArray(maze).map((line, row) => line.map((_, column) => Number(!isHall(row, column))));
    for (const { type, cell, to } of stepsOf(maze)) {
      if (type === "carve") rows[cell[0]][cell[1]] = 0;
      if (to) rows[to[0]][to[1]] = Number(type === "build");
    }
    const withoutPosts = (lines) => lines.map((line, row) => line.filter((_, column) => (row | column) % 2 === 1));
    expect(withoutPosts(rows)).toEqual(withoutPosts(toArray(maze)));
  });

  test.each(SOLVER_NAMES.filter((name) => name !== "jump-point"))(
    "of %s count what it explored, and end with its route",
    (algorithm) => {
      const isTrue = (shape, seed) => {
        const trip = solve(generate({ shape, size: 6, braid: 0.7, seed }), { algorithm });
        const steps = [...stepsOf(trip)];
        const cellsThat = (wanted) => steps.flatMap(({ type, cell }) => (type === wanted ? [cell] : []));
        expect(structuredClone(steps)).toEqual(steps);
        expect([new Set(cellsThat("explore").map(String)).size, cellsThat("route")]).toEqual([
          trip.explored,
          trip.cells,
        ]);
        const queued = new Set([String(trip.cells[0])]);
        for (const { type, cell } of algorithm === "dead-end-fill" ? [] : steps) {
          if (type === "queue") queued.add(String(cell));
          if (type === "explore") expect(queued.delete(String(cell))).toBe(true);
        }
      };
      fc.assert(fc.property(fc.constantFrom(...SHAPES), fc.string(), isTrue), { numRuns: 30 });
    },
  );

  test("show that A* looks at fewer cells than a wave does", () => {
    const hall = fromArray(Array(21).fill(Array(21).fill(0)), { start: [10, 10], end: [10, 20] });
    expect(solve(hall, { algorithm: "astar" }).explored).toBe(11);
    expect(solve(hall, { algorithm: "bfs" }).explored).toBeGreaterThan(180);
  });

  test("of a walker are its moves and turns", () => {
    const trip = walk(fromArray(LEVEL, ENDS));
    const moves = [...stepsOf(trip)].filter(({ type }) => type === "move");
    expect(moves.map(({ cell }) => cell)).toEqual(trip.cells);
    const sides = trip.cells
      .slice(1)
      .map(([row, column], at) =>
        ["-1,0", "0,1", "1,0", "0,-1"].indexOf(`${row - trip.cells[at][0]},${column - trip.cells[at][1]}`),
      );
    expect(moves.slice(1).map(({ side }) => side)).toEqual(sides);
  });
});
