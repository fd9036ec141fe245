import { EAST, hasSide, NORTH } from "../sides.js";
import { carve, type Site } from "./site.js";

/** Row by row: carves a run eastwards, and ends it by opening one of its cells to the north. */
export function sidewinder(site: Site): void {
  const { grid, links, random } = site;
  for (let cell = 0, runStart = 0; cell < grid.size; cell++) {
    const canGoEast = hasSide(links[cell], EAST);
    const canGoNorth = hasSide(links[cell], NORTH);
    if (canGoEast && (!canGoNorth || random.below(2) === 0)) {
      carve(site, cell, EAST);
      continue;
    }
    if (canGoNorth) carve(site, runStart + random.below(cell - runStart + 1), NORTH);
    runStart = cell + 1;
  }
}
