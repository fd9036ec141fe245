import { IntList } from "../../basics/int-list.js";
import { countSides, firstSide, randomSide } from "../sides.js";
import { carve, type Site } from "./site.js";

/** Opens a share of the dead ends, which makes loops and islands. */
export function braid(site: Site, share: number): void {
  const { grid, open, links, random } = site;
  const isDeadEnd = (cell: number): boolean => countSides(open[cell]) === 1;
  const deadEnds = new IntList();
  for (let cell = 0; cell < grid.size; cell++) if (isDeadEnd(cell)) deadEnds.push(cell);

  let wanted = Math.round(deadEnds.length * share);
  for (const cell of random.shuffle(deadEnds.view())) {
    if (wanted <= 0) return;
    const walled = links[cell] & ~open[cell];
    if (!isDeadEnd(cell) || walled === 0) continue;
    // Joining two dead ends mends both with one loop.
    let pairs = 0;
    for (let sides = walled; sides !== 0; sides &= sides - 1) {
      if (isDeadEnd(grid.across(cell, firstSide(sides)))) pairs |= sides & -sides;
    }
    const side = randomSide((wanted > 1 ? pairs : walled & ~pairs) || walled, random);
    wanted -= isDeadEnd(grid.across(cell, side)) ? 2 : 1;
    carve(site, cell, side);
  }
}
