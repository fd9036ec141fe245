import { EAST, NORTH, SOUTH, WEST } from "../grids/square.js";
import { openSide } from "../maze.js";
import { randomSide } from "../sides.js";
import { BACK_UP, DIG, HOLD } from "../trace.js";
import { claim, randomCell, type Site } from "./site.js";

/** Depth-first search: dig on into untouched cells, and back up when there are none. */
export function backtracker(site: Site): void {
  const { grid, open, random, trace } = site;
  if (grid.shape === "square" && !trace) {
    backtrackInSquares(site);
    return;
  }
  const fresh = site.links.slice();
  const stack = new Int32Array(grid.size);
  let depth = 0;
  let cell = randomCell(site);
  trace?.add(HOLD, cell);
  for (;;) {
    claim(site, fresh, cell);
    while (fresh[cell] === 0) {
      trace?.add(BACK_UP, cell);
      if (depth === 0) return;
      cell = stack[--depth];
    }
    const side = randomSide(fresh[cell], random);
    trace?.add(DIG, cell, side);
    stack[depth++] = cell;
    cell = openSide(grid, open, cell, side);
  }
}

/** The same maze in two thirds of the time, with the sides spelled out and nobody watching. */
function backtrackInSquares(site: Site): void {
  const { open, links, random } = site;
  const { columns, size } = site.grid;
  const steps = Int32Array.of(-columns, 1, columns, -1);
  // A row of slack at each end lets a cell claim all four neighbours without asking which exist.
  const fresh = new Uint8Array(size + 2 * columns);
  fresh.set(links, columns);
  const stack = new Int32Array(size);
  let depth = 0;
  for (let at = randomCell(site) + columns; ; ) {
    fresh[at - columns] &= ~(1 << SOUTH);
    fresh[at + 1] &= ~(1 << WEST);
    fresh[at + columns] &= ~(1 << NORTH);
    fresh[at - 1] &= ~(1 << EAST);
    let sides = fresh[at];
    while (sides === 0) {
      if (depth === 0) return;
      at = stack[--depth];
      sides = fresh[at];
    }
    const side = randomSide(sides, random);
    stack[depth] = at;
    // Only a cell with another way on is worth coming back to.
    depth += -(sides & (sides - 1)) >>> 31;
    open[at - columns] |= 1 << side;
    at += steps[side];
    open[at - columns] = 1 << (side ^ 2);
  }
}
