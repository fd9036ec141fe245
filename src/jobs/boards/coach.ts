// Help for someone who is part-way through a board.

import { MazesheetError } from "../../basics/errors.js";
import { withHidden } from "../../basics/fields.js";
import { counted } from "../../basics/words.js";
import { addressesOn, type DrawnBoard } from "../../map/drawn-board.js";
import { cellOf, cellSetOf, type Square } from "../../puzzles/board.js";
import { kindOf } from "../../puzzles/index.js";
import type { Deduction, Lesson, Stage } from "../../puzzles/kind.js";
import { topLeft } from "../../sheet/address.js";
import { strayMarks } from "./solve-board.js";

/** One next step. */
export interface Hint {
  readonly text: string;
  /** The cells to mark, those to rule out, and those whose mark or cross must come off. */
  readonly place: readonly string[];
  readonly cross: readonly string[];
  readonly clear: readonly string[];
  /** The same a little at a time: where to look, why, and the move. A supposition has a "why" for each of its steps. */
  readonly stages: readonly { readonly part: "where" | "why" | "move"; readonly text: string }[];
  /** @internal */
  readonly step: Lesson;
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

interface Standing {
  /** One that agrees with the marks and crosses that are right. */
  readonly answer: readonly Square[];
  readonly wrongMarks: readonly Square[];
  readonly wrongCrosses: readonly Square[];
  readonly hasSeveralAnswers: boolean;
}

function standingOf(drawn: DrawnBoard): Standing {
  const { board, area } = drawn;
  const bare = kindOf(board).answer({ ...board, given: [] }, topLeft(area));
  if (bare.status === "no-solution") {
    const text = "The board has no answer, so no step is the right one. Check that it is drawn as it should be.";
    throw new MazesheetError("bad-board", text, { cells: [drawn.range] });
  }
  const hasSeveralAnswers = bare.status === "ambiguous";
  const answer = hasSeveralAnswers ? nearestAnswer(drawn, bare.marks) : bare.marks;
  const cells = cellSetOf(board, answer);
  const wrongCrosses = board.crossed?.filter((square) => cells.has(cellOf(board, square))) ?? [];
  return { answer, wrongMarks: strayMarks(drawn, answer), wrongCrosses, hasSeveralAnswers };
}

/** An answer with these marks, and none on those cells. */
function answerWith(
  { board, area }: DrawnBoard,
  given: readonly Square[],
  crossed: readonly Square[],
): readonly Square[] | undefined {
  const white = board.white.slice();
  for (const square of crossed) white[cellOf(board, square)] = 0;
  const solution = kindOf(board).answer({ ...board, white, given }, topLeft(area));
  return solution.status === "no-solution" ? undefined : solution.marks;
}

/** Of several answers, one that keeps each mark and then each cross that it can. */
function nearestAnswer(drawn: DrawnBoard, first: readonly Square[]): readonly Square[] {
  const { board } = drawn;
  const given: Square[] = [];
  const crossed: Square[] = [];
  let answer = first;
  for (const [kept, squares] of [
    [given, board.given],
    [crossed, board.crossed ?? []],
  ] as const) {
    for (const square of squares) {
      kept.push(square);
      const agrees = cellSetOf(board, answer).has(cellOf(board, square)) === (kept === given);
      const next = agrees ? answer : answerWith(drawn, given, crossed);
      if (next) answer = next;
      else kept.pop();
    }
  }
  return answer;
}

/** Whether every answer that is still open agrees with a step. */
function isForced(drawn: DrawnBoard, { marks, crosses }: Deduction): boolean {
  const { given, crossed = [] } = drawn.board;
  return (
    !marks.some((square) => answerWith(drawn, given, [...crossed, square])) &&
    !crosses.some((square) => answerWith(drawn, [...given, square], crossed))
  );
}

/** A hint with no reason to give. It is about `cells`. */
function remarkOf(text: string, cells: readonly Square[], where?: string): Lesson {
  const lead: Stage[] = where ? [{ part: "where", text: where, units: [] }] : [];
  return { text, marks: [], crosses: [], units: [], stages: [...lead, { part: "move", text, units: [], cells }] };
}

export function hintFor(drawn: DrawnBoard): Hint {
  const { board, area } = drawn;
  const { answer, wrongMarks, wrongCrosses, hasSeveralAnswers } = standingOf(drawn);
  const { noun } = kindOf(board).mark;
  const mistakes = [...wrongMarks, ...wrongCrosses].slice(0, 1);
  const clear = addressesOn(drawn, mistakes);
  const remark =
    wrongMarks.length > 0
      ? `The ${noun} at ${clear} cannot be part of the answer. Take it off.`
      : wrongCrosses.length > 0
        ? `${clear} is ruled out, and should not be. Clear it.`
        : board.given.length === answer.length && "The board is solved.";
  const next = remark
    ? remarkOf(remark, mistakes, mistakes.length > 0 ? "One of your marks is wrong. Can you find it?" : undefined)
    : kindOf(board).hint(board, answer, topLeft(area));
  const choice = `The board has several answers, and the next step is a choice. One of them has its next ${noun} at`;
  const [unmarked] = answer.filter((square) => !cellSetOf(board, board.given).has(cellOf(board, square)));
  const step =
    hasSeveralAnswers && !isForced(drawn, next)
      ? { ...remarkOf(`${choice} ${addressesOn(drawn, [unmarked])}.`, [unmarked]), marks: [unmarked] }
      : next;
  const [place, cross] = [step.marks, step.crosses].map((squares) => addressesOn(drawn, squares));
  const stages = step.stages.map(({ part, text }) => ({ part, text }));
  return withHidden({ text: step.text, place, cross, clear, stages }, { step, mistakes });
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
