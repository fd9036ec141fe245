import { MazesheetError } from "../basics/errors.js";
import { type Writable, withHidden, withLazy } from "../basics/fields.js";
import type { Noted } from "../basics/notes.js";
import { type Note, noteText } from "../basics/notes.js";
import { isGiven } from "../basics/options.js";
import { cellText } from "../maze/cell-text.js";
import { type Grid, type GridShape, NO_CELL } from "../maze/grid.js";
import { FittedGrid, type Fitting } from "../maze/grids/fitted.js";
import { BLOCK, FLOOR, type Maze } from "../maze/maze.js";
import { type Area, addressOf, areaAt, onFloor, parseAddress, rangeOf, type Spot, topLeft } from "../sheet/address.js";
import type { Rules } from "./rules/applied.js";
import type { PlainTiles, Source } from "./source.js";
import { plainTiles } from "./source.js";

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
  /** For a maze that was read from cells. */
  readonly tiles?: PlainTiles;
  /** For a maze with a message: each cell's letter, or "". */
  readonly letters?: readonly string[];
  /** For fitted cells: their outlines, and the picture that they lie in. */
  readonly fitting?: Fitting;
  /** For a stack of sheets, which lie side by side in `cells`. */
  readonly floors?: readonly PlainFloor[];
  /** Of this form, which a .maze.json shares. */
  readonly version: number;
  /** @internal A spread of a maze shares its grid, and so need not be made again from plain data. */
  readonly placed?: Placed;
}

export interface PlainFloor extends Pick<MazeGrid, "cells" | "tiles"> {
  readonly sheet: string;
  readonly walls: WallStyle;
  /** The address of its top left cell. */
  readonly origin: string;
}

/** An address, a label, a colour or a position. */
export type PlaceName = string | Position;

/** The options that a maze was read with. A later function passes over them if it is given the same ones. */
export interface Asked {
  readonly start?: PlaceName;
  readonly end?: PlaceName | readonly PlaceName[];
  readonly wall?: readonly string[];
}

/** What was said of a maze's ends and walls, and the cells that it came to. */
export interface GivenPlaces extends Asked {
  /** Each cell that a route may set out from, as there are several beside a rack. */
  readonly starts?: readonly string[];
  /** The cells of each end. */
  readonly ends?: readonly (readonly string[])[];
}

/** @internal */
export const MAP_VERSION = 3;

