import type { JSX } from "preact";
import { type Board, cellOf, isAnswer, type Square } from "../../puzzles/board.js";
import { kindOf } from "../../puzzles/index.js";
import { SteadyButton } from "../../ui/fields.js";
import { advanced, type History, undoing, useUndoKeys } from "../history.js";

/** A mark, or a cell that is ruled out. */
export interface Entry extends Square {
  readonly isCross?: boolean;
}

/** The player's entries, with those before them. */
export type Marks = History<readonly Entry[]>;

export function isAt(square: Square | undefined, { row, column }: Square): boolean {
  return square?.row === row && square.column === column;
}

/** A board as the player has it now. */
export function played(board: Board, entries: readonly Entry[]): Board {
  return {
    ...board,
    given: entries.filter(({ isCross }) => !isCross),
    crossed: entries.filter(({ isCross }) => isCross),
  };
}

export function isSolvedBy(board: Board, { present }: Marks): boolean {
  return isAnswer(board, played(board, present).given);
}

/** The marks after a press, or undefined where that does nothing. */
export function pressed(board: Board, marks: Marks, square: Square): Marks | undefined {
  if (isSolvedBy(board, marks) || !board.white[cellOf(board, square)]) return undefined;
  const old = marks.present.find((entry) => isAt(entry, square));
  const others = marks.present.filter((entry) => !isAt(entry, square));
  if (old && !old.isCross) return advanced(marks, others);
  return advanced(marks, [...others, !old && kindOf(board).isRuledOutFirst ? { ...square, isCross: true } : square]);
}

/** The same for a drag, which crosses out empty cells, or rubs crosses out if it began on one. */
export function dragged(board: Board, marks: Marks, squares: readonly Square[]): Marks | undefined {
  const { present } = marks;
  if (isSolvedBy(board, marks)) return undefined;
  if (present.some((entry) => entry.isCross && isAt(entry, squares[0])))
    return advanced(
      marks,
      present.filter((entry) => !(entry.isCross && squares.some((square) => isAt(entry, square)))),
    );
  const empty = squares.filter(
    (square) => board.white[cellOf(board, square)] && !present.some((entry) => isAt(entry, square)),
  );
  return empty.length > 0
    ? advanced(marks, [...present, ...empty.map((square) => ({ ...square, isCross: true }))])
    : undefined;
}

/** Undo and Restart. Without `marks` there is no game to change. */
export function MarkButtons({ marks, onChange }: { marks?: Marks; onChange(marks: Marks): void }): JSX.Element {
  const { undo, redo } = marks ? undoing(marks, onChange) : {};
  useUndoKeys({ undo, redo });
  return (
    <>
      <SteadyButton onClick={undo}>Undo</SteadyButton>
      <SteadyButton onClick={marks?.present.length ? () => onChange(advanced(marks, [])) : undefined}>
        Restart
      </SteadyButton>
    </>
  );
}
