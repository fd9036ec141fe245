import { IntList } from "../../int-list.js";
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
      queue.push(next);
    }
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
    if (goal !== undefined) return { reachable, walls: wallsAlong(maze, routeTo(goal, cameFrom)) };
    waveStart = queue.length;
    for (const cell of wave) spread(cell, true);
  } while (waveStart < queue.length);
  return { reachable, walls: null };
}

function routeTo(goal: number, cameFrom: Int32Array): Int32Array {
  const route = new IntList();
  for (let cell = goal; cell !== NO_CELL; cell = cameFrom[cell]) route.push(cell);
  return route.view().reverse();
}

function wallsAlong(maze: Maze, route: Int32Array): number[][] {
  const walls: number[][] = [];
  for (let index = 1; index < route.length; index++) {
    const from = route[index - 1];
    const to = route[index];
    if (maze.kinds[to] === BLOCK) walls.push([to]);
    else if (maze.kinds[from] === FLOOR && !opensOnto(maze, from, to)) walls.push([from, to]);
  }
  return walls;
}

function opensOnto({ grid, open }: Maze, from: number, to: number): boolean {
  for (let sides = open[from]; sides !== 0; sides &= sides - 1) {
    if (grid.across(from, firstSide(sides)) === to) return true;
  }
  return false;
}
