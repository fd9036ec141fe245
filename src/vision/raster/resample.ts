import type { Pixels } from "../../map/picture.js";
import type { Point } from "../../maze/grid.js";
import { type Area, heightOf, widthOf } from "../../sheet/address.js";
import type { PlaneSize } from "./plane.js";

/** Each pixel is the mean of a square of so many to a side. Transparency shows white paper. */
export function shrunk({ width, height, data }: Pixels, by: number): Pixels {
  const across = Math.floor(width / by);
  const down = Math.floor(height / by);
  const small = new Uint8Array(4 * across * down).fill(255);
  for (let y = 0, to = 0; y < down; y++)
    for (let x = 0; x < across; x++, to += 4) {
      let red = 0;
      let green = 0;
      let blue = 0;
      for (let row = y * by; row < (y + 1) * by; row++)
        for (let at = 4 * (row * width + x * by), end = at + 4 * by; at < end; at += 4) {
          red += (255 - data[at]) * data[at + 3];
          green += (255 - data[at + 1]) * data[at + 3];
          blue += (255 - data[at + 2]) * data[at + 3];
        }
      small[to] -= red / (255 * by * by);
      small[to + 1] -= green / (255 * by * by);
      small[to + 2] -= blue / (255 * by * by);
    }
  return { width: across, height: down, data: small };
}

/** A new picture, each of whose points is blended from the place in an opaque one that `sourceOf` gives. */
export function warped(
  { width, height, data }: Pixels,
  size: PlaneSize,
  sourceOf: (x: number, y: number) => Point,
): Pixels {
  const made = new Uint8Array(4 * size.width * size.height).fill(255);
  for (let row = 0, to = 0; row < size.height; row++)
    for (let column = 0; column < size.width; column++, to += 4) {
      const source = sourceOf(column + 0.5, row + 0.5);
      const x = Math.max(0, Math.min(width - 1.001, source[0] - 0.5));
      const y = Math.max(0, Math.min(height - 1.001, source[1] - 0.5));
      const right = x % 1;
      const lower = y % 1;
      for (let channel = 0, at = 4 * (Math.floor(y) * width + Math.floor(x)); channel < 3; channel++, at++) {
        const above = data[at] + right * (data[at + 4] - data[at]);
        const below = data[at + 4 * width] + right * (data[at + 4 * width + 4] - data[at + 4 * width]);
        made[to + channel] = above + lower * (below - above) + 0.5;
      }
    }
  return { ...size, data: made };
}

export function cropped({ width, data }: Pixels, box: Area): Pixels {
  const rowLength = 4 * widthOf(box);
  const part = new Uint8Array(rowLength * heightOf(box));
  for (let y = box.top; y <= box.bottom; y++) {
    const first = 4 * (y * width + box.left);
    part.set(data.subarray(first, first + rowLength), (y - box.top) * rowLength);
  }
  return { width: widthOf(box), height: heightOf(box), data: part };
}
