// How much a drawing is like a maze with an outline.
import { ringOf } from "../../sheet/address.js";
import { peaksOf, STEP } from "../raster/distance.js";
import { extentOf, type Piece, piecesOf } from "../raster/pieces.js";
import { medianOf, pixelAt, pointOf } from "../raster/plane.js";
import { hasArrows } from "./ends.js";
import { freeSpaceOf, PLAIN_CAUTION } from "./free-space.js";
import type { Photo } from "./photo.js";
import { type MazeDrawing, WALL } from "./site.js";
import type { PieceGroup, Strokes } from "./strokes.js";

/** From this likeness to a maze, from 0 to 1, a drawing is read. */
export const LIKELY = 0.35;
/** From this likeness it is read with no warning. */
export const SURE = 0.7;
/** Below this likeness not even marked ends help. */
const FAINTLY = 0.24;
/** A drawing with an area of fewer rooms is no maze. */
const LEAST_ROOMS = 7;
/** From this many rooms, its size raises no doubt. */
const ENOUGH_ROOMS = 20;
/** In the outline: a way in and a way out. */
const USUAL_GAPS = 2;

/** From 0 to 1. */
export function likenessOf(site: MazeDrawing, photo: Photo, strokes: Strokes, group: PieceGroup): number {
  const likeness = shapeOf(site) * wholenessOf(strokes, group) * standingOutOf(site, photo);
  if (likeness >= SURE || likeness < FAINTLY) return likeness;
  // Marked ends say that it is a maze, however odd its corridors are.
  return Math.max(likeness, site.gates || hasArrows(site) ? SURE : site.pair ? (LIKELY + SURE) / 2 : 0);
}

/** 0 at `bad` and beyond, and 1 at `good` and beyond. */
const ramp = (value: number, bad: number, good: number): number =>
  Math.max(0, Math.min(1, (value - bad) / (good - bad)));

/** A maze stays clear of the picture's edge, or has its frame all along it. Anything between is the ground of an open field. */
function wholenessOf({ pieces: { ids, width, height } }: Strokes, group: PieceGroup): number {
  const ring = ringOf({ top: 0, left: 0, bottom: height - 1, right: width - 1 });
  const inked = ring.filter(({ row, column }) => group.ids.has(ids[row * width + column]));
  return ramp(Math.abs(inked.length / ring.length - 0.5), 0.1, 0.42);
}

/** Walls stand on their ground. What lies just beyond them is not more of the same, as it is when they are only a patch of a wider area. */
function standingOutOf({ ink, inside, toPicture }: MazeDrawing, { pixels, scale }: Photo): number {
  const lightAt = (pixel: number): number[] => {
    const [x, y] = toPicture(pointOf(ink, pixel));
    const at = pixelAt(pixels, [x * scale, y * scale]);
    return at < 0 ? [] : [pixels.data[4 * at + 1]];
  };
  const walls: number[] = [];
  const floor: number[] = [];
  const beyond: number[] = [];
  for (let pixel = 0; pixel < inside.values.length; pixel += 7) {
    if (inside.values[pixel]) (ink.values[pixel] > 0.8 * WALL ? walls : floor).push(...lightAt(pixel));
    else if ([3, -3, 3 * ink.width, -3 * ink.width].some((step) => inside.values[pixel + step]))
      beyond.push(...lightAt(pixel));
  }
  // Thin lines are no such patch, and pencil may well be as grey as paper in a shadow.
  if (walls.length < 0.45 * floor.length) return 1;
  const [wall, ground] = [walls, floor].map(medianOf);
  const alike = beyond.filter((light) => Math.abs(light - wall) < 0.12 * Math.abs(ground - wall));
  return ramp(alike.length / (beyond.length || 1), 0.4, 0.12);
}

function shapeOf(site: MazeDrawing): number {
  const space = freeSpaceOf(site, PLAIN_CAUTION);
  const { clearance, ranked, parts } = space;
  if (ranked.length === 0) return 0;
  const half = (site.corridor * STEP) / 2;
  let area = 0;
  let roomy = 0;
  let inked = 0;
  for (let pixel = 0; pixel < clearance.length; pixel++) {
    area += site.inside.values[pixel];
    if (clearance[pixel] === 0) inked += site.inside.values[pixel];
    if (clearance[pixel] > 2 * half) roomy += site.inside.values[pixel];
  }
  const peaks = peaksOf(parts, clearance).filter((pixel) => site.inside.values[pixel]);
  const even = peaks.filter((pixel) => clearance[pixel] > 0.5 * half && clearance[pixel] < 2.1 * half);
  const walls = piecesOf(space.walls).list;
  const inkIn = (pieces: readonly Piece[]): number => pieces.reduce((sum, { edge }) => sum + edge, 0);
  // A nook that opens to the outside may be no more than a bay in the outline.
  const withRooms = new Set(peaks.filter((pixel) => clearance[pixel] > 0.9 * half).map((pixel) => parts.ids[pixel]));
  const gaps = ranked
    .filter(({ id }) => withRooms.has(id))
    .reduce((sum, part) => sum + space.gapsOf(part).length * (space.shareOf(part) > 0.04 ? 1 : 0.25), 0);
  const signs = [
    ramp(area / site.corridor ** 2, LEAST_ROOMS, ENOUGH_ROOMS),
    // Corridors are joined up and of one width, walls are long, and the outline is nearly whole.
    ramp(space.shareOf(ranked[0]) + space.shareOf(ranked[1]), 0.3, 0.75),
    ramp(roomy / area, 0.2, 0.08),
    ramp(even.length / (peaks.length || 1), 0.45, 0.75),
    ramp(inkIn(walls.filter((piece) => extentOf(piece) > 2 * site.corridor)) / inkIn(walls), 0.35, 0.7),
    (USUAL_GAPS / Math.max(USUAL_GAPS, gaps)) ** 0.9,
    // Taken the other way round, thin walls look like slits in a slab.
    ramp(inked / area, 0.85, 0.6),
  ];
  return signs.reduce((product, sign) => product * sign);
}
