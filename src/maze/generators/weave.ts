import type { Random } from "../../basics/random.js";
import { BRIDGES, WeaveGrid } from "../grids/weave.js";
import { FLOOR, type Maze } from "../maze.js";
import { Sets } from "../sets.js";
import { hasSide } from "../sides.js";
import { carve, createSite, type Site } from "./site.js";

/** The chance that a cell which could be a bridge is one. */
const DENSITY = 0.7;

/** A perfect maze with bridges, that keeps as many passages as it can of one of square rooms, and so its texture. */
export function woven({ grid: plain, open, kinds }: Maze, random: Random): Site {
  const bridges = new Uint8Array(plain.size);
  const cells = random.shuffle([...kinds.keys()]);
  for (const cell of cells) {
    const around = [-1, 0, 1].flatMap((down) =>
      [-1, 0, 1].map((across) => plain.cellAt(plain.rowOf(cell) + down, plain.columnOf(cell) + across)),
    );
    // With a clear ring round each bridge, its two passages can neither close a loop nor cut any cell off.
    if (around.every((neighbour) => kinds[neighbour] === FLOOR && !bridges[neighbour]) && random.fraction() < DENSITY)
      bridges[cell] = BRIDGES[random.below(2)];
  }
  const site = createSite(new WeaveGrid(plain.rows, plain.columns, bridges), kinds, random);
  const joined = new Sets(plain.size);
  const isAtBridge = (cell: number, side: number): boolean => bridges[cell] + bridges[plain.across(cell, side)] > 0;
  for (const isNext of [isAtBridge, (cell: number, side: number) => hasSide(open[cell], side), () => true])
    for (const cell of cells)
      for (let side = 0; side < 4; side++)
        if (hasSide(site.links[cell], side) && isNext(cell, side) && joined.join(cell, site.grid.across(cell, side)))
          carve(site, cell, side);
  return site;
}
