import { createHash } from "node:crypto";
import { describe, expect, test } from "vitest";
import { GRADES } from "../../src/basics/grades.js";
import { openMask } from "../../src/formats/open-mask.js";
import { findMaze, generate, generateBoards, mazeJson, measure, openFile, walk } from "../../src/index.js";
import { ANY_SHAPE_GENERATORS, GENERATOR_NAMES } from "../../src/maze/generators/index.js";
import { drawingEdit, drawnBook, workbookBytes } from "../support/drawing.js";

const open = (text) => openFile(new TextEncoder().encode(text));

// The shares were measured with Daedalus at 100 x 100.
test.each([
  ["backtracker", 10.0],
  ["hunt-and-kill", 10.2],
  ["binary-tree", 25.0],
  ["sidewinder", 27.7],
  ["wilson", 29.4],
  ["aldous-broder", 29.4],
  ["kruskal", 30.5],
])("%s leaves about %d percent dead ends", (algorithm, share) => {
  const deadEnds = [..."abcd"].map((seed) => measure(generate({ rows: 100, algorithm, seed })).deadEnds);
  expect(Math.abs(deadEnds.reduce((a, b) => a + b) / 400 - share)).toBeLessThan(0.7);
});

test.each([
  ["wilson", true],
  ["aldous-broder", true],
  ["kruskal", false],
])("%s is uniform over the 192 mazes of 3 x 3: %s", (algorithm, isUniform) => {
  const EACH = 150;
  const counts = new Map();
  for (let seed = 0; seed < 192 * EACH; seed++) {
    const key = generate({ rows: 3, algorithm, seed: String(seed) }).placed.maze.open.join();
    counts.set(key, (counts.get(key) ?? 0) + 1);
  }
  expect(counts.size).toBe(192);
  // With 191 degrees of freedom, chance passes 257 once in a thousand times.
  expect([...counts.values()].reduce((sum, count) => sum + (count - EACH) ** 2 / EACH, 0) < 257).toBe(isUniform);
});

test("braid opens that share of the dead ends", () => {
  const [perfect, half, full] = [0, 0.5, 1].map((braid) => measure(generate({ rows: 30, seed: "a", braid })));
  expect([perfect.loops, full.deadEnds]).toEqual([0, 0]);
  expect(Math.abs(half.deadEnds - perfect.deadEnds / 2)).toBeLessThanOrEqual(1);
});

test.each(GRADES)("a maze asked to be %s measures so, in any shape and style", (difficulty) => {
  for (const options of [
    {},
    { style: "blocks" },
    { shape: "hex" },
    { shape: "circle" },
    { shape: "triangle" },
    { algorithm: "prim" },
  ]) {
    expect(measure(generate({ ...options, difficulty, seed: "a" })).difficulty.grade).toBe(difficulty);
  }
});

test("a size that cannot be that hard says so", () => {
  expect(generate({ rows: 4, difficulty: "expert" }).warnings).toEqual([expect.stringContaining("This one is easy")]);
});

test("measures count what is drawn", async () => {
  const drawn = await findMaze(
    await drawnBook(["#########", "#     # #", "# S#  ###", "#     #", "#####E#"].map((row) => row.padEnd(9, "#"))),
  );
  expect(measure(drawn)).toMatchObject({
    cells: 16,
    deadEnds: 1,
    loops: 1,
    unreachableParts: 1,
    routeLength: 5,
    rightHandGetsOut: false,
    leftHandGetsOut: true,
  });
});

test("Pledge's rule lets go of an island, but can circle when the end is on one", async () => {
  const read = async (rows) => findMaze(await drawnBook(rows));
  expect(walk(await read(["#######", "#     #", "# S#  #", "#     #", "#####E#"]), { rule: "pledge" })).toMatchObject({
    status: "solved",
    loopAt: null,
  });
  const middle = await read(["#######", "#S    #", "#     #", "#  E# #", "#     #", "#######"]);
  expect(walk(middle, { rule: "pledge", onLoop: "stop" }).status).toBe("loop");
});

describe("masks", () => {
  test("a drawn sheet is followed cell for cell, with a bridge between its islands", async () => {
    const mask = await openMask(await workbookBytes(drawingEdit(["##  ##", "##  ##"])));
    const { cells } = JSON.parse(mazeJson(generate({ mask, seed: "a" })));
    expect(cells.map((row) => row.replace(/[^.]/g, "#"))).toEqual(["######", "##..##"]);
  });

  test("a letter that the font lacks is named", () => {
    expect(() => generate({ mask: "Zoë" })).not.toThrow();
    expect(() => generate({ mask: "猫" })).toThrow('cannot have "猫"');
  });
});

describe("what users keep", () => {
  const VERSION_1 =
    '{"format":"mazesheet-maze","version":1,"shape":"hex","walls":"borders","origin":"A1","start":"A1","ends":["B2"],"cells":["6g","yg"]}';

  test("a version 1 .maze.json opens", async () => {
    expect(walk(await findMaze(await open(VERSION_1)), { rule: "tremaux" })).toMatchObject({
      status: "solved",
      end: "B2",
    });
  });

  test.each([
    ['"version":1', '"version":4', /version 4.*Update/],
    ['"yg"', '"y0"', /does not fit/],
    ['"yg"', '"y"', /row 2/],
    ['"hex"', '"star"', /shape must be/],
    ["}", "", /damaged/],
  ])("with %s changed to %s it is refused", async (from, to, message) => {
    await expect(open(VERSION_1.replace(from, to))).rejects.toThrow(message);
  });

  // A seed is a promise. Never update this snapshot: mend the code.
  test("a seed gives the maze that it always gave", () => {
    const digest = (make) =>
      createHash("sha256").update(["a", "2026", "月曜日"].map(make).join()).digest("hex").slice(0, 12);
    const recipes = [
      ...GENERATOR_NAMES.map((algorithm) => ({ algorithm, rows: 12, columns: 17 })),
      ...["hex", "triangle", "circle"].flatMap((shape) =>
        ANY_SHAPE_GENERATORS.map((algorithm) => ({ algorithm, shape })),
      ),
      { braid: 0.5 },
      { mask: "ANNA" },
      { mask: "Zoe 7", shape: "hex" },
      { ends: "farthest" },
      { style: "blocks" },
      ...GRADES.map((difficulty) => ({ difficulty })),
    ];
    expect([
      ...recipes.map(
        (recipe) => `${Object.values(recipe).join(" ")}: ${digest((seed) => mazeJson(generate({ ...recipe, seed })))}`,
      ),
      ...["classic", ...GRADES].map(
        (difficulty) =>
          `X ${difficulty}: ${digest((seed) => generateBoards({ size: 12, count: 2, difficulty, seed }).boards.map(({ board }) => board.white))}`,
      ),
    ]).toMatchSnapshot();
  });
});
