import { EAST, WEST } from "../grids/square.js";
import type { Walker } from "./walker.js";

/** The way that a hand's walker tries the sides of a cell: anticlockwise for the right hand. */
export const RIGHT_HAND = -1;
export const LEFT_HAND = 1;

export function firstHeading(hand: number): number {
  return hand === RIGHT_HAND ? EAST : WEST;
}

/** Steps ahead to a wall, then keeps a hand on it until it arrives or has been all the way round. */
export function followWall(walker: Walker, hand: number): void {
  while (!walker.hasArrived && walker.canGo(walker.heading)) walker.go(walker.heading);

  // Each stretch of wall has one stretch before it, so the first to come round again is the first touched.
  const firstCell = walker.cell;
  const firstWall = walker.heading;
  let side = firstWall;
  while (!walker.hasArrived) {
    if (walker.canGo(side)) {
      walker.go(side);
      side = walker.turned(walker.behind, hand);
    } else {
      side = walker.turned(side, hand);
      walker.face(side);
    }
    if (walker.cell === firstCell && side === firstWall) return;
  }
}
