import { TextWriter, Uint8ArrayReader, ZipReader } from "@zip.js/zip.js";
import { describe, expect, test } from "vitest";
import { noteText } from "../../src/basics/notes.js";
import { clearTrail, findMaze, openWorkbook, paintTrail, solve } from "../../src/index.js";
import { inlineText, MAIN, RELATIONSHIPS, rawWorkbook, rowsXml, stylesXml } from "../support/raw-workbook.js";

const [BLACK, YELLOW, BORDER] = [0, 1, 2];
const fill = (rgb) => `<fill><patternFill><bgColor rgb="FF${rgb}"/></patternFill></fill>`;
const formats = [fill("000000"), fill("FFFF99"), '<border><left style="thin"/></border>'];
const styles = stylesXml({ after: `<dxfs>${formats.map((format) => `<dxf>${format}</dxf>`).join("")}</dxfs>` });
const number = (value) => `><v>${value}</v></c>`;
const KEY = {
  ...Object.fromEntries([0, 1, 2, 3].map((digit) => [digit, number(digit)])),
  w: inlineText("Wall"),
  x: inlineText("x"),
  "!": ' t="e"><v>#DIV/0!</v></c>',
  "?": ' t="e"><v>#N/A</v></c>',
};
const escaped = (text) => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");

function rule(attributes, formulas = [], { range = "A1:H1", format = BLACK, priority = 1, inside = "" } = {}) {
  const body = formulas.map((formula) => `<formula>${escaped(formula)}</formula>`).join("") + inside;
  return `<conditionalFormatting sqref="${range}"><cfRule ${attributes} dxfId="${format}" priority="${priority}">${body}</cfRule></conditionalFormatting>`;
}
const expression = (formula, options = {}) => rule('type="expression"', [formula], options);

async function bookWith(after, lines = ["0123wx.!", "1.1.1.?."]) {
  const sheets = ["Sheet1", "My data"].map(
    (name, at) => `<sheet name="${name}" sheetId="${at + 1}" r:id="rId${1 + 3 * at}"/>`,
  );
  const names = Object.entries({ Level: "'My data'!$A$1", Below: "Sheet1!A2", Loop: "Loop+Loop" }).map(
    ([name, formula]) => `<definedName name="${name}">${formula}</definedName>`,
  );
  const parts = {
    "xl/workbook.xml": `<workbook xmlns="${MAIN}" xmlns:r="${RELATIONSHIPS}"><sheets>${sheets.join("")}</sheets><definedNames>${names.join("")}</definedNames></workbook>`,
    "xl/worksheets/sheet2.xml": `<worksheet xmlns="${MAIN}"><sheetData>${rowsXml(["2.11"], KEY)}</sheetData></worksheet>`,
  };
  const links = [["worksheet", "worksheets/sheet2.xml"]];
  return openWorkbook(await rawWorkbook({ rows: rowsXml(lines, KEY), after, styles, parts, links }));
}

/** Row 1 as shown: # for black, y for yellow, | for a border and ~ for any other fill. */
async function shown(rules) {
  const sheet = await (await bookWith(rules)).readSheet("Sheet1");
  const looks = Array.from({ length: 8 }, (_, column) => {
    const { fill, borders } = sheet.styles[sheet.styleIdAt(0, column)];
    return borders[3] ? "|" : fill === null ? "." : ({ 0: "#", 16777113: "y" }[fill] ?? "~");
  });
  return [looks.join(""), ...sheet.notes.map(noteText)].join(" ");
}

