import { type Grid, NO_CELL, type Point } from "../../maze/grid.js";
import { hasSide } from "../../maze/sides.js";

/** By key, as steps across and down. The letters add the diagonals that hexagons need. */
export const DIRECTIONS: Record<string, Point | undefined> = {
  ArrowUp: [0, -1],
  ArrowRight: [1, 0],
  ArrowDown: [0, 1],
  ArrowLeft: [-1, 0],
  w: [0, -1],
  d: [1, 0],
  s: [0, 1],
  a: [-1, 0],
  q: [-0.6, -0.8],
  e: [0.6, -0.8],
  z: [-0.6, 0.8],
  c: [0.6, 0.8],
};

export function cellUnder(grid: Grid, [x, y]: Point): number {
  if (grid.shape === "square") return grid.cellAt(Math.floor(y), Math.floor(x));
  let best = NO_CELL;
  let least = 0.9;
  for (let cell = 0; cell < grid.size; cell++) {
    const distance = Math.hypot(grid.centre(cell)[0] - x, grid.centre(cell)[1] - y);
    if (distance < least) {
      best = cell;
      least = distance;
    }
  }
  return best;
}

/** From 1 where the way through a side goes in this direction, to -1 where it goes against it. */
export function agreement(grid: Grid, cell: number, side: number, [across, down]: Point): number {
  const [x, y] = grid.centre(cell);
  const [toX, toY] = grid.centre(grid.across(cell, side));
  return ((toX - x) * across + (toY - y) * down) / Math.hypot(toX - x, toY - y) / Math.hypot(across, down);
}

/** Of a cell's `sides`, the one that leads most nearly in a direction, if any does at all. */
export function sideTowards(grid: Grid, cell: number, sides: number, direction: Point): number | undefined {
  let best: number | undefined;
  let most: number = 0.3;
  for (let side = 0; side < grid.sideCount(cell); side++) {
    const agreed = hasSide(sides, side) ? agreement(grid, cell, side, direction) : 0;
    if (agreed > most) {
      best = side;
      most = agreed;
    }
  }
  return best;
}
