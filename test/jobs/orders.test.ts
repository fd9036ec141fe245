import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { hexOf } from "../../src/basics/colors.js";
import { answer, findMaze, openWorkbook, solve } from "../../src/index.js";
import { parseAddress, parseRange, rangeOf, spotsIn } from "../../src/sheet/address.js";
import { Canvas, Dice, distancesFrom } from "../drawings/canvas.js";
import { randomPremises } from "../drawings/drawings.js";
import { drawingEdit, workbookOf } from "../support/drawing.js";
import { sampleOf } from "../support/samples.js";
import { expectValid } from "../support/validate.js";

const permutations = (items) =>
  items.length === 0
    ? [[]]
    : items.flatMap((item, at) => permutations(items.toSpliced(at, 1)).map((rest) => [item, ...rest]));

test("each order's tour is the best of all its orders, on buildings as planners draw them", async () => {
  for (let seed = 0; seed < sampleOf(10); seed++) {
    const { sheets, truth } = randomPremises(`orders ${seed}`);
    const { plan, names, entrance, area } = truth;
    const dice = new Dice(`${seed}`);
    const [faces, sides] = dice.one([
      [undefined, undefined],
      ["east,west", [1, 3]],
    ]);
    const lines = Array.from({ length: 14 }, (_, at) => [`SO-${at % 3}`, dice.one(names)]);
    const list = new Canvas(0, 0);
    for (const [row, values] of [["Order", "Bay"], ...lines].entries())
      for (const [column, value] of values.entries()) list.at(row, column).value = value;
    const all = { Sheet1: sheets[0], Orders: list.toSheet("Orders") };
    const book = { sheetNames: Object.keys(all), searchOrder: Object.keys(all), readSheet: async (name) => all[name] };
    // The roles are given, so that no refit of the reader bears on this.
    const reading = {
      sheet: "Sheet1",
      range: rangeOf(area),
      wall: [
        ...new Set(
          Array.from(plan.canvas.cells.values(), ({ fill }) => fill).flatMap((fill) =>
            fill === null ? [] : hexOf(fill),
          ),
        ),
        `also:borders:${plan.wall.weight}`,
        ...(plan.isOutlined ? ["not:borders:only:thin"] : []),
      ],
    };
    const { tours } = await answer(book, {
      ...reading,
      start: entrance,
      end: entrance,
      faces,
      tour: "Orders!B:B",
      by: "Orders!A:A",
    });

    const known = new Map();
    const steps = (from, to) =>
      (known.get(String(from)) ?? known.set(String(from), distancesFrom(from, plan.isOpen)).get(String(from))).get(
        String(to),
      );
    const costOf = (stops) =>
      Math.min(
        ...[...stops, entrance]
          .reduce(
            (before, name) =>
              plan
                .standsOf(name, sides)
                .map((to) => [to, Math.min(...before.map(([from, cost]) => cost + steps(from, to)))]),
            plan.standsOf(entrance).map((cell) => [cell, 0]),
          )
          .map(([, cost]) => cost),
      );
    expect(tours).toHaveLength(3);
    for (const { group, cost, listedCost, stops } of tours) {
      const listed = lines.flatMap(([order, bay]) => (order === group ? bay : []));
      const best = Math.min(...permutations([...new Set(listed)]).map(costOf));
      expect([cost, costOf(stops), listedCost], `${seed} ${group}`).toEqual([best, best, costOf(listed)]);
    }
  }
});

const WAREHOUSE = await openWorkbook(readFileSync("examples/warehouse.xlsx"));
const DAY = { arrows: true, start: "Dock", end: "Pack", tour: "Orders[Bay]", by: "Orders[Order]" };
const valuesIn = async (book, sheet, range) => {
  const cells = await book.readSheet(sheet);
  return Array.from(spotsIn(parseRange(range)), ({ row, column }) => cells.valueAt(row, column));
};

