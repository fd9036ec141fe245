// Finds an upright square of equal cells among the bars, buttons and words of a screenshot.

import type { Pixels } from "../map/picture.js";
import { Sets } from "../maze/sets.js";
import { type Area, cellCount, heightOf, union, widthOf } from "../sheet/address.js";
import { type Crossing, combOf, shareOn } from "./photo/comb.js";

export interface PixelGrid {
  readonly box: Area;
  readonly size: number;
}

/** A change of colour across a pixel that counts as an edge, of 255. It is above JPEG noise and below a faint line. */
const EDGE = 16;
/** In pixels: the side of the squares that a JPEG is packed in, whose noise spreads that far from an edge. */
const JPEG_BLOCK = 8;
const UPRIGHT = 1;
const LEVEL = 2;
/** In a smaller cell, a mark cannot be told from the grid lines. */
const LEAST_CELL_PIXELS = 9;
/** The largest square shapes that are tried as the board. */
const MOST_BOXES = 6;
/** The share of the long edges that must lie between two cells. */
const LEAST_FIT = 0.6;
/**
 * An edge counts by its length to this power. Where only colours part the cells, short edges matter too. The stems of
 * letters line up as well, and are outweighed only by the second.
 */
const STEEPNESSES = [1.5, 4];
/** As shares of the board. */
const LEAST_EDGE = 0.3;
const FRAME = 0.02;

/** The likeliest first. */
export function gridsIn(pixels: Pixels, fewest: number, most: number): PixelGrid[] {
  const edges = edgesOf(pixels);
  const whole = { top: 0, left: 0, bottom: pixels.height - 1, right: pixels.width - 1 };
  // Tiles with gaps between them join up only in coarser blocks.
  const blocks = [2, Math.ceil(Math.min(pixels.width, pixels.height) / 70)];
  const isSquare = (box: Area, within: number): boolean =>
    Math.abs(widthOf(box) / heightOf(box) - 1) < within && widthOf(box) >= fewest * LEAST_CELL_PIXELS;
  const boxes = blocks
    .flatMap((block) => boxesOf(edges, pixels, block))
    .filter((box) => isSquare(box, 0.15))
    .map((box) => withoutRinging(pixels, box));
  return [...boxes, whole]
    .filter((box) => isSquare(box, 0.06))
    .sort((a, b) => cellCount(b) - cellCount(a))
    .slice(0, MOST_BOXES)
    .flatMap((box) => {
      const profiles = [UPRIGHT, LEVEL].map((way) => profileOf(edges, pixels.width, box, way));
      const largest = Math.min(most, widthOf(box) / LEAST_CELL_PIXELS);
      const grids = STEEPNESSES.flatMap((steepness) => {
        const [across, down] = profiles.map((profile) => cellsAlong(profile, steepness));
        if (!across || across.count !== down?.count || across.count < fewest || across.count > largest) return [];
        return { box, size: across.count, merit: Math.min(across.fit, down.fit) * widthOf(box) };
      });
      // A letter in the middle of each cell seems to halve it.
      return grids[0]?.size === 2 * grids[1]?.size ? grids[1] : grids.slice(0, 1);
    })
    .sort((a, b) => b.merit - a.merit);
}

function edgesOf({ width, height, data }: Pixels): Uint8Array {
  const edges = new Uint8Array(width * height);
  const differ = (a: number, b: number): boolean =>
    Math.abs(data[a] - data[b]) > EDGE ||
    Math.abs(data[a + 1] - data[b + 1]) > EDGE ||
    Math.abs(data[a + 2] - data[b + 2]) > EDGE ||
    Math.abs(data[a + 3] - data[b + 3]) > EDGE;
  for (let y = 1; y < height - 1; y++)
    for (let pixel = y * width + 1; pixel < (y + 1) * width - 1; pixel++)
      edges[pixel] =
        (differ(4 * pixel - 4, 4 * pixel + 4) ? UPRIGHT : 0) |
        (differ(4 * (pixel - width), 4 * (pixel + width)) ? LEVEL : 0);
  return edges;
}

