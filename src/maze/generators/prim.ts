import { IntList } from "../../basics/int-list.js";
import { firstSide, randomSide } from "../sides.js";
import { BACK_UP, HOLD } from "../trace.js";
import { carve, claim, randomCell, type Site } from "./site.js";

/** Grows outwards from one cell, each time joining a random cell of its frontier. */
export function prim(site: Site): void {
  const { grid, links, random, trace } = site;
  const fresh = links.slice();
  const frontier = new IntList();
  for (let cell = randomCell(site); ; ) {
    for (let sides = fresh[cell]; sides !== 0; sides &= sides - 1) {
      const next = grid.across(cell, firstSide(sides));
      if (fresh[next] !== links[next]) continue;
      frontier.push(next);
      trace?.add(HOLD, next);
    }
    claim(site, fresh, cell);
    if (frontier.length === 0) return;
    cell = frontier.takeAt(random.below(frontier.length));
    carve(site, cell, randomSide(links[cell] & ~fresh[cell], random));
    trace?.add(BACK_UP, cell);
  }
}
