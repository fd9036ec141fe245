import { taken } from "../basics/kinds.js";
import { addressAt, cellAt as cellOfSpot, type DrawnMaze, type Position, positionOf } from "../map/drawn-maze.js";
import { PLACE_NAME } from "../map/ends.js";
import { type Grid, NO_CELL, type Point } from "../maze/grid.js";
import { hasSide } from "../maze/sides.js";
import { parseAddress } from "../sheet/address.js";
import { mazeIn } from "./mazes.js";

/** One cell of a maze. Points are `[x, y]` from the top left, within the grid's `width` and `height`. */
export interface Cell {
  readonly position: Position;
  readonly address: string;
  /** "outside" is a cell of the grid that a mask or an outline leaves out of the maze. */
  readonly kind: "floor" | "wall" | "outside";
  /** The cells that are one step away, through an open side. */
  readonly neighbours: readonly Position[];
  /** Clockwise. A square's are north, east, south and west. */
  readonly sides: readonly Side[];
  readonly centre: Point;
  /** Clockwise, with an arc as short lines. */
  readonly outline: readonly Point[];
}

export interface Side {
  readonly open: boolean;
  /** The cell across it, or null at the edge of the grid. */
  readonly to: Position | null;
  /** Two points, or more for an arc. */
  readonly line: readonly Point[];
}

const KINDS = ["floor", "wall", "outside"] as const;
/** In radians. An arc then strays from its circle by a three-thousandth of the radius. */
const LONGEST_CHORD = 0.05;

/** What is at a position or an address. Null where the grid has no cell. */
export function cellAt(drawn: DrawnMaze, place: Position | string): Cell | null {
  const { placed } = mazeIn(drawn);
  const checked = taken("The place", place, PLACE_NAME);
  const cell =
    typeof checked === "string" ? cellOfSpot(placed, parseAddress(checked)) : placed.maze.grid.cellAt(...checked);
  return cell === NO_CELL ? null : described(placed, cell);
}

/** Every cell, row by row. */
export function cellsOf(drawn: DrawnMaze): IterableIterator<Cell> {
  const { placed } = mazeIn(drawn);
  return (function* () {
    for (let cell = 0; cell < placed.maze.grid.size; cell++) yield described(placed, cell);
  })();
}

function described(placed: DrawnMaze["placed"], cell: number): Cell {
  const { grid, open, kinds } = placed.maze;
  const sides = Array.from({ length: grid.sideCount(cell) }, (_, side) => ({
    open: hasSide(open[cell], side),
    to: hasSide(grid.innerSides(cell), side) ? positionOf(grid, grid.across(cell, side)) : null,
    line: lineOf(grid, cell, side),
  }));
  return {
    position: positionOf(grid, cell),
    address: addressAt(placed, cell),
    kind: KINDS[kinds[cell]],
    neighbours: sides.flatMap(({ open: isOpen, to }) => (isOpen && to ? [to] : [])),
    sides,
    centre: grid.centre(cell),
    outline: sides.flatMap(({ line }) => line.slice(0, -1)),
  };
}

function lineOf(grid: Grid, cell: number, side: number): Point[] {
  if (grid.lineOf) return grid.lineOf(cell, side);
  const [from, to] = [side, (side + 1) % grid.sideCount(cell)].map((cornerIndex) => grid.corner(cell, cornerIndex));
  const radius = grid.bend?.(cell, side) ?? 0;
  if (radius === 0) return [from, to];
  // Every arc is round the middle of the grid.
  const x = grid.width / 2;
  const y = grid.height / 2;
  const first = Math.atan2(from[1] - y, from[0] - x);
  const sweep = 2 * Math.asin(Math.hypot(to[0] - from[0], to[1] - from[1]) / (2 * radius));
  const chords = Math.ceil(Math.abs(sweep) / LONGEST_CHORD);
  const between = Array.from({ length: chords - 1 }, (_, index): Point => {
    const angle = first + (sweep * (index + 1)) / chords;
    return [x + Math.abs(radius) * Math.cos(angle), y + Math.abs(radius) * Math.sin(angle)];
  });
  return [from, ...between, to];
}
