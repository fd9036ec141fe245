import { BLOCK, FLOOR } from "../../maze/maze.js";
import { GrowingSets } from "../../maze/sets.js";
import { sampledRows } from "../areas/sample.js";
import type { WallBitmap } from "./bitmap.js";

/** Counts of small patterns in a bitmap. In a large one they are of a sample of its rows. */
export interface Texture {
  /** By kind of point, `FLOOR` or `BLOCK`: how many there are. */
  readonly count: readonly number[];
  /** Those that end a solid square of four. */
  readonly solid: readonly number[];
  /** Those that have their like on three sides or four. */
  readonly forks: readonly number[];
  /** Those that have no like beside them. */
  readonly lone: readonly number[];
  /** How many points are like their image in a mirror. */
  readonly mirrored: number;
  /** How many walls a row, and a column, meets between floor and floor, on average. */
  readonly across: number;
  readonly down: number;
}

/** The floor of a bitmap with more points than this is judged by a band of at least this many rows. */
const MOST_POINTS = 100_000;
const LEAST_BAND = 50;

export function textureOf({ points, width, height }: WallBitmap): Texture {
  const rows = sampledRows(1, height - 2, points.length);
  const count = [0, 0];
  const solid = [0, 0];
  const forks = [0, 0];
  const lone = [0, 0];
  const hasFloor = new Uint8Array(width);
  let mirrored = 0;
  let across = 0;
  let down = 0;
  for (const row of rows) {
    for (let column = 1, point = row * width + 1, runs = 0; column < width - 1; column++, point++) {
      const kind = points[point];
      if (kind > BLOCK) continue;
      const above = Number(points[point - width] === kind);
      const left = Number(points[point - 1] === kind);
      count[kind]++;
      solid[kind] += above & left & Number(points[point - width - 1] === kind);
      const degree = above + left + Number(points[point + 1] === kind) + Number(points[point + width] === kind);
      if (degree === 0) lone[kind]++;
      if (degree > 2) forks[kind]++;
      if (points[row * width + width - 1 - column] === kind) mirrored++;
      if (kind !== FLOOR) continue;
      if (!left && runs++ > 0) across += 1 / rows.length;
      if (!above && hasFloor[column]) down += (height - 2) / rows.length / (width - 2);
      hasFloor[column] = 1;
    }
  }
  return { count, solid, forks, lone, mirrored, across, down };
}

/**
 * The sizes of the floor's pieces, the largest first. It joins each run of floor to those in the row above. Of a very
 * large bitmap it reads a band across the middle, and takes all that leaves the band for one piece.
 */
export function floorPieces({ points, width, height }: WallBitmap): number[] {
  const rows = Math.min(height - 2, Math.max(LEAST_BAND, Math.floor(MOST_POINTS / width)));
  const top = (height - rows) >> 1;
  const isBand = rows < height - 2;
  const pieces = new GrowingSets();
  const beyond = isBand ? pieces.add(1) : 0;
  const runAt = new Int32Array(width);
  for (let row = top; row < top + rows; row++) {
    const offset = row * width;
    const leavesBand = isBand && (row === top || row === top + rows - 1);
    for (let column = 1; column < width - 1; column++) {
      const first = column;
      while (points[offset + column] === FLOOR) column++;
      if (column === first) continue;
      const run = pieces.add(column - first);
      if (leavesBand) pieces.join(run, beyond);
      for (let at = first; at < column; runAt[at++] = run)
        if (points[offset + at - width] === FLOOR) pieces.join(run, runAt[at]);
    }
  }
  return pieces
    .sizes()
    .map((size) => (size * (height - 2)) / rows)
    .sort((a, b) => b - a);
}
