// What a picture says about its ends: dots of colour, and arrows.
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
const SLICES = 10;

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

/** 1 for an arrow that points along a direction, -1 for one that points against it, and 0 for anything else. */
export function pointing(glyph: SmallDrawing, [dx, dy]: Point): number {
  const along = glyph.map(([x, y]) => x * dx + y * dy);
  const first = along.reduce((a, b) => Math.min(a, b));
  const last = along.reduce((a, b) => Math.max(a, b));
  if (last - first < SLICES - 1) return 0;
  const sliceOf = (at: number): number => Math.floor((SLICES * (at - first)) / (last - first + 1e-6));
  const slices = Array.from({ length: SLICES }, () => [Number.POSITIVE_INFINITY, Number.NEGATIVE_INFINITY]);
  for (const [at, [x, y]] of glyph.entries()) {
    const slice = slices[sliceOf(along[at])];
    const across = y * dx - x * dy;
    slice.splice(0, 2, Math.min(slice[0], across), Math.max(slice[1], across));
  }
  const widths = slices.map(([low, high]) => high - low);
  const widest = widths.indexOf(Math.max(...widths));
  const middleOf = ([low, high]: number[]): number => (low + high) / 2;
  if (!slices.every((slice) => Math.abs(middleOf(slice) - middleOf(slices[widest])) < 0.22 * widths[widest])) return 0;
  const isInked = (at: number): boolean =>
    glyph.some(
      ([x, y], index) =>
        sliceOf(along[index]) === at && Math.abs(y * dx - x * dy - middleOf(slices[at])) < 0.15 * widths[at],
    );
  // The corner of a wall is hollow.
  if (!isInked(widest)) return 0;
  // A head narrows bit by bit to a tip, and ends all at once behind.
  const isTip = (way: number): boolean => {
    const shareAt = (at: number): number => (widths[at] ?? 0) / widths[widest];
    const tip = shareAt(way > 0 ? SLICES - 1 : 0);
    const shaft = shareAt(widest - 2 * way);
    // A sharp tip makes up for a stout shaft.
    const isPointed = (tip < 0.5 && shaft < 0.6) || (tip < 0.3 && shaft < 0.72);
    return isPointed && shareAt(widest + way) > 0.55 && shareAt(widest + 2 * way) > shaft;
  };
  return Number(isTip(1)) - Number(isTip(-1));
}

export function isArrow(glyph: SmallDrawing): boolean {
  return [...Array(12).keys()].some(
    (step) => pointing(glyph, [Math.cos((step * Math.PI) / 12), Math.sin((step * Math.PI) / 12)]) !== 0,
  );
}
