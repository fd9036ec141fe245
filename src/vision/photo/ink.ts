// How much ink lies on each pixel once the light is evened out.
import type { Pixels } from "../../map/picture.js";
import {
  blankLike,
  closed,
  inverted,
  medianOf,
  type Plane,
  quantileOf,
  roughlyClosed,
  softened,
  spread,
} from "../raster/plane.js";
import { GREEN, type Photo, RED } from "./photo.js";

/** One guess at how the walls show. */
export interface Inking {
  readonly isLight: boolean;
  /** The share of the light that ink takes at each pixel, of 255. */
  inkOf(tone: Tone, photo: Photo): Plane;
}

/** Half the width of the thickest line, as a share of the longer side. */
const LINE_REACH = 1 / 90;
/** Half the width of the thickest block, as a share of the longer side. */
const BLOCK_REACH = 1 / 16;
/** Of 255. A shadow is seldom darker than this. */
const DEEPEST_SHADOW = 150;
/** Of 255. Ink is seldom fainter than this. */
const FAINTEST_INK = 22;
/** Keeps the noise on a dark table from passing for ink. */
const GLOOM = 12;
/** Of 255, in any one channel: a colour that is this far from the floor's is not floor. */
const OTHER_COLOR = 35;
/** Half the width of the largest thing that lies on a path, as a share of the longer side. */
const PEBBLE = 1 / 200;
/** In pixels: a dot of colour that is no larger is noise. */
const SPECK = 3;

const inBothTones = (inkOf: Inking["inkOf"]): Inking[] => [false, true].map((isLight) => ({ isLight, inkOf }));

export const USUAL_INKINGS = inBothTones((tone) => tone.fitted());

/** The likeliest first. */
export const INKINGS: readonly Inking[] = [
  ...USUAL_INKINGS,
  // A thumb or a pen that touches the walls is as dark as they are, but wider.
  ...inBothTones((tone) => tone.linesAlone()),
  ...inBothTones((tone) => tone.onFlatGround()),
  { isLight: false, inkOf: (_, { pixels }) => withoutFineLines(offTheFloor(pixels)) },
  // Someone has written between thick walls.
  { isLight: false, inkOf: (tone) => withoutFineLines(tone.usual()) },
];

/** Takes off pebbles and pencil, and leaves thick walls. */
function withoutFineLines(ink: Plane): Plane {
  return inverted(closed(inverted(ink), Math.ceil(PEBBLE * Math.max(ink.width, ink.height))));
}

/** All that has another colour than the floor, as hedges and lawn have beside sand. The floor is the lightest large area. */
function offTheFloor(pixels: Pixels): Plane {
  const ground = softened(groundOf(pixels, false));
  const floorLevel = quantileOf(histogramOf(ground), 0.88);
  const { data } = pixels;
  const samples: number[] = [];
  for (let pixel = 0; pixel < ground.values.length; pixel += 11)
    if (ground.values[pixel] === floorLevel) samples.push(4 * pixel);
  const [red, green, blue] = [0, 1, 2].map((channel) => medianOf(samples.map((at) => data[at + channel])));
  const ink = blankLike(ground);
  for (let pixel = 0, at = 0; at < data.length; pixel++, at += 4) {
    const off = Math.max(Math.abs(data[at] - red), Math.abs(data[at + 1] - green), Math.abs(data[at + 2] - blue));
    ink.values[pixel] = off > OTHER_COLOR ? 255 : 0;
  }
  return ink;
}

/** A photo whose ink is taken to be dark, or light. */
export class Tone {
  readonly isLight: boolean;
  private readonly ground: Plane;
  private readonly longer: number;
  /** The ground with even the thickest block filled in. */
  private readonly wide: Uint8Array;
  /** Light lines dim in a shadow just as paper does, so they are weighed against their own brightness. */
  private readonly lit?: Uint8Array;
  /** A large dot is no shadow, and nor is the wall that it touches. */
  private readonly marked?: Uint8Array;
  private reach: number;

  constructor({ pixels, tints }: Photo, isLight: boolean) {
    this.isLight = isLight;
    this.ground = softened(groundOf(pixels, isLight));
    this.longer = Math.max(pixels.width, pixels.height);
    this.reach = Math.ceil(LINE_REACH * this.longer);
    this.wide = roughlyClosed(this.ground, BLOCK_REACH * this.longer).values;
    const dots = tints.values.map((tint) => Number(tint === GREEN || tint === RED));
    // Specks of colour in the gloom are no dots.
    if (dots.includes(1))
      this.marked = spread(inverted(spread(inverted({ ...tints, values: dots }), SPECK)), this.reach + SPECK).values;
    if (isLight)
      this.lit = roughlyClosed(inverted(this.ground), BLOCK_REACH * this.longer).values.map((value) =>
        Math.max(value, 8 * GLOOM),
      );
  }

