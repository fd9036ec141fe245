import type { Board, Square } from "./board.js";

export const OPEN = -1;

/** A board part-way through: the Xs placed, and how many white cells each open line has left. */
export class Position {
  readonly board: Board;
  /** The column of each row's X, or `OPEN`. */
  readonly columnOfRow: Int32Array;
  readonly rowOfColumn: Int32Array;
  readonly leftInRow: Int32Array;
  readonly leftInColumn: Int32Array;
  // The XOR of a line's remaining cells is the last one's index, so finding it takes no scan.
  private readonly xorInRow: Int32Array;
  private readonly xorInColumn: Int32Array;

  constructor(board: Board) {
    const { size, white } = board;
    this.board = board;
    this.columnOfRow = new Int32Array(size).fill(OPEN);
    this.rowOfColumn = new Int32Array(size).fill(OPEN);
    this.leftInRow = new Int32Array(size);
    this.leftInColumn = new Int32Array(size);
    this.xorInRow = new Int32Array(size);
    this.xorInColumn = new Int32Array(size);
    for (let row = 0; row < size; row++) {
      for (let column = 0; column < size; column++) this.count(row, column, white[row * size + column], 1);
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
    for (let other = 0; other < size; other++) {
      if (this.rowOfColumn[other] === OPEN) this.count(row, other, white[row * size + other], -1);
      if (this.columnOfRow[other] === OPEN) this.count(other, column, white[other * size + column], -1);
    }
  }

  private count(row: number, column: number, isWhite: number, change: number): void {
    this.leftInRow[row] += isWhite * change;
    this.leftInColumn[column] += isWhite * change;
    this.xorInRow[row] ^= isWhite * column;
    this.xorInColumn[column] ^= isWhite * row;
  }
}
