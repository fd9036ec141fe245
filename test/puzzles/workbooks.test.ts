import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { findBoard, openWorkbook } from "../../src/index.js";
import { mazesheet, scratchFolder } from "../support/command.js";
import { drawingEdit, workbookBytes } from "../support/drawing.js";
import { expectValid } from "../support/validate.js";

const cwd = scratchFolder();

describe.each(["x", "stars"])("%s generate --into", (kind) => {
  const run = async (flags) => {
    writeFileSync(join(cwd, `${kind}.xlsx`), await workbookBytes(drawingEdit(["S"], { at: "A1" })));
    return mazesheet(`${kind} generate --into ${kind}.xlsx --seed a ${flags} -o ${kind}-out.xlsx --json`, { cwd });
  };

  test("fills the square that is named, and keeps the rest", async () => {
    const { json } = await run("--range C3:H8");
    const bytes = readFileSync(join(cwd, `${kind}-out.xlsx`));
    expect(await findBoard(await openWorkbook(bytes), { kind })).toMatchObject({
      range: "C3:H8",
      rows: json.boards[0].rows,
    });
    const sheet = await (await openWorkbook(bytes)).readSheet("Sheet1");
    expect(sheet.values).toContain("Start");
    await expectValid(bytes);
  }, 60_000);

  test("does not draw over a value unasked", async () => {
    expect((await run("--range A1")).json.error.message).toMatch(/A1.*--force/);
  });
});