  /** What is narrow, or darker than a shadow. */
  usual(deepest = DEEPEST_SHADOW): Plane {
    const { ground, wide, lit, marked } = this;
    const ink = blankLike(ground);
    const groundValues = ground.values;
    const near = closed(ground, this.reach).values;
    for (let pixel = 0; pixel < groundValues.length; pixel++) {
      const deep = (255 * (wide[pixel] - groundValues[pixel])) / ((lit ?? wide)[pixel] + GLOOM);
      const shallow = (255 * (near[pixel] - groundValues[pixel])) / ((lit ?? near)[pixel] + GLOOM);
      ink.values[pixel] = Math.max(0, Math.min(255, deep > deepest || marked?.[pixel] ? deep : shallow));
    }
    return ink;
  }

  /** With "narrow" measured by the walls: beside thin lines a finger's shadow is wide, and a pale block is not. */
  fitted(): Plane {
    const usual = this.usual();
    const reach = Math.ceil(Math.min(BLOCK_REACH * this.longer, 0.6 * strokeIn(usual) + this.longer / 250));
    if (Math.abs(Math.log(reach / this.reach)) < 0.25) return usual;
    this.reach = reach;
    return this.usual();
  }

  linesAlone(): Plane {
    return this.usual(Number.POSITIVE_INFINITY);
  }

  /** The ground is one colour all over, as in a screenshot. */
  onFlatGround(): Plane {
    const paper = quantileOf(histogramOf(this.ground), 0.9);
    const inks = Uint8ClampedArray.from({ length: 256 }, (_, level) => (255 * (paper - level)) / (paper + GLOOM));
    return { ...this.ground, values: this.ground.values.map((level) => inks[level]) };
  }
}

/** The width in pixels of the thicker of the usual strokes, by the runs of ink along some rows. */
function strokeIn(ink: Plane): number {
  const [level = 255] = likelyLevelsOf(ink);
  const lengths = new Float64Array(256);
  for (let first = 0; first < ink.values.length; first += 5 * ink.width)
    for (let pixel = first, run = 0; pixel < first + ink.width; pixel++) {
      if (2 * ink.values[pixel] >= level) run++;
      else if (run > 0) {
        lengths[Math.min(255, run)] = lengths[Math.min(255, run)] + 1;
        run = 0;
      }
    }
  return quantileOf(lengths, 0.6);
}

/** High for the ground and low for ink. Half of it goes by the channel that shows ink best, so that yellow counts. */
export function groundOf(pixels: Pixels, isLight: boolean): Plane {
  const ground = blankLike(pixels);
  const { data } = pixels;
  const flip = isLight ? 255 : 0;
  for (let pixel = 0, at = 0; at < data.length; pixel++, at += 4) {
    const red = data[at] ^ flip;
    const green = data[at + 1] ^ flip;
    const blue = data[at + 2] ^ flip;
    ground.values[pixel] = (77 * red + 150 * green + 29 * blue + 256 * Math.min(red, green, blue)) >> 9;
  }
  return ground;
}

export function histogramOf({ values }: Plane): Float64Array {
  const counts = new Float64Array(256);
  for (let pixel = 0; pixel < values.length; pixel++) counts[values[pixel]]++;
  return counts;
}

/** Whether no neighbour has more ink, across the picture or down it. */
export function isCrest({ width, values }: Plane, pixel: number): boolean {
  const levelHere = values[pixel];
  const isOver = (step: number): boolean => levelHere >= values[pixel - step] && levelHere >= values[pixel + step];
  return isOver(1) || isOver(width);
}

/** How dark the walls may be, the likeliest first. Ruled lines may outnumber them, and a title may outweigh them. */
export function likelyLevelsOf(ink: Plane): number[] {
  const weights = new Float64Array(256);
  const reach = Math.ceil(0.4 * LINE_REACH * Math.max(ink.width, ink.height));
  // A strip of dark table is all crest, and would outweigh any lines.
  const isThin = (pixel: number, step: number): boolean =>
    [reach, -reach].every((off) => 2 * ink.values[pixel + off * step] < ink.values[pixel]);
  for (let pixel = 0; pixel < ink.values.length; pixel++) {
    const inkHere = ink.values[pixel];
    if (inkHere >= FAINTEST_INK && isCrest(ink, pixel))
      weights[inkHere] += inkHere * (isThin(pixel, 1) || isThin(pixel, ink.width) ? 1 : 0.03);
  }
  const levels = [0.55, 0.9, 0.25, 0.08]
    .map((share) => quantileOf(weights, share))
    .filter((level) => level > 1.2 * FAINTEST_INK);
  return levels.filter((level, at) => levels.slice(0, at).every((other) => Math.abs(Math.log(level / other)) > 0.35));
}
