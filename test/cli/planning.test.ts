import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { fillPairs, findMaze, openWorkbook } from "../../src/index.js";
import { parseRange, spotsIn } from "../../src/sheet/address.js";
import { mazesheet, scratchFolder } from "../support/command.js";
import { drawingEdit, workbookBytes } from "../support/drawing.js";

const cwd = scratchFolder();
const PLAN = ["###########", "#d        #", "# a↓b↑c # #", "# #↓#↑# ###", "#       #x#", "###########"];
const rack = (value) => ({ value, format: { fill: 0 } });
const key = {
  d: { value: "Dock" },
  x: { value: "Safe" },
  a: rack("Bay 1"),
  b: rack("Bay 2"),
  c: rack("Bay 3"),
  "↓": { value: "↓" },
  "↑": { value: "↑" },
};

async function planWith(rows, name = "plan.xlsx") {
  const area = { top: 0, left: 0, bottom: rows.length - 1, right: 4 };
  const changeOf = (value) => (typeof value === "object" ? value : { value });
  const list = { op: "cells", sheet: "My list", area, changeAt: (row, column) => changeOf(rows[row][column]) };
  const bytes = await workbookBytes(drawingEdit(PLAN, { key, sheet: "Plan" }), list);
  writeFileSync(join(cwd, name), bytes);
  return openWorkbook(bytes);
}

async function valuesIn(book, sheet, range) {
  const cells = await (typeof book === "string" ? await openWorkbook(readFileSync(join(cwd, book))) : book).readSheet(
    sheet,
  );
  return Array.from(spotsIn(parseRange(range)), ({ row, column }) => cells.valueAt(row, column));
}

describe("a list of trips", () => {
  const TRIPS = [
    ["Dock", "bay 3"],
    ["E4", "E3"],
    ["Bay 1", "J3"],
  ];
  const filled = async (rows, range) => {
    const book = await planWith(rows);
    return { book, ...(await fillPairs(book, await findMaze(book, { arrows: true }), range, { arrows: true })) };
  };

  test.each([
    ["bare", TRIPS, "A:B", "C1:C3"],
    [
      "under a title and a heading, with blank rows",
      [["Week 4"], [], ["Von", "Nach"], TRIPS[0], [], ...TRIPS.slice(1)],
      "A:B",
      "C3:C7",
    ],
    ["under a title of two cells", [["Trips", "March"], ["From", "To"], ...TRIPS], "A:B", "C2:C5"],
    ["by a range that leaves out its heading", [["From", "To"], ...TRIPS], "$A$2:$B$900", "C1:C4"],
    ["by a range that takes in its heading", [["From", "To"], ...TRIPS], "a1:b4", "C1:C4"],
    [
      "beside a value and an uncalculated formula",
      [[...TRIPS[0], 5], [...TRIPS[1], undefined, { formula: "C1" }], TRIPS[2]],
      "A:B",
      "E1:E3",
    ],
  ])("is read %s", async (_, rows, range, written) => {
    expect(await filled(rows, `'My list'!${range}`)).toMatchObject({ costs: [5, 9, 6], range: written });
  });

  test("comes back with a distance or a note in each row, and the plan as it was", async () => {
    await planWith([
      ["From", "To"],
      ["Bay 9", "Nowhere"],
      TRIPS[0],
      ["Dock"],
      ["Dock", "Safe"],
      ["B2", "Dock"],
      TRIPS[1],
    ]);
    const line = [
      "solve",
      "plan.xlsx",
      "--arrows",
      "--pairs",
      "my list!A:B",
      "--scale",
      "1,5",
      "-o",
      "out.xlsx",
      "--json",
    ];
    const { exit, json } = await mazesheet(line, { cwd });
    expect([exit, json.costs, json.warnings]).toEqual([
      0,
      [null, 5, null, null, null, 9],
      [expect.stringContaining("4 rows have no answer. Row 2:")],
    ]);
    expect(await valuesIn("out.xlsx", "My list", "C1:C7")).toEqual([
      "Distance (m)",
      expect.stringContaining('"Bay 9"'),
      7.5,
      "The end is missing.",
      "No route.",
      expect.stringContaining("B2, is a wall"),
      13.5,
    ]);
    expect((await (await openWorkbook(readFileSync(join(cwd, "out.xlsx")))).readSheet("Plan")).hasTrail()).toBe(false);
  });

  test.each([
    [["--pairs", "My list!A:C"], "is not two columns"],
    [["--pairs", "My list!D:E"], "is empty"],
    [["--pairs", "Trips!A:B"], 'no sheet named "Trips"'],
    [["--pairs", "My list!A:B", "--via", "C3"], "cannot be used with"],
    [["--tour", "My list!A:A"], "Nothing marks the start"],
  ])("%j is refused, and nothing is written", async (flags, message) => {
    await planWith(TRIPS);
    const { exit, stderr } = await mazesheet(["solve", "plan.xlsx", ...flags, "-o", "never.xlsx"], { cwd });
    expect([exit, stderr, existsSync(join(cwd, "never.xlsx"))]).toEqual([2, expect.stringContaining(message), false]);
  });
});

test("the table has every labelled place, and a second one replaces the first", async () => {
  await planWith([["Dock"]]);
  for (const file of ["plan.xlsx", "table.xlsx"])
    await mazesheet(`solve ${file} --arrows --table -o table.xlsx`, { cwd });
  expect((await openWorkbook(readFileSync(join(cwd, "table.xlsx")))).sheetNames).toEqual(["Plan", "My list", "Places"]);
  expect(await valuesIn("table.xlsx", "Places", "B1:F1")).toEqual(["Bay 1", "Bay 2", "Bay 3", "Dock", "Safe"]);
  expect(await valuesIn("table.xlsx", "Places", "A5:F5")).toEqual(["Dock", 1, 3, 5, 0, "no route"]);
});

test("a tour has its order beside the list, and its stops numbered on a copy of the plan", async () => {
  await planWith([["Pick"], ["I5"], ["Safe"], ["E5"], ["Bay 7"], ["e5"]]);
  const { exit, json } = await mazesheet(
    ["solve", "plan.xlsx", "--arrows", "--start", "dock", "--tour", "My list!A:A", "-o", "tour.xlsx", "--json"],
    { cwd },
  );
  expect([exit, json]).toMatchObject([0, { start: "C3", via: ["E5", "I5"], end: "C3", steps: 18, optimal: true }]);
  expect(await valuesIn("tour.xlsx", "My list", "B1:C6")).toEqual(
    [
      ["Order", "So far"],
      [2, 10],
      ["No route from the start.", null],
      [1, 4],
      [expect.stringContaining("Bay 7"), null],
      [1, 4],
    ].flat(),
  );
  expect(await valuesIn("tour.xlsx", "Tour", "E5:I5")).toEqual([1, null, "↑", null, 2]);
  expect(await valuesIn("tour.xlsx", "Plan", "B2:L7")).toEqual(await valuesIn("plan.xlsx", "Plan", "B2:L7"));
});

test("the reading of a plan for a list says nothing of ends", async () => {
  await planWith([["Dock", "Bay 3"]]);
  const { stdout } = await mazesheet(["solve", "plan.xlsx", "--arrows", "--pairs", "My list!A:B", "--json"], { cwd });
  expect(JSON.parse(stdout).reading).toBe("Walls are black cells.");
});
