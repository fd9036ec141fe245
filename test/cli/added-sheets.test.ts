import { readFileSync } from "node:fs";
import { beforeAll, describe, expect, test } from "vitest";
import { carveInto, openWorkbook, paintTrail, solve } from "../../src/index.js";
import { slotFor } from "../../src/map/book.js";
import { parseAddress, parseRange } from "../../src/sheet/address.js";
import { textEdit } from "../../src/sheet/edits.js";
import { drawingEdit, workbookBytes } from "../support/drawing.js";
import { MAIN, RELATIONSHIPS, relationships, zipOf } from "../support/raw-workbook.js";
import { expectValid, partsOf, textOf } from "../support/validate.js";
import { ADDERS, useRunner, WAREHOUSE } from "./added-sheets.js";

const run = useRunner();
const edited = async (bytes, ...edits) => (await openWorkbook(bytes)).save(edits);
const SHEET = "xl/worksheets/sheet5.xml";

/** `changes` has a function of its text for each part that differs or is new. */
async function withParts(bytes, changes) {
  const parts = await partsOf(bytes);
  for (const [name, change] of Object.entries(changes))
    parts.set(name, change(parts.has(name) && textOf(parts.get(name))));
  return zipOf(parts);
}

test.each(Object.entries(ADDERS))("%s is replaced only until the user writes on it", async (sheet, line) => {
  const again = await run(line, (await run(line, WAREHOUSE)).bytes);
  expect([again.sheets, again.kept]).toEqual([[sheet], []]);
  const noted = await run(line, await edited(again.bytes, textEdit(sheet, parseAddress("CA90"), "Mine")));
  expect([noted.sheets, noted.kept]).toEqual([
    [sheet, `${sheet} 2`],
    [expect.stringContaining(`"${sheet} 2" was added`)],
  ]);
  expect((await (await openWorkbook(noted.bytes)).readSheet(sheet)).values).toContain("Mine");
});

describe("a sheet that we added", () => {
  let table;
  beforeAll(async () => {
    table = (await run(ADDERS.Places, WAREHOUSE)).bytes;
  });
  const slotIn = async (bytes, role = "places") => slotFor(await openWorkbook(await bytes), role);
  const inCell = (change) => edited(table, drawingEdit(["n"], { sheet: "Places", at: "C2", key: { n: change } }));
  const inSheet = (from, to) => withParts(table, { [SHEET]: (xml) => xml.replace(from, to) });
  const linkedTo = (kind, xml) =>
    withParts(table, {
      "xl/worksheets/_rels/sheet5.xml.rels": () => relationships([[kind, "../added.xml"]]),
      "xl/added.xml": () => xml,
    });

  test.each(
    Object.entries({
      "a new name": () => withParts(table, { "xl/workbook.xml": (xml) => xml.replaceAll("Places", "March") }),
      "another number": () => inCell({ value: 999 }),
      "a formula with the same result": () => inSheet(/(<c r="C2"[^>]*>)<v>/, "$1<f>B3</f><v>"),
      "a fill": () => inCell({ format: { fill: 0xffff00 } }),
      "bold letters": () => inCell({ format: { font: { bold: true } } }),
      "a hidden row": () => inSheet('<row r="3"', '$& hidden="1"'),
      "a filter": () => inSheet("</sheetData>", '$&<autoFilter ref="A1:C9"/>'),
      "a page header": () =>
        inSheet("</worksheet>", "<headerFooter><oddHeader>&amp;CApproved</oddHeader></headerFooter>$&"),
      "a chart": () => linkedTo("drawing", "<wsDr><twoCellAnchor/></wsDr>"),
      "a comment": () => linkedTo("comments", "<comments/>"),
    }),
  )("is kept when it has %s", async (_, change) => {
    expect(await slotIn(change())).toMatchObject({ notes: [{ code: "sheet-kept" }] });
  });

  test("is replaced though its scroll bar was moved", async () => {
    const { bytes } = await run(ADDERS.Replay, WAREHOUSE);
    expect((await slotIn(edited(bytes, textEdit("Replay", parseAddress("A3"), 7)), "replay")).replaces).toBe(true);
  });

  test("that is replaced leaves no calculation chain, and has all formulas worked out afresh", async () => {
    const chained = await withParts(table, {
      "xl/calcChain.xml": () => `<calcChain xmlns="${MAIN}"><c r="C2" i="4"/></calcChain>`,
      "xl/_rels/workbook.xml.rels": (xml) =>
        xml.replace("</Rel", `<Relationship Id="chain" Type="${RELATIONSHIPS}/calcChain" Target="calcChain.xml"/>$&`),
    });
    const { bytes } = await run(ADDERS.Places, chained);
    const parts = await partsOf(bytes);
    expect(parts.has("xl/calcChain.xml")).toBe(false);
    expect(textOf(parts.get("xl/workbook.xml"))).toContain('fullCalcOnLoad="1"');
    await expectValid(bytes);
  });

  test("of version 1 has no seal, so it is kept, and is still never taken for the maze", async () => {
    const { json, bytes } = await run("solve @ --distances", readFileSync("test/fixtures/added-sheet-v1.xlsx"));
    expect(json.sheet).toBe("Maze");
    expect((await openWorkbook(bytes)).sheetNames).toEqual(["Maze", "Distances", "Distances 2"]);
  });

  test("of version 2, and a sealed drawing of version 1, are known as untouched", async () => {
    const book = await openWorkbook(readFileSync("test/fixtures/added-sheet-v2.xlsx"));
    expect(await slotFor(book, "distances")).toMatchObject({ sheet: "Distances", replaces: true });
    expect((await carveInto(book, { range: "B2:F5" })).maze.range).toBe("B2:F5");
  });
});

describe("carving", () => {
  const carved = async (bytes, options) => {
    const book = await openWorkbook(await bytes);
    const { maze, edits } = await carveInto(book, { range: "B2:H8", seed: "a", ...options });
    return book.save([...edits, ...paintTrail(maze, solve(maze))]);
  };
  const drawn = (format) => workbookBytes(drawingEdit(["nn", " n"], { at: "C3", key: { n: { format } } }));
  const BLANK = drawn({ fill: 0xffffff });

  test.each([
    ["a fill", { fill: 0 }],
    ["a border", { borders: [{ weight: "thin", color: 0 }] }],
  ])("over a drawing that has only %s needs force", async (what, format) => {
    await expect(carved(drawn(format))).rejects.toThrow(new RegExp(`C3 .* has ${what}.*force: true`));
    await expect(carved(drawn(format), { force: true })).resolves.toBeDefined();
  });

  test.each(["borders", "blocks"])(
    "over our own maze of %s needs none, until one cell of it is changed",
    async (style) => {
      const twice = await carved(carved(BLANK, { style }), { style, seed: "b" });
      expect((await (await openWorkbook(twice)).readSheet("Sheet1")).sealed).toMatchObject([
        { area: parseRange("B2:H8") },
      ]);
      await expectValid(twice);
      const walled = edited(twice, drawingEdit(["#"], { at: "E5" }));
      await expect(carved(walled)).rejects.toThrow('B2:H8 on sheet "Sheet1" has been changed');
    },
  );

  test("a second board takes the place of the first one's checks", async () => {
    const deal = (seed, bytes) => run(`x generate --into @ --range B2:G7 --seed ${seed}`, bytes);
    const { exit, bytes } = await deal("b", (await deal("a", await BLANK)).bytes);
    expect([exit, textOf((await partsOf(bytes)).get("xl/worksheets/sheet1.xml")).match(/<cfRule/g).length]).toEqual([
      0, 1,
    ]);
  });
});
