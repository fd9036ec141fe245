import { IntList } from "../../int-list.js";
import { openSide } from "../maze.js";
import { randomSide } from "../sides.js";
import { BACK_UP, DIG, HOLD } from "../trace.js";
import { claim, randomCell, type Site } from "./site.js";

/** Depth-first search: dig on into untouched cells, and back up when there are none. */
export function backtracker(site: Site): void {
  const { grid, open, random, trace } = site;
  const fresh = site.links.slice();
  const stack = new IntList();
  let cell = randomCell(site);
  claim(site, fresh, cell);
  trace?.add(HOLD, cell);
  for (;;) {
    if (fresh[cell] !== 0) {
      const side = randomSide(fresh[cell], random);
      trace?.add(DIG, cell, side);
      stack.push(cell);
      cell = openSide(grid, open, cell, side);
      claim(site, fresh, cell);
    } else {
      trace?.add(BACK_UP, cell);
      if (stack.length === 0) return;
      cell = stack.pop();
    }
  }
}
