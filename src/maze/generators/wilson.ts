import { FLOOR } from "../maze.js";
import { randomSide } from "../sides.js";
import { BACK_UP, HOLD } from "../trace.js";
import { carve, randomCell, type Site } from "./site.js";

/** From each cell, wanders until it meets the maze, and carves that walk without its loops. Every maze is equally likely. */
export function wilson(site: Site): void {
  const { grid, kinds, links, open, random, trace } = site;
  const root = randomCell(site);
  const isInMaze = (cell: number): boolean => open[cell] !== 0 || cell === root;
  // Keeping only the last way out of each cell is what erases the loops.
  const lastExit = new Uint8Array(grid.size);
  const wandered: number[] = [];
  for (let first = 0; first < grid.size; first++) {
    if (kinds[first] !== FLOOR || isInMaze(first)) continue;
    let meeting = first;
    for (; !isInMaze(meeting); meeting = grid.across(meeting, lastExit[meeting])) {
      lastExit[meeting] = randomSide(links[meeting], random);
      if (trace?.add(HOLD, meeting)) wandered.push(meeting);
    }
    for (let cell = first; cell !== meeting; ) cell = carve(site, cell, lastExit[cell]);
    if (trace) for (const cell of new Set(wandered.splice(0))) trace.add(BACK_UP, cell);
  }
}
