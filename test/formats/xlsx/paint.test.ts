import { describe, expect, it } from "vitest";
import { openWorkbook } from "../../../src/index.js";
import { MAIN, RELATIONSHIPS, rawWorkbook, relationships } from "../../support/raw-workbook.js";
import { expectValid, partsOf } from "../../support/validate.js";
import { painted, partText, ROUTE, SHEET, STYLES } from "./fixtures.js";
import { blue, cleared, looksOf, OPTIONS, original, trailOf, VARIED } from "./varied.js";

/** The style of a cell, as the file spells it. */
async function xfOf(bytes, address) {
  const id = new RegExp(`<c r="${address}" s="(\\d+)"`).exec(await partText(bytes))[1];
  return /<cellXfs.*cellXfs>/.exec(await partText(bytes, STYLES))[0].match(/<xf [^>]*>/g)[id];
}

describe("painting", () => {
  it("changes the fills of the route and nothing else", async () => {
    const expected = await looksOf(original);
    for (const address of ROUTE) expected[address].hasTrail = true;
    expect(await looksOf(blue)).toEqual(expected);
    const fills = (await partText(blue, STYLES)).match(/<fill>.*?<\/fill>/g);
    for (const address of ROUTE)
      expect(fills[/fillId="(\d+)"/.exec(await xfOf(blue, address))[1]]).toContain("FF3366FF");
  });

  it("keeps formulas and number formats", async () => {
    expect(await partText(blue)).toMatch(/<c r="D2" s="\d+"><f>1\/4<\/f><v>0.25<\/v><\/c>/);
    expect(await xfOf(blue, "D2")).toContain('numFmtId="10"');
  });

  it("replaces an earlier trail", async () => {
    expect(await trailOf(await painted(blue, "gold", { ...OPTIONS, end: ["D2"] }))).toEqual(["B2", "C2", "D2"]);
  });

  it("does not grow the styles when it is done again", async () => {
    expect(await partText(await painted(blue, "#3366FF", OPTIONS), STYLES)).toBe(await partText(blue, STYLES));
  });

  it("leaves every part but the sheet and the styles byte for byte", async () => {
    const drawingMl = "http://schemas.openxmlformats.org/drawingml/2006";
    const office = "application/vnd.openxmlformats-officedocument";
    const binary = Uint8Array.from({ length: 70_000 }, (_, index) => (index * index) % 251);
    const after = '<pageMargins left="1" right="1" top="1" bottom="1" header="0" footer="0"/><drawing r:id="rId1"/>';
    const bytes = await rawWorkbook({
      ...VARIED,
      after,
      links: [["http://schemas.microsoft.com/office/2006/relationships/vbaProject", "vbaProject.bin"]],
      parts: {
        "xl/worksheets/_rels/sheet1.xml.rels": relationships([
          ["drawing", "../drawings/drawing1.xml"],
          ["comments", "../comments1.xml"],
        ]),
        "xl/drawings/drawing1.xml": `<wsDr xmlns="${drawingMl}/spreadsheetDrawing"/>`,
        "xl/drawings/_rels/drawing1.xml.rels": relationships([
          ["chart", "../charts/chart1.xml"],
          ["image", "../media/image1.png"],
        ]),
        "xl/charts/chart1.xml": `<chartSpace xmlns='${drawingMl}/chart' xmlns:r='${RELATIONSHIPS}'>\r\n<chart><plotArea><pieChart/></plotArea></chart></chartSpace>`,
        "xl/comments1.xml": `<comments xmlns="${MAIN}"><authors><author>Zoë</author></authors><commentList><comment ref="C2" authorId="0"><text><t>Here</t></text></comment></commentList></comments>`,
        "xl/media/image1.png": binary,
        "xl/vbaProject.bin": binary.toReversed(),
      },
      types: {
        "xl/workbook.xml": "application/vnd.ms-excel.sheet.macroEnabled.main+xml",
        "xl/drawings/drawing1.xml": `${office}.drawing+xml`,
        "xl/charts/chart1.xml": `${office}.drawingml.chart+xml`,
        "xl/comments1.xml": `${office}.spreadsheetml.comments+xml`,
        "xl/media/image1.png": "image/png",
        "xl/vbaProject.bin": "application/vnd.ms-office.vbaProject",
      },
    });
    const output = await painted(bytes, "gold", OPTIONS);
    const [was, is] = [await partsOf(bytes), await partsOf(output)];
    expect([...is.keys()]).toEqual([...was.keys()]);
    expect([...is.keys()].filter((name) => Buffer.compare(is.get(name), was.get(name)))).toEqual([SHEET, STYLES]);
    expect(await partText(output)).toContain(after);
    expect((await openWorkbook(output)).extension).toBe(".xlsm");
    await expectValid(output);
  });
});

describe("clearing", () => {
  it("gives each cell back its fill, and none to a cell that had none", async () => {
    const twice = await painted(await painted(blue, "gold", OPTIONS), 0, OPTIONS);
    expect(await partText(await cleared(blue))).toContain(VARIED.rows);
    expect(await partText(await cleared(twice))).toContain(VARIED.rows);
  });

  it("leaves a trail cell that someone has since filled", async () => {
    const edit = {
      op: "cells",
      sheet: "Sheet1",
      area: { top: 1, left: 2, bottom: 1, right: 2 },
      changeAt: () => ({ format: { fill: 0 } }),
    };
    const walled = await (await openWorkbook(blue)).save([edit]);
    expect((await looksOf(await cleared(walled))).C2.fill).toBe(0);
  });
});
