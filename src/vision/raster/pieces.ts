import { IntList } from "../../basics/int-list.js";
import type { Point } from "../../maze/grid.js";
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

export function pixelsOf({ width, ids }: Pieces, { id, box }: Piece): number[] {
  const pixels: number[] = [];
  for (let y = box.top; y <= box.bottom; y++)
    for (let pixel = y * width + box.left; pixel <= y * width + box.right; pixel++)
      if (ids[pixel] === id) pixels.push(pixel);
  return pixels;
}

export function piecesOf({ width, height, values }: Plane): Pieces {
  const ids = new Int32Array(values.length);
  const waiting = new IntList();
  const list: Piece[] = [];
  const flood = (first: number, id: number): Piece => {
    const box = { top: height, left: width, bottom: 0, right: 0 };
    let area = 0;
    let edge = 0;
    let sumX = 0;
    let sumY = 0;
    let sumXX = 0;
    let sumXY = 0;
    let sumYY = 0;
    ids[first] = id;
    for (waiting.push(first); waiting.length > 0; area++) {
      const pixel = waiting.pop();
      const x = pixel % width;
      const y = (pixel - x) / width;
      if (x < box.left) box.left = x;
      if (x > box.right) box.right = x;
      if (y < box.top) box.top = y;
      if (y > box.bottom) box.bottom = y;
      sumX += x;
      sumY += y;
      sumXX += x * x;
      sumXY += x * y;
      sumYY += y * y;
      let near = 0;
      for (let down = y > 0 ? -1 : 0; down <= (y < height - 1 ? 1 : 0); down++)
        for (let across = x > 0 ? -1 : 0; across <= (x < width - 1 ? 1 : 0); across++) {
          const next = pixel + down * width + across;
          if (values[next] === 0) continue;
          if (down === 0 || across === 0) near++;
          if (ids[next] === 0) waiting.push(next);
          ids[next] = id;
        }
      if (near < 5) edge++;
    }
    const x = sumX / area;
    const y = sumY / area;
    const xx = sumXX / area - x * x;
    const xy = sumXY / area - x * y;
    const yy = sumYY / area - y * y;
    const leastSpread = Math.max(0, (xx + yy) / 2 - Math.hypot((xx - yy) / 2, xy));
    return { id, box, area, edge, centre: [x + 0.5, y + 0.5], girth: Math.sqrt(12 * leastSpread + 1) };
  };
  for (let pixel = 0; pixel < values.length; pixel++)
    if (values[pixel] !== 0 && ids[pixel] === 0) list.push(flood(pixel, list.length + 1));
  return { width, height, ids, list };
}
