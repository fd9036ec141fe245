import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
// The built modules, since the book finds its fonts beside them.
import * as library from "../../dist/lib/index.js";
import { makeBook, makeWorksheets } from "../../dist/lib/print/index.js";
import { SHAPES } from "../../src/maze/grid.js";

const {
  findMaze,
  fromArray,
  generate,
  generateBoards,
  MazesheetError,
  mazeJson,
  mazeSvg,
  openWorkbook,
  solve,
  solveBoard,
  walk,
} = library;
const book = await openWorkbook(readFileSync("examples/island.xlsx"));

describe.each([
  ["a spread", (own) => ({ ...own })],
  ["a clone", structuredClone],
  ["JSON", (own) => JSON.parse(JSON.stringify(own))],
])("%s", (_, copy) => {
  test.each(SHAPES)("of a %s maze, or of its trip, serves as the original does", (shape) => {
    const maze = generate({ shape, size: 9, seed: "copy", braid: 0.5, mask: shape === "hex" ? "O" : undefined });
    for (const travel of [solve, walk]) {
      const trip = travel(maze);
      expect(travel(copy(maze))).toEqual(trip);
      expect(mazeSvg(copy(maze), { trip: copy(trip) })).toBe(mazeSvg(maze, { trip }));
      expect(mazeJson(copy(maze), copy(trip))).toBe(mazeJson(maze, trip));
    }
    expect(library.measure(copy(maze))).toEqual(library.measure(maze));
  });

  test("of a trip paints the same workbook", async () => {
    const maze = await findMaze(book);
    const trip = solve(copy(maze));
    expect(await book.save(library.paintTrail(maze, copy(trip)))).toEqual(
      await book.save(library.paintTrail(maze, solve(maze))),
    );
  });

  test("of a trip with stops, or with no route, draws the same", () => {
    const maze = fromArray(["...#.", "...#."], { wall: "#", start: [0, 0] });
    for (const trip of [
      solve(maze, {
        end: [0, 2],
        via: [
          [1, 0],
          [1, 2],
        ],
      }),
      solve(maze, { end: [0, 4] }),
    ])
      expect(mazeSvg(maze, { trip: copy(trip) })).toBe(mazeSvg(maze, { trip }));
  });

  test("of a board, or of its answer, serves too", () => {
    const [board] = generateBoards({ size: 6, seed: "copy" }).boards;
    const answer = solveBoard(board);
    expect(solveBoard(copy(board))).toEqual(answer);
    expect(library.boardSvg(copy(board), copy(answer))).toBe(library.boardSvg(board, answer));
  });

  test("with other ends written in has those ends", () => {
    const maze = generate({ size: 5, seed: "copy" });
    expect(solve({ ...copy(maze), start: "D4", ends: ["B6"] })).toEqual(solve(maze, { start: "D4", end: "B6" }));
  });
});

describe("options", () => {
  test("are those of the commands", () => {
    expect(generate({ size: "3x4", seed: 1 })).toEqual(generate({ rows: 3, columns: 4, seed: "1" }));
    expect(generate({ size: 3, start: [1, 1], seed: null }).start).toBe("C3");
  });

  test("that found a maze may be given again to solve it", async () => {
    // This start is just outside a gap, which only the reading can make sense of.
    const options = { start: "A2", end: "E4" };
    const maze = await findMaze(await library.openFile(Buffer.from(" #####\n     #\n ### #\n #   #\n #####")), options);
    expect(maze.start).toBe("B2");
    expect(solve(maze, options)).toEqual(solve(maze));
  });

  test("that nothing takes get a warning", () => {
    const maze = generate({ width: 5 });
    expect(maze.warnings).toEqual(['There is no option "width", so it was left out.']);
    expect(solve(maze, { diagonals: true }).warnings).toEqual([expect.stringContaining('"diagonals"')]);
  });

  test("of the wrong type are refused by name", () => {
    expect(() => solve(generate(), { via: "C3" })).toThrow("via must be a list");
    expect(() => solve(findMaze(book))).toThrow("a promise. Await it first");
  });
});

