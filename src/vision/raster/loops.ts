// The outlines of some pixels.
import type { Point } from "../../maze/grid.js";
import type { Area } from "../../sheet/address.js";
import type { Plane } from "./plane.js";

/** Along the top, the right, the bottom and the left of a pixel, going clockwise round it. */
const WAYS = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
];

/** One side of a pixel. */
export interface Crack {
  /** The corner at which it begins. */
  readonly from: Point;
  /** The pixel on its other side. */
  readonly beyond: Point;
}

/** Each loop of sides between pixels that are in and those that are not, with the former on its right. */
export function loopsIn({ top, left, bottom, right }: Area, isIn: (x: number, y: number) => boolean): Crack[][] {
  const width = right - left + 1;
  const isTopDone = new Uint8Array(width * (bottom - top + 1));
  const follow = (firstX: number, firstY: number): Crack[] => {
    const loop: Crack[] = [];
    let x = firstX;
    let y = firstY;
    let side = 0;
    do {
      const [aheadX, aheadY] = WAYS[side];
      const [outX, outY] = WAYS[(side + 3) % 4];
      if (side === 0) isTopDone[(y - top) * width + x - left] = 1;
      loop.push({ from: [x + Number(side === 1 || side === 2), y + Number(side >= 2)], beyond: [x + outX, y + outY] });
      if (!isIn(x + aheadX, y + aheadY)) side = (side + 1) % 4;
      else {
        const turnsOut = isIn(x + aheadX + outX, y + aheadY + outY);
        x += aheadX + (turnsOut ? outX : 0);
        y += aheadY + (turnsOut ? outY : 0);
        if (turnsOut) side = (side + 3) % 4;
      }
    } while (x !== firstX || y !== firstY || side !== 0);
    return loop;
  };
  const loops: Crack[][] = [];
  for (let y = top; y <= bottom; y++)
    for (let x = left; x <= right; x++)
      if (isIn(x, y) && !isIn(x, y - 1) && !isTopDone[(y - top) * width + x - left]) loops.push(follow(x, y));
  return loops;
}

/** The loops round all the set pixels of a mask. */
export function outlinesOf({ width, height, values }: Plane): Point[][] {
  const isSet = (x: number, y: number): boolean => x >= 0 && x < width && values[y * width + x] > 0;
  const loops = loopsIn({ top: 0, left: 0, bottom: height - 1, right: width - 1 }, isSet);
  return loops.map((loop) => loop.map(({ from }) => from));
}

/** Each point of a loop becomes the mean of those within `reach` of it along the loop, the nearer counting for more. */
export function smoothed(loop: readonly Point[], reach: number): Point[] {
  const span = Math.min(Math.round(reach), loop.length >> 3);
  return loop.map((_, at) => {
    let x = 0;
    let y = 0;
    for (let off = -span; off <= span; off++) {
      const point = loop[(at + off + loop.length) % loop.length];
      x += (span + 1 - Math.abs(off)) * point[0];
      y += (span + 1 - Math.abs(off)) * point[1];
    }
    return [x / (span + 1) ** 2, y / (span + 1) ** 2];
  });
}
