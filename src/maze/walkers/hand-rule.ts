import { EAST, firstSide, WEST } from "../sides.js";
import { breadthFirst } from "../solvers/bfs.js";
import type { Walker } from "./walker.js";

/** The way that a hand's walker tries the sides of a cell: anticlockwise for the right hand. */
export const RIGHT_HAND = -1;
export const LEFT_HAND = 1;

export function firstHeading(hand: number): number {
  return hand === RIGHT_HAND ? EAST : WEST;
}

/** Goes to a wall, then keeps a hand on it until it arrives or has been all the way round. */
export function followWall(walker: Walker, hand: number): void {
  if (walker.maze.grid.shape !== "square") goToNearestWall(walker);
  while (!walker.hasArrived && walker.canGo(walker.heading)) walker.go(walker.heading);

  // Each piece of wall is reached from only one other, so a circling walker first repeats the piece that it touched
  // first.
  const firstCell = walker.cell;
  const firstWall = walker.heading;
  walker.roundFrom = walker.steps;
  for (let side = firstWall; !walker.hasArrived; ) {
    side = walker.feelOn(side, hand);
    if (walker.cell === firstCell && side === firstWall) return;
  }
}

/** Other shapes have no east to set off in. */
function goToNearestWall(walker: Walker): void {
  const { maze } = walker;
  const wallsOf = (cell: number): number => ~maze.open[cell] & ((1 << maze.grid.sideCount(cell)) - 1);
  const goals = wallsOf(walker.cell) ? [walker.cell] : [...maze.open.keys()].filter(wallsOf);
  for (const next of breadthFirst(maze, { start: walker.cell, goals })?.subarray(1) ?? []) {
    let side = 0;
    while (!walker.canGo(side) || maze.grid.across(walker.cell, side) !== next) side++;
    if (!walker.hasArrived) walker.go(side);
    if (walker.hasArrived) return;
  }
  walker.face(firstSide(wallsOf(walker.cell)));
}
