// A lamp's reflection wipes out walls, and leaves a hole that looks like any other opening.
import type { Note } from "../basics/notes.js";
import type { Pixels } from "../map/picture.js";
import type { Point } from "../maze/grid.js";
import { evenly } from "../maze/paths.js";
import { pixelAt } from "./raster/plane.js";
import { doubtOf } from "./readers/reader.js";

/** Of 255: the camera could take no more light. */
const BLOWN_OUT = 246;
/** Of 255: how much brighter than the rest of the route that must be. A screenshot is white all over. */
const BRIGHTER = 10;
/** In corridors: an ordinary place has a wall within this reach. */
const REACH = 0.85;
/** In corridors. There is open paper round an end. */
const NEAR_END = 1.5;

/** A warning, where a route crosses a patch that is blown out and has no wall in it. */
export function glareAlong(pixels: Pixels, route: readonly Point[], corridor: number): Note[] {
  const lightAt = (point: Point): number => {
    const at = 4 * pixelAt(pixels, point);
    return at < 0 ? 0 : Math.max(pixels.data[at], pixels.data[at + 1], pixels.data[at + 2]);
  };
  const skipped = 4 * NEAR_END;
  const samples = evenly(route, corridor / 4).slice(skipped, -skipped);
  const least = Math.max(BLOWN_OUT, samples.map(lightAt).sort((a, b) => a - b)[samples.length >> 2] + BRIGHTER);
  const reach = REACH * corridor;
  const step = Math.max(1, corridor / 30);
  const isBlank = ([x, y]: Point): boolean => {
    for (let down = -reach; down <= reach; down += step)
      for (let across = -reach; across <= reach; across += step)
        if (Math.hypot(across, down) <= reach && lightAt([x + across, y + down]) < least - 3 * BRIGHTER) return false;
    return true;
  };
  // The route may only clip the patch.
  const offsets = [0, -1 / 3, 1 / 3, -2 / 3, 2 / 3, -1, 1].map((share) => share * corridor);
  const around = ([x, y]: Point): Point[] =>
    offsets.flatMap((across) => offsets.map((down): Point => [x + across, y + down]));
  const spot = samples
    .filter((point) => lightAt(point) >= least)
    .flatMap(around)
    .find(isBlank);
  return spot ? [doubtOf("The route crosses a patch of glare, which may hide a wall.", [spot])] : [];
}
