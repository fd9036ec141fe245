import { EAST, NORTH, randomSide } from "../sides.js";
import { carve, type Site } from "./site.js";

/** Opens each cell to the north or to the east. */
export function binaryTree(site: Site): void {
  for (let cell = 0; cell < site.grid.size; cell++) {
    const sides = site.links[cell] & ((1 << NORTH) | (1 << EAST));
    if (sides !== 0) carve(site, cell, randomSide(sides, site.random));
  }
}
