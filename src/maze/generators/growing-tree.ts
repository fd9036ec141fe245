import { IntList } from "../../basics/int-list.js";
import { openSide } from "../maze.js";
import { randomSide } from "../sides.js";
import { BACK_UP, DIG, HOLD } from "../trace.js";
import { claim, randomCell, type Site } from "./site.js";

/** Digs on from the newest cell of a list three times in four, and otherwise from any. */
export function growingTree(site: Site): void {
  const { grid, open, random, trace } = site;
  const fresh = site.links.slice();
  const growing = new IntList();
  growing.push(randomCell(site));
  claim(site, fresh, growing.get(0));
  trace?.add(HOLD, growing.get(0));
  while (growing.length > 0) {
    const index = random.below(4) === 0 ? random.below(growing.length) : growing.length - 1;
    const cell = growing.get(index);
    if (fresh[cell] === 0) {
      growing.takeAt(index);
      trace?.add(BACK_UP, cell);
      continue;
    }
    const side = randomSide(fresh[cell], random);
    trace?.add(DIG, cell, side);
    const next = openSide(grid, open, cell, side);
    claim(site, fresh, next);
    growing.push(next);
  }
}