describe("any bad argument is a MazesheetError", async () => {
  const maze = await findMaze(book);
  const boards = generateBoards({ size: 4, seed: "a" });
  const [board, trip, bytes] = [boards.boards[0], solve(maze), readFileSync("examples/island.xlsx")];
  const [stars] = generateBoards({ kind: "stars", size: 5, seed: "a" }).boards;
  const carving = {
    size: "3x3",
    rows: 3,
    columns: 3,
    shape: "square",
    mask: undefined,
    style: "blocks",
    algorithm: "prim",
    seed: "a",
    braid: 0,
    ends: "opposite",
    start: undefined,
    end: undefined,
    difficulty: undefined,
  };
  const rules = { cost: [], arrows: false, portal: [], door: [], ice: [], stairs: [], byLabel: false };
  const moves = {
    ...rules,
    algorithm: "astar",
    diagonal: true,
    diagonalCost: 1,
    cutCorners: false,
    moves: "steps",
    scale: 1,
  };
  const ends = { start: maze.start, end: maze.ends };
  const finding = {
    ...rules,
    ...ends,
    sheet: maze.sheet,
    range: maze.range,
    floors: [],
    wall: [],
    boundary: "area",
  };
  const edits = library.drawMaze(generate({ size: 2 }));
  const CALLS = {
    answer: [book, { ...finding, via: [], distances: true, table: false, color: 33 }],
    boardSvg: [board, solveBoard(board)],
    carveInto: [book, { ...carving, range: "BA1:BG7", sheet: maze.sheet, force: true }],
    cellAt: [maze, [1, 1]],
    cellsOf: [maze],
    checkBoard: [stars],
    hintFor: [stars],
    clearTrail: [book, { sheet: maze.sheet }],
    createWorkbook: [edits],
    drawBoards: [boards],
    drawMaze: [maze],
    fillPairs: [book, maze, "A1:B2", moves],
    findBoard: [book, { sheet: maze.sheet, range: "B2:D4" }],
    findMaze: [book, finding],
    findMazes: [book, finding],
    fromArray: [[[0, 1]], { start: [0, 0], end: [0, 0], wall: 1 }],
    generate: [{ ...carving, weave: false, age: 6 }],
    checkReach: [maze, { ...moves, reach: [] }],
    distanceField: [maze, { ...moves, to: [0, 0] }],
    exportLevels: [maze, { code: {}, all: false }],
    levelFiles: [await library.exportLevels(maze), "a.h", { name: "cave" }],
    routeFrom: [library.distanceField(maze), [1, 1]],
    routeInArray: [maze, trip],
    generateBoards: [{ size: 4, count: 1, seed: "a", difficulty: "easy" }],
    liveSheet: [maze, { rule: "left-hand", book }],
    markBoard: [board, solveBoard(board)],
    mazeJson: [maze, trip],
    mazeSvg: [maze, { trip, color: 33 }],
    mazeTiled: [maze, trip],
    measure: [maze],
    openFile: [bytes, { decodePicture: undefined }],
    openWorkbook: [bytes],
    paintTrail: [maze, trip, "gold"],
    restyle: [maze, "borders"],
    solve: [maze, { ...moves, ...ends, via: [], anyOrder: false, count: false }],
    solveBoard: [board],
    solvePairs: [maze, [["C3", "C3"]], moves],
    solvePicture: [book, { start: [1, 1], end: [9, 9] }],
    stepsOf: [trip],
    toArray: [maze],
    walk: [maze, { ...ends, rule: "pledge", onLoop: "stop" }],
    makeBook: [
      {
        title: "A",
        trim: "A5",
        seed: "a",
        answersPerPage: 4,
        font: undefined,
        sections: [{ kind: "mazes", count: 1 }],
      },
    ],
    makeWorksheets: [{ age: 6, puzzles: { kind: "x", count: 1, size: 4, difficulty: "easy", title: "A" } }],
    save: [edits],
  };
  const functions = { ...library, makeBook, makeWorksheets, save: book.save };
  const JUNK = [
    undefined,
    null,
    true,
    -1,
    0,
    2.5,
    Number.NaN,
    "",
    "?",
    [],
    [[]],
    [null],
    [1, 2],
    ["?"],
    {},
    { a: null },
    () => 1,
    1n,
    Symbol("s"),
    new Map(),
    Object.create(null),
  ];

  /** The value with junk in its place, and in place of each field down to a depth. */
  function* spoilt(value, depth) {
    yield* JUNK;
    if (depth === 0 || typeof value !== "object" || value === null || ArrayBuffer.isView(value) || value === book)
      return;
    for (const key of Object.keys(value).slice(0, Array.isArray(value) ? 1 : 99))
      for (const part of spoilt(value[key], depth - 1))
        yield Object.assign(Array.isArray(value) ? [...value] : { ...value }, { [key]: part });
  }

  test("for every export", () => {
    expect(Object.keys(functions).filter((name) => !(name in CALLS))).toEqual(["MazesheetError"]);
  });

  test.each(Object.entries(CALLS))("for %s", async (name, args) => {
    const raw = new Set();
    for (const [at, arg] of args.entries())
      for (const junk of spoilt(arg, args.includes(edits) ? 1 : 2)) {
        try {
          await functions[name](...args.with(at, junk));
        } catch (error) {
          if (!(error instanceof MazesheetError)) raw.add(`argument ${at + 1}: ${error.stack.split("\n", 2).join("")}`);
        }
      }
    expect([...raw]).toEqual([]);
  });

  test("for a copy whose cells were tampered with", () => {
    const copy = structuredClone(generate({ size: 3, seed: "a" }));
    const rows = fc.array(fc.string({ unit: fc.constantFrom(..."0123456789abcdef#.?"), minLength: 3, maxLength: 4 }), {
      maxLength: 4,
    });
    fc.assert(
      fc.property(
        rows,
        (cells) => void expect(() => solve({ ...copy, grid: { ...copy.grid, cells } })).toThrow(MazesheetError),
      ),
    );
  });
});
