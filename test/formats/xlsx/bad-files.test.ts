import { crc32, deflateRawSync } from "node:zlib";
import fc from "fast-check";
import { beforeEach, describe, expect, it } from "vitest";
import { readZip, writeZip } from "../../../src/formats/zipped/zip.js";
import { findMaze, MazesheetError, openFile, paintTrail, solve } from "../../../src/index.js";
import { MAIN, rawParts, rawWorkbook, relationships, rowsXml, stylesXml, zipOf } from "../../support/raw-workbook.js";
import { sampleOf } from "../../support/samples.js";
import { MAZE, SHEET, STYLES } from "./fixtures.js";

const PARTS = rawParts({
  before:
    '<dimension ref="A1:G5"/><sheetViews><sheetView workbookViewId="0"><selection activeCell="B2"/></sheetView></sheetViews>' +
    '<cols><col min="1" max="9" width="3" style="0"/></cols>',
  rows: rowsXml(MAZE, { S: ' t="s"><v>0</v></c>', b: ' s="2"><f>1+1</f><v>2</v></c>' }),
  after:
    '<mergeCells><mergeCell ref="A1:B1"/></mergeCells><conditionalFormatting sqref="C2:F4">' +
    '<cfRule type="expression" dxfId="0" priority="1"><formula>C2=5</formula></cfRule></conditionalFormatting>',
  strings: ["<t>Start</t>"],
  styles: stylesXml({
    borders: ['<border><left style="thin"><color theme="1" tint="0.5"/></left></border>'],
    xfs: ['fillId="2"', 'borderId="1"'],
    after: '<dxfs><dxf><fill><patternFill><bgColor indexed="10"/></patternFill></fill></dxf></dxfs>',
  }),
});
const SOUND = await zipOf(PARTS);

async function mainJob(bytes) {
  const book = await openFile(bytes);
  const drawn = await findMaze(book);
  return book.save?.(paintTrail(drawn, solve(drawn)));
}

function entryOf(name, content) {
  const bytes = Buffer.from(content);
  return { name, method: 8, data: deflateRawSync(bytes), crc: crc32(bytes), size: bytes.length };
}

/** The sound workbook, with fields of one zip entry changed. */
function withEntry(name, fields) {
  return writeZip(readZip(SOUND).map((entry) => (entry.name === name ? { ...entry, ...fields } : entry)));
}

const withPart = (name, content) => withEntry(name, entryOf(name, content));
const inSheet = (from, to) => withPart(SHEET, PARTS[SHEET].replace(from, to));
const without = (name) => zipOf({ ...PARTS, [name]: undefined });
const compound = (stream) => Buffer.concat([Buffer.from("d0cf11e0a1b11ae1", "hex"), Buffer.from(stream, "utf16le")]);

/** A directory that lists its first part a hundred times, under different names. */
function overlapping() {
  const entries = Array.from({ length: 100 }, (_, index) => entryOf(`part${100 + index}`, ""));
  const zip = Buffer.from(writeZip([{ ...entries[0], data: new Uint8Array(50_000) }, ...entries.slice(1)]));
  for (let at = zip.indexOf("PK\x01\x02"); at >= 0; at = zip.indexOf("PK\x01\x02", at + 1)) {
    zip.writeUInt32LE(50_000, at + 20);
    zip.writeUInt32LE(0, at + 42);
  }
  return zip;
}

describe("a bad file gets its cause named", () => {
  it("starts from a sound one", async () => {
    expect(await mainJob(SOUND)).toBeInstanceOf(Uint8Array);
  });

  it.each([
    ["no bytes", () => new Uint8Array(0), "empty-file", /0 bytes/],
    [
      "no sheets",
      () => withPart("xl/workbook.xml", `<workbook xmlns="${MAIN}"><sheets/></workbook>`),
      "empty-file",
      /no sheet/,
    ],
    ["no cells", () => rawWorkbook(), "no-maze", /./],
    ["half a download", () => SOUND.subarray(0, SOUND.length >> 1), "damaged-file", /cut short/],
    ["a wrong checksum", () => withEntry(SHEET, { crc: 1 }), "damaged-file", /sheet1.xml is corrupt/],
    ["an unknown packing", () => withEntry(SHEET, { method: 14 }), "damaged-file", /unknown way/],
    ["no sheet part", () => without(SHEET), "damaged-file", /sheet1.xml is missing/],
    ["no styles part", () => without(STYLES), "damaged-file", /styles are missing/],
    ["no shared strings", () => without("xl/sharedStrings.xml"), "damaged-file", /text of B2 is missing/],
    ["half a sheet", () => inSheet(/<row r="4".*/, ""), "damaged-file", /sheet1.xml is cut short/],
    ["malformed styles", () => withPart(STYLES, "<styleSheet><fills>"), "damaged-file", /styles.xml is malformed/],
    ["a cell off the sheet", () => inSheet('"G5"', '"XFE5"'), "damaged-file", /malformed row after row 4/],
    ["a password", () => compound("EncryptedPackage"), "encrypted-file", /password/],
    ["a zip's password", () => zipOf(PARTS, { password: "p", zipCrypto: true }), "encrypted-file", /password/],
    ["an .xls", () => compound("Workbook"), "unsupported-file", /\.xls/],
    ["some other zip", () => zipOf({ "a.txt": "a" }), "unsupported-file", /not an Excel workbook/],
    [
      "a Word document",
      () => zipOf({ "_rels/.rels": relationships([["officeDocument", "d.xml"]]), "d.xml": "<document/>" }),
      "unsupported-file",
      /not an Excel workbook/,
    ],
    ["a sheet declared too large", () => withEntry(SHEET, { size: 4e9 }), "too-large", /limit is 2,000 MB/],
    ["styles declared too large", () => withEntry(STYLES, { size: 3e8 }), "too-large", /limit is 200 MB/],
    ["a zip bomb", () => withEntry(SHEET, { size: 1e9 }), "too-large", /times its zipped size/],
    [
      "a zip bomb that hides its size",
      () => withEntry(SHEET, { data: deflateRawSync(Buffer.alloc(2e7, " ")) }),
      "damaged-file",
      /corrupt/,
    ],
    ["parts that share their bytes", overlapping, "damaged-file", /overlap/],
    [
      "a million elements",
      () => withPart(STYLES, `<styleSheet>${"<a/>".repeat(1_000_000)}</styleSheet>`),
      "too-large",
      /XML elements/,
    ],
    ["endless nesting", () => withPart(STYLES, "<a>".repeat(100_000)), "damaged-file", /nested too deeply/],
    [
      "entities of its own",
      () => withPart(STYLES, '<!DOCTYPE a [<!ENTITY b "c">]><a>&b;</a>'),
      "damaged-file",
      /undefined entity/,
    ],
  ])("%s", async (_, make, code, message) => {
    await expect(mainJob(await make()).then(() => "no refusal")).rejects.toMatchObject({
      code,
      message: expect.stringMatching(message),
    });
  });
});

