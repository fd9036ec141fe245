import { describe, expect, test } from "vitest";
import { fillPairs, findMaze, openWorkbook, solve, solvePairs } from "../../src/index.js";
import { cellsOf, partText } from "../formats/xlsx/fixtures.js";
import { drawingEdit, drawnBook, workbookOf } from "../support/drawing.js";
import {
  inlineText,
  MAIN,
  rawWorkbook,
  relationships,
  rowsXml,
  solidFill,
  stylesXml,
} from "../support/raw-workbook.js";
import { expectValid } from "../support/validate.js";

const rack = (value) => ({ value, format: { fill: 0 } });
const key = { d: { value: "Dock" }, a: rack("F-3"), b: rack("F-4"), c: rack("G-5"), o: { value: "Office" } };
const plan = await findMaze(
  await drawnBook(["#########", "#d      #", "# a b c #", "#      o#", "#########"], { key, sheet: "Plan" }),
);

/** A workbook with a list at A1. `|` parts the cells of a row. */
function listBook(rows, { rowsAs = (xml) => xml, table = undefined, ...rest } = {}) {
  const names = [...new Set(rows.flatMap((row) => row.split("|")))].filter(Boolean);
  const letter = (name) => (name ? String.fromCharCode(0x100 + names.indexOf(name)) : " ");
  const endings = Object.fromEntries(names.map((name) => [letter(name), inlineText(name)]));
  const lines = rows.map((row) => row.split("|").map(letter).join(""));
  const tabled = table && {
    after: '<tableParts count="1"><tablePart r:id="rId1"/></tableParts>',
    parts: {
      "xl/worksheets/_rels/sheet1.xml.rels": relationships([["table", "../tables/table1.xml"]]),
      "xl/tables/table1.xml": `<table xmlns="${MAIN}" id="1" name="Trips" displayName="Trips" ${table}<tableColumns>${rows[0]
        .split("|")
        .map((name, at) => `<tableColumn id="${at + 1}" name="${name}"/>`)
        .join("")}</tableColumns></table>`,
    },
    types: { "xl/tables/table1.xml": "application/vnd.openxmlformats-officedocument.spreadsheetml.table+xml" },
  };
  return rawWorkbook({ rows: rowsAs(rowsXml(lines, endings)), ...tabled, ...rest }).then(openWorkbook);
}

async function filled(rows, description) {
  const book = await listBook(rows, description);
  const result = await fillPairs(book, plan, "Sheet1!A:B");
  return { ...result, bytes: await book.save(result.edits) };
}

const TRIPS = ["From|To", "Dock|F-3", "Dock|G-5"];

describe("answers beside a list", () => {
  test("pass over a hidden column", async () => {
    expect((await filled(TRIPS, { before: '<cols><col min="3" max="3" width="9" hidden="1"/></cols>' })).range).toBe(
      "D1:D3",
    );
  });

  test("show as numbers in a column of dates, and keep its fill", async () => {
    const styles = stylesXml({ fills: [solidFill('rgb="FFFFFFCC"')], xfs: ['numFmtId="14" fillId="2"'] });
    const { bytes } = await filled(TRIPS, {
      styles,
      before: '<cols><col min="3" max="3" width="9" style="1"/></cols>',
    });
    const [, style] = /<c r="C2" s="(\d+)"/.exec(await partText(bytes));
    const formats = /<cellXfs.*cellXfs>/.exec(await partText(bytes, "xl/styles.xml"))[0].match(/<xf [^>]*>/g);
    expect(formats[style]).toMatch(/numFmtId="0" fillId="2"/);
  });

  test("join a Table as a column of their own, and its totals row is no trip", async () => {
    const rows = ["From|To|Distance", "Dock|F-3", "Dock|G-5", "Both|2"];
    const { bytes, costs, range, warnings } = await filled(rows, {
      table: 'ref="A1:C4" totalsRowCount="1"><autoFilter ref="A1:C3"/>',
    });
    expect([costs, range, warnings]).toEqual([[1, 5], "D1:D3", []]);
    expect(await partText(bytes, "xl/tables/table1.xml")).toMatch(
      /ref="A1:D4".*<autoFilter ref="A1:D3".*id="4" name="Distance 2"/,
    );
    expect((await cellsOf(bytes)).at("D1").value).toBe("Distance 2");
    await expectValid(bytes);
  });

  test("join an autofilter, and the rows that it hides are named", async () => {
    const { bytes, costs, warnings } = await filled(TRIPS, {
      after: '<autoFilter ref="A1:B3"><sortState ref="A2:B3"><sortCondition ref="B2:B3"/></sortState></autoFilter>',
      rowsAs: (xml) => xml.replace('<row r="3"', '$& hidden="1"'),
    });
    expect([costs, warnings]).toEqual([[1, 5], ["1 row that is filtered out or hidden was included: 3."]]);
    expect(await partText(bytes)).toContain(
      '<autoFilter ref="A1:C3"><sortState ref="A2:C3"><sortCondition ref="B2:B3"/>',
    );
    expect(await partText(bytes, "xl/workbook.xml")).toMatch(/_FilterDatabase[^>]*>'Sheet1'!\$A\$1:\$C\$3/);
    await expectValid(bytes);
  });

  test("that cannot join a Table come with a warning", async () => {
    const { range, warnings } = await filled(["From|To", "Dock|F-3|A note"], { table: 'ref="A1:B2">' });
    expect([range, warnings]).toEqual(["D1:D2", [expect.stringContaining("sorting it will part its rows")]]);
  });
});

