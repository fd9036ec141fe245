// Fitted cells from plain data, which may have been damaged or written by hand.
import { choiceOf, fieldsOf, listOf, NUMBER, objectThat, only, SWITCH, TEXT, wholeFrom } from "../basics/kinds.js";
import type { Point } from "../maze/grid.js";
import { FittedGrid, type Fitting } from "../maze/grids/fitted.js";

/** In cells. No fitted maze is nearly so large. */
const FARTHEST = 100_000;
const isNear = (number: unknown): boolean => typeof number === "number" && Math.abs(number) < FARTHEST;
const POINT = objectThat<Point>("[x, y]", (given) => Array.isArray(given) && given.length === 2 && given.every(isNear));
const LENGTH = only(NUMBER, "a length", (length) => length > 0 && isNear(length));
const COLOR = wholeFrom(0, 0xffffff);
// It goes into an SVG as it is.
const PATH = only(TEXT, "SVG path data", (path) => /^[MLHVCSQTAZe\d\s.,+-]*$/i.test(path));
const SIDE = fieldsOf(
  { line: only(listOf(POINT), "some points", (line) => line.length > 0) },
  { to: wholeFrom(0, Number.MAX_SAFE_INTEGER), outer: choiceOf(["wall", "gate"]) },
);
const CELL = fieldsOf(
  { centre: POINT, sides: only(listOf(SIDE), "2 to 8 sides", ({ length }) => length >= 2 && length <= 8) },
  {},
);
const PART = fieldsOf({ path: PATH }, { fill: COLOR, isEvenOdd: SWITCH });

export const FITTING = fieldsOf(
  {
    width: LENGTH,
    height: LENGTH,
    rows: listOf(listOf(CELL)),
    art: fieldsOf({ at: POINT, scale: LENGTH, parts: listOf(PART) }, { tint: COLOR }),
  },
  {},
);

export function storedGrid(
  fitting: Fitting | undefined,
  rows: number,
  damaged: (problem: string) => Error,
): FittedGrid {
  if (fitting?.rows.length !== rows) throw damaged('fitting must have as many rows as "cells"');
  const cells = fitting.rows.flat();
  const doorsFrom = (cell: number, to: number): number =>
    cells[cell]?.sides.filter((side) => side.to === to).length ?? 0;
  const isSound = cells.every(({ sides }, cell) =>
    sides.every(
      ({ to }) => to === undefined || (to !== cell && doorsFrom(to, cell) === 1 && doorsFrom(cell, to) === 1),
    ),
  );
  if (!isSound) throw damaged("a side in fitting leads to a cell that has none back");
  return new FittedGrid(fitting);
}
