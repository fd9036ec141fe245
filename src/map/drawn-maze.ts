import { MazesheetError } from "../basics/errors.js";
import { withHidden, withLazy } from "../basics/fields.js";
import { type Note, noteText } from "../basics/notes.js";
import { cellText } from "../maze/cell-text.js";
import { type Grid, type GridShape, NO_CELL } from "../maze/grid.js";
import { BLOCK, FLOOR, type Maze } from "../maze/maze.js";
import type { Rules } from "../maze/rules/index.js";
import { type Area, addressOf, areaAt, onFloor, parseAddress, rangeOf, type Spot, topLeft } from "../sheet/address.js";
import type { Stroke, View } from "../sheet/view.js";

export const WALL_STYLES = ["borders", "blocks"] as const;
export type WallStyle = (typeof WALL_STYLES)[number];

/** A cell of a maze, counted from 0 in its own rows and columns. A ring of a circle is a row. */
export type Position = readonly [row: number, column: number];

/** The cells of a maze, as plain data. */
export interface MazeGrid {
  readonly shape: GridShape;
  readonly rows: number;
  /** The length of the longest row. */
  readonly columns: number;
  /** Of the whole drawing, in units of about one cell. */
  readonly width: number;
  readonly height: number;
  /** A text for each row, as in a .maze.json. */
  readonly cells: readonly string[];
}

/** A maze and its place on a sheet. */
export interface DrawnMaze {
  readonly sheet: string;
  readonly range: string;
  readonly walls: WallStyle;
  /** For a stack of sheets, from the lowest. `sheet` and `range` are then those of the first. */
  readonly floors?: readonly { readonly sheet: string; readonly range: string }[];
  /** Null when nothing marks a start. */
  readonly start: string | null;
  /** A route finishes at whichever of these it reaches first. */
  readonly ends: readonly string[];
  /** One sentence on how the maze was read or made. */
  readonly reading: string;
  readonly warnings: readonly string[];
  readonly grid: MazeGrid;
  /** @internal What the warnings are rendered from. */
  readonly notes: readonly Note[];
  /** @internal */
  readonly placed: Placed;
}

/** @internal */
export interface Placed {
  readonly maze: Maze;
  /** Where the grid's first row and column lie. */
  readonly origin: Spot;
  /** `NO_CELL` when nothing marks a start. */
  readonly start: number;
  /** Where there are several cells to set out from, as beside a rack. `start` is one of them. */
  readonly starts?: readonly number[];
  readonly goals: readonly number[];
  /** The goals by the end that the user named, where they did. */
  readonly endPlaces?: readonly (readonly number[])[];
  /** For a maze read from cells. */
  readonly source?: Source;
  /** For a stack of sheets, which lie side by side in the one grid. */
  readonly floors?: readonly Floor[];
  /** The rules of the question that it is being shown with, or that a page's legend has given it. */
  readonly rules?: Rules;
  /** For a maze with a message: each cell's letter, or "". */
  readonly letters?: readonly string[];
}

/** @internal */
export interface Floor extends Pick<DrawnMaze, "sheet" | "walls" | "placed"> {
  /** The column of the whole grid at which it begins. */
  readonly left: number;
}

/** @internal */
export interface Source {
  readonly view: View;
  /** The --range and --wall that give this reading. */
  readonly area: Area;
  readonly flags: readonly string[];
  /** "Walls are …", with no word of the ends. */
  readonly words?: string;
  /** The kind of evidence for each end. */
  readonly marked?: { readonly start?: string; readonly end?: string };
  /** Whether a cell in this fill would be read as a wall. */
  isWallFill(fill: number | null): boolean;
  /** Present when the walls are borders. */
  readonly isWallLine?: (stroke: Stroke) => boolean;
}

/** @internal */
export function drawnMaze(placed: Placed, facts: Pick<DrawnMaze, "sheet" | "walls" | "reading" | "notes">): DrawnMaze {
  const { sheet, walls, reading, notes } = facts;
  const start = placed.start === NO_CELL ? null : addressAt(placed, placed.start);
  const ends = placed.goals.map((goal) => addressAt(placed, goal));
  const floors = placed.floors?.map((floor) => ({ sheet: floor.sheet, range: rangeOf(areaOf(floor.placed)) }));
  const range = floors?.[0].range ?? rangeOf(areaOf(placed));
  const { shape, rows, columns, width, height } = placed.maze.grid;
  const grid = withLazy({ shape, rows, columns, width, height }, "cells", () => cellText(placed.maze));
  const drawn = { sheet, range, walls, ...(floors && { floors }), start, ends, reading, warnings: notes.map(noteText) };
  return withHidden({ ...drawn, grid }, { placed, notes: [...notes] });
}