describe("over 0, 1, 2, 3, Wall, x, a blank and an error", () => {
  test.each([
    ['type="cellIs" operator="equal"', ["0"], "#.....#."],
    ['type="cellIs" operator="equal"', ['"WALL"'], "....#..."],
    ['type="cellIs" operator="notEqual"', ["1"], "#.#####."],
    ['type="cellIs" operator="greaterThan"', ["2"], "...###.."],
    ['type="cellIs" operator="lessThanOrEqual"', ["$B$1"], "##....#."],
    ['type="cellIs" operator="between"', ["2", "1"], ".##....."],
    ['type="cellIs" operator="notBetween"', ["1", "2"], "#..####."],
    ['type="containsText" text="al"', ['NOT(ISERROR(SEARCH("al",A1)))'], "....#..."],
    ['type="notContainsText" text="w?l"', [], "####.###"],
    ['type="beginsWith" text="wa"', [], "....#..."],
    ['type="endsWith" text="X"', [], ".....#.."],
    ['type="containsBlanks"', [], "......#."],
    ['type="notContainsBlanks"', [], "######.."],
    ['type="containsErrors"', [], ".......#"],
  ])("the rule %s %j shows %s", async (attributes, formulas, looks) => {
    expect(await shown(rule(attributes, formulas))).toBe(looks);
  });

  test.each([
    ["A2=1", "#.#.#..."],
    ["$A2=1", "########"],
    ["A1=Level", "..#....."],
    ["Below=1", "#.#.#..."],
    ["'My data'!A1=1", "..##...."],
    ["sheet1!A1=1", ".#......"],
    ["AND(ISNUMBER(A1),MOD(A1,2)=1)", ".#.#...."],
    ['OR(A1={"x",3})', "...#.#.."],
    ['OR({"x",3}=A1)', "...#.#.."],
    ["-A1^2=4", "..#....."],
    ["A1*0.1+0.2=0.3", ".#......"],
    ['A1&""="1"', ".#......"],
    ['A1=""', "......#."],
    ["A1", ".###...."],
    ["OR(A1)", ".###...."],
    ["ISEVEN(ROW()+COLUMN())", "#.#.#.#."],
    ["OFFSET(A1,1,0)=1", "#.#.#..."],
    ["INDEX($A$2:$H$2,COLUMN())=1", "#.#.#..."],
    ["INDEX($A$1:$H$2,2,COLUMN(A1))=1", "#.#.#..."],
    ['COUNTIF(A1:A2,">=1")=2', "..#....."],
    ["COUNTIF('My data'!$A:$D,A1)>0", ".##....."],
    ["ISNUMBER(MATCH(A1,'My data'!$1:$1,0))", ".##....."],
    ['IF(ISTEXT(A1),EXACT(LEFT(A1),"W"),A1=3)', "...##..."],
    ["IFERROR(1/A1,9)=9", "#...####"],
    ["ISNA(A1)", "........"],
    ["ISERR(A2)", "........"],
    ["ISNA(MATCH(A1,{1,2},0))", "#..####."],
    ["IFNA(A2,5)=5", "......#."],
    ["MAX(A1:A2)=0", ".....#.."],
    ["COUNTBLANK(A1:A2)=1", ".#.#.###"],
    ['_xlfn.SWITCH(A1,1,TRUE,"x",TRUE,FALSE)', ".#...#.."],
    ["_xlfn.IFS(A1=1,TRUE,A1=2,TRUE)", ".##....."],
    ["_xlfn.BITAND(A1,2)", "..##...."],
    ["VLOOKUP(A1,'My data'!$A$1:$C$1,3,FALSE)=1", "..#....."],
    ["ISERROR(VLOOKUP(1,$B$1:$C$1,0,FALSE))", "########"],
    ["VLOOKUP(1,$B$1:$C$1,2.5,FALSE)=2", "########"],
    ['AND(ISERROR(LEFT("ab",-1)),ISERROR(RIGHT("ab",-1)),ISERROR(MID("ab",1,-1)))', "########"],
  ])("the formula %s shows %s", async (formula, looks) => {
    expect(await shown(expression(formula))).toBe(looks);
  });

  test.each(["A1:H1=1", "IF(NOT(A1:H2<>1),TRUE,FALSE)"])(
    "%s, which names the whole range, is about each cell",
    async (formula) => {
      expect(await shown(expression(formula))).toBe(await shown(expression("A1=1")));
    },
  );

  test.each(["OR(A1:H1=1)", "$A$1:$H$1=1"])(
    "%s may be about other cells, so it is left out with a warning",
    async (formula) => {
      const { notes } = await (await bookWith(expression(formula))).readSheet("Sheet1");
      expect(notes.map(({ code }) => code)).toEqual(["rule-left-out"]);
    },
  );

  test("references are relative to the top left of all of a rule's ranges", async () => {
    expect(await shown(expression("A2=1", { range: "E1:H1 A1:B1" }))).toBe("#...#...");
  });

  test("a colour scale shades numbers alone", async () => {
    const stops = '<cfvo type="min"/><cfvo type="max"/><color rgb="FFFFFF99"/><color rgb="FF000000"/>';
    expect(await shown(rule('type="colorScale"', [], { inside: `<colorScale>${stops}</colorScale>` }))).toBe(
      "y~~#....",
    );
  });

  test("the first fill by priority wins, and stopIfTrue holds back later rules", async () => {
    const later = expression("A1<3", { priority: 5 }) + expression("A1=0", { format: BORDER, priority: 6 });
    expect(await shown(later + expression("A1<2", { format: YELLOW }))).toBe("|y#...|.");
    expect(await shown(later + rule('type="expression" stopIfTrue="1"', ["A1<2"], { format: YELLOW }))).toBe(
      "yy#...y.",
    );
  });

  test("a rule in the 2010 extension takes its turn among the others", async () => {
    const spaces = `xmlns:x14="http://schemas.microsoft.com/office/spreadsheetml/2009/9/main" xmlns:xm="http://schemas.microsoft.com/office/excel/2006/main"`;
    const extension = `<extLst><ext ${spaces}><x14:conditionalFormattings><x14:conditionalFormatting>
      <x14:cfRule type="cellIs" operator="equal" priority="1"><xm:f>'My data'!$A$1</xm:f><x14:dxf>${formats[YELLOW]}</x14:dxf></x14:cfRule>
      <xm:sqref>A1:H1</xm:sqref></x14:conditionalFormatting></x14:conditionalFormattings></ext></extLst>`;
    expect(await shown(expression("ISNUMBER(A1)", { priority: 2 }) + extension)).toBe("##y#....");
  });

  test.each([
    [expression("BESSELJ(A1,1)>0"), /BESSELJ/],
    [expression("A1=Missing"), /the name Missing/],
    [expression("A1=Gone!A1"), /Gone!A1/],
    [expression("MID(A1)"), /too few arguments/],
    [rule('type="timePeriod" timePeriod="today"'), /timePeriod/],
  ])("what we cannot evaluate is named in a warning (%#)", async (rules, warning) => {
    const looks = await shown(rules + expression("A1=1", { priority: 2 }));
    expect(looks).toMatch(warning);
    expect(looks.slice(0, 8)).toBe(".#......");
  });
});

