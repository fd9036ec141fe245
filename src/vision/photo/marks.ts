// What a picture says about its ends: dots of colour, and small drawings.
import type { Pixels } from "../../map/picture.js";
import type { Point } from "../../maze/grid.js";
import { extentOf, type Pieces, pixelsOf, sampleOf } from "../raster/pieces.js";
import { apart, medianOf, pointOf } from "../raster/plane.js";
import { OTHER_TINT, type Photo } from "./photo.js";
import type { PieceGroup } from "./strokes.js";

export interface Dot {
  readonly centre: Point;
  readonly pixels: readonly number[];
  /** 0 for ink. */
  readonly tint: number;
}

/** In corridors. */
const LEAST_DOT = 0.18;
/** In corridors. */
const LARGEST_DOT = 3.5;
/** Of 255: how far from grey a dot must be. */
const LEAST_CHROMA = 22;
/** The share of the square round it that a solid mark fills. */
const SOLID = 0.35;
const MOST_GROWTH = 4;

/** The compact patches of one tint in and around a group, unless that is the colour of its walls. */
export function dotsOf(
  { pixels, tints, patchesOf }: Photo,
  tint: number,
  strokes: Pieces,
  { seed, box, corridor }: PieceGroup,
): Dot[] {
  const walls = sampleOf(strokes, seed);
  if (walls.filter((pixel) => tints.values[pixel] === tint).length > 0.15 * walls.length) return [];
  const patches = patchesOf(tint);
  const reach = LARGEST_DOT * corridor;
  const isNear = ([x, y]: Point): boolean =>
    x > box.left - reach && x < box.right + reach && y > box.top - reach && y < box.bottom + reach;
  const near = patches.list.filter((patch) => isNear(patch.centre) && patch.girth >= Math.max(3, LEAST_DOT * corridor));
  const dots = near
    .filter((patch) => extentOf(patch) <= reach)
    // A blue pen's walls have the same tint here and there, but in thin lines.
    .filter((patch) => tint !== OTHER_TINT || patch.area > SOLID * extentOf(patch) ** 2)
    .map((patch) => ({ centre: patch.centre, pixels: pixelsOf(patches, patch), tint }));
  // In poor light, black ink has blotches of weak colour.
  const chromas = dots.map((dot) => medianOf(dot.pixels.map((pixel) => chromaAt(pixels, pixel, tint))));
  const least = Math.max(LEAST_CHROMA, 0.5 * Math.max(...chromas));
  return dots.flatMap((dot, at) => (chromas[at] >= least ? wholeOf(dot, pixels, 0.8 * chromas[at]) : []));
}

/** A dull dot passes for a colour only here and there. The rest of it is nearly as far from grey. */
function wholeOf(dot: Dot, picture: Pixels, leastChroma: number): Dot {
  const pixels = new Set(dot.pixels);
  for (const pixel of pixels) {
    // It has run into the table, or something else of that colour.
    if (pixels.size > MOST_GROWTH * dot.pixels.length) return dot;
    for (const next of [pixel - 1, pixel + 1, pixel - picture.width, pixel + picture.width])
      if (chromaAt(picture, next, dot.tint) >= leastChroma) pixels.add(next);
  }
  return { ...dot, pixels: [...pixels] };
}

/** How far a pixel leans to green or to red, or for another tint how far it is from grey. */
export function chromaAt({ data }: Pixels, pixel: number, tint: number): number {
  const red = data[4 * pixel];
  const green = data[4 * pixel + 1];
  const blue = data[4 * pixel + 2];
  return tint === OTHER_TINT ? Math.max(red, green, blue) - Math.min(red, green, blue) : Math.abs(red - green);
}

/** The middle of some dots, if they are all one mark, as the letters of a word are. */
export function markAmong(dots: readonly Dot[], corridor: number): Point | undefined {
  const most = Math.max(...dots.map(({ pixels }) => pixels.length));
  const centres = dots.filter(({ pixels }) => 5 * pixels.length > most).map(({ centre }) => centre);
  const middle = meanOf(centres);
  return centres.length > 0 && centres.every((centre) => apart(centre, middle) < 2 * corridor) ? middle : undefined;
}

export function meanOf(points: readonly Point[]): Point {
  const mean = (axis: number): number => points.reduce((sum, point) => sum + point[axis], 0) / points.length;
  return [mean(0), mean(1)];
}

/** A small drawing that is no wall. */
export type SmallDrawing = readonly Point[];

export function glyphOf(strokes: Pieces, pixels: readonly number[], place: (point: Point) => Point): SmallDrawing {
  return pixels.map((pixel) => place(pointOf(strokes, pixel)));
}
