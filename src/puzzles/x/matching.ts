import { OPEN, type XPosition } from "./position.js";

/** Rows that have fewer white columns between them than there are rows. */
export interface Shortage {
  readonly rows: number[];
  readonly columns: number[];
}

/** Gives every open row a column by augmenting paths, or finds the rows that cannot all have one. */
export function matchRows(position: XPosition): Int32Array | Shortage {
  const { size, white } = position.board;
  const columnOfRow = position.columnOfRow.slice();
  const rowOfColumn = position.rowOfColumn.slice();
  const openColumns = [...rowOfColumn.keys()].filter((column) => rowOfColumn[column] === OPEN);
  const reachedFrom = new Int32Array(size);

  // Rows with the least choice go first, which keeps the paths short.
  const openRows = [...columnOfRow.keys()].filter((row) => columnOfRow[row] === OPEN);
  for (const root of openRows.sort((a, b) => position.leftInRow[a] - position.leftInRow[b])) {
    const rows = [root];
    const columns: number[] = [];
    // Each column is taken off this list when reached, so a dense board is not scanned again and again.
    let unreached = openColumns;
    let spare = OPEN;
    for (let index = 0; index < rows.length && spare === OPEN; index++) {
      const row = rows[index];
      unreached = unreached.filter((column) => {
        if (!white[row * size + column]) return true;
        reachedFrom[column] = row;
        columns.push(column);
        if (rowOfColumn[column] !== OPEN) rows.push(rowOfColumn[column]);
        else if (spare === OPEN) spare = column;
        return false;
      });
    }
    if (spare === OPEN) return { rows: rows.sort((a, b) => a - b), columns: columns.sort((a, b) => a - b) };
    for (let column = spare; column !== OPEN; ) {
      const row = reachedFrom[column];
      const released = columnOfRow[row];
      columnOfRow[row] = column;
      rowOfColumn[column] = row;
      column = released;
    }
  }
  return columnOfRow;
}

/**
 * A second answer, for a position with open rows and no forced X. Every open row then has another column to
 * move to, which pushes that column's row on in turn, until the moves close in a ring.
 */
export function anotherAnswer(position: XPosition, answer: Int32Array): Int32Array {
  const { size, white } = position.board;
  const rowOfColumn = new Int32Array(size);
  for (const [row, column] of answer.entries()) rowOfColumn[column] = row;

  const moves = new Map<number, number>();
  let row = position.columnOfRow.indexOf(OPEN);
  while (!moves.has(row)) {
    const column = position.rowOfColumn.findIndex(
      (owner, candidate) => owner === OPEN && white[row * size + candidate] === 1 && candidate !== answer[row],
    );
    moves.set(row, column);
    row = rowOfColumn[column];
  }
  const another = answer.slice();
  for (; another[row] === answer[row]; row = rowOfColumn[another[row]]) another[row] = moves.get(row) as number;
  return another;
}
