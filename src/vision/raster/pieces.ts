import { IntList } from "../../basics/int-list.js";
import type { Point } from "../../maze/grid.js";
import { Sets } from "../../maze/sets.js";
import { type Area, heightOf, widthOf } from "../../sheet/address.js";
import type { Plane, PlaneSize } from "./plane.js";

/** Pixels of a mask that touch, if only at a corner. */
export interface Piece {
  readonly id: number;
  readonly box: Area;
  readonly area: number;
  /** How many of its pixels lie on its edge. */
  readonly edge: number;
  readonly centre: Point;
  /** How wide a bar would be that spread as little across its length. */
  readonly girth: number;
}

export interface Pieces extends PlaneSize {
  /** For each pixel the id of its piece, which is its place in the list plus one, or 0. */
  readonly ids: Int32Array;
  readonly list: readonly Piece[];
}

export function extentOf({ box }: Pick<Piece, "box">): number {
  return Math.max(widthOf(box), heightOf(box));
}

/** The mean thickness of its strokes. */
export function strokeOf({ area, edge }: Piece): number {
  return (2 * area) / edge;
}

/** Enough to tell a piece's colour by. */
const SAMPLED_PIXELS = 1000;

/** Some of a piece's pixels, evenly spread. */
export function sampleOf({ width, ids }: Pieces, { id, box, area }: Piece): number[] {
  const step = Math.ceil(Math.sqrt(area / SAMPLED_PIXELS));
  const pixels: number[] = [];
  // Each row begins one further along, or thin upright lines could all be missed.
  for (let y = box.top, shift = 0; y <= box.bottom; y += step, shift = (shift + 1) % step)
    for (let pixel = y * width + box.left + shift; pixel <= y * width + box.right; pixel += step)
      if (ids[pixel] === id) pixels.push(pixel);
  return pixels;
}

export function pixelsOf({ width, ids }: Pieces, { id, box }: Piece): number[] {
  const pixels: number[] = [];
  for (let y = box.top; y <= box.bottom; y++)
    for (let pixel = y * width + box.left; pixel <= y * width + box.right; pixel++)
      if (ids[pixel] === id) pixels.push(pixel);
  return pixels;
}

/** Pixels side by side in a row, from `first` up to but not including `end`. */
interface Runs {
  readonly firsts: Int32Array;
  readonly ends: Int32Array;
}

/** What a piece's runs add up to. */
interface Tally {
  readonly box: { top: number; left: number; bottom: number; right: number };
  area: number;
  edge: number;
  x: number;
  y: number;
  xx: number;
  xy: number;
  yy: number;
}

/** It joins whole runs of pixels, which is several times quicker than a flood fill. Ids go in reading order. */
export function piecesOf(mask: Plane): Pieces {
  const { width, height } = mask;
  const { firsts, ends } = runsOf(mask);
  const sets = touchingSets({ firsts, ends }, width);
  const ids = new Int32Array(mask.values.length);
  const idOfSet = new Int32Array(firsts.length);
  const tallies: Tally[] = [];
  for (let run = 0; run < firsts.length; run++) {
    const set = sets.headOf(run);
    if (idOfSet[set] === 0) {
      const box = { top: height, left: width, bottom: 0, right: 0 };
      idOfSet[set] = tallies.push({ box, area: 0, edge: 0, x: 0, y: 0, xx: 0, xy: 0, yy: 0 });
    }
    ids.fill(idOfSet[set], firsts[run], ends[run]);
    addRun(tallies[idOfSet[set] - 1], mask, firsts[run], ends[run]);
  }
  return { width, height, ids, list: tallies.map((tally, at) => pieceOf(tally, at + 1)) };
}

function runsOf({ width, values }: Plane): Runs {
  const firsts = new IntList();
  const ends = new IntList();
  for (let rowEnd = width; rowEnd - width < values.length; rowEnd += width)
    for (let pixel = rowEnd - width; pixel < rowEnd; pixel++) {
      if (values[pixel] === 0) continue;
      firsts.push(pixel);
      while (pixel < rowEnd && values[pixel] !== 0) pixel++;
      ends.push(pixel);
    }
  return { firsts: firsts.view(), ends: ends.view() };
}

function touchingSets({ firsts, ends }: Runs, width: number): Sets {
  const sets = new Sets(firsts.length);
  let earliest = 0;
  for (let run = 0; run < firsts.length; run++) {
    const rowStart = firsts[run] - (firsts[run] % width);
    // The pixels of the row above that touch this run.
    const from = Math.max(rowStart, firsts[run] - 1) - width;
    const upTo = Math.min(rowStart + width, ends[run] + 1) - width;
    while (ends[earliest] <= from) earliest++;
    for (let above = earliest; firsts[above] < upTo; above++) sets.join(above, run);
  }
  return sets;
}

function addRun(tally: Tally, { width, height, values }: Plane, first: number, end: number): void {
  const { box } = tally;
  const y = Math.floor(first / width);
  const length = end - first;
  const left = first - y * width;
  const middle = left + (length - 1) / 2;
  box.top = Math.min(box.top, y);
  box.bottom = y;
  box.left = Math.min(box.left, left);
  box.right = Math.max(box.right, left + length - 1);
  tally.area += length;
  tally.x += length * middle;
  tally.y += length * y;
  tally.xx += length * (middle ** 2 + (length ** 2 - 1) / 12);
  tally.xy += length * middle * y;
  tally.yy += length * y * y;
  let inner = 0;
  if (y > 0 && y < height - 1)
    for (let pixel = first + 1; pixel < end - 1; pixel++)
      if (values[pixel - width] !== 0 && values[pixel + width] !== 0) inner++;
  tally.edge += length - inner;
}

function pieceOf({ box, area, edge, ...sums }: Tally, id: number): Piece {
  const x = sums.x / area;
  const y = sums.y / area;
  const xx = sums.xx / area - x * x;
  const xy = sums.xy / area - x * y;
  const yy = sums.yy / area - y * y;
  const leastSpread = Math.max(0, (xx + yy) / 2 - Math.hypot((xx - yy) / 2, xy));
  return { id, box, area, edge, centre: [x + 0.5, y + 0.5], girth: Math.sqrt(12 * leastSpread + 1) };
}
