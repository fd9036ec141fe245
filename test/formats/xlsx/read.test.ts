import { describe, expect, it } from "vitest";
import { findMaze, openWorkbook, solve } from "../../../src/index.js";
import { parseAddress, parseRange } from "../../../src/sheet/address.js";
import { View } from "../../../src/sheet/view.js";
import {
  MAIN,
  RELATIONSHIPS,
  rawParts,
  rawWorkbook,
  rowsXml,
  solidFill,
  stylesXml,
  zipOf,
} from "../../support/raw-workbook.js";
import { ownErrors, partsOf } from "../../support/validate.js";
import { cellsOf, MAZE, painted, ROUTE, SHEET } from "./fixtures.js";

const [RED, GREEN, BLUE] = [0xff0000, 0x00ff00, 0x0000ff];
const threeFills = stylesXml({ fills: ["FF0000", "00FF00", "0000FF"].map((hex) => solidFill(`rgb="FF${hex}"`)) });

describe("fills", () => {
  const slots =
    '<a:dk1><a:sysClr val="windowText" lastClr="010101"/></a:dk1><a:lt1><a:srgbClr val="FEFEFE"/></a:lt1>' +
    '<a:dk2><a:srgbClr val="112233"/></a:dk2><a:lt2><a:srgbClr val="DDEEFF"/></a:lt2><a:accent1><a:srgbClr val="FF0000"/></a:accent1>';
  const theme = {
    parts: {
      "xl/theme/t.xml": `<a:theme xmlns:a="a"><a:themeElements><a:clrScheme>${slots}</a:clrScheme></a:themeElements></a:theme>`,
    },
    links: [["theme", "theme/t.xml"]],
  };
  const fillOf = async (fill, after = "", more = theme) =>
    (
      await cellsOf(await rawWorkbook({ rows: rowsXml(["#"]), styles: stylesXml({ fills: [fill], after }), ...more }))
    ).at("A1").fill;

  it.each([
    ['rgb="FF123456"', 0x123456],
    ['rgb="00abcdef"', 0xabcdef],
    ['rgb="123456"', 0x123456],
    ['theme="0"', 0xfefefe],
    ['theme="1"', 0x010101],
    ['theme="2"', 0xddeeff],
    ['theme="3"', 0x112233],
    ['theme="4" tint="-0.6"', 0x660000],
    ['theme="4" tint="0.6"', 0xff9999],
    ['indexed="2"', RED],
    ['indexed="8"', 0],
    ['indexed="40"', 0x00ccff],
    ['indexed="64"', 0],
    ['indexed="65"', 0xffffff],
  ])("reads %s", async (color, expected) => {
    expect(await fillOf(solidFill(color))).toBe(expected);
  });

  it("takes Office's theme when the workbook has none", async () => {
    expect(await fillOf(solidFill('theme="4"'), "", {})).toBe(0x4472c4);
  });

  it("takes a custom palette", async () => {
    const colors = Array.from(
      { length: 64 },
      (_, index) => `<rgbColor rgb="001000${String(index).padStart(2, "0")}"/>`,
    );
    const palette = `<colors><indexedColors>${colors.join("")}</indexedColors></colors>`;
    expect(await fillOf(solidFill('indexed="12"'), palette)).toBe(0x100012);
  });

  it("shows no colour without a pattern, and a pattern as its average", async () => {
    const pattern = (type) => `<fill><patternFill ${type}><fgColor rgb="FF000000"/></patternFill></fill>`;
    expect(await fillOf(pattern('patternType="none"'))).toBeNull();
    expect(await fillOf(pattern('patternType="darkGray"'))).toBe(0x404040);
  });
});

describe("where a cell's style comes from", () => {
  it("is the cell, then its row, then its column", async () => {
    const { at } = await cellsOf(
      await rawWorkbook({
        styles: threeFills,
        before: '<cols><col min="1" max="16384" style="1"/></cols>',
        rows: '<row r="2" s="2" customFormat="1"><c r="B2" s="3"/><c r="C2"/></row><row r="3" s="2"/>',
      }),
    );
    expect(["XFD1048576", "A2", "B2", "C2", "A3"].map((address) => at(address).fill)).toEqual([
      RED,
      GREEN,
      BLUE,
      null,
      RED,
    ]);
  });

  it("is the first cell of a merge", async () => {
    const after = '<mergeCells><mergeCell ref="A1:B2"/></mergeCells>';
    const { sheet } = await cellsOf(
      await rawWorkbook({ styles: threeFills, rows: rowsXml(["#g"], { g: ' s="2"/>' }), after }),
    );
    const view = new View(sheet, parseRange("A1:C2"));
    expect(["B1", "B2", "C2"].map((address) => view.lookAt(parseAddress(address)).fill)).toEqual([RED, RED, null]);
  });

  it.each([
    ["right", "#.", 1],
    ["end", "#.", 1],
    ["left", ".#", 1],
    ["start", ".#", 1],
    ["bottom", "#/.", 2],
    ["top", "./#", 2],
  ])("finds an edge stored as %s", async (name, drawing, side) => {
    const styles = stylesXml({ borders: [`<border><${name} style="thick"/></border>`], xfs: ['borderId="1"'] });
    const { sheet } = await cellsOf(await rawWorkbook({ styles, rows: rowsXml(drawing.split("/")) }));
    const view = new View(sheet, parseRange("A1:B2"));
    expect([0, 1, 2, 3].filter((each) => view.strokeAt(view.indexOf(0, 0), each))).toEqual([side]);
  });
});

