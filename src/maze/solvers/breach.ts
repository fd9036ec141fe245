import { IntList } from "../../basics/int-list.js";
import { NO_CELL } from "../grid.js";
import { BLOCK, type Ends, FLOOR, goalTest, type Maze, OUTSIDE } from "../maze.js";
import { firstSide, hasSide } from "../sides.js";

/** For a maze with no route: how far the start gets, and the least that would have to go. */
export interface Breach {
  readonly reachable: Int32Array;
  /** Each is a block, or the two cells that a thin wall parts. Null when only the outside lies between. */
  readonly walls: number[][] | null;
}

const UNREACHED = -2;

/** Searches in waves: all that the start reaches, then all that one wall hides, then two, and so on. */
export function breach(maze: Maze, ends: Ends): Breach {
  const { grid, open, kinds } = maze;
  const isGoal = goalTest(ends);
  const cameFrom = new Int32Array(grid.size).fill(UNREACHED);
  const isBreached = new Uint8Array(grid.size);
  const queue = new IntList();
  // A block is paid for on entering it, so the step from it to the floor is free.
  const isFree = (cell: number, side: number): boolean =>
    kinds[cell] === BLOCK ? kinds[grid.across(cell, side)] === FLOOR : hasSide(open[cell], side);
  const spread = (cell: number, throughWalls: boolean): void => {
    for (let sides = grid.innerSides(cell); sides !== 0; sides &= sides - 1) {
      const side = firstSide(sides);
      const next = grid.across(cell, side);
      if (cameFrom[next] !== UNREACHED || kinds[next] === OUTSIDE || !(throughWalls || isFree(cell, side))) continue;
      cameFrom[next] = cell;
      isBreached[next] = Number(throughWalls);
      queue.push(next);
    }
  };
  const wallsBefore = (goal: number): number[][] => {
    const walls: number[][] = [];
    for (let cell = goal; cell !== ends.start; cell = cameFrom[cell])
      if (isBreached[cell]) walls.push(kinds[cell] === BLOCK ? [cell] : [cameFrom[cell], cell]);
    return walls.reverse();
  };
  cameFrom[ends.start] = NO_CELL;
  queue.push(ends.start);

  let reachable: Int32Array | undefined;
  let waveStart = 0;
  do {
    for (let index = waveStart; index < queue.length; index++) spread(queue.get(index), false);
    const wave = queue.view().slice(waveStart);
    reachable ??= wave;
    const goal = wave.find(isGoal);
    if (goal !== undefined) return { reachable, walls: wallsBefore(goal) };
    waveStart = queue.length;
    for (const cell of wave) spread(cell, true);
  } while (waveStart < queue.length);
  return { reachable, walls: null };
}
