import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { expect, test } from "vitest";
import { findMaze, openFile, solve } from "../../src/index.js";
import { COMMAND, mazesheet, scratchFolder } from "../support/command.js";
import { drawingEdit, workbookBytes } from "../support/drawing.js";

const cwd = scratchFolder();
const DUNGEON = resolve("examples/dungeon.xlsx");
const textOf = (name) => (existsSync(join(cwd, name)) ? readFileSync(join(cwd, name), "utf8") : "");

test("check names what is out of reach, and says no", async () => {
  const { exit, json } = await mazesheet(["check", DUNGEON, "--all", "--reach", "coin", "--json"]);
  expect([exit, json.unreachable]).toEqual([1, ["Cellar!J11", "Cellar!M11"]]);
  expect((await mazesheet(["check", DUNGEON, "--sheet", "Crypt", "--door", "Door=Key"])).exit).toBe(0);
  expect((await mazesheet(["inspect", DUNGEON])).stdout).toContain("1 unreachable part (at I11)");
});

test("all levels give a CSV each, and convert turns one into a workbook that exports the same", async () => {
  await mazesheet(["export", DUNGEON, "--all", "-o", "level.csv"], { cwd });
  expect(textOf("level-2.csv")).toMatch(/^1(,1){18}\n1,0,0,5,/);
  await mazesheet("convert level-2.csv -o back.xlsx", { cwd });
  await mazesheet("export back.xlsx -o back.csv", { cwd });
  expect(textOf("back.csv")).toBe(textOf("level-2.csv"));
});

test("a Tiled map keeps each code as a tile's number, and is solved as the sheet is", async () => {
  const { json } = await mazesheet(["export", DUNGEON, "-o", "level.tmj", "--json"], { cwd });
  const { layers, tilesets } = JSON.parse(textOf("level.tmj"));
  expect(layers[0].data.map((id) => id - tilesets[0].firstgid)).toEqual(json.levels[0].rows.flat());
  expect(existsSync(join(cwd, tilesets[0].image))).toBe(true);
  const stepsIn = async (path) => solve(await findMaze(await openFile(readFileSync(path)))).steps;
  expect(await stepsIn(join(cwd, "level.tmj"))).toBe(await stepsIn(DUNGEON));
});

test.each([
  ["--name 2d -o a.h", "variable"],
  ["--name int -o a.h", "variable"],
  ["--name cave -o a.csv", "source code"],
  ["--watch", "--output"],
  ["--diagonal", "--distances"],
  ["--distances -o a.tmj", "not distances"],
])("export %s is refused", async (flags, words) => {
  const { exit, stderr } = await mazesheet(["export", DUNGEON, ...flags.split(" ")], { cwd });
  expect([exit, stderr]).toEqual([2, expect.stringContaining(words)]);
});

test("--watch outlasts saves through a temporary file, and one that cannot be read", async () => {
  const levelWith = (row) => workbookBytes(drawingEdit(["#######", row, "# ### #", "#     #", "#######"]));
  const saveAsExcel = (bytes) => {
    writeFileSync(join(cwd, "A1B2C3"), bytes);
    renameSync(join(cwd, "game.xlsx"), join(cwd, "old.tmp"));
    renameSync(join(cwd, "A1B2C3"), join(cwd, "game.xlsx"));
    rmSync(join(cwd, "old.tmp"));
  };
  writeFileSync(join(cwd, "game.xlsx"), await levelWith("#     #"));
  const child = spawn(process.execPath, [COMMAND, "export", "game.xlsx", "--watch", "-o", "game.csv"], { cwd });
  let said = "";
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (text) => (said += text));
  const secondRow = () => textOf("game.csv").split("\n")[1];
  try {
    await expect.poll(() => said).toContain("Watching");
    saveAsExcel(await levelWith("#  #  #"));
    await expect.poll(secondRow).toBe("1,0,0,1,0,0,1");
    saveAsExcel((await levelWith("#     #")).subarray(0, 500));
    await expect.poll(() => said).toContain("Still watching");
    expect(secondRow()).toBe("1,0,0,1,0,0,1");
    saveAsExcel(await levelWith("# #   #"));
    await expect.poll(secondRow).toBe("1,0,1,0,0,0,1");
  } finally {
    child.kill();
    await once(child, "exit");
  }
});
