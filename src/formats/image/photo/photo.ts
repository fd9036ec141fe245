// A picture at a handy size, and how much ink lies on each pixel once the light is evened out.
import type { Pixels } from "../../../document/picture.js";
import {
  blankLike,
  closed,
  inverted,
  type Plane,
  quantileOf,
  roughlyClosed,
  softened,
  spread,
} from "../raster/plane.js";
import { shrunk, warped } from "../raster/resample.js";

export const [GREEN, RED, OTHER_TINT] = [1, 2, 3];

export interface Photo {
  readonly pixels: Pixels;
  /** Its pixels to one of the user's. */
  readonly scale: number;
  /** Which strong colour each pixel has, or 0. */
  readonly tints: Plane;
}

/** One guess at how the walls show. */
export interface Lighting {
  readonly isLight: boolean;
  /** The ground is one colour all over, as in a screenshot. */
  readonly isFlat: boolean;
}

/** Along the longer side. */
const [LEAST_PIXELS, MOST_PIXELS] = [700, 2100];
/** As shares of the longer side: half the width of the thickest line, and of the thickest block. */
const [LINE_REACH, BLOCK_REACH] = [1 / 90, 1 / 16];
/** Of 255. A shadow is seldom darker than the first, and ink seldom fainter than the second. */
const [DEEPEST_SHADOW, FAINTEST_INK] = [150, 22];
/** Keeps the noise on a dark table from passing for ink. */
const GLOOM = 12;

export function photoOf(given: Pixels): Photo {
  const longer = Math.max(given.width, given.height);
  const [shrinking, growing] = [Math.ceil(longer / MOST_PIXELS), Math.min(4, Math.ceil(LEAST_PIXELS / longer))];
  const small = shrunk(given, shrinking);
  const size = { width: small.width * growing, height: small.height * growing };
  const pixels = growing > 1 ? warped(small, size, (x, y) => [x / growing, y / growing]) : small;
  return { pixels, scale: growing / shrinking, tints: tintsOf(pixels) };
}

/** By ratios, which a shadow leaves alone. */
function tintsOf(pixels: Pixels): Plane {
  const [tints, { data }] = [blankLike(pixels), pixels];
  for (let pixel = 0, at = 0; at < data.length; pixel++, at += 4) {
    const red = data[at];
    const green = data[at + 1];
    const blue = data[at + 2];
    if (green > 1.25 * Math.max(red, blue) + 8) tints.values[pixel] = GREEN;
    else if (red > 1.7 * Math.max(green, blue) + 16) tints.values[pixel] = RED;
    else if (Math.max(red, green, blue) > 1.7 * Math.min(red, green, blue) + 40) tints.values[pixel] = OTHER_TINT;
  }
  return tints;
}

/** High for the ground and low for ink. Half of it goes by the channel that shows ink best, so that yellow counts. */
export function groundOf(pixels: Pixels, isLight: boolean): Plane {
  const [ground, { data }, flip] = [blankLike(pixels), pixels, isLight ? 255 : 0];
  for (let pixel = 0, at = 0; at < data.length; pixel++, at += 4) {
    const red = data[at] ^ flip;
    const green = data[at + 1] ^ flip;
    const blue = data[at + 2] ^ flip;
    ground.values[pixel] = (77 * red + 150 * green + 29 * blue + 256 * Math.min(red, green, blue)) >> 9;
  }
  return ground;
}

/** The share of the light that ink takes at each pixel, of 255. */
export function inkOf({ pixels, tints }: Photo, { isLight, isFlat }: Lighting): Plane {
  const ground = softened(groundOf(pixels, isLight));
  const longer = Math.max(ground.width, ground.height);
  const [ink, own] = [blankLike(ground), ground.values];
  const flat = isFlat && new Uint8Array(own.length).fill(quantileOf(histogramOf(ground), 0.9));
  const near = flat || closed(ground, Math.ceil(LINE_REACH * longer)).values;
  const wide = flat || roughlyClosed(ground, BLOCK_REACH * longer).values;
  // A large dot is no shadow either, and nor is the wall that it touches.
  const dots = tints.values.map((tint) => Number(tint === GREEN || tint === RED));
  const marked = dots.includes(1)
    ? spread({ ...tints, values: dots }, Math.ceil(LINE_REACH * longer)).values
    : undefined;
  // Light lines dim in a shadow just as paper does, so they are weighed against their own brightness.
  const lit = isLight && !isFlat ? brightestOf(ground, longer) : undefined;
  for (let pixel = 0; pixel < own.length; pixel++) {
    const deep = (255 * (wide[pixel] - own[pixel])) / ((lit ?? wide)[pixel] + GLOOM);
    const shallow = (255 * (near[pixel] - own[pixel])) / ((lit ?? near)[pixel] + GLOOM);
    ink.values[pixel] = Math.max(0, Math.min(255, deep > DEEPEST_SHADOW || marked?.[pixel] ? deep : shallow));
  }
  return ink;
}

function brightestOf(ground: Plane, longer: number): Uint8Array {
  return roughlyClosed(inverted(ground), BLOCK_REACH * longer).values.map((value) => Math.max(value, 8 * GLOOM));
}

export function histogramOf({ values }: Plane): Float64Array {
  const counts = new Float64Array(256);
  for (let pixel = 0; pixel < values.length; pixel++) counts[values[pixel]]++;
  return counts;
}

/** Whether no neighbour has more ink, across the picture or down it. */
export function isCrest({ width, values }: Plane, pixel: number): boolean {
  const own = values[pixel];
  const isOver = (step: number): boolean => own >= values[pixel - step] && own >= values[pixel + step];
  return isOver(1) || isOver(width);
}

/** How dark the walls may be, the likeliest first. Ruled lines may outnumber them, and a title may outweigh them. */
export function likelyLevelsOf(ink: Plane): number[] {
  const [weights, reach] = [new Float64Array(256), Math.ceil(0.4 * LINE_REACH * Math.max(ink.width, ink.height))];
  // A strip of dark table is all crest, and would outweigh any lines.
  const isThin = (pixel: number, step: number): boolean =>
    [reach, -reach].every((off) => 2 * ink.values[pixel + off * step] < ink.values[pixel]);
  for (let pixel = 0; pixel < ink.values.length; pixel++) {
    const own = ink.values[pixel];
    if (own >= FAINTEST_INK && isCrest(ink, pixel))
      weights[own] += own * (isThin(pixel, 1) || isThin(pixel, ink.width) ? 1 : 0.03);
  }
  const levels = [0.55, 0.9, 0.25, 0.08]
    .map((share) => quantileOf(weights, share))
    .filter((level) => level > 1.2 * FAINTEST_INK);
  return levels.filter((level, at) => levels.slice(0, at).every((other) => Math.abs(Math.log(level / other)) > 0.35));
}
