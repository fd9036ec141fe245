import { numberFrom, SWITCH } from "../../basics/kinds.js";
import type { OptionTable } from "../../basics/options.js";
import type { Maze } from "../../maze/maze.js";
import { BLOCK, FLOOR } from "../../maze/maze.js";
import { hasSide } from "../../maze/sides.js";
import type { Space } from "../../maze/space/space.js";
import { DIAGONAL, flatSpace } from "../../maze/space/space.js";
import type { MapRule } from "./rule.js";

const OPTIONS = {
  diagonal: { kind: SWITCH, label: "Move diagonally too", help: "also move corner to corner, at a cost of √2" },
  diagonalCost: {
    kind: numberFrom(0.001, 1000),
    placeholder: "length",
    needs: "diagonal",
    label: "Length of a diagonal",
    help: "the length of a diagonal move, in place of √2",
  },
  cutCorners: {
    kind: SWITCH,
    needs: "diagonal",
    label: "Cut corners",
    help: "the two cells beside a diagonal need not be open",
  },
  noSqueeze: {
    kind: SWITCH,
    needs: "cutCorners",
    label: "But never between two walls",
    help: "when corners are cut, at least one of the two cells beside a diagonal is open",
  },
} as const satisfies OptionTable;

export const DIAGONALS: MapRule<typeof OPTIONS> = {
  options: OPTIONS,
  apply({ diagonal, diagonalCost: length = Math.SQRT2, cutCorners, noSqueeze }, map) {
    if (!diagonal) return undefined;
    map.needSquares("Diagonal moves");
    const openFlanks = !cutCorners ? 2 : noSqueeze ? 1 : 0;
    return {
      words: "diagonal moves",
      wrap: () => withDiagonals(map.maze, length, openFlanks),
      isUneven: length !== 1,
      keepsReach: openFlanks > 0,
      suitsJumpPoints: length === Math.SQRT2 && openFlanks === 2,
    };
  },
};

/** Steps, and moves from corner to corner. A diagonal has a cell on each flank, of which `openFlanks` must be open. */
function withDiagonals({ grid, open, kinds }: Maze, length: number, openFlanks: number): Space {
  const offsets = Int32Array.of(-grid.columns, 1, grid.columns, -1);
  const isOpenBy = (cell: number, first: number, second: number): boolean =>
    hasSide(open[cell], first) && hasSide(open[cell + offsets[first]], second);
  // A block has a corner to cut, but a line between two rooms is a wall that would be gone through.
  const canCutBy = (cell: number, first: number, second: number): boolean =>
    kinds[cell + offsets[first]] === BLOCK || isOpenBy(cell, first, second);
  const canCut = (cell: number, side: number, turn: number): boolean =>
    hasSide(grid.innerSides(cell), side) &&
    hasSide(grid.innerSides(cell), turn) &&
    kinds[cell + offsets[side] + offsets[turn]] === FLOOR &&
    (canCutBy(cell, side, turn) || canCutBy(cell, turn, side));
  const canPass = (cell: number, side: number, turn: number): boolean =>
    Number(isOpenBy(cell, side, turn)) + Number(isOpenBy(cell, turn, side)) >= openFlanks;
  const isClear = openFlanks === 0 ? canCut : canPass;

  // A diagonal that is shorter than a step is the best way even along a row.
  const leastCost = { straight: Math.min(1, length), diagonal: Math.min(2, length) };
  return {
    ...flatSpace(grid.size, leastCost, (cell, emit) => {
      for (let side = 0; side < 4; side++) {
        const turn = (side + 1) & 3;
        if (hasSide(open[cell], side)) emit(cell + offsets[side], 1, side);
        if (isClear(cell, side, turn)) emit(cell + offsets[side] + offsets[turn], length, DIAGONAL + side);
      }
    }),
    allowsDiagonal(cell, way, isWall) {
      const side = way & 3;
      const turn = (way + 1) & 3;
      const bySide = isOpenBy(cell, side, turn) && !isWall(cell + offsets[side]);
      const byTurn = isOpenBy(cell, turn, side) && !isWall(cell + offsets[turn]);
      return Number(bySide) + Number(byTurn) >= openFlanks;
    },
  };
}
