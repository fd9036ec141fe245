import { MazesheetError } from "../basics/errors.js";
import { restyle } from "../jobs/generate/restyle.js";
import { WITH_LOOKS } from "../jobs/routes/map-reader.js";
import { type DrawnMaze, drawnMaze, type Source } from "../map/drawn-maze.js";
import type { EndOptions } from "../map/ends.js";
import { declaredSheet, ONLY_SHEET } from "../map/grid-sheet.js";
import { withEnds } from "../map/places.js";
import { NO_CELL } from "../maze/grid.js";
import { createGrid } from "../maze/grids/index.js";
import { FLOOR, mazeOfBlocks } from "../maze/maze.js";
import { areaAt } from "../sheet/address.js";
import { View } from "../sheet/view.js";
import { optionsIn, such, TEXT, taken } from "./arguments.js";
import { handedIn, handedOut } from "./mazes.js";
import { ENDS, withUnknown } from "./options.js";

type IsWall<Entry> = (entry: Entry, row: number, column: number) => unknown;

export interface ArrayOptions<Entry = unknown> extends EndOptions {
  /** The entry that is wall, or a test for one. By default a truthy entry is wall. */
  readonly wall?: Entry | IsWall<Entry>;
}

const ORIGIN = { row: 0, column: 0 };
const ROWS = such<ArrayLike<unknown>[]>(
  "a list of rows, each a list or a text",
  (given) => Array.isArray(given) && given.length > 0 && Array.from(given).every(isRow),
);

function isRow(row: unknown): boolean {
  return typeof row === "string" || Array.isArray(row) || (ArrayBuffer.isView(row) && "length" in row);
}

/** A maze of blocks, at A1. Where its floor has several kinds of entry, the rules of `solve` can name them. */
export function fromArray<Entry>(rows: readonly ArrayLike<Entry>[], options?: ArrayOptions<Entry>): DrawnMaze {
  // An emoji is one cell, though it is two units of a string.
  const lines = taken("The first argument", rows, ROWS).map((row) => (typeof row === "string" ? [...row] : row));
  const [ends, wall] = [optionsIn(options, ENDS), options?.wall];
  const ragged = lines.findIndex(({ length }) => length !== lines[0].length);
  if (ragged >= 0)
    throw new MazesheetError(
      "bad-option",
      `Row ${ragged} has ${lines[ragged].length} entries, and row 0 has ${lines[0].length}. Make them all as long.`,
    );
  const grid = createGrid("square", lines.length, lines[0].length);
  const kinds = new Uint8Array(grid.size);
  const isWall = typeof wall === "function" ? (wall as IsWall<unknown>) : undefined;
  const isVaried = markWalls(lines, kinds, wall, isWall);
  if (!kinds.includes(FLOOR))
    throw new MazesheetError(
      "no-maze",
      'Every entry counts as wall. Say which are walls, like { wall: 1 } or { wall: "#" }.',
    );
  const source = isVaried ? sourceOf(lines) : undefined;
  const placed = { maze: mazeOfBlocks(grid, kinds), origin: ORIGIN, start: NO_CELL, goals: [], source };
  const walls =
    wall === undefined
      ? "the truthy entries"
      : isWall
        ? "the entries that pass the test"
        : (TEXT[1](wall) ?? "the entries given");
  const bare = drawnMaze(placed, { sheet: ONLY_SHEET, walls: "blocks", reading: `Walls are ${walls}.`, notes: [] });
  return withUnknown(handedOut(withEnds(bare, ends), { reader: WITH_LOOKS }), options);
}

/** Whether the floor has more than one kind of entry. */
function markWalls(
  lines: readonly ArrayLike<unknown>[],
  kinds: Uint8Array,
  wall: unknown,
  isWall?: IsWall<unknown>,
): boolean {
  const floors = new Set<unknown>();
  for (const [row, line] of lines.entries()) {
    const first = row * line.length;
    for (let column = wall === undefined ? copyBits(line, kinds, first) : 0; column < line.length; column++) {
      const entry = line[column];
      if (isWall ? isWall(entry, row, column) : wall === undefined ? entry : entry === wall) kinds[first + column] = 1;
      else if (floors.size < 2) floors.add(entry);
    }
  }
  return floors.size > 1;
}

/** Copies a row for as long as it holds 0 and 1, which takes no branch that a processor cannot foresee. */
function copyBits(line: ArrayLike<unknown>, kinds: Uint8Array, first: number): number {
  const { length } = line;
  for (let column = 0; column < length; column++) {
    const entry = line[column];
    if (typeof entry !== "number" || (entry & 1) !== entry) return column;
    kinds[first + column] = entry;
  }
  return length;
}

function sourceOf(lines: readonly ArrayLike<unknown>[]): Source {
  const [rows, columns] = [lines.length, lines[0].length];
  const sheet = declaredSheet({ rows, columns, walls: [], words: "" }, (row, column) => {
    const entry = lines[row][column];
    return typeof entry === "number" || typeof entry === "string" ? { value: entry } : {};
  });
  const area = areaAt(ORIGIN, rows, columns);
  return { view: new View(sheet, area), area, flags: [], isWallFill: () => false };
}

/** Rows of 1 for wall and 0 for floor. A maze of borders is given as blocks. */
export function toArray(drawn: DrawnMaze): number[][] {
  const { grid, kinds } = restyle(handedIn(drawn).drawn, "blocks").placed.maze;
  return Array.from({ length: grid.rows }, (_, row) =>
    Array.from(kinds.subarray(row * grid.columns, (row + 1) * grid.columns), (kind) => Number(kind !== FLOOR)),
  );
}
