import { lazily } from "../../basics/remembering.js";
import { BLOCK, FLOOR, OUTSIDE } from "../../maze/maze.js";
import type { Spot } from "../../sheet/address.js";
import { scattered } from "../areas/sample.js";
import type { Boundary } from "../find-options.js";
import { kindAt, spotsAround, type WallBitmap } from "./bitmap.js";

/** Where a maze stops, and how much of that edge is wall. */
export interface Outline {
  /** How many points within the area were left outside. */
  readonly swept: number;
  /** In points. */
  readonly length: number;
  /** The share of the edge that is the maze's own wall. */
  readonly walled: number;
  /** The floor cells at the edge. */
  doors(): readonly Spot[];
}

/** In cells: the widest gap in a frame that is still closed over. */
const WIDEST_BRUSH = 16;
/** A flood fill that takes more than this share of the floor has got inside. */
const MOST_IN_BAYS = 0.3;
/** The points that a drawn route may have on the outline. */
const MOST_AT_DOORS = 8;
/** The places at which the corridor's width is measured. */
const WIDTH_SAMPLES = 60;

/** Marks a bitmap's outside. The points of `kept` are floor that is drawn as such, which is never outside. */
export function markOutside(bitmap: WallBitmap, boundary: Boundary, kept: readonly number[] = []): Outline {
  const { points, width, height } = bitmap;
  const reached = boundary === "frame" ? sweepOutside(bitmap, kept) : [];
  points.fill(OUTSIDE, 0, width).fill(OUTSIDE, -width);
  for (let point = width; point < points.length; point += width) points.fill(OUTSIDE, point - 1, point + 1);
  const edge: number[] = [];
  let length = 0;
  const lookAt = (point: number): void => {
    if (points[point] === OUTSIDE) return;
    length++;
    if (points[point] === FLOOR) edge.push(point);
  };
  for (let column = 1; column < width - 1; column++) lookAt(width + column);
  for (let column = 1; column < width - 1; column++) lookAt((height - 2) * width + column);
  for (let row = 1; row < height - 1; row++) lookAt(row * width + 1);
  for (let row = 1; row < height - 1; row++) lookAt((row + 1) * width - 2);
  for (const step of [-width, 1, width, -1]) for (let at = 0; at < reached.length; at++) lookAt(reached[at] + step);
  // A corridor that runs outside the walls is an edge of the map, where a drawn route only comes out at two doors.
  const isKept = new Set(kept);
  const undrawn = edge.filter((point) => !isKept.has(point));
  const open = edge.length - undrawn.length > MOST_AT_DOORS ? undrawn : edge;
  const doors = lazily(() =>
    open.flatMap((point) => spotsAround(bitmap, point)).filter((spot) => kindAt(bitmap, spot) === FLOOR),
  );
  // An edge with no line on it is a way out, but nobody can walk along it.
  for (const point of bitmap.scale === 2 ? open : [])
    if (spotsAround(bitmap, point).length !== 1) points[point] = OUTSIDE;
  return { swept: reached.length, length, walled: 1 - open.length / (length || 1), doors };
}

/**
 * For a frame of any shape, a square brush too wide for its gaps sweeps in from all round. It misses narrow bays in the
 * outline, so a flood fill follows it, unless that leaks in through a gap.
 */
function sweepOutside(bitmap: WallBitmap, kept: readonly number[]): number[] {
  const { points } = bitmap;
  const brush = Math.min(2 * corridorWidthOf(bitmap) + 2, WIDEST_BRUSH);
  for (const point of kept) points[point] = BLOCK;
  const swept = sweep(bitmap, brush);
  const bays = flooded(bitmap, swept);
  let floor = 0;
  for (let point = 0; bays.length > 0 && point < points.length; point++) if (points[point] === FLOOR) floor++;
  // Drawn floor plugs the doors, and leaves many bays between its corridors.
  const hasLeaked = bays.length > (kept.length > 0 ? 1 - MOST_IN_BAYS / 2 : MOST_IN_BAYS) * (floor + bays.length);
  if (hasLeaked) for (const point of bays) points[point] = FLOOR;
  for (const point of kept) points[point] = FLOOR;
  return hasLeaked ? swept : swept.concat(bays);
}

/** Marks as outside all the floor within the margin that joins some points, and returns it. */
function flooded({ points, width }: WallBitmap, from: readonly number[]): number[] {
  const found: number[] = [];
  const reach = (point: number): void => {
    if (points[point] !== FLOOR || point < width || point >= points.length - width || (point + 1) % width < 2) return;
    points[point] = OUTSIDE;
    found.push(point);
  };
  for (const list of [from, found]) {
    for (let at = 0; at < list.length; at++) {
      reach(list[at] - width);
      reach(list[at] + width);
      reach(list[at] - 1);
      reach(list[at] + 1);
    }
  }
  return found;
}

/** The lower quartile of the room to move at a spread of floor points. */
function corridorWidthOf({ points, width }: WallBitmap): number {
  const reach = (point: number, step: number, length = 0): number =>
    points[point + step] === FLOOR && length < WIDEST_BRUSH / 2 ? reach(point + step, step, length + 1) : length;
  const widths: number[] = [];
  for (let sample = 1; sample <= WIDTH_SAMPLES; sample++) {
    const point = Math.floor(scattered(sample) * points.length);
    if (points[point] === FLOOR)
      widths.push(1 + Math.min(reach(point, 1) + reach(point, -1), reach(point, width) + reach(point, -width)));
  }
  const narrow = widths.filter((span) => span < WIDEST_BRUSH / 2).sort((a, b) => a - b);
  return narrow[narrow.length >> 2] ?? WIDEST_BRUSH;
}

/** Marks as outside every point within the margin that the brush can reach, and returns them. */
function sweep({ points, width, height }: WallBitmap, brush: number): number[] {
  // A place is the brush's top left corner, counted from a whole brush above and left of the bitmap.
  const across = width + brush + 1;
  const down = height + brush + 1;
  const isTried = new Uint8Array(across * down);
  const waiting: number[] = [];
  const swept: number[] = [];
  /** Moves the brush to a place, if the strip of points that it newly covers has no wall. */
  const push = (x: number, y: number, stripX: number, stripY: number, isRow: boolean): void => {
    if (x < 0 || y < 0 || x >= across || y >= down || isTried[y * across + x]) return;
    isTried[y * across + x] = 1;
    const line = isRow ? stripY : stripX;
    if (line >= 0 && line < (isRow ? height : width)) {
      const from = isRow ? stripX : stripY;
      const count = isRow ? width : height;
      const step = isRow ? 1 : width;
      const origin = isRow ? line * width : line;
      const first = Math.max(from, 0);
      const last = Math.min(from + brush, count) - 1;
      for (let at = first; at <= last; at++) if (points[origin + at * step] === BLOCK) return;
      const isMargin = line === 0 || line === (isRow ? height : width) - 1;
      for (let at = Math.max(first, 1); !isMargin && at <= last && at < count - 1; at++) {
        const point = origin + at * step;
        if (points[point] === FLOOR) swept.push(point);
        points[point] = OUTSIDE;
      }
    }
    waiting.push(y * across + x);
  };
  push(0, 0, -brush, -brush, true);
  for (let place = waiting.pop(); place !== undefined; place = waiting.pop()) {
    const x = place % across;
    const y = (place - x) / across;
    push(x + 1, y, x, y - brush, false);
    push(x - 1, y, x - brush - 1, y - brush, false);
    push(x, y + 1, x - brush, y, true);
    push(x, y - 1, x - brush, y - brush - 1, true);
  }
  return swept;
}
