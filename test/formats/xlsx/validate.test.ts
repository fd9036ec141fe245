import { describe, expect, it } from "vitest";
import { rawWorkbook, rowsXml } from "../../support/raw-workbook.js";
import { errorsIn, expectValid, ownErrors, partsOf } from "../../support/validate.js";

const rule = (attributes, formula) =>
  `<conditionalFormatting sqref="A1"><cfRule type="expression" priority="1" ${attributes}><formula>${formula}</formula></cfRule></conditionalFormatting>`;

describe("the checks that other tests lean on", () => {
  it.concurrent("pass a sound workbook", async () => {
    await expectValid(await rawWorkbook({ rows: rowsXml(["#S", "E#"]), after: rule("", "'A b'!$A1=1") }));
  });

  it.concurrent("report what the validator finds along with their own findings", async () => {
    const bytes = await rawWorkbook({ rows: '<row r="2"/><row r="1"/>', after: "<sheetPr/>" });
    expect(await errorsIn(bytes)).toEqual([expect.stringContaining("sheetPr"), expect.stringContaining("row 1")]);
  });

  it.each([
    ["A1 is a duplicate", { rows: '<row r="1"><c r="A1"/><c r="A1"/></row>' }],
    ["A1 is out of order", { rows: '<row r="1"><c r="B1"/><c r="A1"/></row>' }],
    ["A2 is in row 1", { rows: '<row r="1"><c r="A2"/></row>' }],
    ["row 1 is out of order", { rows: '<row r="2"/><row r="1"/>' }],
    ["3 to 4 overlap", { before: '<cols><col min="1" max="3"/><col min="3" max="4"/></cols>' }],
    ["dxfId 0 is out of range", { after: rule('dxfId="0"', "TRUE") }],
    ["bad formula SUM(1", { rows: "<row><c><f>SUM(1</f></c></row>" }],
    ["bad formula 1+", { after: rule("", "1+") }],
    ['bad formula "a', { after: rule("", '"a') }],
  ])("find that %s", async (error, description) => {
    expect(ownErrors(await partsOf(await rawWorkbook(description)))).toEqual([expect.stringContaining(error)]);
  });
});
