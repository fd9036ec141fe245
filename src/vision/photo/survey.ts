// Finds the maze in a picture, by trying each way that it may be lit and each large drawing in it.
import type { Point } from "../../maze/grid.js";
import { valueAt } from "../raster/plane.js";
import { inkingsOf, likelyLevelsOf } from "./ink.js";
import { likenessOf } from "./likeness.js";
import type { Photo } from "./photo.js";
import { type MazeDrawing, siteOf } from "./site.js";
import { Strokes } from "./strokes.js";

export interface Found {
  readonly site: MazeDrawing;
  /** Its walls are lighter than its floor. */
  readonly isLight: boolean;
  /** From 0 to 1: how much it is like a maze with an outline. */
  readonly likeness: number;
  /** The picture holds a second maze. */
  readonly hasRival?: boolean;
}

/** From this likeness to a maze, from 0 to 1, a drawing is read. */
export const LIKELY = 0.35;
/** From this likeness it is read with no warning. */
export const SURE = 0.7;
/** Drawings that are tried before the best so far is taken. */
const MOST_SITES = 36;

/** The likeliest, however unlikely that is. */
export function survey(photo: Photo): Found | undefined {
  let best: Found | undefined;
  let tried: number = 0;
  for (const { ink, isLight } of inkingsOf(photo)) {
    const levels = likelyLevelsOf(ink);
    for (const [at, level] of levels.entries()) {
      const strokes = new Strokes(ink, level);
      // Beside a bold title, pencil falls to pieces, one of which could pass for the whole maze.
      const mainLevel = strokes.mainLevel(ink);
      if (at === 0 && mainLevel > 0 && mainLevel < 0.72 * level) {
        levels.splice(1, 0, 0.85 * mainLevel, level);
        continue;
      }
      const found: Found[] = [];
      let longest = 0;
      for (const group of strokes.groups()) {
        longest ||= group.seed.edge;
        const sure = found.find(({ likeness }) => likeness >= SURE);
        // Once there is a maze, only a drawing of some size beside it is of interest.
        if (sure && (4 * group.seed.edge < longest || isWithin(sure.site, photo, group.seed.centre))) continue;
        if (++tried > MOST_SITES && !sure) return best;
        const site = siteOf(photo, ink, strokes, group);
        found.push({ site, isLight, likeness: likenessOf(site, photo, strokes, group) });
      }
      const sure = found.filter(({ likeness }) => likeness >= SURE);
      if (sure.length > 0) return { ...sure[0], hasRival: sure.length > 1 };
      best = found.reduce(
        (most: Found | undefined, candidate) => (most && most.likeness >= candidate.likeness ? most : candidate),
        best,
      );
    }
  }
  return best;
}

function isWithin({ inside, fromPicture }: MazeDrawing, { scale }: Photo, [x, y]: Point): boolean {
  return valueAt(inside, fromPicture([x / scale, y / scale])) > 0;
}
