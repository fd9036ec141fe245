import { boardFill, closedFill, HEAD_COLOR, WALL_COLOR } from "../../annotate/colors.js";
import { inkOn, mixed, WHITE } from "../../basics/colors.js";
import { type BoardAnswer, cellStates } from "../../jobs/boards/solve-board.js";
import type { DrawnBoard } from "../../map/drawn-board.js";
import { cellOf, cellSetOf, type Square, Tally } from "../../puzzles/board.js";
import { kindOf } from "../../puzzles/index.js";
import { blockPicture, type TerminalPicture } from "./picture.js";

/** With an answer, it shows that. With a count of `steps` too, the newest marks stand out, and what is ruled out is grey. */
export function boardPicture({ area, board, rows }: DrawnBoard, answer?: BoardAnswer, steps?: number): TerminalPicture {
  const { symbol } = kindOf(board).mark;
  const stateAt = answer && steps !== undefined ? cellStates(board, answer, steps) : undefined;
  // The explanation names regions by the user's own letters, so the picture shows those.
  const ownLetters = board.labels?.every((label) => /^[ -~]?$/.test(label)) ? board.labels : undefined;
  const marks = cellSetOf(board, answer?.squares.length ? answer.squares : board.given);
  const crosses = cellSetOf(board, answer ? [] : board.crossed);
  const tally = answer ? undefined : new Tally(board, board.given);
  const isRuledOut = (square: Square): boolean => crosses.has(cellOf(board, square)) || !!tally?.bars(square);
  const newest = answer?.steps[(steps ?? 0) - 1]?.marks.at(0);
  const focus = { row: area.top + (newest?.row ?? 0), column: area.left + (newest?.column ?? 0) };
  return blockPicture(area, focus, (row, column) => {
    const cell = cellOf(board, { row, column });
    const state =
      stateAt?.(cell) ??
      (marks.has(cell) ? "marked" : !board.white[cell] ? "black" : isRuledOut({ row, column }) ? "closed" : "open");
    if (state === "black") return { text: "  ", plain: "██", fill: WALL_COLOR };
    // A letter tells regions apart where there is no colour.
    const cellFill = board.white[cell] ? boardFill(board, cell) : WHITE;
    const letter = board.regions && (ownLetters?.[cell] ?? rows[row][column]).toLowerCase();
    const fill = state === "newest" ? HEAD_COLOR : state === "closed" ? closedFill(cellFill) : cellFill;
    if (state === "newest" || state === "marked")
      return { text: `${symbol} `, plain: letter && `${letter}*`, ink: inkOn(fill), fill };
    return { text: `${letter ?? "·"} `, ink: mixed(fill, inkOn(fill), 0.31), fill };
  });
}
