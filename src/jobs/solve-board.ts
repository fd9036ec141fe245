import { type DrawnBoard, squareAddress } from "../document/drawn-board.js";
import { withHidden } from "../fields.js";
import { type Move, type Obstacle, type Solution, solvePuzzle } from "../puzzles/x/solver.js";
import { columnName } from "../sheet/address.js";
import { capitalised, counted, listed } from "../words.js";

const MOST_LISTED = 30;

export interface BoardAnswer {
  /** "solved" means exactly one answer. */
  readonly status: "solved" | "ambiguous" | "no-solution";
  /** The X of each row. Null when there is no answer. */
  readonly marks: readonly string[] | null;
  /** A second answer, when there are several. */
  readonly another?: readonly string[];
  /** Why there is no answer. */
  readonly reason?: string;
  /** The reason for each X, in the order found. */
  readonly explanation: readonly string[];
  /** @internal */
  readonly solution: Solution;
}

export function solveBoard(drawn: DrawnBoard): BoardAnswer {
  const solution = solvePuzzle(drawn.board);
  const named = (answer: Int32Array): string[] =>
    Array.from(answer, (column, row) => squareAddress(drawn, { row, column }));
  const outcome =
    solution.status === "no-solution"
      ? { marks: null, reason: explainObstacle(drawn, solution.obstacle) }
      : {
          marks: named(solution.answer),
          ...(solution.status === "ambiguous" ? { another: named(solution.another) } : {}),
        };
  const explanation = solution.moves.map((move) => `${squareAddress(drawn, move)} ${explainMove(drawn, move)}.`);
  return withHidden({ status: solution.status, ...outcome, explanation }, { solution });
}

/** Finishes a sentence that begins with the cell. */
function explainMove({ area }: DrawnBoard, { row, column, reason }: Move): string {
  return {
    given: "was already filled in",
    row: `is the only white cell in row ${area.top + row + 1} whose column has no X yet`,
    column: `is the only white cell in column ${columnName(area.left + column)} whose row has no X yet`,
    choice: "is a choice: nothing more is forced, and this fits the rest",
  }[reason];
}

function explainObstacle(drawn: DrawnBoard, obstacle: Obstacle): string {
  if (obstacle.kind === "on-black") return `The X at ${squareAddress(drawn, obstacle.square)} is on a black cell.`;
  if (obstacle.kind === "clash") {
    const [first, second] = obstacle.squares;
    const cells = listed(obstacle.squares.map((square) => squareAddress(drawn, square)));
    return `The Xs at ${cells} share a ${first.row === second.row ? "row" : "column"}.`;
  }
  const { area, board } = drawn;
  const rowNames = obstacle.rows.map((row) => String(area.top + row + 1));
  const columnNames = obstacle.columns.map((column) => columnName(area.left + column));
  const rows = listed(rowNames, "and", MOST_LISTED);
  const columns = listed(columnNames, "and", MOST_LISTED);
  const shortage =
    columnNames.length === 0
      ? `row ${rows} has no white cell left for its X.`
      : `rows ${rows} have only ${counted(columnNames.length, "column")} between them: ${columns}.`;
  if (board.given.length === 0) return capitalised(shortage);
  const given = board.given.map((square) => squareAddress(drawn, square));
  return `With the ${given.length > 1 ? "Xs" : "X"} at ${listed(given)} filled in, ${shortage}`;
}

/** @internal */
export function describeAnswer(answer: BoardAnswer): string {
  const { marks, another, reason } = answer;
  if (!marks) return `There is no answer. ${reason}`;
  if (!another) return `Solved, and this is the only answer: ${listed(marks, "and", MOST_LISTED)}.`;
  return `There is more than one answer. This is one, and another has ${differenceOf(answer)}.`;
}

/** @internal How the second answer differs from the first. */
export function differenceOf({ marks, another }: BoardAnswer): string {
  const only = (these: readonly string[], those: readonly string[]): string =>
    listed(these.filter((mark, row) => mark !== those[row]));
  return marks && another ? `${only(another, marks)} in place of ${only(marks, another)}` : "";
}
