// Finds the maze in a picture, by trying each way that it may be lit and each large drawing in it.
import type { Point } from "../../../maze/grid.js";
import { ringOf } from "../../../sheet/address.js";
import { peaksOf, STEP } from "../raster/distance.js";
import { extentOf, type Piece, piecesOf } from "../raster/pieces.js";
import { valueAt } from "../raster/plane.js";
import { freeSpaceOf, PLAIN_CAUTION } from "./free-space.js";
import { inkOf, type Lighting, likelyLevelsOf, type Photo } from "./photo.js";
import { type Site, siteOf } from "./site.js";
import { type Group, Strokes } from "./strokes.js";

export interface Found {
  readonly site: Site;
  readonly lighting: Lighting;
  /** From 0 to 1: how much it is like a maze with an outline. */
  readonly likeness: number;
  /** The picture holds a second maze. */
  readonly hasRival?: boolean;
}

export const [LIKELY, SURE] = [0.35, 0.7];
const LIGHTINGS: readonly Lighting[] = [false, true].flatMap((isFlat) =>
  [false, true].map((isLight) => ({ isFlat, isLight })),
);
const [LEAST_ROOMS, ENOUGH_ROOMS] = [7, 20];
const USUAL_GAPS = 2;

/** The likeliest, however unlikely that is. */
export function survey(photo: Photo): Found | undefined {
  let best: Found | undefined;
  for (const lighting of LIGHTINGS) {
    const ink = inkOf(photo, lighting);
    for (const level of likelyLevelsOf(ink)) {
      const strokes = new Strokes(ink, level);
      const found: Found[] = [];
      let longest = 0;
      for (const group of strokes.groups()) {
        longest ||= group.seed.edge;
        const sure = found.find(({ likeness }) => likeness >= SURE);
        // Once there is a maze, only a drawing of some size beside it is of interest.
        if (sure && (4 * group.seed.edge < longest || isWithin(sure.site, photo, group.seed.centre))) continue;
        const site = siteOf(photo, ink, strokes, group);
        found.push({ site, lighting, likeness: likenessOf(site) * wholenessOf(strokes, group) });
      }
      const sure = found.filter(({ likeness }) => likeness >= SURE);
      if (sure.length > 0) return { ...sure[0], hasRival: sure.length > 1 };
      best = found.reduce((most: Found | undefined, own) => (most && most.likeness >= own.likeness ? most : own), best);
    }
  }
  return best;
}

function isWithin({ inside, fromPicture }: Site, { scale }: Photo, [x, y]: Point): boolean {
  return valueAt(inside, fromPicture([x / scale, y / scale])) > 0;
}

/** 0 at `bad` and beyond, and 1 at `good` and beyond. */
const ramp = (value: number, bad: number, good: number): number =>
  Math.max(0, Math.min(1, (value - bad) / (good - bad)));

/** A maze stays clear of the picture's edge, or has its frame all along it. Anything between is the ground of an open field. */
function wholenessOf({ pieces: { ids, width, height } }: Strokes, group: Group): number {
  const ring = ringOf({ top: 0, left: 0, bottom: height - 1, right: width - 1 });
  const inked = ring.filter(({ row, column }) => group.ids.has(ids[row * width + column]));
  return ramp(Math.abs(inked.length / ring.length - 0.5), 0.1, 0.42);
}

function likenessOf(site: Site): number {
  const space = freeSpaceOf(site, PLAIN_CAUTION);
  const { clearance, ranked, parts } = space;
  if (ranked.length === 0) return 0;
  const half = (site.corridor * STEP) / 2;
  let [area, roomy, inked] = [0, 0, 0];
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
