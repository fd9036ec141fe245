import { BLOCK, FLOOR, OUTSIDE } from "../maze/maze.js";
import type { Spot } from "../sheet/address.js";
import { kindAt, spotsAround, type WallBitmap } from "./plan.js";
import { scattered } from "./shape.js";

/** "frame" leaves out whatever lies beyond the outermost wall. With "area", all of the rectangle is the maze. */
export const BOUNDARIES = ["area", "frame"] as const;
export type Boundary = (typeof BOUNDARIES)[number];

/** Where a maze stops, and how much of that edge is wall. */
export interface Outline {
  /** The points within the area that were left outside. */
  readonly swept: readonly number[];
  /** In points. */
  readonly length: number;
  /** The share of the edge that is the maze's own wall. */
  readonly walled: number;
  /** The share of the edge where floor meets cells beyond the area that look like wall. */
  readonly surrounded: number;
  /** The floor cells at the edge. */
  readonly doors: readonly Spot[];
}

/** In cells: the widest gap in a frame that is still closed over. */
const WIDEST_BRUSH = 16;
/** The places at which the corridor's width is measured. */
const WIDTH_SAMPLES = 60;

/** Marks a plan's outside. For a frame of any shape, a square brush too wide for its gaps sweeps in from all round. */
export function markOutside(plan: WallBitmap, boundary: Boundary): Outline {
  const { points, width, height } = plan;
  const isMargin = (point: number): boolean =>
    point < width || point >= points.length - width || (point + 1) % width < 2;
  const brush = boundary === "area" ? 0 : Math.min(2 * corridorWidthOf(plan) + 2, WIDEST_BRUSH);
  const swept = brush > 0 ? sweep(plan, brush).filter((point) => !isMargin(point)) : [];
  const open: number[] = [];
  let length = 0;
  let surrounded = 0;
  const lookIn = (point: number, step: number): void => {
    const inner = point + step;
    if (points[inner] > BLOCK || isMargin(inner)) return;
    length++;
    if (points[inner] === FLOOR) open.push(inner);
    if (points[inner] === FLOOR && points[point] === BLOCK) surrounded++;
  };
  for (const [side, first] of [0, points.length - width, 0, width - 1].entries()) {
    const inwards = [width, -width, 1, -1][side];
    for (let count = side < 2 ? width : height, at = first; count > 0; count--, at += side < 2 ? 1 : width) {
      lookIn(at, inwards);
      points[at] = OUTSIDE;
    }
  }
  for (const step of [-width, 1, width, -1]) for (const point of swept) lookIn(point, step);
  const doors = open.flatMap((point) => spotsAround(plan, point)).filter((spot) => kindAt(plan, spot) === FLOOR);
  // An edge with no line on it is a way out, but nobody can walk along it.
  for (const point of plan.scale === 2 ? open : []) if (spotsAround(plan, point).length !== 1) points[point] = OUTSIDE;
  return { swept, length, walled: 1 - open.length / (length || 1), surrounded: surrounded / (length || 1), doors };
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

/** Marks as outside every point that the brush can reach, and returns them. */
function sweep({ points, width, height }: WallBitmap, brush: number): number[] {
  // A place is the brush's top left corner, counted from a whole brush above and left of the plan.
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
      const step = isRow ? 1 : width;
      const origin = isRow ? line * width : line;
      const first = origin + Math.max(from, 0) * step;
      const last = origin + (Math.min(from + brush, isRow ? width : height) - 1) * step;
      for (let point = first; point <= last; point += step) if (points[point] === BLOCK) return;
      for (let point = first; point <= last; point += step) {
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