describe("a day's orders in a Table", () => {
  test("get their turns inside it, a summary and a heat map", async () => {
    const { tours, picks, totals, traffic, edits, warnings } = await answer(WAREHOUSE, {
      ...DAY,
      traffic: true,
      scale: 2,
    });
    expect(warnings).toEqual([]);
    const bytes = await WAREHOUSE.save(edits);
    await expectValid(bytes);
    const saved = await openWorkbook(bytes);
    expect((await saved.readSheet("Orders")).tables[0].headings.slice(4)).toEqual(["Turn", "So far (m)"]);
    expect(await valuesIn(saved, "Orders", "E2:F2")).toEqual([picks[0].order, picks[0].distance]);
    const [first] = tours;
    expect(await valuesIn(saved, "Tours", "A5:F5")).toEqual([
      "SO-1001",
      first.lines,
      first.stops.length,
      2 * first.listedCost,
      2 * first.cost,
      2 * (first.listedCost - first.cost),
    ]);
    expect(await valuesIn(saved, "Tours", "E17")).toEqual([totals.distance]);
    // A route of n steps is in n + 1 cells.
    expect(traffic.counts.reduce((sum, count) => sum + count)).toBe(totals.cost + tours.length);
    expect(await valuesIn(saved, "Traffic", traffic.busiest.cell)).toEqual([traffic.busiest.count]);
  });

  test.each([{}, { turnCost: 2 }, { diagonal: true }])("cost what each does alone, with %j", async (rules) => {
    const { tours, maze } = await answer(WAREHOUSE, { ...DAY, ...rules });
    for (const { stops, cost } of tours.slice(0, 4))
      expect(solve(maze, { ...rules, via: stops, anyOrder: true }).cost).toBeCloseTo(cost, 8);
  });

  test("may name locations within bays, which is said once", async () => {
    const [byBay, finer] = await Promise.all(
      ["Bay", "location"].map((column) => answer(WAREHOUSE, { ...DAY, tour: `orders[${column}]` })),
    );
    expect(finer.totals).toEqual(byBay.totals);
    expect(finer.notes.map(({ code }) => code)).toEqual(["name-shortened"]);
  });

  test.each([
    [{ tour: "Orders[Bin]" }, 'has no column "Bin". It may be "Order", "Bay"'],
    [{ tour: "Lines[Bay]" }, 'no Table named "Lines". It may be Orders'],
    [{ by: "Orders!A2:A9" }, "does not lie beside all the rows"],
    [{ by: "Picks!A:A" }, "does not lie beside all the rows"],
    [{ by: "Orders" }, "is not one column"],
    [{ faces: "left" }, "like east,west"],
    [{ tour: undefined, by: undefined, traffic: true }, "counted over a list"],
  ])("with %j are refused", async (change, words) => {
    await expect(answer(WAREHOUSE, { ...DAY, ...change })).rejects.toThrow(words);
  });
});

const rack = (value) => ({ value, format: { fill: 0xbdd7ee } });
const HALL = ["###########", "#d        #", "# abc ghi #", "#       s #", "###########"];
const KEY = { d: { value: "Dock" } };
const STAIRS = { s: { value: "Stairs" } };
const hall = (sheet, names, stairs = {}) =>
  drawingEdit(HALL, {
    sheet,
    key: { ...KEY, ...stairs, ...Object.fromEntries(names.map((name, at) => ["abcghi"[at], rack(name)])) },
  });
const GROUND = hall("Ground", ["A-01", "A-02", "A-03", "A-04", "A-05", "A-06"]);
const listOf = (rows) => ({
  op: "cells",
  sheet: "List",
  area: { top: 0, left: 0, bottom: rows.length - 1, right: 1 },
  changeAt: (row, column) => ({ value: rows[row][column] }),
});
const BY = { sheet: "Ground", start: "Dock", tour: "List!B:B", by: "List!A:A" };
const toursOf = async (rows, options = {}, ...edits) =>
  answer(await workbookOf(GROUND, listOf(rows), ...edits), { ...BY, ...options });

describe("a list as people type it", () => {
  test("has a note on each bad line, and stops for none", async () => {
    const rows = [
      ["Week 3"],
      ["Order", "Bay"],
      [7, "A-02"],
      [8, "A-99"],
      [],
      [undefined, "A-03"],
      ["7 ", "a 01"],
      [8],
      [7, "A-02"],
      ["Total"],
    ];
    const { tours, picks } = await toursOf(rows);
    expect(tours).toMatchObject([
      { group: "7", cost: 4, lines: 3, linesLeftOut: 0 },
      { group: "8", cost: null, lines: 2, linesLeftOut: 2 },
    ]);
    expect(picks.map(({ note }) => note)).toEqual([
      undefined,
      expect.stringContaining('"A-99"'),
      "The order is missing.",
      undefined,
      "The stop is missing.",
      undefined,
    ]);
  });

  test("may name each order on its first line alone", async () => {
    const { tours, notes } = await toursOf([
      ["Order", "Bay"],
      ["x", "A-01"],
      [undefined, "A-02"],
      ["y", "A-06"],
      [undefined, "A-03"],
    ]);
    expect([tours.map(({ lines }) => lines), notes.map(({ code }) => code)]).toEqual([[2, 2], ["groups-filled"]]);
  });

  test("may go by a defined name", async () => {
    const name = { op: "name", sheet: "List", name: "Bays", area: parseRange("B1:B2") };
    expect(
      (
        await toursOf(
          [
            ["x", "A-01"],
            ["x", "A-06"],
          ],
          { tour: "bays" },
          name,
        )
      ).totals.cost,
    ).toBe(14);
  });

  test("needs no option for labels such as D101, or for those that could be addresses within the plan", async () => {
    for (const names of [
      ["D101", "D102", "D103", "D104", "D105", "D106"],
      ["C1", "C2", "C3", "C4", "C5", "C6"],
    ]) {
      const book = await workbookOf(
        hall("Ground", names),
        listOf([
          ["x", names[2]],
          ["x", names[5]],
        ]),
      );
      expect(await answer(book, BY)).toMatchObject({ totals: { cost: 14 }, warnings: [] });
      expect(solve(await findMaze(book, { start: "Dock", end: names[0] })).steps).toBe(1);
    }
  });
});

