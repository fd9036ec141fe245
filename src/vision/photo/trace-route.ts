// The shortest way that keeps to the middle of its corridors, as a smooth line.
import type { Point } from "../../maze/grid.js";
import { Heap } from "../../maze/solvers/heap.js";
import { STEP } from "../raster/distance.js";
import { apart, pixelAt, pointOf } from "../raster/plane.js";
import type { FreeSpace } from "./free-space.js";
import { meanOf } from "./marks.js";

/** In corridors: how far along the line smoothing reaches. */
const SMOOTHING = 0.45;
/** In corridors: how far the line may be moved so as to need fewer points. */
const LEEWAY = 0.025;

/** The two pixels must be in one part. */
export function pixelsBetween({ site, parts, clearance }: FreeSpace, start: number, end: number): number[] {
  const { width, ids } = parts;
  const ways = [1, -1, width, -width, width + 1, width - 1, 1 - width, -1 - width];
  const costs = new Float32Array(ids.length).fill(Number.POSITIVE_INFINITY);
  const cameBy = new Uint8Array(ids.length);
  const heap = new Heap();
  const isDone = new Uint8Array(ids.length);
  const roomy = 0.6 * site.corridor * STEP;
  costs[start] = 0;
  for (heap.push(start, 0); !isDone[end]; ) {
    const pixel = heap.pop();
    if (isDone[pixel]) continue;
    isDone[pixel] = 1;
    for (let way = 0; way < ways.length; way++) {
      const next = pixel + ways[way];
      if (!ids[next] || isDone[next]) continue;
      const cost = costs[pixel] + (way < 4 ? 1 : Math.SQRT2) * Math.max(1, roomy / clearance[next]) ** 2;
      if (cost >= costs[next]) continue;
      costs[next] = cost;
      cameBy[next] = way;
      heap.push(next, cost);
    }
  }
  const pixels = [end];
  for (let pixel = end; pixel !== start; pixels.push(pixel)) pixel -= ways[cameBy[pixel]];
  return pixels.reverse();
}

export function smoothLine({ site, parts, clearance }: FreeSpace, pixels: readonly number[]): Point[] {
  let points = pixels.map((pixel) => pointOf(parts, pixel));
  for (let round = 0; round < 2; round++)
    points = points.map((point, at, all) => {
      const reach = Math.min(Math.round(SMOOTHING * site.corridor), at, all.length - 1 - at);
      const mean = meanOf(all.slice(at - reach, at + reach + 1));
      // A point stays well within the clear circle round its pixel, so the line cannot reach a wall.
      const far = apart(mean, pointOf(parts, pixels[at]));
      const most = (0.6 * clearance[pixels[at]]) / STEP;
      return far < most && pixelAt(parts, mean) >= 0 ? mean : point;
    });
  return simplified(points, LEEWAY * site.corridor);
}

/** Leaves out each point that lies within `leeway` of a straight line between those that stay. */
function simplified(points: readonly Point[], leeway: number): Point[] {
  const kept = points.slice(0, 1);
  for (let from = 0, to = 1; to < points.length; to++) {
    const a = points[from];
    const b = points[to + 1];
    const middle = points[(from + to + 1) >> 1];
    const isOff = ([x, y]: Point): boolean =>
      Math.abs((b[0] - a[0]) * (y - a[1]) - (b[1] - a[1]) * (x - a[0])) > leeway * apart(a, b);
    if (
      b &&
      apart(a, b) > apart(a, points[to]) &&
      !isOff(points[to]) &&
      !isOff(middle) &&
      !isOff(points[(3 * to + from) >> 2])
    )
      continue;
    kept.push(points[to]);
    from = to;
  }
  return kept;
}
