import type { Board, Square } from "../board.js";
import { anotherAnswer, matchRows, type Shortage } from "./matching.js";
import { OPEN, XPosition } from "./position.js";

export interface Move extends Square {
  /** It was filled in already, is the last cell left in its row or column, or is one choice of several. */
  readonly reason: "given" | "row" | "column" | "choice";
}

export type Obstacle =
  | { readonly kind: "on-black"; readonly square: Square }
  | { readonly kind: "clash"; readonly squares: readonly [Square, Square] }
  | ({ readonly kind: "shortage" } & Shortage);

export type XSolution =
  | { readonly status: "solved"; readonly moves: Move[]; readonly answer: Int32Array }
  | { readonly status: "ambiguous"; readonly moves: Move[]; readonly answer: Int32Array; readonly another: Int32Array }
  | { readonly status: "no-solution"; readonly moves: Move[]; readonly obstacle: Obstacle };

/** An answer gives the column of each row's X. A board with one answer takes time linear in its cells. */
export function solvePuzzle(board: Board): XSolution {
  const position = new XPosition(board);
  const moves: Move[] = [];
  const obstacle = placeGiven(position, moves);
  if (obstacle) return { status: "no-solution", moves, obstacle };

  for (let move = forcedMove(position); move; move = forcedMove(position)) {
    position.place(move);
    moves.push(move);
  }
  if (moves.length === board.size) return { status: "solved", moves, answer: position.columnOfRow };

  const answer = matchRows(position);
  if (!(answer instanceof Int32Array))
    return { status: "no-solution", moves: givenOnly(moves), obstacle: shortageOf(board) };
  for (const [row, column] of answer.entries()) {
    if (position.columnOfRow[row] === OPEN) moves.push({ row, column, reason: "choice" });
  }
  return { status: "ambiguous", moves, answer, another: anotherAnswer(position, answer) };
}

/** The forced X in the topmost row, or else in the leftmost column. */
function forcedMove(position: XPosition): Move | undefined {
  const { size } = position.board;
  for (let row = 0; row < size; row++) {
    const square = position.forcedInRow(row);
    if (square) return { ...square, reason: "row" };
  }
  for (let column = 0; column < size; column++) {
    const square = position.forcedInColumn(column);
    if (square) return { ...square, reason: "column" };
  }
  return undefined;
}

function placeGiven(position: XPosition, moves: Move[]): Obstacle | undefined {
  const { size, white, given } = position.board;
  for (const square of given) {
    if (!white[square.row * size + square.column]) return { kind: "on-black", square };
    const rival = moves.find(({ row, column }) => row === square.row || column === square.column);
    if (rival) return { kind: "clash", squares: [rival, square] };
    position.place(square);
    moves.push({ ...square, reason: "given" });
  }
  return undefined;
}

function givenOnly(moves: Move[]): Move[] {
  return moves.filter((move) => move.reason === "given");
}

/** Looks again without our own Xs, so that a person can check the shortage on the board as it stands. */
function shortageOf(board: Board): Obstacle {
  const position = new XPosition(board);
  placeGiven(position, []);
  return { kind: "shortage", ...(matchRows(position) as Shortage) };
}
