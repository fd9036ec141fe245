import fc from "fast-check";
import { expect, test } from "vitest";
import {
  cellsOf,
  createWorkbook,
  drawMaze,
  findMaze,
  generate,
  mazeJson,
  mazeSvg,
  measure,
  openFile,
  solve,
  walk,
} from "../../src/index.js";
import { parseAddress } from "../../src/sheet/address.js";
import { mazesheet } from "../support/command.js";

const weaves = fc
  .record({
    rows: fc.integer({ min: 6, max: 14 }),
    columns: fc.integer({ min: 6, max: 14 }),
    seed: fc.uuid(),
    algorithm: fc.constantFrom("backtracker", "eller", "wilson"),
  })
  .map((options) => generate({ ...options, weave: true }));
const spanOf = ([row, column], [toRow, toColumn]) => Math.abs(row - toRow) + Math.abs(column - toColumn);

test("a weave is a perfect maze, whose tunnels pass straight under a through passage", () => {
  fc.assert(
    fc.property(weaves, (maze) => {
      expect(measure(maze)).toMatchObject({ loops: 0, unreachableParts: 0, rightHandGetsOut: true });
      const cells = new Map(Array.from(cellsOf(maze), (cell) => [String(cell.position), cell]));
      const tunnels = [...cells.values()].flatMap(({ position, neighbours }) =>
        neighbours.filter((next) => spanOf(position, next) === 2).map((next) => [position, next]),
      );
      expect(tunnels.length).toBeGreaterThan(0);
      for (const [from, to] of tunnels) {
        const { sides } = cells.get(String(from.map((own, axis) => (own + to[axis]) / 2)));
        expect(sides.map(({ open }) => open)).toEqual(
          from[0] === to[0] ? [true, false, true, false] : [false, true, false, true],
        );
      }
      const { path } = solve(maze);
      for (const algorithm of ["astar", "dijkstra", "dead-end-fill"])
        expect(solve(maze, { algorithm }).path).toEqual(path);
      expect(walk(maze, { rule: "tremaux" }).status).toBe("solved");
    }),
    { numRuns: 40 },
  );
});

test("a weave is kept in a .maze.json of version 2, and is refused a workbook", async () => {
  const property = fc.asyncProperty(weaves, async (maze) => {
    const read = await findMaze(await openFile(Buffer.from(mazeJson(maze))));
    expect([JSON.parse(mazeJson(maze)).version, solve(read).path, mazeSvg(read)]).toEqual([
      2,
      solve(maze).path,
      mazeSvg(maze),
    ]);
    expect(() => drawMaze(read)).toThrow("A weave maze cannot be drawn in a workbook");
  });
  await fc.assert(property, { numRuns: 30 });
});

test("a seed keeps giving the same weave and the same message", () => {
  const mazes = [{ weave: true, size: 6 }, { message: "Hello" }].map((options) =>
    generate({ ...options, seed: "kept" }),
  );
  expect(
    mazes.map(({ grid, placed }) => `${grid.cells.join("/")} ${placed.letters?.join("") ?? ""}`),
  ).toMatchSnapshot();
});

test("the letters on the route of a workbook spell the message, and others lie off it", async () => {
  const messages = fc.constantFrom("See you at ten", "=SUM(A1) <b>", "Ёлка и снег", "The End is the Start");
  const property = fc.asyncProperty(
    messages,
    fc.constantFrom("borders", "blocks"),
    fc.uuid(),
    async (message, style, seed) => {
      const book = await openFile(await createWorkbook(drawMaze(generate({ message, style, seed }))));
      const [sheet, { path }] = [await book.readSheet("Maze"), solve(await findMaze(book))];
      const letters = path
        .slice(1, -1)
        .map((cell) => sheet.valueAt(parseAddress(cell).row, parseAddress(cell).column) ?? "");
      expect(letters.join("")).toBe(message.toUpperCase().replaceAll(" ", ""));
      expect(sheet.values.filter((value) => value?.length === 1).length).toBeGreaterThan(new Set(letters).size - 2);
    },
  );
  await fc.assert(property, { numRuns: 16 });
});

test("what cannot be is refused", () => {
  expect(() => generate({ message: "Far too long for this", size: 3 })).toThrow(/17 letters.*"size"/);
  expect(() => generate({ weave: true, shape: "hex" })).toThrow('Leave out "shape"');
});

test("an age sizes any output", async () => {
  const [maze, board] = await Promise.all(
    ["generate", "x generate"].map((command) => mazesheet(`${command} --age 6 --json`)),
  );
  expect([maze.json.range, board.json.size]).toEqual(["B2:L9", 6]);
});
