import { BLOCK, FLOOR } from "../maze/maze.js";
import { GrowingSets } from "../maze/sets.js";
import type { Area } from "../sheet/address.js";
import type { WallBitmap } from "./plan.js";

/** Counts of small patterns in a plan. In a large one they are of a sample of its rows. */
export interface Texture {
  /** By kind of point: how many there are, how many end a solid square of four, and have no like beside them. */
  readonly kinds: Record<"count" | "solid" | "lone", readonly number[]>;
  /** How many points are like their image in a mirror, after half a turn, and across the diagonal. */
  readonly symmetries: readonly number[];
  /** How many walls a row, and a column, meets between floor and floor, on average. */
  readonly across: number;
  readonly down: number;
}

/** More points than this are sampled. */
const MOST_POINTS = 20_000;

/** From 0 to 1. Steps of the golden ratio never fall in with a maze's own rhythm. */
export const scattered = (count: number): number => (count * 0.6180339887) % 1;

export function textureOf({ points, width, height }: WallBitmap): Texture {
  const step = Math.max(1, points.length / MOST_POINTS);
  const zeros = (length: number): number[] => new Array(length).fill(0);
  const [count, solid, lone, symmetries] = [2, 2, 2, 3].map(zeros);
  const hasFloor = zeros(width);
  let across = 0;
  let down = 0;
  for (let row = 1; row < height - 1; row++) {
    if (scattered(row) * step >= 1) continue;
    for (let column = 1, point = row * width + 1, runs = 0; column < width - 1; column++, point++) {
      const kind = points[point];
      if (kind > BLOCK) continue;
      const above = Number(points[point - width] === kind);
      const left = Number(points[point - 1] === kind);
      count[kind]++;
      solid[kind] += above & left & Number(points[point - width - 1] === kind);
      if (!above && !left && points[point + 1] !== kind && points[point + width] !== kind) lone[kind]++;
      if (points[row * width + width - 1 - column] === kind) symmetries[0]++;
      if (points[points.length - 1 - point] === kind) symmetries[1]++;
      if (width === height && points[column * width + row] === kind) symmetries[2]++;
      if (kind !== FLOOR) continue;
      if (!left && runs++ > 0) across += step / (height - 2);
      if (!above && hasFloor[column]) down += step / (width - 2);
      hasFloor[column] = 1;
    }
  }
  return { kinds: { count, solid, lone }, symmetries, across, down };
}

/** The box round the walls, if there are any. */
export function wallBox({ points, width, area, scale }: WallBitmap): Area | undefined {
  const [first, last] = [points.indexOf(BLOCK), points.lastIndexOf(BLOCK)].map((point) => Math.floor(point / width));
  if (first < 0) return undefined;
  const hasWall = (column: number): boolean => {
    for (let row = first; row <= last; row++) if (points[row * width + column] === BLOCK) return true;
    return false;
  };
  const columns = [...Array(width).keys()];
  const [top, bottom] = [first, last].map((row) => area.top - 1 + row / scale);
  const [left, right] = [columns.findIndex(hasWall), columns.findLastIndex(hasWall)].map(
    (at) => area.left - 1 + at / scale,
  );
  return { top, left, bottom, right };
}

/** The sizes of the floor's pieces, the largest first. It joins each run of floor to those in the row above. */
export function floorPieces({ points, width, height }: WallBitmap): number[] {
  const pieces = new GrowingSets();
  const runAt = new Int32Array(width);
  for (let offset = width; offset < (height - 1) * width; offset += width) {
    for (let column = 1; column < width - 1; column++) {
      const first = column;
      while (points[offset + column] === FLOOR) column++;
      const run = column > first ? pieces.add(column - first) : 0;
      for (let at = first; at < column; runAt[at++] = run)
        if (points[offset + at - width] === FLOOR) pieces.join(run, runAt[at]);
    }
  }
  return pieces.sizes().sort((a, b) => b - a);
}
