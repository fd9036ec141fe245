import { endMarks } from "../../annotate/maze.js";
import { checkIsSquare, type DrawnMaze } from "../../map/drawn-maze.js";
import { BLOCK, FLOOR } from "../../maze/maze.js";
import type { Frame } from "../../maze/playback.js";
import { EAST, hasSide, NORTH, SOUTH, WEST } from "../../maze/sides.js";
import { PLAIN } from "../../maze/trace.js";
import { type Board, cellSetOf, type Square } from "../../puzzles/board.js";
import { kindOf } from "../../puzzles/index.js";

function rowsOf(
  rows: number,
  columns: number,
  cellAt: (row: number, column: number) => string,
  separator = "",
): string {
  const line = (row: number): string =>
    Array.from({ length: columns }, (_, column) => cellAt(row, column)).join(separator);
  return Array.from({ length: rows }, (_, row) => `${line(row)}\n`).join("");
}

function symbols(
  drawn: DrawnMaze,
  frame: Frame,
  [wall, floor, trail]: readonly string[],
): (row: number, column: number) => string {
  const marks = endMarks(drawn.placed);
  return (row, column) => {
    const cell = frame.grid.cellAt(row, column);
    return (
      marks.get(cell)?.text ?? (frame.kindAt(cell) !== FLOOR ? wall : frame.toneAt(cell) === PLAIN ? floor : trail)
    );
  };
}

/** A maze of blocks as 1 for wall and 0 for floor, with S, E and * for the trail. */
export function mazeCsv(drawn: DrawnMaze, frame: Frame, separator = ","): string {
  checkIsSquare(drawn, "CSV");
  return rowsOf(frame.grid.rows, frame.grid.columns, symbols(drawn, frame, ["1", "0", "*"]), separator);
}

/** Blocks as `#`, and borders as `+---+`. */
export function mazeText(drawn: DrawnMaze, frame: Frame): string {
  checkIsSquare(drawn, "text");
  const { grid } = frame;
  if (drawn.walls === "blocks") {
    const isFrameless = [0, grid.columns - 1, grid.size - 1].some((corner) => frame.kindAt(corner) === FLOOR);
    // With no frame, dots keep the maze's extent.
    const symbolAt = symbols(drawn, frame, ["#", isFrameless ? "." : " ", "*"]);
    return rowsOf(grid.rows, grid.columns, (row, column) => symbolAt(row, column)[0]);
  }
  const symbolAt = symbols(drawn, frame, [" ", " ", "*"]);
  const isOpen = (row: number, column: number, side: number): boolean =>
    hasSide(frame.openAt(grid.cellAt(row, column)), side);
  return rowsOf(2 * grid.rows + 1, 2 * grid.columns + 1, (y, x) => {
    const row = Math.min(y >> 1, grid.rows - 1);
    const column = Math.min(x >> 1, grid.columns - 1);
    if (y % 2 === 0) return x % 2 === 0 ? "+" : isOpen(row, column, y >> 1 > row ? SOUTH : NORTH) ? "   " : "---";
    if (x % 2 === 0) return isOpen(row, column, x >> 1 > column ? EAST : WEST) ? " " : "|";
    const symbol = frame.kindAt(grid.cellAt(row, column)) === BLOCK ? "#" : symbolAt(row, column);
    return symbol.length === 1 ? ` ${symbol} ` : symbol;
  });
}

/** A character for each cell. A mark takes the place of a white cell's `.`, and stands beside a region's letter as `*`. */
export function boardText(board: Board, marks: readonly Square[] = board.given, separator = ""): string {
  const { size, regions } = board;
  const rows = kindOf(board).encode(board);
  const marked = cellSetOf(board, marks);
  const isSpaced = regions && marks.length > 0 && separator === "";
  const cellAt = (row: number, column: number): string => {
    const sign = !marked.has(row * size + column)
      ? rows[row][column]
      : regions
        ? `${rows[row][column]}*`
        : kindOf(board).mark.symbol;
    return isSpaced && column < size - 1 ? sign.padEnd(3) : sign;
  };
  return rowsOf(size, size, cellAt, separator);
}