describe("a mutated workbook gives a result or a refusal", () => {
  const numRuns = sampleOf(100);
  const place = fc.noBias(fc.nat(1 << 20));
  const few = (change) => fc.array(change, { minLength: 1, maxLength: 3 });
  // Refusing everything is no way to pass, and neither is accepting everything.
  let outcomes;
  beforeEach(() => {
    outcomes = { tried: 0, solved: 0 };
    return () => {
      expect(outcomes.solved / outcomes.tried).toBeGreaterThan(0.05);
      expect(outcomes.solved).toBeLessThan(outcomes.tried);
    };
  });
  const survives = (bytes) =>
    mainJob(bytes)
      .finally(() => outcomes.tried++)
      .then(
        () => ++outcomes.solved > 0,
        (error) => error instanceof MazesheetError || Promise.reject(error),
      );
  const mutatedXml = (change, mutate) => {
    const name = fc.oneof(fc.constantFrom(SHEET, STYLES), fc.constantFrom(...Object.keys(PARTS)));
    return fc.asyncProperty(name, few(change), (part, changes) =>
      survives(withPart(part, changes.reduce(mutate, PARTS[part]))),
    );
  };
  const replacing =
    (pattern) =>
    (xml, [at, text]) => {
      const matches = [...xml.matchAll(pattern)];
      const match = matches[at % matches.length];
      return match
        ? xml.slice(0, match.index) + text.replaceAll("@", match[0]) + xml.slice(match.index + match[0].length)
        : xml;
    };

  it("with bytes of the zip changed", async () => {
    const property = fc.asyncProperty(few(fc.tuple(place, fc.nat(255))), (changes) => {
      const bytes = SOUND.slice();
      for (const [at, byte] of changes) bytes[at % bytes.length] = byte;
      return survives(bytes);
    });
    await fc.assert(property, { numRuns });
  });

  it("with characters of the XML changed", async () => {
    const texts = fc.constantFrom("", "<", ">", "/", '"', "&", "9", " ", "é", "\0", "<!--", "<![CDATA[");
    await fc.assert(mutatedXml(fc.tuple(place, texts), replacing(/./g)), { numRuns });
  });

  it("with values changed", async () => {
    const numbers = ["", "0", "1", "2", "-1", "1.5", "1e9", "NaN", "65536", "1048576", "4294967297"];
    const texts = fc.constantFrom(
      ...numbers,
      "constructor",
      "__proto__",
      "XFD1048576",
      "A1:XFD1048576",
      "A:A",
      "../..",
      "s",
      "rId2",
    );
    await fc.assert(mutatedXml(fc.tuple(place, texts), replacing(/(?<==")[^"]*|(?<=>)[^<]+/g)), { numRuns });
  });

  it("with elements dropped, doubled or wrapped", async () => {
    const texts = fc.constantFrom("", "@@", "<a>@</a>", "<AlternateContent/>", "<sheetData/>");
    const elements = /(?=(<\w+[^<>]*\/>|<(\w+)[^<>]*>.*?<\/\2>))/g;
    const mutate = (xml, [at, text]) => {
      const matches = [...xml.matchAll(elements)];
      const element = matches[at % matches.length]?.[1] ?? "";
      return xml.replace(element, () => text.replaceAll("@", element));
    };
    await fc.assert(mutatedXml(fc.tuple(place, texts), mutate), { numRuns });
  });
});
