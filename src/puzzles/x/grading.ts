import { GRADES, type Grade } from "../../basics/grades.js";
import type { Board, Square } from "../board.js";
import { XPosition } from "./position.js";

const CUTS = [0.25, 0.5, 0.8];

/**
 * How much scanning a board with one answer takes, from 0 to 1. Looking through L open rows and columns, of
 * which f are forced, takes (L+1)/(f+1) looks on average; the sum lies between n and n(n+2)/3.
 */
export function searchEffort(board: Board): number {
  const { size } = board;
  const position = new XPosition(board);
  let looks = 0;
  for (let open = size; open > 0; open--) {
    let forced = 0;
    let topmost: Square | undefined;
    for (let line = 0; line < size; line++) {
      for (const square of [position.forcedInRow(line), position.forcedInColumn(line)]) {
        if (!square) continue;
        forced++;
        if (!topmost || square.row < topmost.row) topmost = square;
      }
    }
    if (!topmost) throw new RangeError("Only a board with one answer has a search effort.");
    looks += (2 * open + 1) / (forced + 1);
    position.place(topmost);
  }
  return size < 2 ? 0 : (looks - size) / ((size * (size + 2)) / 3 - size);
}

export function gradeOf(effort: number): Grade {
  return GRADES[CUTS.filter((cut) => effort >= cut).length];
}
