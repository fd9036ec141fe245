import { closeSide } from "../maze.js";
import { EAST, SOUTH } from "../sides.js";
import { BUILD } from "../trace.js";
import type { Site } from "./site.js";

/** Starts with one open hall, parts it with a wall that has one door, and does the same to each part. */
export function division({ grid, open, links, random, trace }: Site): void {
  open.set(links);
  const halls = [{ corner: 0, rows: grid.rows, columns: grid.columns }];
  for (let hall = halls.pop(); hall; hall = halls.pop()) {
    const { corner, rows, columns } = hall;
    if (rows < 2 || columns < 2) continue;
    const isLevel = rows === columns ? random.below(2) === 0 : rows > columns;
    const [length, along, away] = isLevel ? [columns, 1, grid.columns] : [rows, grid.columns, 1];
    const depth = 1 + random.below((isLevel ? rows : columns) - 1);
    const door = random.below(length);
    for (let place = 0; place < length; place++) {
      if (place === door) continue;
      const cell = corner + (depth - 1) * away + place * along;
      trace?.add(BUILD, cell, isLevel ? SOUTH : EAST);
      closeSide(grid, open, cell, isLevel ? SOUTH : EAST);
    }
    const beyond = corner + depth * away;
    if (isLevel) halls.push({ corner: beyond, rows: rows - depth, columns }, { corner, rows: depth, columns });
    else halls.push({ corner: beyond, rows, columns: columns - depth }, { corner, rows, columns: depth });
  }
}
