import { withHidden, withLazy } from "../fields.js";
import { type Note, noteText } from "../notes.js";
import { type Board, markedRows, type Square } from "../puzzles/x/board.js";
import { type Area, addressOf, areaAt, rangeOf, type Spot } from "../sheet/address.js";

/** A Puzzle X board and its place on a sheet. */
export interface DrawnBoard {
  readonly sheet: string;
  readonly range: string;
  readonly size: number;
  /** A text for each row: `#` for black, `.` for white, and `X` or `x` for an X on white or on black. */
  readonly rows: readonly string[];
  readonly warnings: readonly string[];
  /** @internal What the warnings are rendered from. */
  readonly notes: readonly Note[];
  /** @internal */
  readonly board: Board;
  /** @internal */
  readonly area: Area;
}

/** @internal */
export function drawnBoard(board: Board, sheet: string, origin: Spot, notes: readonly Note[] = []): DrawnBoard {
  const area = areaAt(origin, board.size, board.size);
  const drawn = { sheet, range: rangeOf(area), size: board.size, warnings: notes.map(noteText) };
  return withHidden(
    withLazy(drawn, "rows", () => markedRows(board)),
    { board, area, notes },
  );
}

/** @internal */
export function squareAddress({ area }: DrawnBoard, { row, column }: Square): string {
  return addressOf({ row: area.top + row, column: area.left + column });
}
