// Finds the maze in a picture, by trying each way that it may be lit and each large drawing in it.
import { remembering } from "../../basics/remembering.js";
import type { Point } from "../../maze/grid.js";
import { strokeOf } from "../raster/pieces.js";
import { type Plane, quantileOf, valueAt } from "../raster/plane.js";
import { groundOf, histogramOf, INKINGS, type Inking, likelyLevelsOf, Tone, USUAL_INKINGS } from "./ink.js";
import { LIKELY, likenessOf, SURE } from "./likeness.js";
import type { Photo } from "./photo.js";
import { type MazeDrawing, siteOf } from "./site.js";
import { Strokes } from "./strokes.js";

export interface Found {
  readonly site: MazeDrawing;
  readonly inking: Inking;
  /** From 0 to 1: how much it is like a maze with an outline. */
  readonly likeness: number;
  /** The thickness of its walls, in pixels of the size that it was found in. */
  readonly stroke: number;
  /** The other mazes in the picture. */
  readonly rivals?: readonly Found[];
}

/** Drawings that are tried before the best so far is taken. */
const MOST_SITES = 24;
/** In pixels. A maze with narrower corridors is looked at again in a larger size, where its arrows show. */
const PLAIN_CORRIDOR = 20;
/** In pixels. Thinner walls may have faded away in places. */
const PLAIN_STROKE = 3;

/** The likeliest, however unlikely that is. */
export function survey([glance, closer]: readonly (() => Photo)[]): Found | undefined {
  const rough = likeliestIn(glance(), INKINGS);
  const isPlain =
    rough &&
    rough.likeness >= SURE &&
    corridorOf(rough) * glance().scale >= PLAIN_CORRIDOR &&
    rough.stroke >= PLAIN_STROKE;
  if (!closer || isPlain) return rough;
  const fine = likeliestIn(closer(), rough && rough.likeness >= LIKELY ? [rough.inking] : USUAL_INKINGS);
  return fine && fine.likeness >= Math.min(SURE, rough?.likeness ?? 0) ? fine : rough;
}

/** In pixels of the user's picture. */
export function corridorOf({ site: { corridor, toPicture } }: Pick<Found, "site">): number {
  return toPicture([corridor, 0])[0] - toPicture([0, 0])[0];
}

/** Whether a point of the picture is inside the outline, or within a corridor's width of it. */
export function isInOrBeside({ inside, corridor, fromPicture }: MazeDrawing, point: Point): boolean {
  const [x, y] = fromPicture(point);
  const offsets = [-corridor, 0, corridor];
  return offsets.some((across) => offsets.some((down) => valueAt(inside, [x + across, y + down]) > 0));
}

/** All the ink of a picture as one drawing, for a maze that has no outline to be found by. */
export function looseDrawingIn(photo: Photo): Found | undefined {
  const [darkest, usual, lightest] = [0.02, 0.5, 0.98].map((share) =>
    quantileOf(histogramOf(groundOf(photo.pixels, false)), share),
  );
  const inking = USUAL_INKINGS[Number(usual - darkest < lightest - usual)];
  const ink = inking.inkOf(new Tone(photo, inking.isLight), photo);
  const [level] = likelyLevelsOf(ink);
  const strokes = level === undefined ? undefined : new Strokes(ink, level);
  const group = strokes?.all();
  return (
    strokes &&
    group && { site: siteOf(photo, ink, strokes, group), inking, likeness: LIKELY, stroke: strokeOf(group.seed) }
  );
}

function likeliestIn(photo: Photo, inkings: readonly Inking[]): Found | undefined {
  const toneOf = remembering((isLight: boolean) => new Tone(photo, isLight));
  let best: Found | undefined;
  let tried: number = 0;
  for (const inking of inkings) {
    const ink = inking.inkOf(toneOf(inking.isLight), photo);
    for (const strokes of likelyStrokesOf(ink)) {
      const found: Found[] = [];
      let longest = 0;
      for (const group of strokes.groups()) {
        longest ||= group.seed.edge;
        const sure = found.find(({ likeness }) => likeness >= SURE);
        // Once there is a maze, only a drawing of some size beside it is of interest.
        if (sure && (4 * group.seed.edge < longest || isWithin(sure.site, photo, group.seed.centre))) continue;
        if (++tried > MOST_SITES && !sure) return best;
        const site = siteOf(photo, ink, strokes, group);
        found.push({ site, inking, stroke: strokeOf(group.seed), likeness: likenessOf(site, photo, strokes, group) });
      }
      const [sure, ...rivals] = found.filter(({ likeness }) => likeness >= SURE);
      if (sure) return { ...sure, rivals };
      for (const candidate of found) if (!best || candidate.likeness > best.likeness) best = candidate;
    }
  }
  return best;
}

/** The ink in pieces, at each darkness that the walls may have. */
function* likelyStrokesOf(ink: Plane): Generator<Strokes> {
  const [first, ...others] = likelyLevelsOf(ink);
  if (first === undefined) return;
  const strokes = new Strokes(ink, first);
  // Beside a bold title, pencil falls to pieces, one of which could pass for the whole maze.
  const mainLevel = strokes.mainLevel(ink);
  if (mainLevel > 0 && mainLevel < 0.72 * first) yield new Strokes(ink, 0.85 * mainLevel);
  yield strokes;
  for (const level of others) yield new Strokes(ink, level);
}

function isWithin({ inside, fromPicture }: MazeDrawing, { scale }: Photo, [x, y]: Point): boolean {
  return valueAt(inside, fromPicture([x / scale, y / scale])) > 0;
}
