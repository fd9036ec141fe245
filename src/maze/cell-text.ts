// A maze as rows of text, which any copy or file can carry.
import { type Grid, NO_CELL } from "./grid.js";
import { BLOCK, FLOOR, type Maze, OUTSIDE } from "./maze.js";
import { firstSide, hasSide } from "./sides.js";

/** Only a fitted cell has more than six sides. Its further sets are the letters from U+0140. */
const WIDE_DIGITS = String.fromCharCode(...Array.from({ length: 192 }, (_, at) => 0x140 + at));
/** A floor cell is the digit for its set of open sides. */
const DIGITS = `0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ-_${WIDE_DIGITS}`;
const OTHER_KINDS: Record<string, number> = { "#": BLOCK, ".": OUTSIDE };

export function cellText({ grid, open, kinds }: Maze): string[] {
  const codes = new Uint16Array(kinds).map((kind, cell) =>
    (kind === FLOOR ? DIGITS[open[cell]] : kind === BLOCK ? "#" : ".").charCodeAt(0),
  );
  const text = new TextDecoder("utf-16le").decode(codes);
  return Array.from({ length: grid.rows }, (_, row) =>
    text.slice(grid.cellAt(row, 0), row + 1 < grid.rows ? grid.cellAt(row + 1, 0) : undefined),
  );
}

/** Each cell's set of open sides. It is 255 for a character that is no digit. */
export function openSidesIn(text: string): Uint8Array {
  return Uint8Array.from(text, (sign) => (sign in OTHER_KINDS ? 0 : DIGITS.indexOf(sign)));
}

/** `damaged` makes the error for rows that are no maze. */
export function mazeOfText(
  grid: Grid,
  rows: readonly string[],
  isBlocks: boolean,
  damaged: (problem: string) => Error,
): Maze {
  const misfit = rows.findIndex(
    (text, row) => grid.cellAt(row, text.length - 1) === NO_CELL || grid.cellAt(row, text.length) !== NO_CELL,
  );
  if (misfit >= 0) throw damaged(`row ${misfit + 1} of "cells" has the wrong length`);
  const text = rows.join("");
  const kinds = Uint8Array.from({ length: grid.size }, (_, cell) => OTHER_KINDS[text[cell]] ?? FLOOR);
  const open = kinds.map((kind, cell) => (kind === FLOOR ? DIGITS.indexOf(text[cell]) : 0));
  for (let cell = 0; cell < grid.size; cell++) {
    let isSound = (open[cell] & ~grid.innerSides(cell)) === 0;
    for (let sides = grid.innerSides(cell); sides !== 0; sides &= sides - 1) {
      const side = firstSide(sides);
      const next = grid.across(cell, side);
      const expected = isBlocks
        ? kinds[cell] === FLOOR && kinds[next] === FLOOR
        : hasSide(open[next], grid.back(cell, side));
      isSound &&= hasSide(open[cell], side) === expected;
    }
    if (!isSound)
      throw damaged(`cell ${grid.columnOf(cell) + 1} of row ${grid.rowOf(cell) + 1} does not fit its neighbours`);
  }
  if (!kinds.includes(FLOOR)) throw damaged("it has no floor");
  return { grid, open, kinds };
}
