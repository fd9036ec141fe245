import { IntList } from "../../basics/int-list.js";
import { randomSide } from "../sides.js";
import { carve, claim, randomCell, type Site } from "./site.js";

/** Wanders until it is stuck, then hunts for a cell of the maze that has an untouched neighbour, and goes on from there. */
export function huntAndKill(site: Site): void {
  const { random } = site;
  const fresh = site.links.slice();
  // The hunt is among the cells that were left with a way untried. Scanning the grid would take quadratic time.
  const trailheads = new IntList();
  let cell = randomCell(site);
  claim(site, fresh, cell);
  for (;;) {
    while (fresh[cell] === 0) {
      if (trailheads.length === 0) return;
      cell = trailheads.takeAt(random.below(trailheads.length));
    }
    const side = randomSide(fresh[cell], random);
    if (fresh[cell] !== 1 << side) trailheads.push(cell);
    cell = carve(site, cell, side);
    claim(site, fresh, cell);
  }
}
