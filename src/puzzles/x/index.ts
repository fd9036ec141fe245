import type { Spot } from "../../sheet/address.js";
import { addressFrom, type Board, type Square } from "../board.js";
import { type Deduction, lessonOf, type PuzzleKind, type Solved } from "../kind.js";
import { BOARD_DIFFICULTIES, dealBoards, MAX_BOARD_SIZE, MIN_BOARD_SIZE } from "./generator.js";
import { gradeOf, searchEffort } from "./grading.js";
import { type Move, solvePuzzle } from "./solver.js";
import { explainMove, explainObstacle, teachMove } from "./wording.js";

export const PUZZLE_X: PuzzleKind = {
  id: "x",
  title: "Puzzle X",
  noun: "Puzzle X board",
  mark: { noun: "X", symbol: "X", shape: "cross" },
  statesQuota: false,
  isRuledOutFirst: false,
  sheetChecks: "answer",
  storagePrefix: "",
  howTo:
    "Look for a row or column with only one white cell left, and put its X there. The rest of that X's row and column is then ruled out, which leaves another line with only one.",
  difficulties: BOARD_DIFFICULTIES,
  sizes: { least: MIN_BOARD_SIZE, most: MAX_BOARD_SIZE },
  mostStars: () => 1,
  usual: { size: 10, difficulty: "classic" },
  ranked: {
    sizes: [10, 12, 14, 16, 18, 20],
    difficulty: "classic",
    fairness: "Every board of one size is the same puzzle shuffled",
    nameOf: (size) => `${size}X`,
    prefix: "",
  },
  bookSizes: { easy: 10, medium: 12, hard: 14, expert: 16 },
  ageSizes: [4, 6, 8, 10, 14],

  titleOf: () => "Puzzle X",
  rules: () => "Put an X in white cells so that each row and each column has exactly one.",
  encode: ({ size, white }) =>
    Array.from({ length: size }, (_, row) =>
      Array.from(white.subarray(row * size, (row + 1) * size), (isWhite) => (isWhite ? "." : "#")).join(""),
    ),
  paints: () => ".",
  decode,
  draft: decode,
  deal: ({ size, difficulty }, count, random) => dealBoards(size, difficulty, count, random),
  solve,
  answer: solve,
  hint(board, _answer, origin) {
    const move = solvePuzzle(board).moves[board.given.length];
    return lessonOf(stepOf(board, origin, move), teachMove(origin, move));
  },
  rate(board) {
    const effort = searchEffort(board);
    return { grade: gradeOf(effort), effort: board.size + effort };
  },
};

function decode(rows: readonly string[]): Board {
  return {
    kind: "x",
    size: rows.length,
    quota: 1,
    white: Uint8Array.from(rows.join(""), (cell) => Number(cell === ".")),
    given: [],
  };
}

function stepOf({ size }: Board, origin: Spot, move: Move): Deduction {
  return {
    text: `${addressFrom(origin, move)} ${explainMove(origin, move)}.`,
    marks: [{ row: move.row, column: move.column }],
    crosses: [],
    isGiven: move.reason === "given",
    units: { row: [move.row], column: [size + move.column] }[move.reason as string] ?? [],
  };
}

function solve(board: Board, origin: Spot): Solved {
  const solution = solvePuzzle(board);
  const steps = solution.moves.map((move) => stepOf(board, origin, move));
  const squaresOf = (columns: Int32Array): Square[] => Array.from(columns, (column, row) => ({ row, column }));
  if (solution.status === "no-solution")
    return { status: "no-solution", reason: explainObstacle(board, origin, solution.obstacle), steps };
  const marks = squaresOf(solution.answer);
  return solution.status === "solved"
    ? { status: "solved", marks, steps }
    : { status: "ambiguous", marks, another: squaresOf(solution.another), steps };
}
