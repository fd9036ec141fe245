import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { Random } from "../../../src/basics/random.js";
import { carveInto, clearTrail, findMaze, openFile, openWorkbook, paintTrail, solve } from "../../../src/index.js";
import { mazesheet, scratchFolder } from "../../support/command.js";
import { partsOf, textOf } from "../../support/validate.js";
import {
  blank,
  cell,
  cellsIn,
  conditionalMaze,
  fill,
  MAZE_ROWS,
  number,
  rawOds,
  row,
  style,
  table,
  text,
  WALL,
} from "./raw-ods.js";

const ROUTE = "C3 C4 D4 E4 E3 F3 G3 G4";
const opened = async (body, options = {}) => openWorkbook(await rawOds(body, options));
const saved = async (book, edits) => openWorkbook(await book.save(edits));
const firstSheet = async (body, options = {}) => (await opened(body, options)).readSheet("S");
const fillAt = (sheet, ...spot) => sheet.styles[sheet.styleIdAt(...spot)].fill;

describe("reading an .ods", () => {
  test("needs no helper, and follows repeated cells", async () => {
    const book = await openFile(await rawOds(table("S", MAZE_ROWS)));
    expect(solve(await findMaze(book)).path.join(" ")).toBe(ROUTE);
  });

  test("takes each kind of value", async () => {
    const cells = [
      cell('office:value-type="percentage" office:value="0.5"', "<text:p>50%</text:p>"),
      cell('office:value-type="boolean" office:boolean-value="true"'),
      cell('office:value-type="date" office:date-value="2000-01-01"'),
      cell('office:value-type="time" office:time-value="PT06H00M00S"'),
      text('a<text:s text:c="2"/><text:span>b</text:span></text:p><text:p>c'),
      cell("", "<office:annotation><text:p>a note</text:p></office:annotation>"),
      cell('t:formula="of:=&quot;&quot;"', "<text:p/>"),
    ];
    const sheet = await firstSheet(table("S", [row(cells)]));
    expect(cells.map((_, column) => sheet.valueAt(0, column))).toEqual([0.5, true, 36526, 0.25, "a  b\nc", null, ""]);
  });

  test("a cell with no style takes its column's, in groups too, and a sheet that is black to its end costs nothing", async () => {
    const columns = `<t:table-column/><t:table-column-group><t:table-column t:number-columns-repeated="16383" t:default-cell-style-name="wall"/></t:table-column-group>`;
    const rows = [
      `<t:table-header-rows>${row([blank(2), blank(1, "Default"), blank(16381)])}</t:table-header-rows>`,
      row(blank(16384, "red")),
      row(blank(16384), 1048574),
    ];
    const sheet = await firstSheet(table("S", rows, columns), { automatic: WALL + fill("red", "#ff0000") });
    const spots = [
      [0, 0],
      [0, 1],
      [0, 2],
      [1, 0],
      [1, 9000],
      [900_000, 0],
      [900_000, 9000],
    ];
    expect(spots.map((spot) => fillAt(sheet, ...spot))).toEqual([null, 0, null, 0xff0000, 0xff0000, null, 0]);
    expect(sheet.extent.bottom).toBeLessThan(100);
  });

  test("a merged cell has its fill all over, and its borders around the outside", async () => {
    const rows = [row([cell('t:style-name="box" t:number-columns-spanned="2"'), "<t:covered-table-cell/>"])];
    const automatic = style("box", 'fo:border="0.088cm solid #0000ff" fo:border-top="none"', "", "Pink");
    const sheet = await firstSheet(table("S", rows), { automatic, named: fill("Pink", "#ffccff") });
    const pen = { weight: "thick", color: 0xff };
    expect([0, 1].map((column) => sheet.styles[sheet.styleIdAt(0, column)])).toEqual([
      { fill: 0xffccff, borders: [null, null, pen, pen] },
      { fill: 0xffccff, borders: [null, pen, pen, null] },
    ]);
  });

  test.each([true, false])(
    "conditional styles paint it, and the first that holds wins (listed: %s)",
    async (isListed) => {
      const sheet = await (await openWorkbook(await conditionalMaze(isListed))).readSheet("Maze");
      expect([fillAt(sheet, 1, 1), fillAt(sheet, 3, 2), fillAt(sheet, 2, 2), sheet.notes]).toEqual([
        0x101010,
        0xffeecc,
        null,
        [],
      ]);
    },
  );

  test.each([
    ["too-large", table("S", [row(number(1, 't:number-columns-repeated="16000"'), 1_000_000)]), {}],
    ["too-large", table("S", [row(cell('t:number-columns-spanned="16000" t:number-rows-spanned="900000"'))]), {}],
    ["damaged-file", "<t:table>", {}],
    ["empty-file", "", {}],
    ["encrypted-file", "", { manifest: "<manifest:encryption-data/>" }],
  ])("a bad file is refused at once: %s", async (code, body, options) => {
    await expect(firstSheet(body, options)).rejects.toMatchObject({ code });
  });
});

