import { describe, expect, test } from "vitest";
import { findMaze, solve } from "../../src/index.js";
import { isPlainList } from "../../src/read/areas/plain-list.js";
import { BLACK, drawingEdit, workbookOf } from "../support/drawing.js";
import { withWeights } from "./given.js";

const SMALL = ["#######", "#S#   #", "# # # #", "#   #E#", "#######"];
const cells = (sheet, rows, columns, changeAt) => ({
  op: "cells",
  sheet,
  area: { top: 0, left: 0, bottom: rows - 1, right: columns - 1 },
  changeAt,
});
const HEADINGS = ["Order", "Customer", "Count", "Price"];
const orders = (sheet, changed = () => undefined) =>
  cells(
    sheet,
    41,
    4,
    (row, column) =>
      changed(row, column) ?? {
        value: row === 0 ? HEADINGS[column] : [row, `Customer ${row % 7}`, (row * 3) % 5, row * 1.25][column],
      },
  );

describe("a plain list", () => {
  const isList = async (...edits) => isPlainList(await (await workbookOf(...edits)).readSheet("Data"));

  test("is passed over at a glance, also with banded rows and a total", async () => {
    expect(await isList(orders("Data"))).toBe(true);
    const banded = (row, column) =>
      row % 2
        ? { value: row * 4 + column, format: { fill: 0xddebf7 } }
        : row === 40
          ? { value: 7, format: { fill: 0xffff00 } }
          : undefined;
    expect(await isList(orders("Data", banded))).toBe(true);
  });

  test.each([
    ["beside it", drawingEdit(SMALL, { sheet: "Data", at: "G20" })],
    ["typed beside it", drawingEdit(SMALL, { sheet: "Data", at: "G20", key: { "#": { value: "#" } } })],
    ["below it", drawingEdit(SMALL, { sheet: "Data", at: "A44" })],
    ["far away", drawingEdit(SMALL, { sheet: "Data", at: "CA200" })],
  ])("hides no maze %s", async (_, maze) => {
    expect(solve(await findMaze(await workbookOf(orders("Data"), maze))).steps).toBe(10);
  });

  test("is not a map whose columns have headings, or whose cells are numbered", async () => {
    const heading = (column) => ({ value: `col${column}` });
    expect(
      await isList(
        cells("Data", 30, 20, (row, column) =>
          row === 0 ? heading(column) : { value: Number((row * column) % 7 === 0) },
        ),
      ),
    ).toBe(false);
    expect(
      await isList(
        cells("Data", 30, 20, (row, column) =>
          row === 0 ? heading(column) : { value: row * 20 + column, ...((row * column) % 7 === 0 && BLACK) },
        ),
      ),
    ).toBe(false);
  });

  test("is still a table of prices when a rule says so", async () => {
    const book = await workbookOf(
      orders("Data"),
      drawingEdit(["n"], { sheet: "Notes", key: { n: { value: "Note" } } }),
    );
    expect((await findMaze(book, { cost: "value", start: "C2", end: "D41" })).sheet).toBe("Data");
  });
});

describe("the active sheet", () => {
  const FIELD = ["S  #    ", "   #  # ", "      #E"];
  const book = workbookOf(drawingEdit(FIELD, { sheet: "Active" }), drawingEdit(SMALL, { sheet: "Other" }));
  /** The open field gets `score`, and the framed maze 10 more. */
  const readWith = (score) =>
    withWeights(
      {
        area: { always: score, cutsADrawing: -50, holdsClutter: -50 },
        choice: { majorRolesUnlikely: -9 },
        layout: { wallsAllRound: 10, hasOutside: -50 },
        least: { areaScore: -99, score: -99 },
      },
      async () => findMaze(await book),
    );

  test("is read if it has a map, though another sheet has a plainer one", async () => {
    expect(await readWith(3)).toMatchObject({ sheet: "Active" });
  });

  test("is named, with the way to take it, when it may have a map and is passed over", async () => {
    const { sheet, notes } = await readWith(-1);
    expect([sheet, notes]).toMatchObject([
      "Other",
      [
        {
          code: "other-sheet",
          text: expect.stringContaining("not the active one"),
          remedies: [{ options: { sheet: "Active" } }],
        },
      ],
    ]);
  });

  test("is not mentioned when it plainly has none", async () => {
    expect(await readWith(-5)).toMatchObject({ sheet: "Other", warnings: [] });
  });
});
