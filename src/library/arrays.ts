import { MazesheetError } from "../basics/errors.js";
import { objectThat, TEXT, taken } from "../basics/kinds.js";
import type { Note } from "../basics/notes.js";
import { checkOptions } from "../basics/options.js";
import { lazily, remembering } from "../basics/remembering.js";
import { listed } from "../basics/words.js";
import { asBlocks, restyle } from "../jobs/generate/restyle.js";
import type { Trip } from "../jobs/routes/trip.js";
import { type DrawnMaze, drawnMaze, type Position, positionsOf } from "../map/drawn-maze.js";
import type { EndOptions } from "../map/ends.js";
import { END_OPTIONS, withEnds } from "../map/ends.js";
import { ONLY_SHEET } from "../map/grid-sheet.js";
import { addressLabelsIn } from "../map/labels.js";
import type { Source } from "../map/source.js";
import type { Tile } from "../map/tiles.js";
import { BLANK_TILE, indexIn } from "../map/tiles.js";
import { NO_CELL } from "../maze/grid.js";
import { createGrid } from "../maze/grids/index.js";
import { BLOCK, FLOOR, type Maze, mazeOfBlocks } from "../maze/maze.js";
import { areaAt, cellCount, grown } from "../sheet/address.js";
import type { CellValue } from "../sheet/style.js";
import { mazeIn } from "./mazes.js";
import { withUnknown } from "./options.js";
import { travelled } from "./trips.js";

type IsWall<Entry> = (entry: Entry, row: number, column: number) => unknown;

export interface ArrayOptions<Entry = unknown> extends EndOptions {
  /** The entry that is wall, a list of such entries, or a test for one. By default a truthy entry is wall. */
  readonly wall?: Entry | string | number | readonly (Entry | string | number)[] | IsWall<Entry>;
}

type Lines = readonly ArrayLike<unknown>[];

const UNSEEN = Symbol("no entry yet");
const ORIGIN = { row: 0, column: 0 };
const ROWS = objectThat<ArrayLike<unknown>[]>(
  "a list of rows, each a list or a text",
  (given) => Array.isArray(given) && given.length > 0 && given.findIndex((row) => !isRow(row)) < 0,
);

function isRow(row: unknown): boolean {
  return typeof row === "string" || Array.isArray(row) || (ArrayBuffer.isView(row) && "length" in row);
}

/** A maze of blocks, at A1. The rules of `solve` can name its entries. */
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
  const twoEntries = markWalls(lines, kinds, entries ? testFor(entries) : (wall as IsWall<unknown> | undefined));
  if (!kinds.includes(FLOOR))
    throw new MazesheetError(
      "no-maze",
      'Every entry counts as wall. Say which are walls, like { wall: 1 } or { wall: "#" }.',
    );
  const names = entries?.flatMap((entry) => TEXT.take(entry, "") ?? []);
  const maze = mazeOfBlocks(grid, kinds);
  const placed = {
    maze,
    origin: ORIGIN,
    start: NO_CELL,
    goals: [],
    source: sourceOfRows(lines, maze, twoEntries),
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

/** The one entry of all the floor and the one of all the walls, by `FLOOR` and `BLOCK`, where there are no others. */
type TwoEntries = [floor: unknown, wall: unknown];

/** With no test, a truthy entry is wall. */
function markWalls(lines: Lines, kinds: Uint8Array, isWall?: IsWall<unknown>): TwoEntries | undefined {
  if (!isWall && lines.every((line, row) => copyBits(line, kinds, row * line.length))) return [0, 1];
  const entries: TwoEntries = [UNSEEN, UNSEEN];
  let isVaried = false;
  for (let row = 0, cell = 0; row < lines.length; row++) {
    const line = lines[row];
    for (let column = 0; column < line.length; column++) {
      const entry = line[column];
      const kind = (isWall ? isWall(entry, row, column) : entry) ? BLOCK : FLOOR;
      kinds[cell++] = kind;
      if (entries[kind] === entry) continue;
      isVaried ||= entries[kind] !== UNSEEN && tileValue(entries[kind]) !== tileValue(entry);
      entries[kind] = entry;
    }
  }
  return isVaried ? undefined : entries;
}

/** Copies a row if it holds only 0 and 1, which takes no branch that a processor cannot foresee. */
function copyBits(line: ArrayLike<unknown>, kinds: Uint8Array, first: number): boolean {
  const { length } = line;
  for (let column = 0; column < length; column++) {
    const entry = line[column];
    if (typeof entry !== "number" || (entry & 1) !== entry) return false;
    kinds[first + column] = entry;
  }
  return true;
}

function tileValue(entry: unknown): CellValue {
  if (typeof entry === "string") return entry.trim() || null;
  return typeof entry === "number" && Number.isFinite(entry) ? entry : null;
}

/** The caller may change the rows at any time, so they are read now, unless the walls say what they hold. */
function sourceOfRows(lines: Lines, { grid, kinds }: Maze, entries: TwoEntries | undefined): Source {
  const area = grown(areaAt(ORIGIN, grid.rows, grid.columns), 1);
  const legend: Tile[] = [BLANK_TILE];
  const idsBy = (idAt: (row: number, column: number) => number): Uint32Array => {
    const ids = new Uint32Array(cellCount(area));
    for (let row = 0; row < grid.rows; row++) {
      const first = indexIn({ area }, row, 0);
      for (let column = 0; column < grid.columns; column++) ids[first + column] = idAt(row, column);
    }
    return ids;
  };
  const idOf = remembering((value: CellValue) => (value === null ? 0 : legend.push({ fill: null, value }) - 1));
  const idsByKind = entries?.map((entry) => idOf(tileValue(entry)));
  const tiles = lazily(() => ({
    area,
    legend,
    ids: idsByKind
      ? idsBy((row, column) => idsByKind[kinds[row * grid.columns + column]])
      : idsBy((row, column) => idOf(tileValue(lines[row][column]))),
  }));
  if (!entries) tiles();
  const isLong = ({ value }: Tile): boolean => typeof value === "string" && value.length > 1;
  const addressLabels = legend.some(isLong) ? addressLabelsIn(legend.map(({ value }) => value)) : undefined;
  return { tiles, legend, flags: [], addressLabels, isArray: true };
}

/** Rows of 1 for wall and 0 for floor. A maze of borders is given as blocks. */
export function toArray(drawn: DrawnMaze): number[][] {
  const { grid, kinds } = restyle(mazeIn(drawn), "blocks").placed.maze;
  return Array.from({ length: grid.rows }, (_, row) =>
    Array.from(kinds.subarray(row * grid.columns, (row + 1) * grid.columns), (kind) => Number(kind !== FLOOR)),
  );
}

/** The cells of a trip as rows and columns of `toArray`, with the gaps between its rooms. Null where it has none. */
export function routeInArray(drawn: DrawnMaze, trip: Trip): Position[] | null {
  const made = travelled(drawn, trip);
  const blocks = asBlocks(made.drawn, made.trip);
  const cells = blocks.trip?.course.cells;
  return cells ? positionsOf(blocks.drawn.placed.maze.grid, cells) : null;
}
