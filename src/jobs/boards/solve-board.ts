import { withHidden } from "../../basics/fields.js";
import type { Grade } from "../../basics/grades.js";
import { listed } from "../../basics/words.js";
import { addressesOn, type DrawnBoard } from "../../map/drawn-board.js";
import { type Board, cellOf, cellSetOf, type Square, squareOf, Tally } from "../../puzzles/board.js";
import { kindOf } from "../../puzzles/index.js";
import type { Deduction } from "../../puzzles/kind.js";
import { topLeft } from "../../sheet/address.js";

/** A sentence names this many marks, and counts the rest. */
const MOST_LISTED = 30;

export interface BoardAnswer {
  /** "solved" means exactly one answer. */
  readonly status: "solved" | "ambiguous" | "no-solution";
  /** The marks of each row in turn. Null when there is no answer. */
  readonly marks: readonly string[] | null;
  /** A second answer, when there are several. */
  readonly another?: readonly string[];
  /** Why there is no answer. */
  readonly reason?: string;
  /** For a solved board of stars: the hardest kind of step that it needs, and the work of all its steps. */
  readonly grade?: Grade;
  readonly effort?: number;
  /** The reason for each step, in the order taken. */
  readonly explanation: readonly string[];
  /** @internal Empty when there is no answer. */
  readonly squares: readonly Square[];
  /** @internal */
  readonly steps: readonly Deduction[];
}

export function solveBoard(drawn: DrawnBoard): BoardAnswer {
  const solved = kindOf(drawn.board).solve(drawn.board, topLeft(drawn.area));
  const { status, steps, rating } = solved;
  const outcome =
    solved.status === "no-solution"
      ? { marks: null, reason: solved.reason }
      : {
          marks: addressesOn(drawn, solved.marks),
          ...("another" in solved && { another: addressesOn(drawn, solved.another) }),
        };
  const squares = "marks" in solved ? solved.marks : [];
  return withHidden({ status, ...outcome, ...rating, explanation: steps.map(({ text }) => text) }, { squares, steps });
}

/** @internal The marks that a player made and the answer lacks. */
export function strayMarks({ board }: DrawnBoard, answer: readonly Square[]): Square[] {
  const cells = cellSetOf(board, answer);
  return board.given.filter((square) => !cells.has(cellOf(board, square)));
}

/** @internal The marks and crosses after so many steps. The last also brings any marks that no step explains. */
export function standingAfter(
  { steps, squares }: BoardAnswer,
  count: number,
): { marks: readonly Square[]; crosses: Square[] } {
  const taken = steps.slice(0, count);
  if (count >= steps.length && squares.length > 0) return { marks: squares, crosses: [] };
  return { marks: taken.flatMap((step) => step.marks), crosses: taken.flatMap((step) => step.crosses) };
}

/** @internal How each cell stands after so many steps. */
export function cellStates(
  board: Board,
  answer: BoardAnswer,
  count: number,
): (cell: number) => "black" | "newest" | "marked" | "closed" | "open" {
  const { marks, crosses } = standingAfter(answer, count);
  const tally = new Tally(board, marks);
  const crossed = cellSetOf(board, crosses);
  const newest = cellSetOf(board, answer.steps[count - 1]?.marks);
  return (cell) => {
    const square = squareOf(board, cell);
    if (tally.has(square)) return newest.has(cell) ? "newest" : "marked";
    return !board.white[cell] ? "black" : crossed.has(cell) || tally.bars(square) ? "closed" : "open";
  };
}

/** @internal */
export function describeAnswer(answer: BoardAnswer): string {
  const { marks, another, reason, grade, effort } = answer;
  if (!marks) return `There is no answer. ${reason}`;
  const rating = grade ? ` It is ${grade}, with an effort of ${effort}.` : "";
  if (!another) return `Solved, and this is the only answer: ${listed(marks, "and", MOST_LISTED)}.${rating}`;
  return `There is more than one answer. This is one, and another has ${differenceOf(answer)}.`;
}

/** @internal How the second answer differs from the first. */
export function differenceOf({ marks, another }: BoardAnswer): string {
  const only = (these: readonly string[], those: ReadonlySet<string>): string =>
    listed(these.filter((mark) => !those.has(mark)));
  return marks && another ? `${only(another, new Set(marks))} in place of ${only(marks, new Set(another))}` : "";
}
