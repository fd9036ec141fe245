import { IntList } from "../../int-list.js";
import type { Plan } from "./plan.js";

/** Joins the runs of one kind of point, row by row, keeping only the runs of the row above. */
export interface Pieces {
  readonly count: number;
  readonly points: number;
  /** The sizes of the two largest. */
  readonly largest: readonly [number, number];
  /** Runs that follow another in the same row. */
  readonly laterRuns: number;
  /** Two-by-two squares that lie wholly inside a piece. */
  readonly squares: number;
}

/** Counts the connected pieces of one kind of point, inside the plan's margin. */
export function piecesOf({ points, width, height }: Plan, kind: number): Pieces {
  /** A piece's parent, or minus its size. */
  const parents = new IntList();
  const rootOf = (from: number): number => {
    let piece = from;
    while (parents.get(piece) >= 0) piece = parents.get(piece);
    if (piece !== from) parents.set(from, piece);
    return piece;
  };
  // Each run is three numbers: where it starts, where it stops, and its piece.
  let above = new Int32Array(2 * width + 3);
  let here = new Int32Array(2 * width + 3);
  let aboveLength = 0;
  let [laterRuns, squares] = [0, 0];
  for (let row = 1; row < height - 1; row++) {
    const first = row * width;
    let length = 0;
    for (let column = 1, index = 0; column < width - 1; column++) {
      if (points[first + column] !== kind) continue;
      const start = column;
      while (column < width - 1 && points[first + column] === kind) column++;
      while (index < aboveLength && above[index + 1] <= start) index += 3;
      let piece = -1;
      for (let touching = index; touching < aboveLength && above[touching] < column; touching += 3) {
        squares += Math.min(column, above[touching + 1]) - Math.max(start, above[touching]) - 1;
        const other = rootOf(above[touching + 2]);
        if (piece < 0 || other === piece) piece = other;
        else piece = join(parents, piece, other);
      }
      if (piece < 0) {
        piece = parents.length;
        parents.push(0);
      }
      parents.set(piece, parents.get(piece) - (column - start));
      if (length > 0) laterRuns++;
      here[length++] = start;
      here[length++] = column;
      here[length++] = piece;
    }
    [above, here, aboveLength] = [here, above, length];
  }
  return { ...tally(parents.view()), laterRuns, squares };
}

function join(parents: IntList, a: number, b: number): number {
  const larger = parents.get(a) <= parents.get(b) ? a : b;
  const smaller = a + b - larger;
  parents.set(larger, parents.get(a) + parents.get(b));
  parents.set(smaller, larger);
  return larger;
}

function tally(parents: Int32Array): Pick<Pieces, "count" | "points" | "largest"> {
  let [count, points, first, second] = [0, 0, 0, 0];
  for (let piece = 0; piece < parents.length; piece++) {
    const size = -parents[piece];
    if (size <= 0) continue;
    count++;
    points += size;
    second = Math.max(second, Math.min(first, size));
    first = Math.max(first, size);
  }
  return { count, points, largest: [first, second] };
}
