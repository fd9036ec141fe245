import { FLOOR } from "../maze.js";
import { randomSide } from "../sides.js";
import { BACK_UP } from "../trace.js";
import { carve, randomCell, type Site } from "./site.js";

/** Wanders at random, and opens the way into each cell that it has not been in. Every maze is equally likely. */
export function aldousBroder(site: Site): void {
  const { grid, kinds, links, open, random, trace } = site;
  let untouched = kinds.reduce((count, kind) => count + Number(kind === FLOOR), 0) - 1;
  for (let cell = randomCell(site); untouched > 0; ) {
    const side = randomSide(links[cell], random);
    const next = grid.across(cell, side);
    if (open[next] === 0) {
      carve(site, cell, side);
      untouched--;
    } else {
      trace?.add(BACK_UP, next);
    }
    cell = next;
  }
}