describe("a place on another floor", () => {
  const MEZZ = hall("Mezz", ["B-01", "B-02", "B-03", "B-04", "B-05", "B-06"], STAIRS);
  const stairs = drawingEdit(HALL, { sheet: "Ground", key: { ...STAIRS, "#": undefined } });
  const remedies = [{ action: "join the floors", options: { floors: ["Ground", "Mezz"], stairs: ["Stairs"] } }];
  const LINES = [
    ["x", "A-01"],
    ["x", "B-06-2"],
  ];

  test("is said to be there, with the options that reach it", async () => {
    const { picks, notes } = await toursOf(LINES, {}, stairs, MEZZ);
    expect(picks[1].note).toContain('It is at J4 of sheet "Mezz".');
    expect(notes).toContainEqual(expect.objectContaining({ code: "places-elsewhere", remedies }));
    const { sheet, ...rest } = BY;
    const book = await workbookOf(GROUND, stairs, listOf(LINES), MEZZ);
    const joined = await answer(book, { ...rest, ...remedies[0].options, start: "Ground!C3" });
    expect(joined.totals.cost).toBe(20);
    await expect(findMaze(book, { start: "A-01", end: "B-06" })).rejects.toMatchObject({ note: { remedies } });
  });

  test("is not blamed for an end that is nowhere", async () => {
    await expect(findMaze(await workbookOf(GROUND, MEZZ), { start: "B-06", end: "Yard" })).rejects.toThrow(
      'The end, "Yard"',
    );
  });
});

describe("a copy of a plan", () => {
  const THICK = { weight: "thick", color: 0 };
  const office = () => {
    const drawing = ["x     |    ", "  aa  |  bb", "      |    ", "  cc  |  rr", "         ee"];
    const key = { x: { value: "Exit" }, "|": { format: { borders: [null, THICK] } }, r: { value: "Foyer" } };
    for (const [at, sign] of [..."abce"].entries()) key[sign] = rack(`Desk ${at + 1}`);
    return workbookOf(drawingEdit(drawing, { key }));
  };
  const ASKED = { start: "Exit", range: "B2:L6", wall: ["#BDD7EE", "also:borders"], distances: true };

  test("keeps its walls and its labels, each once, and has a key", async () => {
    const book = await office();
    const bytes = await book.save((await answer(book, ASKED)).edits);
    await expectValid(bytes);
    const saved = await openWorkbook(bytes);
    const copy = await saved.readSheet("Distances");
    const { row, column } = parseAddress("H3");
    expect(copy.styles[copy.styleIdAt(row, column)].borders[1]).toEqual(THICK);
    expect(copy.merges.map(rangeOf)).toEqual(["D3:E3", "K3:L3", "D5:E5", "K5:L5", "K6:L6"]);
    // A label on the floor is shown by its format, over its distance.
    expect(await valuesIn(saved, "Distances", "B2:E3")).toEqual([0, 1, 2, 3, 1, 2, "Desk 1", null]);
    expect(await valuesIn(saved, "Distances", "O2:P3")).toEqual(["Distance from the start", null, null, " 0 steps"]);
  });

  test("for a fire plan names what lies beyond a distance", async () => {
    const { beyond, distances } = await answer(await office(), { ...ASKED, scale: 0.5, beyond: 6 });
    expect(beyond.places).toEqual(["Desk 2", "Foyer"]);
    expect(beyond.cells).toBe(distances.filter((distance) => distance > 6 && distance < Infinity).length);
  });
});
