import { expect, test } from "vitest";
import { findMaze, generate, solve } from "../../src/index.js";
import { BLACK, drawingEdit, workbookOf } from "../support/drawing.js";

const cells = (top, left, rows, columns, changeAt) => ({
  op: "cells",
  sheet: "Sheet1",
  area: { top, left, bottom: top + rows - 1, right: left + columns - 1 },
  changeAt: (row, column) => changeAt(row - top, column - left),
});
const texts = (left, rows) => cells(0, left, rows, 10, (row, column) => ({ value: `Item ${row} of ${column}` }));
const SMALL = ["#######", "#S#   #", "# # # #", "#   #E#", "#######"];

test.each([
  ["black cells", BLACK],
  ["a sign", { value: "#" }],
  ["a word", { value: "wall" }],
])("a maze of %s is read below more texts than are told apart", async (_, wall) => {
  const maze = drawingEdit(SMALL, { at: "B4205", key: { "#": wall } });
  const drawn = await findMaze(await workbookOf(texts(0, 4200), maze));
  expect(drawn.range).toBe("B4205:H4209");
  expect(solve(drawn)).toMatchObject({ start: "C4206", end: "G4208", steps: 10 });
});

test("a maze with a different text in every floor cell is found among its rulers and a table", async () => {
  const made = generate({ rows: 45, columns: 45, style: "blocks", seed: "crowded" });
  const { kinds, grid } = made.placed.maze;
  const labels = { [made.placed.start]: "Start", [made.placed.goals[0]]: "End" };
  const maze = cells(1, 1, grid.rows, grid.columns, (row, column) => {
    const cell = row * grid.columns + column;
    return kinds[cell] ? BLACK : { value: labels[cell] ?? `s${cell}` };
  });
  const rulers = [
    cells(0, 1, 1, grid.columns, (_, column) => ({ value: column })),
    cells(1, 0, grid.rows, 1, (row) => ({ value: row })),
  ];
  const drawn = await findMaze(await workbookOf(maze, ...rulers, texts(grid.columns + 2, 30)));
  expect([drawn.range, solve(drawn).steps]).toEqual([made.range, solve(made).steps]);
});

test("a route along the last rows of a large maze gets no warning", async () => {
  const side = 499;
  const isWall = (row, column) =>
    [0, side - 1].includes(row) || column === 0 || column === side - 1 || (column % 2 === 0 && row < side - 2);
  const maze = cells(0, 0, side, side, (row, column) => (isWall(row, column) ? BLACK : undefined));
  const drawn = await findMaze(await workbookOf(maze), { start: "B2", end: "D2" });
  expect([solve(drawn).steps, drawn.warnings]).toEqual([2 * (side - 2), []]);
});
