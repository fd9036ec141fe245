import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { GRADES } from "../../src/basics/grades.js";
import {
  createWorkbook,
  drawBoards,
  findBoard,
  generateBoards,
  markBoard,
  openWorkbook,
  solveBoard,
} from "../../src/index.js";
import { gradeOf, searchEffort } from "../../src/puzzles/x/grading.js";
import { PUZZLE_X } from "../../src/puzzles/x/index.js";
import { solvePuzzle } from "../../src/puzzles/x/solver.js";
import { BLACK, drawnBook, WHITE } from "../support/drawing.js";

function countAnswers({ size, white }, row = 0, taken = 0) {
  let count = Number(row === size);
  for (let column = 0; row < size && column < size; column++) {
    if (white[row * size + column] && !(taken & (1 << column)))
      count += countAnswers({ size, white }, row + 1, taken | (1 << column));
  }
  return count;
}

/** What is wrong with a solution, if anything. */
function faultOf(board, solution) {
  const { size, white } = board;
  const isAnswer = (columns) =>
    new Set(columns).size === size && columns.every((column, row) => white[row * size + column]);
  if (solution.status !== ["no-solution", "solved", "ambiguous"][Math.min(2, countAnswers(board))]) return "status";
  if (solution.status === "no-solution") {
    const { rows, columns } = solution.obstacle;
    const staysWithin = (row) =>
      white.subarray(row * size, (row + 1) * size).every((isWhite, column) => !isWhite || columns.includes(column));
    return rows.length > columns.length && rows.every(staysWithin) ? undefined : "shortage";
  }
  if (!isAnswer(solution.answer)) return "answer";
  return solution.another && (!isAnswer(solution.another) || String(solution.another) === String(solution.answer))
    ? "another"
    : undefined;
}

const read = async (drawing, options = {}) =>
  findBoard(
    await drawnBook(drawing, {
      key: { ".": WHITE, X: { ...WHITE, value: "x" }, 1: { ...BLACK, value: 1 }, "?": { ...WHITE, value: "?" } },
    }),
    options,
  );

test("the solver agrees with brute force on every board up to 4 x 4", () => {
  const faults = [];
  for (let size = 1; size <= 4; size++) {
    for (let bits = 0; bits < 2 ** (size * size); bits++) {
      const board = {
        size,
        white: Uint8Array.from({ length: size * size }, (_, cell) => (bits >> cell) & 1),
        given: [],
      };
      const fault = faultOf(board, solvePuzzle(board));
      if (fault) faults.push(`${PUZZLE_X.encode(board)}: ${fault}`);
    }
  }
  expect(faults).toEqual([]);
});

describe("generated boards", () => {
  test("have one answer, the grade asked for, and no twin", () => {
    const difficulties = fc.constantFrom("classic", ...GRADES);
    fc.assert(
      fc.property(fc.integer({ min: 4, max: 32 }), difficulties, fc.string(), (size, difficulty, seed) => {
        const { boards } = generateBoards({ size, difficulty, seed, count: 3 });
        expect(new Set(boards.map(({ board }) => String(PUZZLE_X.encode(board)))).size).toBe(3);
        for (const { board } of boards) {
          expect(size > 8 ? solvePuzzle(board).status === "solved" : countAnswers(board) === 1).toBe(true);
          if (difficulty === "classic") expect(board.white.filter(Boolean)).toHaveLength((size * (size + 1)) / 2);
          else expect(gradeOf(searchEffort(board))).toBe(difficulty);
        }
      }),
    );
  });

  test("asking for more than there are says so", () => {
    expect(() => generateBoards({ size: 4, count: 600, seed: "a" })).toThrow(/Only 5\d\d different/);
  });

  test("read back from their workbook, and the answers sheet is not taken for a puzzle", async () => {
    const dealt = generateBoards({ size: 9, count: 2, seed: "a" });
    const book = await openWorkbook(await createWorkbook(drawBoards(dealt)));
    expect(book.sheetNames).toEqual(["Puzzle 1", "Puzzle 2", "Answers"]);
    const drawn = await findBoard(book, { sheet: "Puzzle 2" });
    expect(drawn).toEqual(dealt.boards[1]);
    expect(drawn.board).toEqual(dealt.boards[1].board);
    const filled = await findBoard(await openWorkbook(await book.save(markBoard(drawn, solveBoard(drawn)))), {
      sheet: "Puzzle 2",
    });
    expect(filled.board.given).toHaveLength(9);
  });
});

describe("a drawn board", () => {
  test("takes its edge from white fill, ignores 1s in black cells, and explains each X", async () => {
    const answer = solveBoard(await read(["...", ".1.", ".##"]));
    expect(answer.marks).toEqual(["C2", "D3", "B4"]);
    expect(answer.explanation[0]).toBe("B4 is the only white cell in row 4 whose column has no X yet.");
  });

  test("keeps an X that is filled in", async () => {
    expect(solveBoard(await read(["..#", "..#", "##."])).status).toBe("ambiguous");
    expect(solveBoard(await read([".X#", "..#", "##."]))).toMatchObject({
      status: "solved",
      marks: ["C2", "B3", "D4"],
    });
  });

  test("with no answer names the rows that are short of columns", async () => {
    expect(solveBoard(await read([".##", ".##", "..."])).reason).toBe(
      "Rows 2 and 3 have only 1 column between them: B.",
    );
  });

  test("must be square, and hold nothing but Xs", async () => {
    await expect(read([".#.", "#.."])).rejects.toThrow("2 rows and 3 columns");
    await expect(read([".#", "?."])).rejects.toThrow('B3 holds "?"');
  });
});
