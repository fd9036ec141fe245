import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { mazesheet, scratchFolder } from "../support/command.js";
import { drawingEdit, workbookBytes } from "../support/drawing.js";

const cwd = scratchFolder();
const run = (args, options = {}) => mazesheet(args, { cwd, ...options });
const bytesOf = (name) => readFileSync(join(cwd, name));
const TEXT = "#####\n#S#E#\n#   #\n#####\n";

beforeAll(async () => {
  await run("generate --size 6x8 --seed a --style blocks -o maze.xlsx");
  writeFileSync(
    join(cwd, "notes.xlsx"),
    await workbookBytes(drawingEdit(["n"], { at: "C3", key: { n: { value: "mine" } } })),
  );
});

test("--json prints the fixed fields and nothing else", async () => {
  const { exit, json, stderr } = await run("solve - --json", { input: TEXT });
  expect([exit, stderr]).toEqual([0, ""]);
  expect(json).toEqual({
    status: "solved",
    sheet: "Maze",
    range: "A1:E4",
    walls: "blocks",
    start: "B2",
    end: "D2",
    steps: 4,
    cost: 4,
    path: ["B2", "B3", "C3", "D3", "D2"],
    loopAt: null,
    explored: 5,
    reading: 'Walls are cells holding "#"; the ends are labelled.',
    warnings: [],
  });
});

test("a pipe gets a plain picture with letters and numbers, and colour only when forced", async () => {
  const { stdout } = await run("walk - --animate", { input: TEXT });
  expect(stdout).toContain("  A B C D E\n1 ██████████\n2 ██S ██E ██\n3 ██• • • ██\n");
  expect((await run("walk -", { input: TEXT, env: { FORCE_COLOR: "1" } })).stdout).toContain("\x1b[");
  expect((await run("walk -", { input: TEXT, env: { FORCE_COLOR: "1", NO_COLOR: "1" } })).stdout).not.toContain(
    "\x1b[",
  );
});

test("no route is status 1, and the file is still written", async () => {
  const { exit } = await run("solve - -o stuck.txt", { input: TEXT.replace("#   #", "# # #") });
  expect(exit).toBe(1);
  expect(String(bytesOf("stuck.txt"))).toBe("#####\n#S#E#\n#*# #\n#####\n");
});

test.each([
  ["walk maze.xlsx --color 57", "bad-color", /56/],
  ["walk maze.xlsx --color black", "bad-color", /wall/],
  ["walk maze.xlsx --start B2", "bad-cell", /B2, is a wall/],
  ["walk maze.xlsx --rule nose", "bad-option", /right-hand/],
  ["walk maze.xlsx --sped 3", "bad-option", /--speed/],
  ["walk absent.xlsx", "cannot-read", /absent\.xlsx/],
  ["generate --size 5x20000", "too-large", /16,384/],
  ["generate --size 0x5", "bad-option", /at least/],
  ["generate --into notes.xlsx --range B2:F6", "would-overwrite", /C3.*--force/],
])("%s is refused, and writes nothing", async (args, code, message) => {
  const { exit, json, stderr } = await run(`${args} -o refused.xlsx --json`);
  expect([exit, json.error.code]).toEqual([2, code]);
  expect(stderr).toMatch(message);
  expect(readdirSync(cwd)).not.toContain("refused.xlsx");
});

test("a failed write leaves no draft behind", async () => {
  mkdirSync(join(cwd, "folder.xlsx"));
  expect((await run("solve maze.xlsx -o folder.xlsx")).stderr).toContain("it is a folder");
  expect((await run("solve maze.xlsx -o maze.xlsm")).stderr).toContain("with .xlsx");
  expect(readdirSync(cwd).filter((name) => name.endsWith(".tmp"))).toEqual([]);
});

test("a seed gives the same bytes, and one is picked and reported when none is given", async () => {
  const { json } = await run("generate -o first.xlsx --json");
  await run(`generate --seed ${json.seed} -o second.xlsx`);
  expect(bytesOf("second.xlsx").equals(bytesOf("first.xlsx"))).toBe(true);
});

test("blocks in an even range leave out its last row and column, and say so", async () => {
  const made = await run("generate --into notes.xlsx --range B2:K9 --style blocks --force -o carved.xlsx --json");
  expect(made.json.warnings).toEqual([expect.stringContaining("row 9 and column K")]);
  expect((await run("solve carved.xlsx --json")).json).toMatchObject({
    range: "B2:J8",
    start: made.json.start,
    end: made.json.end,
  });
});

test("a file can be walked in place and cleared again", async () => {
  writeFileSync(join(cwd, "own.xlsx"), bytesOf("maze.xlsx"));
  await run("walk own.xlsx -o own.xlsx");
  expect((await run("clear own.xlsx -o own.xlsx --json")).json).toEqual({ cleared: ["Maze"] });
  expect((await run("clear own.xlsx -o own.xlsx --json")).json).toEqual({ cleared: [] });
});

test("convert keeps the route through every format", async () => {
  const { steps } = (await run("solve maze.xlsx --json")).json;
  for (const name of ["again.csv", "again.tsv", "again.txt"]) {
    await run(`convert maze.xlsx -o ${name}`);
    expect((await run(`solve ${name} --json`)).json.steps).toBe(steps);
  }
  await run("convert again.csv --style borders -o thin.xlsx");
  expect((await run("solve thin.xlsx --json")).json).toMatchObject({ walls: "borders", steps: steps / 2 });
});

test("the distances sheet is replaced, and is never a rival maze", async () => {
  await run("solve maze.xlsx --distances -o heat.xlsx");
  expect((await run("solve heat.xlsx --distances -o heat.xlsx")).stdout).toContain('Sheet "Distances" has');
  expect((await run("inspect heat.xlsx --json")).json.mazes.map(({ sheet }) => sheet)).toEqual(["Maze"]);
});

test("x solve reads text, and no answer is status 1", async () => {
  expect((await run("x solve - --json", { input: ".#\n..\n" })).json).toMatchObject({
    status: "solved",
    marks: ["A1", "B2"],
  });
  expect(await run("x solve - --json", { input: ".#\n.#\n" })).toMatchObject({
    exit: 1,
    json: { status: "no-solution" },
  });
});

test.each([
  ["solve examples/loops.xlsx --speed 3", "--speed"],
  ["solve examples/loops.xlsx --animate --speed 3 -o @.xlsx", "--speed"],
  ["solve examples/loops.xlsx --color red -o @.csv", "--color"],
  ["solve examples/warehouse.xlsx --table --rounded", "--rounded"],
  ["solve examples/photo.jpg --rounded -o @.jpg", "--rounded"],
  ["generate --force", "--force"],
  ["generate --age 5 --size 30", "--age"],
  ["x generate --into examples/loops.xlsx --title Mine -o @.xlsx", "--title"],
  ["book --x 2 --style blocks -o @.pdf", "--style"],
  ["book --mazes 2 --x-size 8 -o @.pdf", "--x-size"],
  ["book examples/book.json --difficulty hard -o @.pdf", "--difficulty"],
])("an option that would do nothing is refused: %s", async (line, flag) => {
  const { exit, stderr } = await mazesheet(line.split(" ").map((word) => word.replace("@", join(cwd, "unused"))));
  expect([exit, stderr]).toEqual([2, expect.stringContaining(flag)]);
});
