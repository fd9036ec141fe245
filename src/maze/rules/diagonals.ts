import { BLOCK, FLOOR, type Maze } from "../maze.js";
import { hasSide } from "../sides.js";
import { DIAGONAL, flatSpace, type Space } from "./space.js";

export interface Diagonals {
  readonly length: number;
  /** The two cells beside the move need not be open. */
  readonly cutsCorners: boolean;
}

/** Steps, and moves from corner to corner, on a square grid. */
export function diagonals({ grid, open, kinds }: Maze, { length, cutsCorners }: Diagonals): Space {
  const offsets = Int32Array.of(-grid.columns, 1, grid.columns, -1);
  const isOpenBy = (cell: number, first: number, second: number): boolean =>
    hasSide(open[cell], first) && hasSide(open[cell + offsets[first]], second);
  // A block has a corner to cut. A line between two rooms is a wall to go through.
  const isClearBy = (cell: number, first: number, second: number): boolean =>
    kinds[cell + offsets[first]] === BLOCK || isOpenBy(cell, first, second);
  const isClear = cutsCorners
    ? (cell: number, side: number, turn: number): boolean =>
        hasSide(grid.innerSides(cell), side) &&
        hasSide(grid.innerSides(cell), turn) &&
        kinds[cell + offsets[side] + offsets[turn]] === FLOOR &&
        (isClearBy(cell, side, turn) || isClearBy(cell, turn, side))
    : (cell: number, side: number, turn: number): boolean => isOpenBy(cell, side, turn) && isOpenBy(cell, turn, side);
  return flatSpace(grid.size, length === 1, (cell, emit) => {
    for (let side = 0; side < 4; side++) {
      const turn = (side + 1) & 3;
      if (hasSide(open[cell], side)) emit(cell + offsets[side], 1, side);
      if (isClear(cell, side, turn)) emit(cell + offsets[side] + offsets[turn], length, DIAGONAL + side);
    }
  });
}
