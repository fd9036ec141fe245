import type { Board, Square } from "../board.js";

/** In place of a column or a row, for a line that has no X yet. */
export const OPEN = -1;

/** A board part-way through: the Xs placed, and how many white cells each open line has left. */
export class XPosition {
  readonly board: Board;
  /** The column of each row's X, or `OPEN`. */
  readonly columnOfRow: Int32Array;
  readonly rowOfColumn: Int32Array;
  readonly leftInRow: Int32Array;
  readonly leftInColumn: Int32Array;
  // The XOR of a line's remaining cells is the last one's index, so finding it takes no scan.
  private readonly xorInRow: Int32Array;
  private readonly xorInColumn: Int32Array;
  /** The board again, 32 rows to a word. Reading a column of the board itself misses the cache at every cell. */
  private readonly whiteByColumn: Int32Array;

  constructor(board: Board) {
    const { size, white } = board;
    this.board = board;
    this.columnOfRow = new Int32Array(size).fill(OPEN);
    this.rowOfColumn = new Int32Array(size).fill(OPEN);
    this.leftInRow = new Int32Array(size);
    this.leftInColumn = new Int32Array(size);
    this.xorInRow = new Int32Array(size);
    this.xorInColumn = new Int32Array(size);
    this.whiteByColumn = new Int32Array(size * Math.ceil(size / 32));
    const { leftInColumn, xorInColumn } = this;
    for (let row = 0, cell = 0; row < size; row++) {
      let left = 0;
      let xor = 0;
      for (let column = 0; column < size; column++, cell++) {
        const isWhite = white[cell];
        left += isWhite;
        xor ^= isWhite * column;
        leftInColumn[column] += isWhite;
        xorInColumn[column] ^= isWhite * row;
        this.whiteByColumn[(row >> 5) * size + column] |= isWhite << row;
      }
      this.leftInRow[row] = left;
      this.xorInRow[row] = xor;
    }
  }

  /** The only cell left in an open row, if it is down to one. */
  forcedInRow(row: number): Square | undefined {
    const isForced = this.columnOfRow[row] === OPEN && this.leftInRow[row] === 1;
    return isForced ? { row, column: this.xorInRow[row] } : undefined;
  }

  forcedInColumn(column: number): Square | undefined {
    const isForced = this.rowOfColumn[column] === OPEN && this.leftInColumn[column] === 1;
    return isForced ? { row: this.xorInColumn[column], column } : undefined;
  }

  /** Places an X whose row and column are both open. */
  place({ row, column }: Square): void {
    const { size, white } = this.board;
    this.columnOfRow[row] = column;
    this.rowOfColumn[column] = row;
    // The counts of lines that have their X go wrong here, and are never read again.
    const { leftInRow, leftInColumn, xorInRow, xorInColumn, whiteByColumn } = this;
    for (let other = 0; other < size; other++) {
      const inRow = white[row * size + other];
      leftInColumn[other] -= inRow;
      xorInColumn[other] ^= inRow * row;
      const inColumn = (whiteByColumn[(other >> 5) * size + column] >> other) & 1;
      leftInRow[other] -= inColumn;
      xorInRow[other] ^= inColumn * column;
    }
  }
}