/** A maze and its place on a sheet. */
export interface DrawnMaze extends Noted {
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
  readonly grid: MazeGrid;
  readonly given?: GivenPlaces;
  /** The rules that it was stored with, as options. They hold for every question about it. */
  readonly rules?: Readonly<Record<string, unknown>>;
  /** @internal The fields above, in the form that is quick to work with. `restore.ts` makes it again for a copy. */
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
  readonly asked?: Asked;
  /** The rules that it was stored with, or those of the question that is being answered. */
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
export function drawnMaze(
  placed: Placed,
  facts: Pick<DrawnMaze, "sheet" | "walls" | "reading" | "notes"> & { readonly grid?: MazeGrid },
): DrawnMaze {
  const { sheet, walls, reading, notes } = facts;
  const floors = placed.floors?.map((floor) => ({ sheet: floor.sheet, range: rangeOf(areaOf(floor.placed)) }));
  const drawn: Omit<Writable<DrawnMaze>, "placed"> = {
    sheet,
    range: floors?.[0].range ?? rangeOf(areaOf(placed)),
    walls,
    start: startOf(placed),
    ends: addressesAt(placed, placed.goals),
    reading,
    warnings: notes.map(noteText),
    notes: [...notes],
    grid: isGridOf(facts.grid, placed) ? facts.grid : withHidden(plainGrid(placed), { placed }),
  };
  const given = givenPlacesOf(placed);
  if (floors) drawn.floors = floors;
  if (given) drawn.given = given;
  if (placed.rules) drawn.rules = placed.rules.options;
  return withHidden(drawn, { placed });
}

/** Other ends or rules leave the grid as it is. */
function isGridOf(grid: MazeGrid | undefined, { maze, origin, source, letters, floors }: Placed): grid is MazeGrid {
  const own = grid?.placed;
  return (
    own?.maze === maze &&
    own.origin === origin &&
    own.source === source &&
    own.letters === letters &&
    own.floors === floors
  );
}

function startOf(placed: Placed): string | null {
  return placed.start === NO_CELL ? null : addressAt(placed, placed.start);
}

/** @internal Whether a maze is one that we made, and still states the ends and the rules that it was made with. */
export function isAsMade({ placed, start, ends, rules }: DrawnMaze): boolean {
  return (
    placed !== undefined &&
    start === startOf(placed) &&
    rules === placed.rules?.options &&
    ends?.length === placed.goals.length &&
    placed.goals.every((goal, at) => ends[at] === addressAt(placed, goal))
  );
}

function givenPlacesOf(placed: Placed): GivenPlaces | undefined {
  const { asked = {}, starts, endPlaces } = placed;
  const given: Writable<GivenPlaces> = {};
  if (asked.start !== undefined) given.start = asked.start;
  if (asked.end !== undefined) given.end = asked.end;
  if (asked.wall) given.wall = asked.wall;
  if (starts) given.starts = addressesAt(placed, starts);
  if (endPlaces) given.ends = endPlaces.map((cells) => addressesAt(placed, cells));
  return isGiven(given) ? given : undefined;
}

/** The parts that grow with the maze are worked out only when they are read. */
function plainGrid(placed: Placed): MazeGrid {
  const { maze, source, letters, floors } = placed;
  const { shape, rows, columns, width, height } = maze.grid;
  const measures = {
    shape,
    rows,
    columns,
    width,
    height,
    version: MAP_VERSION,
    ...(letters && { letters }),
    ...(maze.grid instanceof FittedGrid && { fitting: maze.grid.fitting }),
  };
  const cells = (): string[] => cellText(maze);
  if (floors) return withLazy(measures, { cells, floors: () => floors.map(plainFloor) });
  if (source) return withLazy(measures, { cells, tiles: () => plainTiles(source, areaOf(placed)) });
  return withLazy(measures, { cells });
}

function plainFloor({ sheet, walls, placed }: Floor): PlainFloor {
  const { cells, tiles } = plainGrid(placed);
  return { sheet, walls, origin: addressOf(placed.origin), cells, tiles };
}

/** @internal For a maze that has just been made, and that nobody else holds yet. */
export function addNotes(drawn: DrawnMaze, notes: readonly Note[]): void {
  (drawn.notes as Note[]).push(...notes);
  (drawn.warnings as string[]).push(...notes.map(noteText));
}

/** @internal Where a maze lies. */
export type MapSite = Pick<Placed, "maze" | "origin" | "floors">;

/** @internal */
export function areaOf({ maze, origin }: MapSite): Area {
  return areaAt(origin, maze.grid.rows, maze.grid.columns);
}

/** @internal */
export function spotAt({ maze, origin }: MapSite, cell: number): Spot {
  return { row: origin.row + maze.grid.rowOf(cell), column: origin.column + maze.grid.columnOf(cell) };
}

/** @internal */
export function addressAt(site: MapSite, cell: number): string {
  const floor = floorAt(site, cell);
  if (!floor) return addressOf(spotAt(site, cell));
  return onFloor(floor.sheet, addressAt(floor.placed, cellOnFloor(site, floor, cell)));
}

/** @internal */
export function addressesAt(site: MapSite, cells: readonly number[]): string[] {
  return cells.map((cell) => addressAt(site, cell));
}

/** @internal Undefined for a maze on one sheet. */
export function floorAt({ maze, floors }: MapSite, cell: number): Floor | undefined {
  return floors?.findLast(({ left }) => left <= maze.grid.columnOf(cell));
}

/** @internal A maze on one sheet is its own one floor. */
export function floorsOf({ sheet, walls, placed }: Omit<Floor, "left">): readonly Floor[] {
  return placed.floors ?? [{ sheet, walls, placed, left: 0 }];
}

/** @internal A cell of the whole grid as one of a floor, or `NO_CELL`. */
export function cellOnFloor({ maze: { grid } }: MapSite, { placed, left }: Floor, cell: number): number {
  return placed.maze.grid.cellAt(grid.rowOf(cell), grid.columnOf(cell) - left);
}

/** @internal The reverse of `cellOnFloor`. */
export function cellOfWhole({ maze }: MapSite, { placed, left }: Floor, cell: number): number {
  const { grid } = placed.maze;
  return maze.grid.cellAt(grid.rowOf(cell), left + grid.columnOf(cell));
}

/** @internal `NO_CELL` for a spot that the maze's grid does not cover. */
export function cellAt({ maze, origin }: MapSite, { row, column }: Spot): number {
  return maze.grid.cellAt(row - origin.row, column - origin.column);
}

/** @internal */
export function positionOf(grid: Grid, cell: number): Position {
  return [grid.rowOf(cell), grid.columnOf(cell)];
}

/** @internal */
export function positionsOf(grid: Grid, cells: ArrayLike<number>): Position[] {
  const positions: Position[] = [];
  for (let step = 0; step < cells.length; step++) positions.push(positionOf(grid, cells[step]));
  return positions;
}

/** @internal The cell that a user named as the `role` of a route. It must be floor. */
export function floorCell(site: MapSite, place: string | Position, role: string): number {
  const { maze, origin } = site;
  const isAddress = typeof place === "string";
  const spot = isAddress ? parseAddress(place) : { row: origin.row + place[0], column: origin.column + place[1] };
  const cell = cellAt(site, spot);
  if (maze.kinds[cell] === FLOOR) return cell;
  const problem = maze.kinds[cell] === BLOCK ? "is a wall" : `is outside the maze at ${rangeOf(areaOf(site))}`;
  const near = nearestFloor(site, spot);
  const [name, example] = isAddress
    ? [addressOf(spot), addressAt(site, near)]
    : [place, positionOf(maze.grid, near)].map((position) => `[${position.join(", ")}]`);
  throw new MazesheetError("bad-cell", `The ${role}, ${name}, ${problem}. Choose a floor cell, such as ${example}.`, {
    cells: isAddress ? [name] : [],
  });
}

function nearestFloor(site: MapSite, { row, column }: Spot): number {
  const { grid, kinds } = site.maze;
  const corner = topLeft(areaOf(site));
  let best = 0;
  let least = Number.POSITIVE_INFINITY;
  for (let cell = 0; cell < grid.size; cell++) {
    const distance =
      Math.abs(corner.row + grid.rowOf(cell) - row) + Math.abs(corner.column + grid.columnOf(cell) - column);
    if (kinds[cell] === FLOOR && distance < least) {
      best = cell;
      least = distance;
    }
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
  throw new MazesheetError("bad-option", `${medium} holds one floor. Write a workbook, a picture or a .maze.json.`);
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
