import { describe, expect, test } from "vitest";
import { openWorkbook } from "../../src/index.js";
import { drawingEdit } from "../support/drawing.js";
import { convert, soffice } from "../support/libreoffice.js";
import { ADDERS, useRunner, WAREHOUSE } from "./added-sheets.js";

const run = useRunner();

describe.skipIf(!soffice)("after LibreOffice has saved the workbook", () => {
  test("the sheets that we added, and the mazes that we carved, are still known as untouched", async () => {
    const lines = {
      ...ADDERS,
      borders: "generate --into @ --sheet Picks --range H2:P10",
      blocks: "generate --into @ --sheet Picks --range H2:P10 --style blocks",
      board: "stars generate --into @ --sheet Picks --range H2",
    };
    const files = {};
    for (const [name, line] of Object.entries(lines)) files[name] = (await run(line, WAREHOUSE)).bytes;
    for (const [name, saved] of Object.entries(await convert(files, "xlsx"))) {
      const { exit, sheets } = await run(lines[name], saved);
      expect([exit, sheets], name).toEqual([0, name in ADDERS ? [name] : []]);
    }
  });

  test("formulas that rest on a sheet of ours show its new values", async () => {
    const key = { a: { formula: "Places!C2" }, b: { formula: "H2*10" } };
    const first = await openWorkbook((await run(ADDERS.Places, WAREHOUSE)).bytes);
    const { saved } = await convert(
      { saved: await first.save([drawingEdit(["ab"], { sheet: "Picks", at: "H2", key })]) },
      "xlsx",
    );
    const { json, bytes } = await run(`${ADDERS.Places} --scale 7`, saved);
    const { shown } = await convert({ shown: bytes }, "xlsx");
    const sheet = await (await openWorkbook(shown)).readSheet("Picks");
    expect([sheet.valueAt(1, 7), sheet.valueAt(1, 8)]).toEqual([json.table[0][1], 10 * json.table[0][1]]);
  });
});
