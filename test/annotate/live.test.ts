import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { findMazes, generate, liveSheet, openWorkbook } from "../../src/index.js";
import { mazesheet, scratchFolder } from "../support/command.js";
import { drawingEdit } from "../support/drawing.js";
import { expectValid, partsOf, textOf } from "../support/validate.js";
import { expectedOf, liveBytes, randomRows, shownIn } from "./live-mazes.js";

const EXCEL_2010 =
  `AND CHOOSE COLUMN COLUMNS COUNT COUNTIF FIND IF IFERROR INDEX INT ISERROR ISNUMBER ISTEXT LEFT LEN MATCH
  MAX MID MIN MOD N OR ROW ROWS SUMPRODUCT VALUE`.split(/\s+/);

describe("the stored values of a live sheet", () => {
  test.each([undefined, "right-hand", "left-hand"])("are those of our own search or walker: %s", async (rule) => {
    for (let seed = 0; seed < 40; seed++) {
      const rows = randomRows(seed, 1 + (seed % 7), 2 + (seed % 9));
      const live = await liveBytes(rows, rule);
      expect(await shownIn(live.bytes, live), rows.join("\n")).toEqual(expectedOf(rows, rule));
    }
  });

  test("hold the longest walk, in which every corridor is walked twice", async () => {
    const comb = ["S           ", ...Array(7).fill(" # # # # # #"), "############", "E###########"];
    const live = await liveBytes(comb, "right-hand");
    expect(await shownIn(live.bytes, live)).toEqual(expectedOf(comb, "right-hand"));
  });
});

describe("--live", () => {
  const cwd = scratchFolder();
  const run = (line) => mazesheet(`${line} --json`, { cwd });
  const bytesOf = (name) => readFileSync(join(cwd, name));
  const copy = (name) => writeFileSync(join(cwd, name), readFileSync(`examples/${name}`));

  test.each(["solve", "walk"])(
    "%s adds a valid sheet of old functions, and leaves the user's as it was",
    async (verb) => {
      copy("loops.xlsx");
      const { json } = await run(`${verb} loops.xlsx --live -o ${verb}.xlsx`);
      const bytes = bytesOf(`${verb}.xlsx`);
      expect(json.live).toEqual({ sheet: "Live", range: "B7:AD27", length: "E3" });
      expect((await shownIn(bytes, json.live)).length).toBe(json.steps);
      await expectValid(bytes);
      const [before, after] = await Promise.all([partsOf(bytesOf("loops.xlsx")), partsOf(bytes)]);
      expect(after.get("xl/worksheets/sheet1.xml")).toEqual(before.get("xl/worksheets/sheet1.xml"));
      const called = textOf(after.get("xl/worksheets/sheet2.xml")).match(/[A-Z.]+(?=\()/g);
      expect(called.filter((name) => !EXCEL_2010.includes(name))).toEqual([]);
      expect((await findMazes(await openWorkbook(bytes))).map(({ sheet }) => sheet)).toEqual(["Maze"]);
      expect((await run(`${verb} ${verb}.xlsx --live -o again.xlsx`)).json).toMatchObject({
        live: json.live,
        warnings: [],
      });
    },
    60_000,
  );

  test("what is typed in a live sheet is read as a maze", async () => {
    const { json } = await run("generate --size 6x9 --style blocks --seed 3 --live -o typed.xlsx");
    const { length } = await shownIn(bytesOf("typed.xlsx"), json.live);
    expect((await run("solve typed.xlsx --sheet Live")).json).toMatchObject({ range: json.live.range, steps: length });
  });

  test("and by the sheet's own rule, in which anything else is floor", async () => {
    const live = await liveBytes(["S    ", " ### ", "    E"]);
    const key = { k: { value: "mine" }, x: { value: "Exit" } };
    const typed = await (await openWorkbook(live.bytes)).save([drawingEdit(["kx"], { sheet: "Live", at: "C7", key })]);
    writeFileSync(join(cwd, "notes.xlsx"), typed);
    expect((await run("solve notes.xlsx --sheet Live")).json).toMatchObject({ end: "F9", steps: 6, warnings: [] });
  });

  test("says when the walker that it reports broke out, and the sheet's does not", async () => {
    copy("island.xlsx");
    expect((await run("walk island.xlsx --live -o island.xlsx")).json.warnings).toEqual([
      expect.stringContaining("circling"),
    ]);
  });

  test("65 by 65 is under 1 MB, and a maze of borders says that its steps double", async () => {
    const { json } = await run("generate --size 32x32 --seed 1 --live -o large.xlsx");
    expect(json.warnings).toEqual([expect.stringContaining("twice as many steps")]);
    expect(bytesOf("large.xlsx").length).toBeLessThan(1_000_000);
    const { steps } = (await run("solve large.xlsx")).json;
    expect((await shownIn(bytesOf("large.xlsx"), json.live)).length).toBe(2 * steps);
  });

  test.each([
    ["generate --size 51x50 --live -o no.xlsx", "at most 10,201 cells"],
    ["generate --shape hex --live -o no.xlsx", "hex maze"],
    ["generate --live", "Add -o FILE.xlsx"],
    ["generate --live -o no.pdf", "worksheets"],
    ["walk loops.xlsx --rule pledge --live -o no.xlsx", "cannot follow"],
    ["solve loops.xlsx --diagonal --live -o no.xlsx", "knows only walls"],
    ["solve loops.xlsx --via C3 --live -o no.xlsx", "--via"],
  ])("%s is refused", async (line, words) => {
    copy("loops.xlsx");
    const { exit, json } = await run(line);
    expect([exit, json.error.message]).toEqual([2, expect.stringContaining(words)]);
  });
});

test("the library refuses a rule that a live sheet cannot follow", async () => {
  await expect(liveSheet(generate({ seed: 1 }), { rule: "tremaux" })).rejects.toMatchObject({ code: "bad-option" });
});
