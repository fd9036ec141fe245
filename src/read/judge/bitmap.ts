import { SquareGrid } from "../../maze/grids/square.js";
import { BLOCK, FLOOR, type Maze, mazeOfBlocks, OUTSIDE } from "../../maze/maze.js";
import { EAST, NORTH, SOUTH, WEST } from "../../maze/sides.js";
import {
  type Area,
  cellCount,
  contains,
  grown,
  heightOf,
  neighboursOf,
  type Spot,
  spotsIn,
  widthOf,
} from "../../sheet/address.js";
import type { View } from "../../sheet/view.js";
import { EDGES, lineAt, withoutLine } from "../areas/margins.js";
import type { Walls } from "../tiles/walls.js";
import { isAllElseWall } from "../told.js";
import type { Plot } from "./plot.js";

/**
 * A region under one reading, as a bitmap of `FLOOR`, `BLOCK` and `OUTSIDE` with a margin of one. For borders
 * it has a point for every cell, edge and corner, so that one set of measures serves both kinds of wall.
 */
export interface WallBitmap {
  readonly area: Area;
  /** Points from one cell to the next: 1 for blocks, 2 for borders. */
  readonly scale: number;
  readonly width: number;
  readonly height: number;
  readonly points: Uint8Array;
}

export function bitmapOf({ view, area, told }: Plot, walls: Walls): WallBitmap {
  const bitmap = walls.lines.size > 0 ? borderBitmap(view, area, walls) : blockBitmap(view, area, walls);
  // "All else is wall" leaves out the ends.
  const opened = isAllElseWall(told) ? told.ends : [];
  for (const end of opened) if (kindAt(bitmap, end) === BLOCK) openCell(bitmap, view, walls, end);
  return bitmap;
}

function openCell(bitmap: WallBitmap, view: View, { lines }: Walls, spot: Spot): void {
  const point = pointAt(bitmap, spot);
  bitmap.points[point] = FLOOR;
  if (bitmap.scale === 1) return;
  for (const [side, next] of neighboursOf(spot).entries()) {
    const isOpen =
      kindAt(bitmap, next) === FLOOR && !lines.has(view.strokeAt(view.indexOf(spot.row, spot.column), side));
    if (isOpen) bitmap.points[(point + pointAt(bitmap, next)) / 2] = FLOOR;
  }
}

function blockBitmap(view: View, area: Area, { blocks, hasCorners }: Walls): WallBitmap {
  const outer = grown(area, 1);
  const width = widthOf(outer);
  const height = heightOf(outer);
  const points = view.mapped(outer, blocks);
  for (let row = 1; hasCorners && row < height - 1; row += 2)
    for (let at = row * width + 1; at < (row + 1) * width - 1; at += 2)
      points[at] |= points[at - width] | points[at - 1] | points[at + 1] | points[at + width];
  return { area, scale: 1, width, height, points };
}

function borderBitmap(view: View, area: Area, { blocks, lines }: Walls): WallBitmap {
  const width = 2 * widthOf(area) + 3;
  const height = 2 * heightOf(area) + 3;
  const bitmap = { area, scale: 2, width, height, points: new Uint8Array(width * height) };
  const { points } = bitmap;
  const { ids, looks, stride } = view;
  const [north, east, south, west] = [NORTH, EAST, SOUTH, WEST].map((side) =>
    Uint8Array.from(looks, ({ strokes }) => Number(lines.has(strokes[side]))),
  );
  const build = (point: number, along: number): void => {
    points[point - along] = points[point] = points[point + along] = BLOCK;
  };
  for (let row = area.top; row <= area.bottom; row++) {
    const last = view.indexOf(row, area.right);
    let point = pointAt(bitmap, { row, column: area.left });
    for (let at = view.indexOf(row, area.left); at <= last; at++, point += 2) {
      const id = ids[at];
      const block = blocks[id];
      points[point] = block;
      if (block | north[id] | south[ids[at - stride]]) build(point - width, 1);
      if (block | south[id] | north[ids[at + stride]]) build(point + width, 1);
      if (block | west[id] | east[ids[at - 1]]) build(point - 1, width);
      if (block | east[id] | west[ids[at + 1]]) build(point + 1, width);
    }
  }
  return bitmap;
}

