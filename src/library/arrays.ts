import { MazesheetError } from "../basics/errors.js";
import { objectThat, TEXT, taken } from "../basics/kinds.js";
import type { Note } from "../basics/notes.js";
import { checkOptions } from "../basics/options.js";
import { remembering } from "../basics/remembering.js";
import { listed } from "../basics/words.js";
import { restyle } from "../jobs/generate/restyle.js";
import { type DrawnMaze, drawnMaze } from "../map/drawn-maze.js";
import type { EndOptions } from "../map/ends.js";
import { END_OPTIONS, withEnds } from "../map/ends.js";
import { ONLY_SHEET } from "../map/grid-sheet.js";
import { addressLabelsIn } from "../map/labels.js";
import type { Source } from "../map/source.js";
import type { Tile } from "../map/tiles.js";
import { BLANK_TILE, indexIn } from "../map/tiles.js";
import { NO_CELL } from "../maze/grid.js";
import { createGrid } from "../maze/grids/index.js";
import { BLOCK, FLOOR, mazeOfBlocks } from "../maze/maze.js";
import { areaAt, cellCount, grown } from "../sheet/address.js";
import { mazeIn } from "./mazes.js";
import { withUnknown } from "./options.js";

type IsWall<Entry> = (entry: Entry, row: number, column: number) => unknown;

export interface ArrayOptions<Entry = unknown> extends EndOptions {
  /** The entry that is wall, a list of such entries, or a test for one. By default a truthy entry is wall. */
  readonly wall?: Entry | string | number | readonly (Entry | string | number)[] | IsWall<Entry>;
}

const ORIGIN = { row: 0, column: 0 };
const ROWS = objectThat<ArrayLike<unknown>[]>(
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
  const ends = checkOptions(END_OPTIONS, options);
  const wall = options?.wall;
  const ragged = lines.findIndex(({ length }) => length !== lines[0].length);
  if (ragged >= 0)
    throw new MazesheetError(
      "bad-option",
      `Row ${ragged} has ${lines[ragged].length} entries, and row 0 has ${lines[0].length}. Make them all as long.`,
    );
  const grid = createGrid("square", lines.length, lines[0].length);
  const kinds = new Uint8Array(grid.size);
  const entries = wall === undefined || typeof wall === "function" ? undefined : [wall].flat();
  const isVaried = markWalls(lines, kinds, entries ? testFor(entries) : (wall as IsWall<unknown> | undefined));
  if (!kinds.includes(FLOOR))
    throw new MazesheetError(
      "no-maze",
      'Every entry counts as wall. Say which are walls, like { wall: 1 } or { wall: "#" }.',
    );
  const names = entries?.flatMap((entry) => TEXT.take(entry, "") ?? []);
  const placed = {
    maze: mazeOfBlocks(grid, kinds),
    origin: ORIGIN,
    start: NO_CELL,
    goals: [],
    source: isVaried ? sourceOfRows(lines) : undefined,
    asked: { wall: names },
  };
  const words = names
    ? listed(names) || "the entries given"
    : wall
      ? "the entries that pass the test"
      : "the truthy entries";
  const isUnused = entries !== undefined && !kinds.includes(BLOCK);
  const notes: Note[] = isUnused
    ? [{ code: "wall-unused", text: `No entry is ${words}, so the maze has no walls.` }]
    : [];
  const bare = drawnMaze(placed, { sheet: ONLY_SHEET, walls: "blocks", reading: `Walls are ${words}.`, notes });
  return withUnknown(withEnds(bare, ends), options);
}

/** As in a sheet, the number 1 and the text "1" are the same entry. */
function testFor(entries: readonly unknown[]): IsWall<unknown> {
  const spellings = new Set(entries);
  for (const entry of entries) {
    if (typeof entry === "number") spellings.add(String(entry));
    if (typeof entry === "string" && String(Number(entry)) === entry) spellings.add(Number(entry));
  }
  return (entry) => spellings.has(entry);
}

/** It returns whether the floor has more than one kind of entry. With no test, a truthy entry is wall. */
function markWalls(lines: readonly ArrayLike<unknown>[], kinds: Uint8Array, isWall?: IsWall<unknown>): boolean {
  const floors = new Set<unknown>();
  for (const [row, line] of lines.entries()) {
    const first = row * line.length;
    for (let column = isWall ? 0 : copyBits(line, kinds, first); column < line.length; column++) {
      const entry = line[column];
      if (isWall ? isWall(entry, row, column) : entry) kinds[first + column] = BLOCK;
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

function sourceOfRows(lines: readonly ArrayLike<unknown>[]): Source {
  const area = grown(areaAt(ORIGIN, lines.length, lines[0].length), 1);
  const legend: Tile[] = [BLANK_TILE];
  const idOf = remembering((entry: unknown): number => {
    const value = typeof entry === "string" ? entry.trim() || null : typeof entry === "number" ? entry : null;
    return value === null ? 0 : legend.push({ fill: null, value }) - 1;
  });
  const ids = new Uint32Array(cellCount(area));
  for (const [row, line] of lines.entries()) {
    const first = indexIn({ area }, row, 0);
    for (let column = 0; column < line.length; column++) ids[first + column] = idOf(line[column]);
  }
  const tiles = { area, legend, ids };
  return { tiles: () => tiles, flags: [], addressLabels: addressLabelsIn(legend.map(({ value }) => value)) };
}

/** Rows of 1 for wall and 0 for floor. A maze of borders is given as blocks. */
export function toArray(drawn: DrawnMaze): number[][] {
  const { grid, kinds } = restyle(mazeIn(drawn), "blocks").placed.maze;
  return Array.from({ length: grid.rows }, (_, row) =>
    Array.from(kinds.subarray(row * grid.columns, (row + 1) * grid.columns), (kind) => Number(kind !== FLOOR)),
  );
}