describe("patching an .ods", () => {
  test("a trail changes nothing else, and clear gives back what was there", async () => {
    const extras = row([
      cell(
        't:formula="of:=1+1" office:value-type="float" office:value="2"',
        "<office:annotation><text:p>mine</text:p></office:annotation>",
      ),
    ]);
    const book = await opened(table("S", [...MAZE_ROWS, extras]) + table("Other", [row(text("kept"))]));
    const maze = await findMaze(book);
    const bytes = await book.save(paintTrail(maze, solve(maze)));
    expect(Buffer.from(bytes).toString("latin1", 30, 84)).toBe(
      "mimetypeapplication/vnd.oasis.opendocument.spreadsheet",
    );
    const painted = await openWorkbook(bytes);
    const before = await cellsIn(book);
    const after = await cellsIn(painted);
    expect(after.filter(({ hasTrail }) => hasTrail)).toHaveLength(8);
    expect(after.map((look) => ({ ...look, hasTrail: false }))).toEqual(before);
    const content = textOf((await partsOf(bytes)).get("content.xml"));
    expect(content).toMatch(/of:=1\+1.*<text:p>mine<.*<text:p>kept</);
    expect(await cellsIn(await saved(painted, await clearTrail(painted)))).toEqual(before);
  });

  test("random changes to random runs land on their own cells alone", async () => {
    for (let seed = 0; seed < 60; seed++) {
      const random = new Random(`ods ${seed}`);
      const some = (make) => Array.from({ length: 1 + random.below(4) }, make);
      const run = () =>
        [blank(1 + random.below(4), ["", "wall"][random.below(2)]), number(7, 't:number-columns-repeated="2"')][
          random.below(2)
        ];
      const rows = some(() => row(some(run), 1 + random.below(3))).map((line) =>
        random.below(3) ? line : `<t:table-row-group>${line}</t:table-row-group>`,
      );
      const book = await opened(table("S", rows));
      const [top, left] = [random.below(8), random.below(8)];
      const area = { top, left, bottom: top + random.below(6), right: left + random.below(6) };
      const changes = [
        undefined,
        { value: " =a  <b>" },
        { value: null },
        { format: { fill: 0x123456 } },
        { value: 2.5, format: { fill: null } },
      ];
      const changeAt = (down, across) => changes[(seed + 3 * down + across * across) % changes.length];
      const expected = (await cellsIn(book)).map((look) => {
        const [down, across] = look.spot;
        const isInside = down >= top && down <= area.bottom && across >= left && across <= area.right;
        const { value = look.value, format: { fill: color } = { fill: look.color } } =
          (isInside && changeAt(down, across)) || {};
        return { ...look, value, color };
      });
      expect(await cellsIn(await saved(book, [{ op: "cells", sheet: "S", area, changeAt }])), `seed ${seed}`).toEqual(
        expected,
      );
    }
  });

  test("a carved maze reads back, has square cells, and may be carved over again", async () => {
    const book = await opened(table("S", [row(text("Title"))]));
    const { maze, edits } = await carveInto(book, { range: "B3:P12", seed: 1 });
    const carved = await saved(book, edits);
    expect((await findMaze(carved)).grid.cells).toEqual(maze.grid.cells);
    const { sizes } = await carved.readSheet("S");
    expect([0, 1, 15, 16].map((column) => sizes.widthOf(column))).toEqual([64, 20, 20, 64]);
    const again = await carveInto(carved, { range: "B3:P12", seed: 2 });
    expect((await findMaze(await saved(carved, again.edits))).grid.cells).toEqual(again.maze.grid.cells);
  });
});

describe("the command on an .ods", () => {
  const cwd = scratchFolder();
  const list = table(
    "List",
    [
      ["From", "To"],
      ["C3", "G4"],
      ["C3", "E4"],
    ].map((line) => row(line.map(text))),
  );
  const filter =
    '<t:database-ranges><t:database-range t:name="Trips" t:target-range-address="List.A1:List.B3"/></t:database-ranges>';
  const run = async (line) => {
    writeFileSync(join(cwd, "in.ods"), await rawOds(table("S", MAZE_ROWS) + list + filter));
    return mazesheet(`${line} --json`, { cwd, env: { PATH: cwd } });
  };
  const listIn = async (name) => (await openWorkbook(readFileSync(join(cwd, name)))).readSheet("List");

  test("puts a list's answers inside its range", async () => {
    await run("solve in.ods --pairs List!A:B -o pairs.ods");
    const sheet = await listIn("pairs.ods");
    expect([sheet.valueAt(1, 2), sheet.valueAt(2, 2), sheet.tables[0].area.right]).toEqual([7, 3, 2]);
  });

  test("gives a pick list its order, and says that the sheet of the tour is left out", async () => {
    const { json } = await run("solve in.ods --start C3 --tour Trips[To] -o tour.ods");
    expect(json.warnings).toContainEqual(expect.stringMatching(/cannot add sheet "Tour".*\.xlsx/));
    const sheet = await listIn("tour.ods");
    expect([sheet.valueAt(1, 2), sheet.valueAt(2, 2)].sort()).toEqual([1, 2]);
  });

  test.each(["solve in.ods --distances", "walk in.ods --live", "x generate --into in.ods --range K1", "generate"])(
    "%s is refused with the way out",
    async (line) => {
      const { exit, json } = await run(`${line} -o out.ods`);
      expect([exit, json.error.message]).toEqual([2, expect.stringContaining(".xlsx")]);
    },
  );
});
