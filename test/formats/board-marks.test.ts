import { expect, test } from "vitest";
import { marksOf } from "../../src/vision/board-marks.js";

/** Each shape is drawn about the middle of its cell, and `size` wide. */
const SHAPES = {
  none: () => false,
  cross: (x, y) => Math.abs(Math.abs(x) - Math.abs(y)) < 0.16,
  dot: (x, y) => Math.hypot(x, y) < 0.5,
  crown: (x, y) => y > 0.1 || Math.abs(x) < 0.12 || Math.abs(x) > 0.38,
  hollowCrown: (x, y) => y > 0.42 || Math.abs(x) < 0.04 || Math.abs(x) > 0.44,
  letter: (x, y) => x < -0.3 || y > 0.3,
};
const cell = (shape, size) => (x, y) =>
  Math.max(Math.abs(x - 0.5), Math.abs(y - 0.5)) < size / 2 && SHAPES[shape]((x - 0.5) / size, (y - 0.5) / size);
const among = (filler, ...cells) => marksOf([...cells, ...Array(20).fill(filler)]);

test.each([
  ["crown", 0.6, "*"],
  ["crown", 0.26, "*"],
  ["hollowCrown", 0.55, "*"],
  ["cross", 0.6, "x"],
  ["cross", 0.22, "x"],
  ["dot", 0.26, "x"],
  ["dot", 0.6, "*"],
])("a %s that is %d of its cell is %s", (shape, size, mark) => {
  expect(among(cell("none", 1), cell(shape, size)).slice(0, 2)).toEqual([mark, null]);
});

test("a letter in every cell is no mark, but a cross in every cell is", () => {
  expect(among(cell("letter", 0.35), cell("crown", 0.6), cell("cross", 0.4)).slice(0, 3)).toEqual(["*", "x", null]);
  expect(new Set(among(cell("cross", 0.3)))).toEqual(new Set(["x"]));
});
