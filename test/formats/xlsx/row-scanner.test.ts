import fc from "fast-check";
import { SaxesParser } from "saxes";
import { describe, expect, it } from "vitest";
import { readSheet } from "../../../src/formats/xlsx/read-sheet.js";
import { RowScanner } from "../../../src/formats/xlsx/row-scanner.js";
import { SheetStream } from "../../../src/formats/xlsx/sheet-stream.js";
import { columnName, parseAddress } from "../../../src/sheet/address.js";
import { Sheet } from "../../../src/sheet/sheet.js";
import { PLAIN_STYLE } from "../../../src/sheet/style.js";

const TEXTS = ["a", "é😀", "&lt;/c&gt;", "&#x41;&amp;", "<![CDATA[</c></row>]]>", "x<!-- </c> -->y", ' s="1" >', "'/>"];
const FILLERS = [" ", "\r\n\t", "<!-- <row><c/></row> -->", "<!--'-->", "<?pi <c> ?>"];

/** A random sheet. Each oddity is rare, so that it meets the quick path and not another oddity. */
function sheetXml(next) {
  const pick = (list) => list[next() % list.length];
  const rarely = (usual, others) => (next() % 30 === 0 ? pick(others) : usual);
  const prefix = pick(["", "", "x:"]);
  const filler = () => rarely("", FILLERS);
  const attribute = ([name, value]) => {
    const quote = rarely('"', ["'"]);
    const text = rarely(value, [String(value).replace(/\d/, (digit) => `&#${48 + Number(digit)};`)]);
    return `${rarely(" ", ["  ", "\n"])}${name}${rarely("=", [" = ", "= "])}${quote}${text}${quote}`;
  };
  const element = (name, attributes, content) => {
    const list = Object.entries(attributes).filter(([, value]) => value !== undefined);
    const opening = `<${prefix}${name}${(next() % 4 ? list : list.reverse()).map(attribute).join("")}${rarely("", [" ", "\n"])}`;
    return content === "" && next() % 4
      ? `${opening}/>`
      : `${opening}>${content}</${prefix}${name}${rarely("", [" ", "\n"])}>`;
  };
  const isAddressed = pick([() => true, () => true, () => false, () => next() % 2 === 0]);
  const extra = () => rarely({}, [{ cm: 1 }, { "a.b-c:note": "x>y/>" }, { z: "r=1" }]);
  const contents = [
    () => [undefined, ""],
    () => [pick([undefined, "n"]), element("v", {}, pick(["0", "42", "-1.5", "&#55;", " 3 "]))],
    () => ["s", element("v", {}, pick(["0", "1"]))],
    () => ["str", element("f", {}, "A1&gt;1") + filler() + element("v", {}, pick(TEXTS))],
    () => ["inlineStr", element("is", {}, element("t", {}, pick(TEXTS)))],
  ];
  let rows = "";
  for (let count = next() % 5, row = 0; count > 0; count--) {
    const hasNumber = isAddressed();
    row += hasNumber ? pick([1, 1, 9]) : 1;
    let cells = "";
    for (let left = next() % 5, column = -1; left > 0; left--) {
      const hasAddress = isAddressed();
      column += hasAddress ? pick([1, 1, 26]) : 1;
      const [t, content] = pick(contents)();
      const r = hasAddress ? `${columnName(column)}${row}` : undefined;
      cells += filler() + element("c", { r, s: pick([undefined, 1, 12]), t, ...extra() }, content);
    }
    rows += filler() + element("row", { r: hasNumber ? row : undefined, ...extra() }, cells + filler());
  }
  return `<?xml version="1.0"?>${element("worksheet", {}, filler() + element("sheetData", {}, rows + filler()))}`;
}

function cellsBySaxes(xml, strings) {
  const cells = [];
  const parser = new SaxesParser();
  let [row, column, text, type] = [-1, -1, "", ""];
  parser.on("opentag", ({ name, attributes: { r, s, t } }) => {
    text = "";
    if (/\brow$/.test(name)) [row, column] = [r ? r - 1 : row + 1, -1];
    if (/\bf$/.test(name)) cells.at(-1)[4] = true;
    if (!/\bc$/.test(name)) return;
    [column, type] = [r ? parseAddress(r).column : column + 1, t ?? "n"];
    cells.push([row, column, Number(s ?? 0), null, false]);
  });
  for (const event of ["text", "cdata"]) parser.on(event, (more) => (text += more));
  parser.on("closetag", ({ name }) => {
    if (/\b[vt]$/.test(name)) cells.at(-1)[3] = type === "n" ? Number(text) : type === "s" ? strings[text] : text;
  });
  parser.write(xml).close();
  return cells;
}

describe("the row scanner", () => {
  it("reads what an XML parser reads, however the bytes are cut", async () => {
    const strings = ["zero", "one"];
    const property = fc.asyncProperty(fc.gen(), fc.integer({ min: 1, max: 400 }), async (draw, longest) => {
      const numbers = draw(() => fc.infiniteStream(fc.noBias(fc.nat(1 << 20))));
      const next = () => numbers.next().value;
      const xml = sheetXml(next);
      const chunks = [];
      for (let rest = new TextEncoder().encode(xml); rest.length > 0; rest = rest.subarray(chunks.at(-1).length)) {
        chunks.push(rest.subarray(0, 1 + (next() % longest)));
      }
      const cells = [];
      const sheet = new Sheet("", Array(13).fill(PLAIN_STYLE));
      sheet.setCell = (row, column, style, value) => cells.push([row, column, style, sheet.values[value], false]);
      sheet.setFormula = () => cells.at(-1).splice(4, 1, true);
      const read = async () => readSheet(await SheetStream.open(chunks, "sheet"), sheet, strings);
      await expect(read(), xml).resolves.toBeDefined();
      expect(cells, xml).toEqual(cellsBySaxes(xml, strings));
    });
    await fc.assert(property, { numRuns: 1500, endOnFailure: true });
  });

  it.each([
    ["Excel", '<row r="1" spans="1:2" x14ac:dyDescent="0.25"><c r="A1" s="1"/><c r="B1" t="s"><v>0</v></c></row>'],
    [".NET", '<row r="1"><c r="A1" s="1" /><c r="B1" t="s"><v>0</v></c></row>'],
    [".NET, for an empty row,", '<row r="1" s="1" customFormat="1" />'],
    ["lxml", '<row r="1"><c r="A1" s="1" t="n"></c></row>'],
  ])("scans what %s writes in place, with no XML parser", (_, row) => {
    const bytes = new TextEncoder().encode(`${row}</sheetData>`);
    const scanner = new RowScanner("", "sheet");
    expect(scanner.scan(bytes, 0)).toBe(row.length);
    expect(scanner.bytes).toBe(bytes);
  });
});
