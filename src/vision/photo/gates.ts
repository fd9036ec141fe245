// The way in and the way out, where an arrow stands at each and the outline has no other gap.
import type { Point } from "../../maze/grid.js";
import { STEP } from "../raster/distance.js";
import { piecesOf } from "../raster/pieces.js";
import { apart, type Plane, paintDisc, pixelAt, valueAt } from "../raster/plane.js";
import type { Arrow } from "./arrows.js";

export interface Gates {
  readonly points: readonly [start: Point, end: Point];
  /** All that the outline holds once both are shut. Unlike a rolling ball, this follows it into every bay. */
  readonly inside: Plane;
}

/** As shares of an arrow's length: how far beyond it a gate is, and the radius that shuts one. */
const AHEAD = 0.25;
const PLUG = 0.8;

/** `clear` is the distance from the walls. */
export function gatesOf(walls: Plane, clear: ArrayLike<number>, arrows: readonly Arrow[]): Gates | undefined {
  const places = arrows.flatMap(({ tail, tip }) => {
    const length = apart(tail, tip);
    const along = (share: number): Point => [
      tail[0] + share * (tip[0] - tail[0]),
      tail[1] + share * (tip[1] - tail[1]),
    ];
    const ends = [1 + AHEAD, -AHEAD].map((share) => ({
      point: along(share),
      isStart: share > 0,
      radius: PLUG * length,
    }));
    const roomAt = ({ point }: { point: Point }): number => clear[pixelAt(walls, point)] / STEP;
    const [nearer] = ends.sort((a, b) => roomAt(a) - roomAt(b));
    return roomAt(nearer) > 0 && roomAt(nearer) < nearer.radius ? nearer : [];
  });
  const [start, end] = places.sort((a, b) => Number(b.isStart) - Number(a.isStart));
  if (places.length !== 2 || !start.isStart || end.isStart) return undefined;
  const open = { ...walls, values: walls.values.map((isWall) => Number(!isWall)) };
  for (const { point, radius } of places) paintDisc(open, point, radius, 0);
  const { ids } = piecesOf(open);
  const inside = { ...walls, values: walls.values.map((_, pixel) => Number(ids[pixel] !== ids[0])) };
  // With another gap, the paper would reach a gate from behind.
  const isShut = ({ point: [x, y], radius }: (typeof places)[number]): boolean => {
    const round = Array.from(
      { length: 24 },
      (_, at): Point => [
        x + 1.3 * radius * Math.cos((at * Math.PI) / 12),
        y + 1.3 * radius * Math.sin((at * Math.PI) / 12),
      ],
    );
    return round.some((point) => valueAt(inside, point) && valueAt(open, point));
  };
  const held = inside.values.reduce((sum, isInside, pixel) => sum + (isInside & open.values[pixel]), 0);
  const wallArea = walls.values.reduce((sum, isWall) => sum + isWall, 0);
  return places.every(isShut) && held > wallArea / 2 ? { points: [start.point, end.point], inside } : undefined;
}