/** @internal For a maze that has just been made, and that nobody else holds yet. */
export function addNotes(drawn: DrawnMaze, notes: readonly Note[]): void {
  (drawn.notes as Note[]).push(...notes);
  (drawn.warnings as string[]).push(...notes.map(noteText));
}

/** Where a maze lies. */
type Site = Pick<Placed, "maze" | "origin" | "floors">;

/** @internal */
export function areaOf({ maze, origin }: Site): Area {
  return areaAt(origin, maze.grid.rows, maze.grid.columns);
}

/** @internal */
export function spotAt({ maze, origin }: Site, cell: number): Spot {
  return { row: origin.row + maze.grid.rowOf(cell), column: origin.column + maze.grid.columnOf(cell) };
}

/** @internal */
export function addressAt(site: Site, cell: number): string {
  const { grid } = site.maze;
  const floor = site.floors?.findLast(({ left }) => left <= grid.columnOf(cell));
  if (!floor) return addressOf(spotAt(site, cell));
  return onFloor(floor.sheet, addressAt(floor.placed, cellOnFloor(site, floor, cell)));
}

/** @internal A maze on one sheet is its own one floor. */
export function floorsOf({ sheet, walls, placed }: Omit<Floor, "left">): readonly Floor[] {
  return placed.floors ?? [{ sheet, walls, placed, left: 0 }];
}

/** @internal A cell of the whole grid as one of a floor, or `NO_CELL`. */
export function cellOnFloor({ maze: { grid } }: Site, { placed, left }: Floor, cell: number): number {
  return placed.maze.grid.cellAt(grid.rowOf(cell), grid.columnOf(cell) - left);
}

/** @internal The reverse of `cellOnFloor`. */
export function cellOfWhole({ maze }: Site, { placed, left }: Floor, cell: number): number {
  const { grid } = placed.maze;
  return maze.grid.cellAt(grid.rowOf(cell), left + grid.columnOf(cell));
}

/** @internal `NO_CELL` for a spot that the maze's grid does not cover. */
export function cellAt({ maze, origin }: Site, { row, column }: Spot): number {
  return maze.grid.cellAt(row - origin.row, column - origin.column);
}

/** @internal */
export function positionOf(grid: Grid, cell: number): Position {
  return [grid.rowOf(cell), grid.columnOf(cell)];
}

/** @internal The cell that a user named as the `role` of a route. It must be floor. */
export function floorCell(site: Site, place: string | Position, role: string): number {
  const { maze, origin } = site;
  const isAddress = typeof place === "string";
  const spot = isAddress ? parseAddress(place) : { row: origin.row + place[0], column: origin.column + place[1] };
  const cell = cellAt(site, spot);
  if (maze.kinds[cell] === FLOOR) return cell;
  const problem = maze.kinds[cell] === BLOCK ? "is a wall" : `is outside the maze at ${rangeOf(areaOf(site))}`;
  const near = nearestFloor(site, spot);
  const [name, example] = isAddress
    ? [addressOf(spot), addressAt(site, near)]
    : [place, positionOf(maze.grid, near)].map((own) => `[${own.join(", ")}]`);
  throw new MazesheetError("bad-cell", `The ${role}, ${name}, ${problem}. Choose a floor cell, such as ${example}.`, {
    cells: isAddress ? [name] : [],
  });
}

function nearestFloor(site: Site, { row, column }: Spot): number {
  const { grid, kinds } = site.maze;
  const corner = topLeft(areaOf(site));
  let [best, least] = [0, Number.POSITIVE_INFINITY];
  for (let cell = 0; cell < grid.size; cell++) {
    const distance =
      Math.abs(corner.row + grid.rowOf(cell) - row) + Math.abs(corner.column + grid.columnOf(cell) - column);
    if (kinds[cell] === FLOOR && distance < least) [best, least] = [cell, distance];
  }
  return best;
}

/** @internal The maze as we would draw it afresh, without the colours that it was read from. */
export function redrawn(drawn: DrawnMaze): DrawnMaze {
  return drawnMaze({ ...drawn.placed, source: undefined }, drawn);
}

/** @internal */
export function checkIsOneFloor({ placed }: DrawnMaze, medium: string): void {
  if (!placed.floors) return;
  throw new MazesheetError("bad-option", `${medium} holds one floor. Write a workbook or a picture.`);
}

/** @internal */
export function checkIsSquare({ placed }: DrawnMaze, medium: string): void {
  const { shape } = placed.maze.grid;
  if (shape === "square") return;
  throw new MazesheetError(
    "bad-option",
    `A ${shape} maze cannot be drawn in ${medium}, whose cells are square. Write .svg, .png, .pdf or .maze.json.`,
  );
}
