import { brightness, colorDistance, type Rgb, WHITE } from "../../colors.js";

/** A decoded picture, as a canvas gives it: red, green, blue and alpha for each pixel, row by row. */
export interface Pixels {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8Array | Uint8ClampedArray;
}

export const LIGHT = 0;
export const DARK = 1;

/** A picture sorted into its two main colours. Any other colour, such as a drawn route, counts as light. */
export interface TwoTone {
  readonly width: number;
  readonly height: number;
  readonly tones: Uint8Array;
  /** The share of pixels that are plainly one of the two. */
  readonly purity: number;
  /** A pixel's colour, if it is a third one. */
  otherColorAt(x: number, y: number): Rgb | null;
}

/** Colours are compared at four bits a channel. */
const BUCKETS = 4096;
const APART = 90;

function colorOf(bucket: number): Rgb {
  return ((bucket & 0xf00) * 0x1100) | ((bucket & 0xf0) * 0x110) | ((bucket & 0xf) * 0x11);
}

export function twoTone({ width, height, data }: Pixels): TwoTone {
  const bucketAt = (pixel: number): number => {
    const at = 4 * pixel;
    // Transparency shows white paper.
    const alpha = data[at + 3] / 255;
    const paper = 255 - data[at + 3];
    return (
      (((data[at] * alpha + paper) >> 4) << 8) |
      ((data[at + 1] * alpha + paper) & 0xf0) |
      ((data[at + 2] * alpha + paper) >> 4)
    );
  };
  const counts = new Uint32Array(BUCKETS);
  for (let pixel = 0; pixel < width * height; pixel++) counts[bucketAt(pixel)]++;
  const byCount = [...counts.keys()].filter((bucket) => counts[bucket] > 0).sort((a, b) => counts[b] - counts[a]);
  const colors = byCount.map(colorOf);
  // A route drawn in may cover more than thin walls do, so among common colours take the one least like the first.
  const rivals = colors.filter((color) => colorDistance(color, colors[0]) > APART);
  const common = rivals.filter(
    (color) => counts[byCount[colors.indexOf(color)]] * 8 > counts[byCount[colors.indexOf(rivals[0])]],
  );
  const contrast = (color: Rgb): number => Math.abs(brightness(color) - brightness(colors[0]));
  const second = common.sort((a, b) => contrast(b) - contrast(a))[0] ?? WHITE - colors[0];
  const [dark, light] = [colors[0], second].sort((a, b) => brightness(a) - brightness(b));

  const span = colorDistance(dark, light);
  const [toneOf, isOther] = [new Uint8Array(BUCKETS), new Uint8Array(BUCKETS)];
  let pure = 0;
  for (const bucket of byCount) {
    const [toDark, toLight] = [dark, light].map((color) => colorDistance(colorOf(bucket), color));
    // A blend of the two, as on a smoothed edge, lies on the line between them.
    isOther[bucket] = Number(toDark + toLight > 1.13 * span && Math.min(toDark, toLight) > APART / 1.5);
    toneOf[bucket] = !isOther[bucket] && toDark < 1.15 * toLight ? DARK : LIGHT;
    if (Math.min(toDark, toLight) < APART / 2) pure += counts[bucket];
  }
  const tones = new Uint8Array(width * height);
  for (let pixel = 0; pixel < tones.length; pixel++) tones[pixel] = toneOf[bucketAt(pixel)];
  const otherColorAt = (x: number, y: number): Rgb | null =>
    isOther[bucketAt(y * width + x)] ? colorOf(bucketAt(y * width + x)) : null;
  return { width, height, tones, purity: pure / tones.length, otherColorAt };
}
