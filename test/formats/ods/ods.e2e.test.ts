import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { carveInto, clearTrail, findMaze, openWorkbook, paintTrail, solve } from "../../../src/index.js";
import { mazesheet, scratchFolder } from "../../support/command.js";
import { convert, soffice } from "../../support/libreoffice.js";
import { cell, cellsIn, conditionalMaze, MAZE_ROWS, number, rawOds, row, table } from "./raw-ods.js";

describe.skipIf(!soffice)("an .ods, beside LibreOffice", () => {
  const cwd = scratchFolder();

  test("is read as the .xlsx that LibreOffice made it from", async () => {
    const names = ["borders", "dungeon", "valley", "warehouse", "stars"];
    const files = Object.fromEntries(names.map((name) => [name, readFileSync(`examples/${name}.xlsx`)]));
    for (const [name, bytes] of Object.entries(await convert(files, "ods"))) {
      const [ours, theirs] = await Promise.all(
        [bytes, files[name]].map(async (file) => cellsIn(await openWorkbook(file), 40, 40)),
      );
      expect(ours, name).toEqual(theirs);
    }
  });

  test("shows our trail, over conditional styles too, and clears after LibreOffice has saved it", async () => {
    const plain = {
      "plain.ods": await rawOds(table("Maze", MAZE_ROWS)),
      "listed.ods": await conditionalMaze(true),
      "mapped.ods": await conditionalMaze(false),
    };
    const painted = {};
    for (const [name, bytes] of Object.entries(plain)) {
      const book = await openWorkbook(bytes);
      const maze = await findMaze(book);
      painted[name] = await book.save(paintTrail(maze, solve(maze), "#66c2ff"));
    }
    const cleared = {};
    for (const [name, bytes] of Object.entries(await convert(painted, "ods"))) {
      const book = await openWorkbook(bytes);
      cleared[`cleared ${name}`] = await book.save(await clearTrail(book));
    }
    const pages = await convert({ ...painted, ...cleared }, "html");
    const counts = (name) =>
      ["66C2FF", "FFEECC"].map((color) => String(pages[name]).split(`bgcolor="#${color}"`).length - 1);
    expect(Object.keys(painted).map(counts)).toEqual([
      [8, 0],
      [8, 0],
      [8, 0],
    ]);
    expect(Object.keys(cleared).map(counts)).toEqual([
      [0, 0],
      [0, 6],
      [0, 6],
    ]);
  });

  test("a carved maze is the same to LibreOffice, and is still ours after it has saved", async () => {
    const book = await openWorkbook(await rawOds(table("S", [row(number(1))])));
    const { maze, edits } = await carveInto(book, { range: "B3:T12", seed: 4 });
    const files = { "carved.ods": await book.save(edits) };
    const [{ "carved.ods": xlsx }, { "carved.ods": ods }] = await Promise.all([
      convert(files, "xlsx"),
      convert(files, "ods"),
    ]);
    expect((await findMaze(await openWorkbook(xlsx))).grid.cells).toEqual(maze.grid.cells);
    await expect(carveInto(await openWorkbook(ods), { range: "B3:T12" })).resolves.toHaveProperty("edits");
  });

  test("formulas that rest on a value of ours show its result", async () => {
    const formula = (code, result) =>
      cell(
        `t:formula="of:=&quot;x&quot;&amp;${code}" office:value-type="string" office:string-value="${result}"`,
        `<text:p>${result}</text:p>`,
      );
    const cells = [
      number(1),
      formula("[.C1]", "xx1"),
      formula("SUM([$S.A1:.A9])", "x1"),
      formula("First", "x1"),
      number(3),
      formula("[.E1]", "x3"),
    ];
    const name =
      '<t:named-expressions><t:named-range t:name="First" t:base-cell-address="$S.$A$1" t:cell-range-address="$S.$A$1"/></t:named-expressions>';
    const { "a.ods": theirs } = await convert({ "a.ods": await rawOds(table("S", [row(cells)]) + name) }, "ods");
    const edit = {
      op: "cells",
      sheet: "S",
      area: { top: 0, left: 0, bottom: 0, right: 0 },
      changeAt: () => ({ value: 21 }),
    };
    const bytes = await (await openWorkbook(theirs)).save([edit]);
    expect(String((await convert({ "b.ods": bytes }, "csv"))["b.ods"]).trim()).toBe("21,xx21,x21,x21,3,x3");
    expect((await (await openWorkbook(bytes)).readSheet("S")).valueAt(0, 5)).toBe("x3");
  });

  test("written as an .xlsx, it takes a sheet of ours", async () => {
    writeFileSync(join(cwd, "in.ods"), await rawOds(table("S", MAZE_ROWS)));
    await mazesheet("solve in.ods --distances -o out.xlsx", { cwd });
    expect((await openWorkbook(readFileSync(join(cwd, "out.xlsx")))).sheetNames).toEqual(["S", "Distances"]);
  });
});