/** Whether a bitmap's walls would join up if it had its corners. */
export function lacksCorners({ points, width, height, scale }: WallBitmap): boolean {
  // By whether the row, and then the column, is odd.
  const walls = [0, 0, 0, 0];
  for (let row = 1; row < Math.min(height - 1, 20); row++)
    for (let column = 1; column < width - 1; column++)
      walls[2 * (row % 2) + (column % 2)] += points[row * width + column];
  return scale === 1 && Math.min(walls[1], walls[2]) > 5 * (walls[0] + walls[3]) + 2;
}

/** A frame that leaves something outside has floor at a corner or in a run along the rim, and much wall within. */
export function mayHaveFrame({ points, width, height }: WallBitmap): boolean {
  const sides = [
    { first: width + 1, step: 1, length: width - 2 },
    { first: (height - 2) * width + 1, step: 1, length: width - 2 },
    { first: width + 1, step: width, length: height - 2 },
    { first: 2 * width - 2, step: width, length: height - 2 },
  ];
  const hasBay = sides.some(({ first, step, length }) => {
    const isFloor = (at: number): boolean => points[first + at * step] === FLOOR;
    for (let at = 1; at < length - 1; at++) if (isFloor(at - 1) && isFloor(at) && isFloor(at + 1)) return true;
    return isFloor(0) || isFloor(length - 1);
  });
  let walls = 0;
  let point = points.indexOf(BLOCK);
  for (; point >= 0 && walls < width + height; walls++) point = points.indexOf(BLOCK, point + 1);
  return hasBay && walls === width + height;
}

export function kindAt(bitmap: WallBitmap, spot: Spot): number {
  return contains(bitmap.area, spot.row, spot.column) ? bitmap.points[pointAt(bitmap, spot)] : OUTSIDE;
}

export function pointAt({ area, scale, width }: WallBitmap, { row, column }: Spot): number {
  return scale * ((row - area.top + 1) * width + column - area.left + 1);
}

/** The cells that a point lies in or between. The corner of a cell has none. */
export function spotsAround({ area, scale, width }: WallBitmap, point: number): Spot[] {
  const row = area.top - 1 + Math.floor(point / width) / scale;
  const column = area.left - 1 + (point % width) / scale;
  if (row % 1 === 0 && column % 1 === 0) return [{ row, column }];
  return row % 1 === 0 || column % 1 === 0
    ? [Math.floor, Math.ceil].map((round) => ({ row: round(row), column: round(column) }))
    : [];
}

/** The smallest area that holds every cell that is not outside. */
export function insideOf(bitmap: WallBitmap): Area {
  const isSpare = (line: Area): boolean => {
    for (const spot of spotsIn(line)) if (kindAt(bitmap, spot) !== OUTSIDE) return false;
    return true;
  };
  let { area } = bitmap;
  for (const edge of EDGES) while (cellCount(area) > 1 && isSpare(lineAt(area, edge))) area = withoutLine(area, edge);
  return area;
}

export function mazeOf(bitmap: WallBitmap, area: Area): Maze {
  const { points, width, scale } = bitmap;
  const grid = new SquareGrid(heightOf(area), widthOf(area));
  const kinds = new Uint8Array(grid.size);
  const lines = new Uint8Array(scale === 1 ? 0 : grid.size);
  const line = (point: number, side: number): number => Number(points[point] !== FLOOR) << side;
  for (let row = area.top, cell = 0; row <= area.bottom; row++) {
    let at = pointAt(bitmap, { row, column: area.left });
    if (scale === 1) kinds.set(points.subarray(at, at + grid.columns), (row - area.top) * grid.columns);
    for (let column = 0; scale === 2 && column < grid.columns; column++, cell++, at += 2) {
      kinds[cell] = points[at];
      lines[cell] = line(at - width, NORTH) | line(at + 1, EAST) | line(at + width, SOUTH) | line(at - 1, WEST);
    }
  }
  const maze = mazeOfBlocks(grid, kinds);
  for (let cell = 0; cell < lines.length; cell++) maze.open[cell] &= ~lines[cell];
  return maze;
}