describe("the rows of a list", () => {
  test.each([
    ["leave out a total", [...TRIPS, "Total|2"], [1, 5]],
    ["leave out a total in another language", [...TRIPS, "Summe|2"], [1, 5]],
    ["begin with a slip of one letter", ["Dokc|Ofice", "Dock|F-3"], [null, 1]],
    ["begin with a label that the plan lacks", ["Gate|Z-99", "Dock|F-3"], [null, 1]],
    ["begin under a title that has a number", ["Week 12", "Dock|F-3"], [1]],
  ])("%s", async (_, rows, costs) => {
    expect((await filled(rows)).costs).toEqual(costs);
  });

  test("begin under an unknown row with a warning, where that could be a trip", async () => {
    const { costs, warnings } = await filled(["Gate|Kitchen", "Dock|Office"]);
    expect([costs, warnings]).toEqual([[8], [expect.stringContaining("Row 1 was taken as the list's heading")]]);
  });

  test("begin under an unknown word with a warning, though the rows below have numbers", async () => {
    const { warnings } = await filled(["Loading bay|Canteen", "F-4|F-3"]);
    expect(warnings).toEqual([expect.stringContaining("Row 1 was taken as the list's heading")]);
  });

  test("have no address in one column that looks like the labels in the other", () => {
    expect(
      solvePairs(plan, [
        ["Dock", "F-4"],
        ["H3", "Dock"],
        ["Dock", "G-5"],
      ]).costs,
    ).toEqual([3, null, 5]);
  });

  test("have no addresses among labels that look like them", () => {
    const from = (...ends) =>
      solvePairs(
        plan,
        ends.map((end) => ["Dock", end]),
      );
    const { costs, pairs } = from("F-4", "G5", "H3", "G-5", "Plan!H3");
    expect(costs).toEqual([3, 5, null, 5, 5]);
    expect(pairs[2].note).toContain("For the cell, write Plan!H3");
    expect(from("H3", "G5")).toMatchObject({
      costs: [5, 6],
      warnings: [expect.stringContaining("G5 was taken as an address")],
    });
  });
});

describe("a desk against a wall", () => {
  const THICK = { weight: "thick", color: 0 };
  // The wall runs down the east of column E, and has a gap in the last row.
  const walls = {
    op: "cells",
    sheet: "Sheet1",
    area: { top: 1, left: 1, bottom: 6, right: 7 },
    changeAt: (row, column) => {
      const sides = [row === 1, column === 7 || (column === 4 && row < 6), row === 6, column === 1];
      return { format: { borders: sides.map((isWall) => (isWall ? THICK : undefined)) } };
    },
  };
  const exit = drawingEdit(["x"], { at: "F3", key: { x: { value: "Exit" } } });

  test.each([
    ["a fill", { fill: 0xddebf7 }, ["borders:thick", "#DDEBF7"]],
    [
      "a thin box",
      { borders: [0, 1, 2, 3].map((side) => (side === 1 ? THICK : { weight: "thin", color: 0 })) },
      ["borders:all"],
    ],
    ["a box as thick as the wall", { borders: Array(4).fill(THICK) }, ["borders:thick"]],
  ])("that is drawn as %s is not reached through the wall", async (_, format, wall) => {
    const book = await workbookOf(walls, exit, drawingEdit(["d"], { at: "E3", key: { d: { value: "Desk", format } } }));
    const trip = solve(await findMaze(book, { range: "B2:H7", wall, start: "Desk", end: "Exit" }));
    expect([trip.start, trip.steps]).toEqual(["E4", 8]);
  });
});
