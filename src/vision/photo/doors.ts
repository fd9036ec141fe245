import { distancesFrom, peaksOf, STEP } from "../raster/distance.js";
import { piecesOf } from "../raster/pieces.js";
import { blankLike, type Plane } from "../raster/plane.js";

/** The narrowest door, in corridors. A hexagon's doors are half as wide as its rooms. */
const NARROWEST = 0.3;
/** The widest door, in corridors. */
const WIDEST = 1;
const JOINED = 0.7;

/** The pixels inside where a body of some width fits between the walls. */
export function roomFor(width: number, clearance: Uint16Array, inside: Plane): Plane {
  const open = blankLike(inside);
  const least = (width * STEP) / 2;
  for (let pixel = 0; pixel < clearance.length; pixel++)
    if (clearance[pixel] >= least) open.values[pixel] = inside.values[pixel];
  return open;
}

/** The width of the widest body that can get to most of a maze. */
export function usualDoorOf(walls: Plane, inside: Plane, corridor: number): number {
  const clearance = distancesFrom(walls);
  const rooms = peaksOf(walls, clearance).filter(
    (pixel) => inside.values[pixel] && clearance[pixel] > 0.3 * corridor * STEP,
  );
  let fits = NARROWEST * corridor;
  let sticks = WIDEST * corridor;
  for (let round = 0; round < 3; round++) {
    const width = (fits + sticks) / 2;
    const { ids, list } = piecesOf(roomFor(width, clearance, inside));
    const counts = new Int32Array(list.length + 2);
    for (const pixel of rooms) counts[ids[pixel]]++;
    const [first, second = 0] = counts.subarray(1).sort().reverse();
    if (first + second >= JOINED * rooms.length) fits = width;
    else sticks = width;
  }
  return fits;
}
