import type { Plane, Size } from "./plane.js";

/** Distances are counted in fifths of a pixel, and a diagonal step is seven of those. */
export const STEP = 5;
const SLANT = 7;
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
export function peaksOf({ width }: Size, distances: Uint16Array): number[] {
  const peaks: number[] = [];
  for (let pixel = width + 1; pixel < distances.length - width - 1; pixel++) {
    const own = distances[pixel];
    if (own === 0 || own < distances[pixel - 1] || own < distances[pixel + 1]) continue;
    let isPeak = true;
    for (let other = pixel - 1; isPeak && other <= pixel + 1; other++)
      isPeak = own >= distances[other - width] && own >= distances[other + width];
    if (isPeak) peaks.push(pixel);
  }
  return peaks;
}
