import { IntList } from "../../int-list.js";
import { NO_CELL } from "../grid.js";
import { BLOCK, type Ends, FLOOR, goalTest, type Maze, OUTSIDE } from "../maze.js";
import { firstSide, hasSide } from "../sides.js";
import { routeTo } from "./dijkstra.js";

/** For a maze with no route: how far the start gets, and the least that would have to go. */
export interface Breach {
  readonly reachable: Int32Array;
  /** Each is a block, or the two cells that a thin wall parts. Null when only the outside lies between. */
  readonly walls: number[][] | null;
}

/** Searches in waves: all that the start reaches, then all that one wall hides, then two, and so on. */
export function breach({ grid, open, kinds }: Maze, ends: Ends): Breach {
  const isGoal = goalTest(ends);
  const UNREACHED = -2;
  const cameFrom = new Int32Array(grid.size).fill(UNREACHED);
  const queue = new IntList();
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

  let reached = 0;
  for (let wave = 0; wave < queue.length; ) {
    for (let index = wave; index < queue.length; index++) spread(queue.get(index), false);
    reached ||= queue.length;
    const cells = queue.view().slice(wave);
    const goal = cells.find(isGoal);
    if (goal !== undefined) {
      const route = routeTo(goal, cameFrom);
      const isParted = (from: number, to: number): boolean =>
        kinds[from] === FLOOR &&
        ![0, 1, 2, 3, 4, 5, 6, 7].some((side) => hasSide(open[from], side) && grid.across(from, side) === to);
      const walls = [...route.subarray(1)].flatMap((cell, index) =>
        kinds[cell] === BLOCK ? [[cell]] : isParted(route[index], cell) ? [[route[index], cell]] : [],
      );
      return { reachable: queue.view().slice(0, reached), walls };
    }
    wave = queue.length;
    for (const cell of cells) spread(cell, true);
  }
  return { reachable: queue.view().slice(0, reached), walls: null };
}