/** The box round each group of edges that lie in touching blocks. */
function boxesOf(edges: Uint8Array, { width, height }: Pixels, block: number): Area[] {
  const across = Math.ceil(width / block) + 1;
  const blockAt = (x: number, y: number): number => Math.floor(y / block) * across + Math.floor(x / block);
  const hasEdge = new Uint8Array(across * (Math.ceil(height / block) + 1));
  const eachEdge = (use: (x: number, y: number) => void): void => {
    for (let y = 0, pixel = 0; y < height; y++) for (let x = 0; x < width; x++) if (edges[pixel++]) use(x, y);
  };
  eachEdge((x, y) => hasEdge.fill(1, blockAt(x, y), blockAt(x, y) + 1));
  const groups = new Sets(hasEdge.length);
  for (let at = hasEdge.indexOf(1); at >= 0; at = hasEdge.indexOf(1, at + 1))
    for (const next of [at + 1, at + across]) if (hasEdge[next]) groups.join(at, next);
  const boxes = new Map<number, Area>();
  eachEdge((x, y) => {
    const group = groups.headOf(blockAt(x, y));
    const dot = { top: y, left: x, bottom: y, right: x };
    boxes.set(group, union(boxes.get(group) ?? dot, dot));
  });
  return [...boxes.values()];
}

/** A JPEG has faint echoes of an edge all through its block. This draws each side in to the first strong step. */
function withoutRinging({ width, data }: Pixels, box: Area): Area {
  const inset = (corner: number, inward: number, along: number, length: number): number => {
    const steps = Array.from({ length: JPEG_BLOCK + 2 }, (_, depth) => {
      let sum = 0;
      for (let at = 0, pixel = corner + depth * inward; at < length; at++, pixel += along)
        sum += Math.abs(data[4 * (pixel + inward) + 1] - data[4 * pixel + 1]);
      return sum;
    });
    return steps.findIndex((step) => step >= 0.3 * Math.max(...steps));
  };
  const first = box.top * width + box.left;
  const rows = heightOf(box);
  const columns = widthOf(box);
  return {
    top: box.top + inset(first, width, 1, columns),
    left: box.left + inset(first, 1, width, rows),
    bottom: box.bottom - inset(first + (rows - 1) * width, -width, 1, columns),
    right: box.right - inset(first + columns - 1, -1, width, rows),
  };
}

/** For each column of a box, or row, the share of it that is edge. */
function profileOf(edges: Uint8Array, width: number, box: Area, way: number): Float32Array {
  const [length, depth] = way === UPRIGHT ? [widthOf(box), heightOf(box)] : [heightOf(box), widthOf(box)];
  const profile = new Float32Array(length);
  for (let y = box.top; y <= box.bottom; y++)
    for (let x = box.left; x <= box.right; x++)
      if (edges[y * width + x] & way) profile[way === UPRIGHT ? x - box.left : y - box.top] += 1 / depth;
  return profile;
}

/** How many equal cells the long edges of a profile make, and the share of those edges that lie between two. */
function cellsAlong(profile: Float32Array, steepness: number): { count: number; fit: number } | undefined {
  // The frame fits any lattice, and may be doubled.
  const rim = Math.ceil(FRAME * profile.length);
  const inner = Array.from(profile.subarray(rim, -rim));
  const longest = Math.max(LEAST_EDGE, ...inner);
  const crossings = inner.flatMap((share, at) =>
    new Array<Crossing>(Math.round(40 * (share / longest) ** steepness)).fill({ at: rim + at, isRising: true }),
  );
  const comb = crossings.length > 0 ? combOf(crossings) : undefined;
  if (!comb) return undefined;
  const count = Math.round(profile.length / comb.pitch);
  const fit = shareOn({ pitch: profile.length / count, first: 0, thickness: 0 }, crossings, 0.16);
  return fit > LEAST_FIT ? { count, fit } : undefined;
}
