import { brightness, channels, colorDistance, type Rgb, WHITE } from "../basics/colors.js";
import type { Pixels } from "../map/picture.js";

/** How light each pixel is, from 0 to 255. Transparency shows white paper. */
export function lightnessOf({ width, height, data }: Pixels): Uint8Array {
  const lightness = new Uint8Array(width * height);
  for (let pixel = 0, at = 0; pixel < lightness.length; pixel++, at += 4) {
    const grey = (77 * data[at] + 150 * data[at + 1] + 29 * data[at + 2]) >> 8;
    lightness[pixel] = 255 - ((255 - grey) * data[at + 3]) / 255;
  }
  return lightness;
}

export const LIGHT = 0;
export const DARK = 1;
const OTHER = 2;

/** A picture sorted into its two main colours. Any other colour, such as a drawn route, is `OTHER`. */
export interface TwoTone {
  readonly width: number;
  readonly height: number;
  readonly tones: Uint8Array;
  /** Nearly every pixel is plainly one of the two, and hardly any is a blend. */
  readonly isCrisp: boolean;
  /** A pixel's colour, if it is a third one. */
  otherColorAt(x: number, y: number): Rgb | null;
  /** How far a pixel's colour is from a tone's, where 1 is as far as the opposite tone. */
  distanceAt(x: number, y: number, tone: number): number;
}

/** Colours are compared at four bits a channel. */
const BUCKETS = 4096;
/** The distance from which two colours count as different. */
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
  const rivals = byCount.filter((bucket) => colorDistance(colorOf(bucket), colors[0]) > APART);
  const common = rivals.filter((bucket) => counts[bucket] * 8 > counts[rivals[0]]).map(colorOf);
  const contrast = (color: Rgb): number => Math.abs(brightness(color) - brightness(colors[0]));
  // Red is as dark as grey, but a wall differs from its paper in every channel. That tells inks apart, and not shades.
  const strength = (color: Rgb): number =>
    255 * contrast(color) +
    Math.min(...channels(color).map((channel, at) => Math.abs(channel - channels(colors[0])[at])));
  const [ink] = common.toSorted((a, b) => strength(b) - strength(a));
  const shades = common.filter((color) => colorDistance(color, ink) <= APART);
  const second = shades.sort((a, b) => contrast(b) - contrast(a))[0] ?? WHITE - colors[0];
  const [dark, light] = [colors[0], second].sort((a, b) => brightness(a) - brightness(b));

  const span = colorDistance(dark, light);
  const toneOf = new Uint8Array(BUCKETS);
  const distances = [LIGHT, DARK].map(() => new Float32Array(BUCKETS));
  let pure = 0;
  let blended = 0;
  for (const bucket of byCount) {
    const [toDark, toLight] = [dark, light].map((color) => colorDistance(colorOf(bucket), color));
    // A blend of the two, as on a smoothed edge, lies on the line between them.
    const isOther = toDark + toLight > 1.13 * span && Math.min(toDark, toLight) > APART / 1.5;
    // A line one pixel wide may be split evenly over two, so an even blend goes to the rarer colour.
    const isDark = toLight / (toDark + toLight) > (second === dark ? 0.45 : 0.55);
    toneOf[bucket] = isOther ? OTHER : isDark ? DARK : LIGHT;
    distances[DARK][bucket] = toDark / span;
    distances[LIGHT][bucket] = toLight / span;
    if (Math.min(toDark, toLight) < APART / 2) pure += counts[bucket];
    else if (!isOther) blended += counts[bucket];
  }
  const tones = new Uint8Array(width * height);
  for (let pixel = 0; pixel < tones.length; pixel++) tones[pixel] = toneOf[bucketAt(pixel)];
  const otherColorAt = (x: number, y: number): Rgb | null =>
    tones[y * width + x] === OTHER ? colorOf(bucketAt(y * width + x)) : null;
  const distanceAt = (x: number, y: number, tone: number): number => distances[tone][bucketAt(y * width + x)];
  const isCrisp = pure > 0.5 * tones.length && blended <= 0.01 * tones.length + 2;
  return { width, height, tones, isCrisp, otherColorAt, distanceAt };
}

/** From this size, rows are sampled before the whole picture is read. */
const MANY_PIXELS = 1_500_000;
const SAMPLED_ROWS = 200;
/** Of 255: the change in darkness between two pixels that counts as an edge. */
const EDGE = 48;

/** False for a large picture whose upright edges do not line up, as in a photo. Looking at that to the pixel is slow, and of no use. */
export function mayBeUpright({ width, height, data }: Pixels): boolean {
  if (width * height < MANY_PIXELS) return true;
  const hits = new Uint16Array(width);
  const darkAt = (at: number): number => ((255 - data[at + 1]) * data[at + 3]) / 255;
  for (let sample = 0; sample < SAMPLED_ROWS; sample++)
    for (let x = 1, at = 4 * (Math.floor(((sample * 0.6180339887) % 1) * height) * width + 1); x < width; x++, at += 4)
      if (Math.abs(darkAt(at) - darkAt(at - 4)) > EDGE) hits[x]++;
  const sumOf = (counts: Uint16Array): number => counts.reduce((sum, count) => sum + count, 0);
  const all = sumOf(hits);
  // Either a few columns have most of the edges, or every column is full of them.
  return (
    all > 0.15 * SAMPLED_ROWS * width || sumOf(hits.filter((count) => count > 2.5 * (all / width) + 4)) > 0.5 * all
  );
}
