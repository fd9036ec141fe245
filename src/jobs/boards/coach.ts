// Help for someone who is part-way through a board.

import { MazesheetError } from "../../basics/errors.js";
import { withHidden } from "../../basics/fields.js";
import { counted } from "../../basics/words.js";
import { addressesOn, type DrawnBoard } from "../../map/drawn-board.js";
import { cellOf, cellSetOf, type Square } from "../../puzzles/board.js";
import { kindOf } from "../../puzzles/index.js";
import type { Deduction } from "../../puzzles/kind.js";
import { topLeft } from "../../sheet/address.js";
import { strayMarks } from "./solve-board.js";

/** One next step. */
export interface Hint {
  readonly text: string;
  /** The cells to mark, those to rule out, and those whose mark or cross must come off. */
  readonly place: readonly string[];
  readonly cross: readonly string[];
  readonly clear: readonly string[];
  /** @internal */
  readonly step: Deduction;
  /** @internal */
  readonly mistakes: readonly Square[];
}

/** How a player stands. It names no cell. */
export interface Check {
  readonly status: "right" | "wrong" | "finished";
  /** How many marks and crosses are wrong. */
  readonly mistakes: number;
  readonly text: string;
}

function standingOf(drawn: DrawnBoard): { answer: readonly Square[]; wrongMarks: Square[]; wrongCrosses: Square[] } {
  const { board, area } = drawn;
  const kind = kindOf(board);
  const bare = kind.answer({ ...board, given: [] }, topLeft(area));
  // Some boards have one answer only by the marks that they come with.
  const solution = bare.status === "ambiguous" ? kind.answer(board, topLeft(area)) : bare;
  if (solution.status !== "solved") {
    const text = `The board has ${bare.status === "ambiguous" ? "several answers" : "no answer"}, so no step is the right one. Check that it is drawn as it should be.`;
    throw new MazesheetError("bad-board", text, { cells: [drawn.range] });
  }
  const cells = cellSetOf(board, solution.marks);
  const wrongCrosses = board.crossed?.filter((square) => cells.has(cellOf(board, square))) ?? [];
  return { answer: solution.marks, wrongMarks: strayMarks(drawn, solution.marks), wrongCrosses };
}

export function hintFor(drawn: DrawnBoard): Hint {
  const { board, area } = drawn;
  const { answer, wrongMarks, wrongCrosses } = standingOf(drawn);
  const { noun } = kindOf(board).mark;
  const mistakes = [...wrongMarks, ...wrongCrosses].slice(0, 1);
  const clear = addressesOn(drawn, mistakes);
  const remark =
    wrongMarks.length > 0
      ? `The ${noun} at ${clear} cannot be part of the answer. Take it off.`
      : wrongCrosses.length > 0
        ? `${clear} is ruled out, and should not be. Clear it.`
        : board.given.length === answer.length && "The board is solved.";
  const step = remark
    ? { text: remark, marks: [], crosses: [], units: [] }
    : kindOf(board).hint(board, answer, topLeft(area));
  const [place, cross] = [step.marks, step.crosses].map((squares) => addressesOn(drawn, squares));
  return withHidden({ text: step.text, place, cross, clear }, { step, mistakes });
}

export function checkBoard(drawn: DrawnBoard): Check {
  const { answer, wrongMarks, wrongCrosses } = standingOf(drawn);
  const { noun } = kindOf(drawn.board).mark;
  const mistakes = wrongMarks.length + wrongCrosses.length;
  const left = answer.length - drawn.board.given.length;
  if (mistakes > 0)
    return {
      status: "wrong",
      mistakes,
      text: `${counted(mistakes, "mark")} of yours ${mistakes > 1 ? "are" : "is"} wrong.`,
    };
  if (left === 0) return { status: "finished", mistakes, text: "All is right, and the board is solved." };
  return { status: "right", mistakes, text: `All is right so far, with ${counted(left, noun)} to go.` };
}
