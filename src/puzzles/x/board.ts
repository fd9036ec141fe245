/** A square Puzzle X board. Rows and columns count from 0. */
export interface Board {
  readonly size: number;
  /** 1 for a white cell and 0 for a black one, row by row. */
  readonly white: Uint8Array;
  /** The Xs already filled in. They may clash. */
  readonly given: readonly Square[];
}

export interface Square {
  readonly row: number;
  readonly column: number;
}

/** The board's rows as text: `#` for black and `.` for white. */
export function boardRows({ size, white }: Board): string[] {
  return Array.from({ length: size }, (_, row) =>
    Array.from(white.subarray(row * size, (row + 1) * size), (isWhite) => (isWhite ? "." : "#")).join(""),
  );
}

/** The same with its Xs: `X` on white, and `x` on black. */
export function markedRows(board: Board): string[] {
  const rows = boardRows(board).map((row) => [...row]);
  for (const { row, column } of board.given) rows[row][column] = rows[row][column] === "." ? "X" : "x";
  return rows.map((row) => row.join(""));
}

export function boardOfRows(rows: readonly string[]): Board {
  const given = rows.flatMap((text, row) => Array.from(text.matchAll(/x/gi), ({ index }) => ({ row, column: index })));
  return { size: rows.length, white: Uint8Array.from(rows.join(""), (cell) => Number(".X".includes(cell))), given };
}

export const BOARD_RULES = "Put an X in white cells so that each row and each column has exactly one.";
