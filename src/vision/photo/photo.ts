// A picture at a handy size and in white light, and where it has strong colours.
import { lazily, remembering } from "../../basics/remembering.js";
import type { Pixels } from "../../map/picture.js";
import { type Pieces, piecesOf } from "../raster/pieces.js";
import { blankLike, type Plane, quantileOf } from "../raster/plane.js";
import { shrunk, warped } from "../raster/resample.js";

export const GREEN = 1;
export const RED = 2;
export const OTHER_TINT = 3;

export interface Photo {
  readonly pixels: Pixels;
  /** Its pixels to one of the user's. */
  readonly scale: number;
  /** Which strong colour each pixel has, or 0. */
  readonly tints: Plane;
  patchesOf(tint: number): Pieces;
}

/** Along the longer side. */
const LEAST_PIXELS = 700;
/** Along the longer side. A larger photo is scaled down first. */
const MOST_PIXELS = 2100;
/** Along the longer side. A larger photo is first looked at in half its size, which takes a quarter of the time. */
const MOST_AT_A_GLANCE = 1400;
/** A weaker cast of colour does no harm, and is left. */
const LEAST_CAST = 1.08;
/** A stronger cast is the picture's own colour, and is left too. */
const MOST_CAST = 1.8;
/** The hue, from red at 0 to yellow at 1, where red ends. */
const ORANGE = 0.42;
/** Of 255, in full light: how far a strong colour is from grey, even where it is dark. */
const OTHER_MARGIN = 40;

/** The picture at each size that is worth a look, the smaller first. Each is made when it is asked for. */
export function photosOf(given: Pixels): (() => Photo)[] {
  const longer = Math.max(given.width, given.height);
  const shrinking = Math.ceil(longer / MOST_PIXELS);
  const growing = Math.min(4, Math.ceil(LEAST_PIXELS / longer));
  const photoAt = (shrink: number, grow: number): (() => Photo) =>
    lazily(() => {
      const small = shrunk(given, shrink);
      const size = { width: small.width * grow, height: small.height * grow };
      return photoOf(grow > 1 ? warped(small, size, (x, y) => [x / grow, y / grow]) : small, grow / shrink);
    });
  const whole = photoAt(shrinking, growing);
  if (growing > 1) return [photoAt(1, Math.ceil(growing / 2)), whole];
  return longer / shrinking <= MOST_AT_A_GLANCE ? [whole] : [photoAt(2 * shrinking, 1), whole];
}

function photoOf(given: Pixels, scale: number): Photo {
  const whites = whitesOf(given);
  const pixels = inWhiteLight(given, whites);
  const tints = tintsOf(pixels, Math.max(...whites));
  const patchesOf = remembering((tint: number) =>
    piecesOf({ ...tints, values: tints.values.map((own) => Number(own === tint)) }),
  );
  return { pixels, scale, tints, patchesOf };
}

/** How much red, green and blue there is in white. Most of what is bright is taken to be white. */
function whitesOf({ data }: Pixels): number[] {
  return [0, 1, 2].map((channel) => {
    const counts = new Float64Array(256);
    for (let at = channel; at < data.length; at += 4 * 13) counts[data[at]]++;
    return quantileOf(counts, 0.97) + 1;
  });
}

/** Under a lamp, a green dot is brown. */
function inWhiteLight(pixels: Pixels, whites: readonly number[]): Pixels {
  const gains = whites.map((white) => Math.max(...whites) / white);
  if (Math.max(...gains) < LEAST_CAST || Math.max(...gains) > MOST_CAST) return pixels;
  const data = new Uint8ClampedArray(pixels.data);
  for (const [channel, gain] of gains.entries()) for (let at = channel; at < data.length; at += 4) data[at] *= gain;
  return { ...pixels, data };
}

/** By ratios, which a shadow leaves alone. */
function tintsOf(pixels: Pixels, white: number): Plane {
  const margin = (OTHER_MARGIN * Math.max(white, 128)) / 255;
  const tints = blankLike(pixels);
  const { data } = pixels;
  for (let pixel = 0, at = 0; at < data.length; pixel++, at += 4) {
    const red = data[at];
    const green = data[at + 1];
    const blue = data[at + 2];
    if (green > 1.17 * Math.max(red, blue) + 7) tints.values[pixel] = GREEN;
    else if (red > 1.7 * Math.max(green, blue) + 16 && green - blue < ORANGE * (red - blue)) tints.values[pixel] = RED;
    else if (Math.max(red, green, blue) > 1.7 * Math.min(red, green, blue) + margin) tints.values[pixel] = OTHER_TINT;
  }
  return tints;
}
