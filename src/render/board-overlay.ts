// An answer or a hint, drawn over the user's own picture of a board.
import { WHITE } from "../basics/colors.js";
import type { CellPoints } from "../map/picture.js";
import type { Point } from "../maze/grid.js";
import { disc, polyline, star } from "../maze/paths.js";
import type { Board, Square } from "../puzzles/board.js";
import { kindOf } from "../puzzles/index.js";
import { edged, OVERLAY_COLOR } from "./overlay.js";
import type { Item } from "./scene.js";

export interface OverlaidMarks {
  readonly marks: readonly Square[];
  /** Cells to rule out. */
  readonly crosses?: readonly Square[];
  /** Cells whose mark is wrong. */
  readonly mistakes?: readonly Square[];
}

export function markItems(
  board: Board,
  { marks, crosses = [], mistakes = [] }: OverlaidMarks,
  pointAt: CellPoints,
): Item[] {
  const [left, right] = [0, board.size].map((column) => pointAt(board.size / 2, column));
  const cell = Math.hypot(right[0] - left[0], right[1] - left[1]) / board.size;
  const middleOf = ({ row, column }: Square): Point => pointAt(row + 0.5, column + 0.5);
  const crossOf = ({ row, column }: Square): string =>
    polyline(pointAt(row + 0.28, column + 0.28), pointAt(row + 0.72, column + 0.72)) +
    polyline(pointAt(row + 0.28, column + 0.72), pointAt(row + 0.72, column + 0.28));
  const isStar = kindOf(board).mark.shape === "star";
  const solid = [
    ...(isStar ? marks.map((square) => star(middleOf(square), 0.34 * cell)) : []),
    ...crosses.map((square) => disc(middleOf(square), 0.11 * cell)),
  ];
  const lines = [
    ...(isStar ? [] : marks.map(crossOf)),
    ...mistakes.map((square) => disc(middleOf(square), 0.44 * cell)),
  ];
  return [
    { path: solid.join(""), stroke: WHITE, width: 0.08 * cell },
    { path: solid.join(""), fill: OVERLAY_COLOR },
    ...edged(lines.join(""), 0.1 * cell),
  ];
}
