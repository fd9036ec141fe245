// One byte to a pixel, and the filters that work on that.
import type { Point } from "../../maze/grid.js";

export interface PlaneSize {
  readonly width: number;
  readonly height: number;
}

/** Row by row. In a mask, anything but 0 is set. */
export interface Plane extends PlaneSize {
  readonly values: Uint8Array;
}

export function blankLike({ width, height }: PlaneSize): Plane {
  return { width, height, values: new Uint8Array(width * height) };
}

/** The middle of a pixel. */
export function pointOf({ width }: PlaneSize, pixel: number): Point {
  return [(pixel % width) + 0.5, Math.floor(pixel / width) + 0.5];
}

/** -1 for a point beyond the edge. */
export function pixelAt({ width, height }: PlaneSize, [x, y]: Point): number {
  return x >= 0 && y >= 0 && x < width && y < height ? Math.floor(y) * width + Math.floor(x) : -1;
}

export function valueAt(plane: Plane, point: Point): number {
  return plane.values[pixelAt(plane, point)] ?? 0;
}

export function apart(a: Point, b: Point): number {
  return Math.hypot(a[0] - b[0], a[1] - b[1]);
}

/** The mask of values that reach a level. */
export function reaching(plane: Plane, level: number): Plane {
  const mask = blankLike(plane);
  const { values } = plane;
  const set = mask.values;
  for (let pixel = 0; pixel < values.length; pixel++) if (values[pixel] >= level) set[pixel] = 1;
  return mask;
}

export function inverted(plane: Plane): Plane {
  const values = plane.values.slice();
  for (let pixel = 0; pixel < values.length; pixel++) values[pixel] ^= 255;
  return { ...plane, values };
}

/** A blur of one pixel each way. The outermost pixels stay as they are. */
export function softened(plane: Plane): Plane {
  const { width, height, values } = plane;
  const soft = plane.values.slice();
  for (let y = 1; y < height - 1; y++) {
    let pixel = y * width;
    let before = values[pixel - width] + 2 * values[pixel] + values[pixel + width];
    let smoothed = values[++pixel - width] + 2 * values[pixel] + values[pixel + width];
    for (const end = (y + 1) * width - 1; pixel < end; pixel++) {
      const after = values[pixel + 1 - width] + 2 * values[pixel + 1] + values[pixel + 1 + width];
      soft[pixel] = (before + 2 * smoothed + after + 8) >> 4;
      before = smoothed;
      smoothed = after;
    }
  }
  return { width, height, values: soft };
}

/** Fills in all that is dark and narrower than twice `reach`. The edge of a wide shadow stays where it is. */
export function closed(plane: Plane, reach: number): Plane {
  return inverted(spread(inverted(spread(plane, reach)), reach));
}

/** The greatest value within reach of each pixel. */
export function spread(plane: Plane, reach: number): Plane {
  return spreadAndTurned(spreadAndTurned(plane, reach), reach);
}

/** The same in squares of four pixels to a side, which is as good for a long reach and much quicker. */
export function roughlyClosed({ width, height, values }: Plane, reach: number): Plane {
  const small = blankLike({ width: (width + 3) >> 2, height: (height + 3) >> 2 });
  for (let y = 0, pixel = 0; y < height; y++)
    for (let x = 0, row = (y >> 2) * small.width; x < width; x++, pixel++)
      if (values[pixel] > small.values[row + (x >> 2)]) small.values[row + (x >> 2)] = values[pixel];
  // It draws back by one square more, so that no light spills over the edge of a page.
  const filled = inverted(spread(inverted(spread(small, Math.ceil(reach / 4))), Math.ceil(reach / 4) + 1)).values;
  const whole = new Uint8Array(values.length);
  for (let y = 0, pixel = 0; y < height; y++)
    for (let x = 0, row = (y >> 2) * small.width; x < width; x++) whole[pixel++] = filled[row + (x >> 2)];
  return { width, height, values: whole };
}

/** The greatest value within reach along each row, written as a column. It takes the same time for any reach. */
function spreadAndTurned({ width, height, values }: Plane, reach: number): Plane {
  const span = 2 * reach + 1;
  const length = Math.ceil((width + span) / span) * span;
  const [row, rising, falling] = [0, 1, 2].map(() => new Uint8Array(length));
  const turned = new Uint8Array(width * height);
  for (let y = 0; y < height; y++) {
    row.set(values.subarray(y * width, (y + 1) * width), reach);
    for (let first = 0; first < length; first += span)
      for (let up = first, down = first + span - 1, early = 0, late = 0; down >= first; up++, down--) {
        rising[up] = early = Math.max(early, row[up]);
        falling[down] = late = Math.max(late, row[down]);
      }
    for (let x = 0; x < width; x++) turned[x * height + y] = Math.max(falling[x], rising[x + span - 1]);
  }
  return { width: height, height: width, values: turned };
}

/** The value below which a share of a histogram's weight lies. */
export function quantileOf(weights: Float64Array, share: number): number {
  let left = share * weights.reduce((sum, weight) => sum + weight, 0);
  for (const [value, weight] of weights.entries()) {
    left -= weight;
    if (weight > 0 && left <= 0) return value;
  }
  return 0;
}

export function medianOf(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? 0;
}

export function paintDisc(plane: Plane, [x, y]: Point, radius: number, value: number): void {
  for (let down = Math.ceil(-radius); down <= radius; down++)
    for (let across = Math.ceil(-radius); across <= radius; across++)
      if (across ** 2 + down ** 2 <= radius ** 2) plane.values[pixelAt(plane, [x + across, y + down])] = value;
}
