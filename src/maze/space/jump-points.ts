import type { Maze } from "../maze.js";
import { goalTest } from "../maze.js";
import { EAST, NORTH, SOUTH, WEST } from "../sides.js";
import { DIAGONAL, type Emit, flatSpace, type Place, type Space } from "./space.js";

/**
 * Steps and diagonals as Harabor and Grastien's jump points. Of all the equally short ways across open floor, it keeps
 * the one that takes its diagonals first, so a move can run on until the end of a wall opens a new way.
 */
export function jumpPoints({ grid, open }: Maze, goals: Place): Space {
  const { columns, size } = grid;
  const offsets = Int32Array.of(-columns, 1, columns, -1);
  const isGoal = goalTest({ goals });
  const isOpenBy = (cell: number, first: number, second: number): number =>
    (open[cell] >> first) & 1 && (open[cell + offsets[first]] >> second) & 1;

  // Each of these gives the number of steps to the next jump point, or 0 for none.
  const straight = (from: number, side: number): number => {
    const stride = offsets[side];
    const flanks = 0b1010 >> (side & 1);
    for (let cell = from, steps = 1; (open[cell] >> side) & 1; cell += stride, steps++) {
      // A way to the side is new, unless the cell before could have got there by going round.
      const ways = open[cell + stride] & flanks;
      const served =
        ways && (isOpenBy(cell, side ^ 1, side) << (side ^ 1)) | (isOpenBy(cell, side ^ 3, side) << (side ^ 3));
      if (ways & ~served || isGoal(cell + stride)) return steps;
    }
    return 0;
  };
  const slanting = (from: number, side: number, turn: number): number => {
    for (let cell = from, steps = 1; isOpenBy(cell, side, turn) && isOpenBy(cell, turn, side); steps++) {
      cell += offsets[side] + offsets[turn];
      if (isGoal(cell) || straight(cell, side) || straight(cell, turn)) return steps;
    }
    return 0;
  };
  const strideOf = (way: number): number => offsets[way & 3] + (way < DIAGONAL ? 0 : offsets[(way + 1) & 3]);
  const stepsTo = (cell: number, way: number): number =>
    way < DIAGONAL ? straight(cell, way) : slanting(cell, way & 3, (way + 1) & 3);

  const moves = (cell: number, emit: Emit, from = cell): void => {
    const down = grid.rowOf(cell) - grid.rowOf(from);
    const across = cell - from - down * columns;
    const behind = (down && 1 << (down > 0 ? NORTH : SOUTH)) | (across && 1 << (across > 0 ? WEST : EAST));
    for (let way = 0; way < 2 * DIAGONAL; way++) {
      const sides = (1 << (way & 3)) | (way < DIAGONAL ? 0 : 1 << ((way + 1) & 3));
      const steps = sides & behind ? 0 : stepsTo(cell, way);
      if (steps > 0) emit(cell + steps * strideOf(way), way < DIAGONAL ? steps : steps * Math.SQRT2, way);
    }
  };
  return {
    ...flatSpace(size, { straight: 1, diagonal: Math.SQRT2 }, moves),
    isEven: false,
    stepsOf: (cell, way) => Array.from({ length: stepsTo(cell, way) }, (_, step) => cell + (step + 1) * strideOf(way)),
  };
}
