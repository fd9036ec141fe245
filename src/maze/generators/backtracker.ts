import { openSide } from "../maze.js";
import { randomSide } from "../sides.js";
import { BACK_UP, DIG, HOLD } from "../trace.js";
import { claim, randomCell, type Site } from "./site.js";

/** Depth-first search: dig on into untouched cells, and back up when there are none. */
export function backtracker(site: Site): void {
  const { grid, open, random, trace } = site;
  const fresh = site.links.slice();
  const stack = new Int32Array(grid.size);
  let depth = 0;
  let cell = randomCell(site);
  trace?.add(HOLD, cell);
  for (;;) {
    claim(site, fresh, cell);
    while (fresh[cell] === 0) {
      trace?.add(BACK_UP, cell);
      if (depth === 0) return;
      cell = stack[--depth];
    }
    const side = randomSide(fresh[cell], random);
    trace?.add(DIG, cell, side);
    stack[depth] = cell;
    // Only a cell with another way on is worth coming back to, unless someone watches the stack.
    depth += trace ? 1 : Number(fresh[cell] !== 1 << side);
    cell = openSide(grid, open, cell, side);
  }
}
