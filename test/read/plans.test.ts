import { describe, expect, test } from "vitest";
import { findMaze, solve } from "../../src/index.js";
import { addressOf } from "../../src/sheet/address.js";
import { drawingEdit, drawnBook, workbookOf } from "../support/drawing.js";

const BOX = Array(4).fill({ weight: "thin", color: 0 });
const RACKS = {
  "pale fills": () => ({ fill: 0xfce4d6 }),
  "a colour for each zone": (column) => ({ fill: [0xddebf7, 0xffe699, 0xc6e0b4][column >> 2] }),
  "boxes alone": () => ({ borders: BOX }),
};
const HALL = ["            p", ...Array(5).fill(" rr  rr  rr  "), "             ", "d            "];
const WALLS = {
  "a filled wall": ["#".repeat(15), ...HALL.map((line) => `#${line}#`), "#".repeat(15)],
  "no wall": ["", ...HALL.map((line) => ` ${line}`)],
};

function planBook(drawing, formatAt, labelAt) {
  const plan = drawingEdit(drawing, { at: "B4", key: { d: { value: "Dock" }, p: { value: "Packing" }, r: {} } });
  const changeAt = (row, column) =>
    drawing[row - 3][column - 1] === "r"
      ? { value: labelAt(row - 4, column - 2), format: formatAt(column - 2, row - 4) }
      : plan.changeAt(row, column);
  const key = { t: { value: "Warehouse 2, floor plan" }, w: { value: "Wall" }, d: { value: "Dock" } };
  return workbookOf({ ...plan, changeAt }, drawingEdit(["t", "", "", "", `${" ".repeat(24)}#w`], { at: "B1", key }));
}

describe.each(Object.keys(WALLS))("with %s, racks that are named are walked round", (wall) => {
  test.each(Object.keys(RACKS))("when they are %s", async (racks) => {
    const book = await planBook(WALLS[wall], RACKS[racks], (row, column) => `Bay ${column}-${row}`);
    const options = { start: "Bay 1-2", end: "Dock", via: ["Bay 10-2"] };
    const drawn = await findMaze(book, options);
    // Over the top of all three blocks, and back along the bottom.
    expect([solve(drawn, options).steps, drawn.warnings]).toEqual([15 + 16, []]);
  });

  test.each(Object.keys(RACKS))("and so are %s that nobody names", async (racks) => {
    const book = await planBook(WALLS[wall], RACKS[racks], (row, column) => `Bay ${column}-${row}`);
    const drawn = await findMaze(book, { start: "Dock", end: "Packing" });
    expect([solve(drawn).steps, drawn.warnings]).toEqual([7 + 12, []]);
    // From one side of a block to the other.
    expect(solve(drawn, { start: "F8", end: "C8" }).steps).toBe(3 + 3 + 3);
  });
});

test("a legend in the colours of the zones is no rack", async () => {
  const zones = RACKS["a colour for each zone"];
  const drawing = WALLS["a filled wall"].map((line, row) => line + (row > 0 && row < 4 ? "   r" : ""));
  const formatAt = (column, row) => zones(column < 14 ? column : 4 * row);
  const book = await planBook(drawing, formatAt, (row, column) =>
    column < 14 ? `Bay ${column}-${row}` : `Zone ${row}`,
  );
  const drawn = await findMaze(book, { start: "Bay 1-2", end: "Dock" });
  expect([drawn.range, drawn.warnings]).toEqual(["B4:P13", []]);
});

test("boxed tables beside a maze are no racks", async () => {
  const maze = ["#########", "#d  #   #", "### # # #", "#     #p#", "#########"];
  const book = await planBook(
    maze.map((line, row) => line + (row === 2 ? "" : " rrr")),
    RACKS["boxes alone"],
    (row, column) => `Try ${column}-${row}`,
  );
  const drawn = await findMaze(book, { start: "Dock", end: "Packing" });
  expect([drawn.range, solve(drawn).steps, drawn.warnings]).toEqual(["B4:J8", 12, []]);
});

test("where racks are labelled like A01, A10 is a rack too", async () => {
  const book = await planBook(
    WALLS["a filled wall"],
    RACKS["pale fills"],
    (row, column) => `${"ABCDE"[row - 1]}${`${column}`.padStart(2, "0")}`,
  );
  const { start, end, warnings } = solve(await findMaze(book, { start: "a01", end: "A10" }));
  expect([start, end, warnings]).toEqual([addressOf({ row: 4, column: 3 }), "M5", undefined]);
});

test("a colour's name that also fits the walls is asked about", async () => {
  const key = { "#": { format: { fill: 0x1f3864 } }, p: { format: { fill: 0x00b0f0 } } };
  const book = await drawnBook(["#########", "#S p#  p#", "# ### # #", "#     #E#", "#########"], { key });
  const by = async (portal) => solve(await findMaze(book, { portal }), { portal });
  await expect(by("blue")).rejects.toThrow("could be dark blue (#1F3864) or blue (#00B0F0)");
  expect((await by("#00B0F0")).steps).toBe(5);
});

test("the ruling of a table of prices is no wall", async () => {
  const key = Object.fromEntries(
    [..."123456789"].map((digit) => [digit, { value: Number(digit), format: { borders: BOX } }]),
  );
  const options = { cost: "value", start: "B2", end: "F5" };
  const drawn = await findMaze(await drawnBook(["31995", "91199", "87129", "69911"], { key }), options);
  expect([solve(drawn, options).cost, drawn.warnings]).toEqual([8, []]);
});
