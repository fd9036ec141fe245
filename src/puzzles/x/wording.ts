import { capitalised, counted, listed } from "../../basics/words.js";
import { columnName, type Spot } from "../../sheet/address.js";
import { addressFrom, type Board } from "../board.js";
import type { Stage } from "../kind.js";
import type { Move, Obstacle } from "./solver.js";

/** A sentence names this many rows or columns, and counts the rest. */
const MOST_LISTED = 30;

/** Finishes a sentence that begins with the cell. */
export function explainMove(origin: Spot, { row, column, reason }: Move): string {
  return {
    given: "was already filled in",
    row: `is the only white cell in row ${origin.row + row + 1} whose column has no X yet`,
    column: `is the only white cell in column ${columnName(origin.column + column)} whose row has no X yet`,
    choice: "is a choice: nothing more is forced, and this fits the rest",
  }[reason];
}

/** The same in the parts of a hint, of which only the last gives the cell away. */
export function teachMove(origin: Spot, move: Move): Record<Stage["part"], string> {
  const place = `Put an X at ${addressFrom(origin, move)}.`;
  if (move.reason !== "row" && move.reason !== "column")
    return { where: "", why: "Nothing more is forced.", move: place };
  const isRow = move.reason === "row";
  const line = isRow ? `row ${origin.row + move.row + 1}` : `column ${columnName(origin.column + move.column)}`;
  const why = `${capitalised(line)} needs an X, and only one of its white cells is in a ${isRow ? "column" : "row"} that has none yet.`;
  return { where: `Look at ${line}.`, why, move: place };
}

export function explainObstacle(board: Board, origin: Spot, obstacle: Obstacle): string {
  if (obstacle.kind === "on-black") return `The X at ${addressFrom(origin, obstacle.square)} is on a black cell.`;
  if (obstacle.kind === "clash") {
    const [first, second] = obstacle.squares;
    const cells = listed(obstacle.squares.map((square) => addressFrom(origin, square)));
    return `The Xs at ${cells} share a ${first.row === second.row ? "row" : "column"}.`;
  }
  const rowNames = obstacle.rows.map((row) => String(origin.row + row + 1));
  const columnNames = obstacle.columns.map((column) => columnName(origin.column + column));
  const rows = listed(rowNames, "and", MOST_LISTED);
  const columns = listed(columnNames, "and", MOST_LISTED);
  const shortage =
    columnNames.length === 0
      ? `row ${rows} has no white cell left for its X.`
      : `rows ${rows} have only ${counted(columnNames.length, "column")} between them: ${columns}.`;
  if (board.given.length === 0) return capitalised(shortage);
  const given = board.given.map((square) => addressFrom(origin, square));
  return `With the ${given.length > 1 ? "Xs" : "X"} at ${listed(given)} filled in, ${shortage}`;
}
