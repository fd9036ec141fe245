import { pen } from "./canvas.js";
import { BRIGHTS, DARKS, PALES } from "./paints.js";

// The parts that ordinary sheets are made of.

export const WORDS =
  "Rent Food Travel Phone Alpha Bravo North South Apples Pears Design Build Review Anna Omar Total Income Cost Maths Sport Music Width Height Score Speed Trial".split(
    " ",
  );
export const THIN = pen("thin");
export const word = (dice) => `${dice.one(WORDS)}${dice.chance(0.3) ? ` ${dice.below(20)}` : ""}`;
export const anyFill = (dice) => dice.one([...PALES, ...BRIGHTS]);

export function columnOf(dice) {
  const words = dice.one([
    ["yes", "no"],
    [true, false],
    ["a", "b"],
    ["a", "b", "c"],
    ["M", "F"],
    ["x", null],
    [0, 1],
    ["In", "Out"],
    ["start", "stop", "wait"],
    ["S", "M", "L"],
    ["N", "S", "E", "W"],
  ]);
  const scale = dice.one([5, 10, 100, 1000, 50_000]);
  return dice.one([
    () => word(dice),
    (row) => row + 1,
    () => dice.below(scale),
    () => dice.below(scale),
    () => dice.below(scale * 100) / 100,
    () => dice.one(words),
    (row) => 45_000 + row,
  ]);
}

export function table(
  dice,
  canvas,
  { top = 0, left = 0, rows = dice.between(2, 30), columns = dice.between(2, 9), makers = undefined } = {},
) {
  const kinds = Array.from({ length: columns }, () => (makers ? makers() : columnOf(dice)));
  const [header, band, holes] = [
    dice.one([null, null, 0, anyFill(dice), dice.one(DARKS)]),
    dice.chance(0.25) ? dice.one(PALES) : null,
    dice.one([0, 0, 0, 0.1, 0.4]),
  ];
  const hasHeader = dice.chance(0.8);
  const lengths = kinds.map(() => (dice.chance(0.85) ? rows : dice.between(1, rows)));
  const headings = kinds.map(() => (dice.chance(0.07) ? dice.one(["Start", "End", "Target", "Source"]) : word(dice)));
  if (dice.chance(0.08)) headings.splice(dice.below(columns - 1), 2, "Start", "End");
  canvas.box(top, left, rows + 1, columns, (cell, row, column) => {
    if (row === 0 && hasHeader) Object.assign(cell, { value: headings[column], fill: header });
    else
      Object.assign(cell, {
        value: row > lengths[column] || dice.chance(holes) ? null : kinds[column](row),
        fill: row % 2 ? band : null,
      });
    if (dice.chance(0.01)) cell.fill = anyFill(dice);
  });
  const lines = dice.below(7);
  if (lines < 2) canvas.rule(top, left, rows + 1, columns, THIN);
  if (lines > 0 && lines < 5) canvas.outline(top, left, rows + 1, columns, dice.one([THIN, pen("medium")]));
  if (lines > 2 && lines < 6) canvas.outline(top, left, 1, columns, THIN);
  if (lines === 4)
    for (let column = 0; column < columns; column += dice.between(1, 2))
      canvas.outline(top, left + column, rows + 1, 1, THIN);
}

export function headings(dice, canvas, rows, columns, across = () => word(dice), down = () => word(dice)) {
  const fill = dice.one([null, anyFill(dice), dice.one(DARKS)]);
  canvas.box(-1, 0, 1, columns, (cell, _, column) => Object.assign(cell, { value: across(column), fill }));
  canvas.box(0, -1, rows, 1, (cell, row) => Object.assign(cell, { value: down(row), fill }));
}

export function matrix(dice, canvas, size, at) {
  canvas.box(0, 0, size[0], size[1], (cell, row, column) => Object.assign(cell, at(row, column)));
  if (dice.chance(0.35)) canvas.rule(0, 0, ...size, THIN);
  if (dice.chance(0.1)) for (let row = 0; row < size[0]; row++) canvas.outline(row, 0, 1, size[1], pen("medium"));
}
