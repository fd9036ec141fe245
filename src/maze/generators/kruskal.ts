import { IntList } from "../../basics/int-list.js";
import { Sets } from "../sets.js";
import { firstSide } from "../sides.js";
import { carve, type Site } from "./site.js";

/** Takes the walls in random order, and opens each that parts two cells not yet connected. */
export function kruskal(site: Site): void {
  const { grid, links, random } = site;
  const walls = new IntList();
  for (let cell = 0; cell < grid.size; cell++) {
    for (let sides = links[cell]; sides !== 0; sides &= sides - 1) {
      if (grid.across(cell, firstSide(sides)) > cell) walls.push(cell * 8 + firstSide(sides));
    }
  }
  const connected = new Sets(grid.size);
  for (const wall of random.shuffle(walls.view())) {
    if (connected.join(wall >> 3, grid.across(wall >> 3, wall & 7))) carve(site, wall >> 3, wall & 7);
  }
}
