import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { describe, expect, test } from "vitest";
import { levelFiles } from "../../src/index.js";
import { scratchFolder } from "../support/command.js";
import { findProgram } from "../support/programs.js";

const [gcc, python] = [findProgram("gcc", "cc"), findProgram("python3")];
const cwd = scratchFolder();
const run = (program, ...args) => execFileSync(program, args, { cwd, encoding: "utf8" });

const NAMES = [
  "Power pellet",
  "*/ #error x /*",
  "a\\",
  "x\nraise SystemExit(1)",
  "??/",
  "壁",
  "Énergie",
  "énergie",
  "Rows",
  "\u2028throw 1",
];
const legend = NAMES.map((name, code) => ({ code, name }));
const levelOf = (rows) => ({ sheet: NAMES.join(""), range: "A1:C2", start: [1, 2], ends: [], legend, rows });
const GRIDS = {
  uint8_t: [
    [0, 255, 1],
    [2, 3, 4],
  ],
  int8_t: [
    [-1, 127, 1],
    [2, 3, 4],
  ],
  int16_t: [
    [-1, 128, 1],
    [2, 3, 4],
  ],
  uint32_t: [
    [0, 65_536, 1],
    [2, 3, 4],
  ],
  double: [
    [-1, 1.5, 1],
    [2, 3, 4],
  ],
};

/** Writes a file of one level, or of a list of it twice, and gives its text. */
async function written(name, rows, isList) {
  const levels = isList ? [levelOf(rows), levelOf(rows)] : [levelOf(rows)];
  const [{ content }] = await levelFiles({ content: "tiles", isList, levels }, name, { name: "myCave" });
  writeFileSync(join(cwd, name), content);
  return content;
}

describe.each([false, true])("source code runs, whatever the names in the sheet; as a list: %s", (isList) => {
  const at = isList ? "[1]" : "";
  const facts = `MY_CAVE_ROWS${at}, MY_CAVE_START_COLUMN${at}, MY_CAVE_POWER_PELLET, MY_CAVE_ENERGIE, MY_CAVE_ENERGIE_7`;
  const expected = (rows) => [2, 2, 0, 6, 7, rows];

  test.skipIf(!gcc).each(Object.entries(GRIDS))("C, in %s", async (type, rows) => {
    expect(await written("cave.h", rows, isList)).toContain(`static const ${type} myCave[`);
    const cells = rows.flatMap((row, y) => row.map((_, x) => `(double) myCave${at}[${y}][${x}]`));
    const print = `printf("[%d,%d,%d,%d,%d,[[%g,%g,%g],[%g,%g,%g]]]", ${facts}, ${cells});`;
    writeFileSync(
      join(cwd, "main.c"),
      `#include <stdio.h>\n#include "cave.h"\n#include "cave.h"\nint main(void) { ${print} }\n`,
    );
    run(gcc, "-std=c99", "-Wall", "-Wextra", "-pedantic", "-Werror", "main.c", "-o", "main");
    expect(JSON.parse(run(join(cwd, "main")))).toEqual(expected(rows));
  });

  test.skipIf(!python)("Python", async () => {
    await written("cave.py", GRIDS.int16_t, isList);
    const printed = run(python, "-B", "-W", "error", "-c", `from cave import *\nprint([${facts}, myCave${at}])`);
    expect(JSON.parse(printed)).toEqual(expected(GRIDS.int16_t));
  });

  test.each(["js", "ts"])("%s", async (language) => {
    const source = await written(`cave.${language}`, GRIDS.int16_t, isList);
    writeFileSync(join(cwd, `main.m${language}`), `${source}console.log(JSON.stringify([${facts}, myCave${at}]));`);
    if (language === "ts") run(process.execPath, resolve("node_modules/typescript/bin/tsc"), "--strict", "main.mts");
    expect(JSON.parse(run(process.execPath, "main.mjs"))).toEqual(expected(GRIDS.int16_t));
  });
});
