import { readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { carveInto, openWorkbook } from "../../../src/index.js";
import { areaAt, parseAddress, parseRange } from "../../../src/sheet/address.js";
import { textEdit } from "../../../src/sheet/edits.js";
import { mazesheet, scratchFolder } from "../../support/command.js";
import { workbookBytes } from "../../support/drawing.js";
import { MAIN, rawWorkbook, relationships, stylesXml } from "../../support/raw-workbook.js";
import { expectValid, ownErrors, partsOf } from "../../support/validate.js";
import { cellsOf, edited, partText, STYLES } from "./fixtures.js";

const write = (address, value, format = undefined) => textEdit("Sheet1", parseAddress(address), value, format);

describe.concurrent("each kind of output is valid", () => {
  const cwd = scratchFolder();

  it.each([
    ["borders", ["generate --size 4x5 --seed 1", "generate --into @ --range M2:Q6 --style blocks --seed 2"]],
    ["blocks", ["generate --size 4x5 --style blocks --seed 1", "solve @ --distances", "solve @ --distances"]],
    ["palette", ["palette"]],
    ["boards", ["x generate --size 4 --count 2 --seed 1", "x solve @"]],
  ])("%s", async (name, commands) => {
    for (const [step, command] of commands.entries()) {
      const [input, output] = [step - 1, step].map((number) => `${name}${number}.xlsx`);
      expect(await mazesheet(`${command.replace("@", input)} -o ${output}`, { cwd })).toMatchObject({ exit: 0 });
      const bytes = readFileSync(join(cwd, output));
      await expectValid(bytes);
      if (command.includes("--distances")) expect((await openWorkbook(bytes)).sheetNames).toHaveLength(2);
    }
  });

  it("a maze carved across sized columns", async () => {
    const before = '<cols><col min="1" max="3" width="20" style="1"/><col min="5" max="16384" width="4"/></cols>';
    const book = await openWorkbook(
      await rawWorkbook({ before, rows: '<row r="3" spans="1:1"><c r="A3"><v>1</v></c></row>' }),
    );
    const bytes = await book.save((await carveInto(book, { range: "C2:G6", seed: "1", force: true })).edits);
    await expectValid(bytes);
    const { at } = await cellsOf(bytes);
    expect([at("A3").value, at("B9").fill, at("C9").fill, at("D9").fill]).toEqual([1, 0, 0, null]);
  });

  it("a workbook that had no styles", async () => {
    const parts = {
      [STYLES]: undefined,
      "xl/_rels/workbook.xml.rels": relationships([["worksheet", "worksheets/sheet1.xml"]]),
    };
    const bytes = await edited(await rawWorkbook({ parts }), write("A1", 1, { fill: 0x123456 }));
    await expectValid(bytes);
    expect((await cellsOf(bytes)).at("A1").fill).toBe(0x123456);
  });
});

describe("text", () => {
  it("stays the same text, whatever it holds", async () => {
    const tricky = [
      "=1+1",
      "+1",
      "@SUM(A1)",
      "007",
      " a ",
      "</t>&amp;]]>",
      "_x0041_",
      "_x005F_x0041_",
      "a\r\nb\0\x1b",
      "\ud800",
      "_x0041\x01",
    ];
    const texts = [...tricky, ...fc.sample(fc.string({ unit: "binary", minLength: 1 }), 200)];
    const area = areaAt({ row: 0, column: 0 }, texts.length, 1);
    const bytes = await workbookBytes({
      op: "cells",
      sheet: "Sheet1",
      area,
      changeAt: (row) => ({ value: texts[row] }),
    });
    const { sheet } = await cellsOf(bytes);
    expect(texts.map((_, row) => sheet.valueAt(row, 0))).toEqual(texts);
    expect(await partText(bytes)).not.toContain("<f>");
    expect(ownErrors(await partsOf(bytes))).toEqual([]);
  });

  it("is cut to what a cell can hold", async () => {
    expect((await cellsOf(await workbookBytes(write("A1", "a".repeat(40_000))))).at("A1").value).toHaveLength(32_767);
  });

  it("names a sheet, unless Excel would refuse the name", async () => {
    const named = (sheet) => workbookBytes({ ...write("A1", 1), sheet });
    expect((await openWorkbook(await named(`<A> & "B's"`))).sheetNames).toEqual([`<A> & "B's"`]);
    for (const name of ["", "a/b", "'a", "History", "a".repeat(32), "😀".repeat(16), "a\uffff", "\ud800"]) {
      await expect(named(name), name).rejects.toMatchObject({ code: "bad-option" });
    }
  });
});

describe("writing over what is there", () => {
  it("drops the calculation order with a formula that it lists", async () => {
    const bytes = await rawWorkbook({
      rows: '<row r="1"><c r="A1"><f>1+1</f><v>2</v></c></row>',
      parts: { "xl/calcChain.xml": `<calcChain xmlns="${MAIN}"><c r="A1" i="1"/></calcChain>` },
      links: [["calcChain", "calcChain.xml"]],
    });
    const output = await edited(bytes, write("A1", "X"));
    expect((await partsOf(output)).has("xl/calcChain.xml")).toBe(false);
    expect(await partText(output, "xl/_rels/workbook.xml.rels")).not.toContain("calcChain");
  });

  it("refuses to break a shared formula", async () => {
    const rows =
      '<row r="1"><c r="A1"><f t="shared" ref="A1:B1" si="0">1</f></c><c r="B1"><f t="shared" si="0"/></c></row>';
    await expect(edited(await rawWorkbook({ rows }), write("A1", "X"))).rejects.toThrow(/A1 holds a formula/);
  });

  it("refuses to write in any cell of a table's header", async () => {
    const parts = {
      "xl/worksheets/_rels/sheet1.xml.rels": relationships([["table", "../tables/table1.xml"]]),
      "xl/tables/table1.xml": `<table xmlns="${MAIN}" ref="A1:C3"/>`,
    };
    const changeAt = (_, column) => (column === 1 ? { value: "X" } : undefined);
    const edit = { op: "cells", sheet: "Sheet1", area: parseRange("A1:C3"), changeAt };
    await expect(edited(await rawWorkbook({ parts }), edit)).rejects.toThrow(/header of the table at A1:C3/);
  });

  it("puts a copied font in the order that the validator wants", async () => {
    const styles = stylesXml().replace(
      /<font>.*<\/font>/,
      '<font><name val="Arial"/><family val="2"/><i/><sz val="9"/></font>',
    );
    const output = await edited(await rawWorkbook({ styles }), write("A1", "X", { font: { bold: true } }));
    expect(await partText(output, STYLES)).toContain(
      '<font><b/><i/><sz val="9"/><name val="Arial"/><family val="2"/></font>',
    );
  });
});
