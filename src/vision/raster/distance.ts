import type { Plane, PlaneSize } from "./plane.js";

/** Distances are counted in fifths of a pixel. */
export const STEP = 5;
/** A diagonal step, in the same fifths. */
const SLANT = 7;
/** Farther than any pixel, and still within 16 bits. */
const FAR = 60_000;

/**
 * How far each pixel is from a mask. Given `owners`, which numbers the mask's pixels, each other pixel gets the number
 * of the nearest.
 */
export function distancesFrom({ width, height, values }: Plane, owners?: Int32Array): Uint16Array {
  const distances = new Uint16Array(values.length);
  for (let pixel = 0; pixel < values.length; pixel++) if (values[pixel] === 0) distances[pixel] = FAR;
  for (const way of [1, -1])
    for (let y = 0, pixel = way > 0 ? 0 : values.length - 1; y < height; y++)
      for (let x = 0; x < width; x++, pixel += way) {
        if (distances[pixel] === 0) continue;
        const above = pixel - way * width;
        const back = x > 0 ? distances[pixel - way] + STEP : FAR;
        const up = y > 0 ? distances[above] + STEP : FAR;
        const early = y > 0 && x > 0 ? distances[above - way] + SLANT : FAR;
        const late = y > 0 && x < width - 1 ? distances[above + way] + SLANT : FAR;
        const least = Math.min(back, up, early, late);
        if (least >= distances[pixel]) continue;
        distances[pixel] = least;
        if (owners)
          owners[pixel] =
            owners[least === back ? pixel - way : least === up ? above : least === early ? above - way : above + way];
      }
  return distances;
}

/** The pixels that no neighbour outdoes. Among walls, they lie along the middle of each corridor. */
export function peaksOf({ width }: PlaneSize, distances: Uint16Array): number[] {
  const peaks: number[] = [];
  for (let pixel = width + 1; pixel < distances.length - width - 1; pixel++) {
    const distanceHere = distances[pixel];
    if (distanceHere === 0 || distanceHere < distances[pixel - 1] || distanceHere < distances[pixel + 1]) continue;
    let isPeak = true;
    for (let other = pixel - 1; isPeak && other <= pixel + 1; other++)
      isPeak = distanceHere >= distances[other - width] && distanceHere >= distances[other + width];
    if (isPeak) peaks.push(pixel);
  }
  return peaks;
}