test.each([
  "Loop",
  `${"(".repeat(4000)}1${")".repeat(4000)}`,
  `${"A1+".repeat(2500)}1`,
  `SEARCH("${"*a".repeat(100)}b","${"a".repeat(250)}"&ROW())`,
  `${'COUNTIF(A1:CV100,ROW()&"*?*")+'.repeat(5)}1`,
  `${"OR(ROW()={1,2,3,4,5,6,7,8,9},".repeat(60)}1${")".repeat(60)}`,
  'A1="',
])("a hostile formula ends, and leaves the sheet readable (%#)", async (formula) => {
  expect(await shown(expression(formula, { range: "A1:CV100" }))).toMatch(/^[.#]{8}/);
});

test.each(["A1:G5", "A:G", "A1:XFD1048576"])("a trail shows over a floor that a rule on %s colours", async (range) => {
  const rules = expression("A1=1", { range }) + expression("A1=0", { range, format: YELLOW, priority: 2 });
  const book = await bookWith(rules, ["1111111", "1S01001", "1100011", "10010E1", "1111111"]);
  const drawn = await findMaze(book);
  const trip = solve(drawn);
  expect(trip.path.join(" ")).toBe("B2 C2 C3 D3 E3 E4 F4");

  const painted = await openWorkbook(await book.save(paintTrail(drawn, trip, "#3366FF")));
  const priorities = async (bytes) => {
    const entries = await new ZipReader(new Uint8ArrayReader(bytes), { useWebWorkers: false }).getEntries();
    const xml = await entries.find(({ filename }) => filename.endsWith("sheet1.xml")).getData(new TextWriter());
    const found = Array.from(xml.matchAll(/priority="(\d+)"[^>]*><formula>([^<]*)/g), ([, rank, text]) => [rank, text]);
    return found.sort(([a], [b]) => a - b).map(([, text]) => (text.startsWith("A1=") ? text : "trail"));
  };
  const again = await findMaze(painted);
  expect([again.range, solve(again).path]).toEqual([drawn.range, trip.path]);
  expect(await priorities(await painted.save(paintTrail(again, solve(again))))).toEqual(["trail", "A1=1", "A1=0"]);
  expect(await priorities(await painted.save(await clearTrail(painted)))).toEqual(["A1=1", "A1=0"]);
});

test.each([
  ["a side with no style", "<border><left/></border>", { fill: 0, left: false }],
  ["a side with the style none", '<border><left style="none"/></border>', { fill: 0, left: false }],
  ["another side", "<border><top/></border>", { fill: 0, left: true }],
  [
    "no pattern",
    '<fill><patternFill patternType="none"><bgColor auto="1"/></patternFill></fill>',
    { fill: null, left: true },
  ],
  [
    "a front colour alone",
    '<fill><patternFill patternType="solid"><fgColor rgb="FFFF0000"/></patternFill></fill>',
    { fill: 0, left: true },
  ],
])("a rule with %s, over a black cell with a border", async (_, format, expected) => {
  const own = stylesXml({
    borders: ['<border><left style="thick"/></border>'],
    xfs: ['fillId="2" borderId="1"'],
    after: `<dxfs><dxf>${format}</dxf></dxfs>`,
  });
  const book = await openWorkbook(await rawWorkbook({ rows: rowsXml(["#"]), styles: own, after: expression("TRUE") }));
  const sheet = await book.readSheet("Sheet1");
  const { fill, borders } = sheet.styles[sheet.styleIdAt(0, 0)];
  expect({ fill, left: borders[3] !== null }).toEqual(expected);
});
