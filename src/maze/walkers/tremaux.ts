import { openSide } from "../maze.js";
import { hasSide } from "../sides.js";
import type { Walker } from "./walker.js";

const NEVER_ENTERED = 0;
/** In place of a way back, for the start. */
const ORIGIN = 9;

/**
 * Trémaux's rule: mark each passage on taking it, turn back on meeting your own marks, and leave a cell the
 * way you first came only when it has no unmarked passage. No passage is walked more than twice.
 */
export function tremaux(walker: Walker): void {
  const { grid, open } = walker.maze;
  const marked = new Uint8Array(grid.size);
  /** One more than the side by which each cell was first entered. */
  const wayBack = new Uint8Array(grid.size);
  wayBack[walker.cell] = ORIGIN;

  while (!walker.hasArrived) {
    const unmarked = open[walker.cell] & ~marked[walker.cell];
    if (unmarked === 0) {
      if (wayBack[walker.cell] === ORIGIN) return;
      walker.go(wayBack[walker.cell] - 1);
      continue;
    }
    let side = walker.heading;
    while (!hasSide(unmarked, side)) side = walker.turned(side, 1);
    openSide(grid, marked, walker.cell, side);
    walker.go(side);
    if (wayBack[walker.cell] === NEVER_ENTERED) wayBack[walker.cell] = walker.behind + 1;
    else walker.go(walker.behind);
  }
}
