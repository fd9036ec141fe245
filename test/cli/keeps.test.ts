import { execFileSync, spawnSync } from "node:child_process";
import { linkSync, lstatSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { findMaze, openWorkbook, paintTrail, solve } from "../../src/index.js";
import { contains, parseAddress, parseRange } from "../../src/sheet/address.js";
import { COMMAND, mazesheet, scratchFolder } from "../support/command.js";
import { inlineText, MAIN, RELATIONSHIPS, rawWorkbook, rowsXml } from "../support/raw-workbook.js";
import { sampleOf } from "../support/samples.js";
import { partsOf, textOf } from "../support/validate.js";

const cwd = scratchFolder();
const run = (line) => mazesheet(line, { cwd });
const put = (name, content) => writeFileSync(join(cwd, name), content);
const get = (name) => readFileSync(join(cwd, name));
const SHEET = "xl/worksheets/sheet1.xml";

// Two mazes, A1:G5 and K1:Q5, over room to carve in.
const MAZE = ["#######", "#S#   #", "# # # #", "#   #E#", "#######"];
const LINES = [...MAZE.map((line) => `${line}   ${line}`), ...Array(12).fill(""), "  n"];

async function usersWorkbook({
  hiddenRow = 9,
  orientation = "portrait",
  scale = 80,
  selected = "B8:H14",
  hasTotal = false,
} = {}) {
  const rows = rowsXml(LINES, { n: hasTotal ? "><v>123456</v></c>" : inlineText("A note") })
    .replace(`<row r="${hiddenRow}"`, '$& hidden="1"')
    .replace('<row r="11"', '$& ht="40" customHeight="1" outlineLevel="1"');
  const sheets = '<sheet name="Sheet1" sheetId="1" r:id="rId1"/><sheet name="Board" sheetId="2" r:id="rId4"/>';
  const board = rowsXml(["w##", "ww#", "www"], { w: inlineText(".") });
  const book = await openWorkbook(
    await rawWorkbook({
      rows,
      before:
        `<sheetPr><tabColor rgb="FF00FF00"/></sheetPr><sheetViews><sheetView workbookViewId="0"><selection activeCell="B8" sqref="${selected}"/></sheetView></sheetViews>` +
        '<cols><col min="5" max="5" width="12" hidden="1"/><col min="20" max="21" width="30" customWidth="1"/></cols>',
      after: `<printOptions gridLines="1"/><pageSetup orientation="${orientation}" scale="${scale}" fitToHeight="8"/><rowBreaks count="1"><brk id="6"/></rowBreaks>`,
      parts: {
        "xl/workbook.xml": `<workbook xmlns="${MAIN}" xmlns:r="${RELATIONSHIPS}"><sheets>${sheets}</sheets></workbook>`,
        "xl/worksheets/sheet2.xml": `<worksheet xmlns="${MAIN}"><sheetData>${board}</sheetData></worksheet>`,
        "customXml/item1.xml": "<mine/>",
      },
      links: [["worksheet", "worksheets/sheet2.xml"]],
    }),
  );
  const other = await findMaze(book, { range: "K1:Q5" });
  return book.save(paintTrail(other, solve(other)));
}

/** Each thing that a workbook holds, by name, but for the lists that any new style or sheet must be added to. */
async function factsOf(bytes) {
  const facts = new Map();
  for (const [name, part] of await partsOf(bytes)) {
    const xml = textOf(part).replace(/^<\?xml.*?\?>\s*/, "");
    if (!name.includes("worksheets/sheet")) {
      for (const [tag] of xml.matchAll(/<[^>]+>/g)) facts.set(`${name} ${tag.replace(/ count="\d+"/, "")}`, true);
      continue;
    }
    const sheet = name.match(/sheet\d+/)[0];
    for (const [cell, address] of xml.matchAll(/<c r="(\w+)"[^>]*?(?:\/>|>.*?<\/c>)/g))
      facts.set(`${sheet} cell ${address}`, cell);
    for (const [, row, rest] of xml.matchAll(/<row r="(\d+)"([^>]*)>/g))
      for (const [, key, value] of rest.matchAll(/(\w+)="(.*?)"/g)) facts.set(`${sheet} row ${row} ${key}`, value);
    for (const [, min, max, rest] of xml.matchAll(/<col min="(\d+)" max="(\d+)"([^>]*)>/g))
      for (let column = Number(min); column <= max; column++)
        for (const [, key, value] of rest.matchAll(/(\w+)="(.*?)"/g))
          facts.set(`${sheet} column ${column} ${key}`, value);
    facts.set(`${sheet} set-up`, xml.replace(/<cols>.*<\/cols>|<sheetData>.*<\/sheetData>/gs, ""));
  }
  return facts;
}

const cellsOf = (sheet, range) => (name) => {
  const [, address] = new RegExp(`^${sheet} cell (\\w+)`).exec(name) ?? [];
  return !!address && contains(parseRange(range), parseAddress(address).row, parseAddress(address).column);
};
const nothing = () => false;
const carved = (name) =>
  cellsOf("sheet1", "B8:H14")(name) ||
  /^sheet1 (row (8|9|1[0-4]) (ht|customHeight)|column [2-8] (width|customWidth))$/.test(name);

describe("all that lies outside a command's stated effect is unchanged", () => {
  const users = fc.record({
    hiddenRow: fc.integer({ min: 7, max: 16 }),
    orientation: fc.constantFrom("portrait", "landscape"),
    scale: fc.integer({ min: 10, max: 400 }),
    hasTotal: fc.boolean(),
  });
  test.each([
    ["solve @ --range A1:G5", cellsOf("sheet1", "A1:G5")],
    ["walk @ --range A1:G5", cellsOf("sheet1", "A1:G5")],
    ["clear @", cellsOf("sheet1", "K1:Q5")],
    ["x solve @ --sheet Board", cellsOf("sheet2", "A1:C3")],
    ["generate --into @ --seed a", carved],
    ["generate --into @ --range B8:H14 --style blocks --animate --seed a", carved],
    ["solve @ --range A1:G5 --distances", cellsOf("sheet1", "A1:G5")],
    ["walk @ --range A1:G5 --animate", nothing],
    ["x solve @ --sheet Board --animate", nothing],
  ])("%s", async (line, isStated) => {
    const property = fc.asyncProperty(users, async (habits) => {
      put("own.xlsx", await usersWorkbook(habits));
      const before = await factsOf(get("own.xlsx"));
      expect((await run(`${line.replace("@", "own.xlsx")} -o own.xlsx`)).exit).toBe(0);
      const after = await factsOf(get("own.xlsx"));
      const isAdded = (name) => !before.has(name) && !/^sheet[12] /.test(name);
      const changed = [...new Set([...before.keys(), ...after.keys()])].filter(
        (name) => before.get(name) !== after.get(name),
      );
      expect(changed.length).toBeGreaterThan(0);
      expect(changed.filter((name) => !isStated(name) && !isAdded(name))).toEqual([]);
    });
    await fc.assert(property, { numRuns: sampleOf(1) });
  });
});

describe("carving into a workbook", () => {
  test("takes the saved selection, says what it resized, and can be done again", async () => {
    put("carve.xlsx", await usersWorkbook());
    const { json } = await run("generate --into carve.xlsx -o carve.xlsx --json");
    expect(json).toMatchObject({
      range: "B8:H14",
      changes: ["Set row 11, columns B to D and columns F to H to 20 px, to make the cells square."],
      warnings: [expect.stringContaining("row 9 and column E")],
    });
    expect((await run("generate --into carve.xlsx -o carve.xlsx --json")).json).toMatchObject({
      range: "B8:H14",
      changes: [],
    });
  });

  test("does not narrow a column that holds a long number", async () => {
    put("total.xlsx", await usersWorkbook({ hasTotal: true }));
    expect((await run("generate --into total.xlsx -o out.xlsx")).stderr).toContain("C18 would not fit");
    expect(textOf((await partsOf(get("out.xlsx"))).get(SHEET))).not.toContain('<col min="2"');
  });

  test.each(["B8", "B8:C9 E8:F9", "A1:B1048576"])("asks for a range when %s was selected", async (selected) => {
    put("none.xlsx", await usersWorkbook({ selected }));
    expect(await run("generate --into none.xlsx -o out.xlsx")).toMatchObject({
      exit: 2,
      stderr: expect.stringContaining("--range"),
    });
  });
});

describe("an input is never replaced with less than it held", () => {
  const titled = `My maze, by Anna\n\n${MAZE.join("\n")}\n`;
  test.each([
    ["convert a.xlsx --range A1:G5 -o a.xlsx", "a.xlsx"],
    ["convert a.xlsx --range A1:G5 -o ./hard.xlsx", "a.xlsx"],
    ["convert soft.xlsx --range A1:G5 -o a.xlsx", "a.xlsx"],
    ["generate --mask a.xlsx -o a.xlsx", "a.xlsx"],
    ["solve a.txt -o a.txt", "a.txt"],
    ["solve text.xlsx -o text.xlsx", "text.xlsx"],
    ["x solve board.txt -o board.txt", "board.txt"],
    ["solve a.png -o a.png", "a.png"],
    ["solve a.maze.json -o a.maze.json", "a.maze.json"],
  ])("%s", async (line, name) => {
    if (!readdirSync(cwd).includes("a.xlsx")) {
      put("a.xlsx", await usersWorkbook());
      linkSync(join(cwd, "a.xlsx"), join(cwd, "hard.xlsx"));
      symlinkSync("a.xlsx", join(cwd, "soft.xlsx"));
      for (const text of ["a.txt", "text.xlsx"]) put(text, titled);
      put("board.txt", "Monday's puzzle\n\n.##\n..#\n...\n");
      for (const made of ["a.png", "a.maze.json"]) await run(`generate --size 6 --seed a -o ${made}`);
      put("a.maze.json", JSON.stringify({ ...JSON.parse(get("a.maze.json")), author: "Anna" }));
    }
    const before = get(name);
    expect((await run(`${line} --json`)).json.error.code).toBe("would-overwrite");
    expect(get(name).equals(before)).toBe(true);
  });

  test.each(["bare.txt", "bare.csv", "bare.maze.json"])(
    "but %s, which holds only a maze, is solved in place",
    async (name) => {
      await run(`generate --style blocks -o ${name}`);
      const before = get(name);
      for (const _ of ["once", "again"]) expect((await run(`solve ${name} -o ${name}`)).exit).toBe(0);
      expect(get(name).equals(before)).toBe(false);
    },
  );
});

describe.skipIf(process.platform === "win32")("-o", () => {
  test("leaves a pipe alone, and writes through a link to a file that is not there yet", async () => {
    execFileSync("mkfifo", [join(cwd, "pipe.txt")]);
    symlinkSync("later.txt", join(cwd, "link.txt"));
    expect((await run("generate -o pipe.txt")).stderr).toContain("it is a pipe");
    expect((await run("generate -o link.txt")).exit).toBe(0);
    const kinds = [lstatSync(join(cwd, "pipe.txt")).isFIFO(), lstatSync(join(cwd, "link.txt")).isSymbolicLink()];
    expect([...kinds, String(get("later.txt")).startsWith("+---+")]).toEqual([true, true, true]);
  });

  test("writes neither a book nor its cover unless it can write both", async () => {
    put("book.pdf", "old");
    symlinkSync("book.pdf", join(cwd, "linked.pdf"));
    symlinkSync("new.pdf", join(cwd, "dangling.pdf"));
    const before = readdirSync(cwd);
    for (const files of [
      "book.pdf --cover linked.pdf",
      "new.pdf --cover dangling.pdf",
      "book.pdf --cover no/cover.pdf",
    ])
      expect((await run(`book --mazes 1 -o ${files}`)).exit, files).toBe(2);
    expect([String(get("book.pdf")), readdirSync(cwd)]).toEqual(["old", before]);
  });

  test("says plainly that a file is too large, and keeps the old one", () => {
    put("old.txt", "old");
    const line = 'ulimit -f 1; exec "$0" "$1" generate --size 50 -o old.txt';
    const { status, stderr } = spawnSync("sh", ["-c", line, process.execPath, COMMAND], { cwd, encoding: "utf8" });
    expect([status, String(get("old.txt"))]).toEqual([2, "old"]);
    expect(stderr).toMatch(/Cannot write old.txt: it would be larger than/);
  });
});