describe("values", () => {
  const strings = ["<t>plain</t>", '<r><t>St</t></r><r><rPr><b/></rPr><t>art</t></r><rPh sb="0" eb="1"><t>x</t></rPh>'];

  it.each([
    [' t="s"><v>0</v>', "plain"],
    [' t="s"><v>1</v>', "Start"],
    [' t="inlineStr"><is><r><t>E</t></r><r><t>nd</t></r></is>', "End"],
    [' t="inlineStr"><is><t>a_x000A_&amp;_x005F_x0041_</t></is>', "a\n&_x0041_"],
    [' t="str"><f>"a"&amp;"b"</f><v>ab</v>', "ab"],
    [' t="b"><v>1</v>', true],
    [' t="e"><v>#N/A</v>', "#N/A"],
    ["><v>-1.5E2</v>", -150],
    ["><v>12345678901</v>", 12345678901],
    ['><f t="shared" si="0"/><v>7</v>', 7],
    ["><f>1+1</f>", ""],
    ["><v/>", null],
    [">", null],
  ])("reads <c%s</c>", async (content, expected) => {
    const { at } = await cellsOf(await rawWorkbook({ strings, rows: `<row r="1"><c r="A1"${content}</c></row>` }));
    expect(at("A1").value).toBe(expected);
  });

  it("keeps apart texts that differ only in what looks like an attribute", async () => {
    const rows = `<row>${["a", "b"].map((name) => `<c t="str"><v>x r="${name}" ></v></c>`).join("")}</row>`;
    expect((await cellsOf(await rawWorkbook({ rows }))).at("B1").value).toBe('x r="b" >');
  });

  it("takes the active cell from the active pane", async () => {
    const before =
      '<sheetViews><sheetView workbookViewId="0"><pane activePane="bottomRight"/><selection activeCell="A1"/>' +
      '<selection pane="bottomRight" activeCell="C5"/></sheetView></sheetViews>';
    expect((await cellsOf(await rawWorkbook({ before }))).sheet.activeCell).toEqual(parseAddress("C5"));
  });

  it("takes a row's number from its cells when it has none", async () => {
    expect((await cellsOf(await rawWorkbook({ rows: '<row><c r="B5"><v>1</v></c></row>' }))).at("B5").value).toBe(1);
  });
});

describe("dialects", () => {
  const plain = rawParts({ rows: rowsXml(MAZE, Object.fromEntries([..."abcdefghi"].map((letter) => [letter, "/>"]))) });
  const everywhere = (change) => Object.fromEntries(Object.entries(plain).map(([name, xml]) => [name, change(xml)]));
  const inSheet = (change) => ({ ...plain, [SHEET]: change(plain[SHEET]) });
  const prefixed = (xml) => xml.replace(/<(\/?)(?=\w)/g, "<$1x:").replace("xmlns=", "xmlns:x=");
  const utf16 = (xml) => Buffer.from(`\ufeff<?xml version="1.0" encoding="UTF-16"?>${xml}`, "utf16le");
  const strict = (xml) =>
    xml
      .replaceAll(MAIN, "http://purl.oclc.org/ooxml/spreadsheetml/main")
      .replaceAll(RELATIONSHIPS, "http://purl.oclc.org/ooxml/officeDocument/relationships");

  it.each([
    ["prefixed names", everywhere(prefixed)],
    [
      "a prefix declared on the cells",
      inSheet((xml) =>
        xml.replace(/<sheetData.*sheetData>/, (data) => prefixed(data.replace(">", ` xmlns="${MAIN}">`))),
      ),
    ],
    ["Strict namespaces", everywhere(strict)],
    ["no addresses", inSheet((xml) => xml.replace(/ r="\w+"/g, ""))],
    ["UTF-16", everywhere(utf16)],
    ["big-endian UTF-16", everywhere((xml) => utf16(xml).swap16())],
    ["a byte order mark", everywhere((xml) => `\ufeff${xml}`)],
    ["indented XML with apostrophes", everywhere((xml) => xml.replaceAll("><", ">\r\n\t<").replaceAll('"', "'"))],
    ["a space before each slash", everywhere((xml) => xml.replaceAll("/>", " />"))],
    ["closing tags on empty cells", inSheet((xml) => xml.replaceAll("/>", "></c>"))],
    [
      "absolute targets in another case",
      everywhere((xml) => xml.replace('Target="worksheets/', 'Target="/XL/Worksheets/')),
    ],
    ["zip64", plain, { zip64: true }],
    ["stored entries", plain, { level: 0 }],
    ["sizes in the local headers", plain, { dataDescriptor: false }],
  ])("reads and paints %s", async (_, parts, options = {}) => {
    const output = await painted(await zipOf(parts, options));
    expect(solve(await findMaze(await openWorkbook(output))).path).toEqual(ROUTE);
    const { at } = await cellsOf(output);
    expect(ROUTE.filter((address) => !at(address).hasTrail)).toEqual([]);
    expect(ownErrors(await partsOf(output))).toEqual([]);
  });
});
