import { withHidden, withLazy } from "../basics/fields.js";
import type { Note, Noted } from "../basics/notes.js";
import { noted } from "../basics/notes.js";
import { addressFrom, type Board, type KindId, type Square } from "../puzzles/board.js";
import { kindOf } from "../puzzles/index.js";
import { type Area, areaAt, rangeOf, type Spot, topLeft } from "../sheet/address.js";

/** A board of Puzzle X or of stars, and its place on a sheet. */
export interface DrawnBoard extends Noted {
  readonly kind: KindId;
  readonly sheet: string;
  readonly range: string;
  readonly size: number;
  /** How many marks each row holds. */
  readonly stars: number;
  /** A character for each cell: `#` for black, and otherwise `.` in Puzzle X or the letter of its region. */
  readonly rows: readonly string[];
  /** The cells that a player has marked, and those that they have ruled out. */
  readonly filled: readonly string[];
  readonly crossed: readonly string[];
  /** @internal */
  readonly board: Board;
  /** @internal */
  readonly area: Area;
}

/** @internal */
export function drawnBoard(board: Board, sheet: string, origin: Spot, notes: readonly Note[] = []): DrawnBoard {
  const { kind, size, quota: stars } = board;
  const area = areaAt(origin, size, size);
  const [filled, crossed] = [board.given, board.crossed ?? []].map((squares) => addressesOn({ area }, squares));
  const drawn = { kind, sheet, range: rangeOf(area), size, stars, filled, crossed, ...noted(notes) };
  return withHidden(withLazy(drawn, { rows: () => kindOf(board).encode(board) }), { board, area });
}

/** @internal */
export function addressesOn({ area }: Pick<DrawnBoard, "area">, squares: readonly Square[]): string[] {
  return squares.map((square) => addressFrom(topLeft(area), square));
}
