import type { ComponentChildren, JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Rgb } from "../../basics/colors.js";
import { clockTime } from "../../basics/words.js";
import type { Board } from "../../puzzles/board.js";
import { kindOf } from "../../puzzles/index.js";
import { Notice } from "../../ui/fields.js";
import { Clock, useResumed } from "../clock.js";
import { historyOf } from "../history.js";
import { useResult } from "../task.js";
import { job } from "../worker/job.js";
import { BoardGrid } from "./board-grid.js";
import type { PuzzleProps } from "./layout.js";
import { dragged, isSolvedBy, MarkButtons, type Marks, played, pressed } from "./marking.js";

/** A game that is not ranked, as it is kept. */
export interface Game {
  /** Absent until a board has been dealt. */
  readonly rows?: readonly string[];
  readonly quota?: number;
  /** The colours of a board that was pasted. */
  readonly fills?: readonly Rgb[];
  readonly marks: Marks;
  /** Milliseconds, up to the last move. */
  readonly spent: number;
  /** It was opened for a hint, which shows until the first move. */
  readonly wantsHint?: boolean;
}

export function gameOn(board: Board, wantsHint = false): Game {
  const entries = [...board.given, ...(board.crossed ?? []).map((square) => ({ ...square, isCross: true }))];
  return {
    rows: kindOf(board).encode(board),
    quota: board.quota,
    fills: board.fills,
    marks: historyOf(entries),
    spent: 0,
    wantsHint,
  };
}

interface Props extends PuzzleProps {
  readonly game: Game;
  /** Shown while there is nothing else to say. */
  readonly welcome: string;
  /** About dealing or opening a board. */
  readonly notice?: JSX.Element;
  readonly panel: ComponentChildren;
  onChange(changes: Partial<Game>): void;
}

/** A board to play, with a clock and hints. */
export function HintedGame({ kind, layout, game, welcome, notice, panel, onChange }: Props): JSX.Element {
  const { rows, quota, fills, marks, spent, wantsHint } = game;
  const board = useMemo(() => rows && { ...kind.decode(rows, quota), fills }, [rows]);
  const startedAt = useResumed(rows, spent);
  const isSolved = board !== undefined && isSolvedBy(board, marks);
  const [askedAt, setAskedAt] = useState<Marks>();
  const isAsked = askedAt === marks || wantsHint;
  const [hint, hintNotice] = useResult(
    useMemo(() => (board && isAsked ? job("hint", played(board, marks.present)) : undefined), [isAsked, marks]),
  );
  const mark = (next: Marks | undefined): void =>
    next && onChange({ marks: next, spent: Date.now() - startedAt, wantsHint: false });
  return layout({
    quota,
    panel,
    bar: (
      <>
        <Clock startedAt={board && startedAt} milliseconds={isSolved ? spent : undefined} />
        <div class="row">
          <MarkButtons marks={isSolved ? undefined : marks} onChange={mark} />
          <button type="button" disabled={isSolved || !board} onClick={() => setAskedAt(marks)}>
            Hint
          </button>
        </div>
      </>
    ),
    above: (
      <div class="steady">
        {notice ?? hintNotice ?? (
          <Notice>{isSolved ? `Solved in ${clockTime(spent)}!` : (hint?.text ?? welcome)}</Notice>
        )}
      </div>
    ),
    board: board && (
      <BoardGrid
        board={played(board, marks.present)}
        hint={hint}
        isSolved={isSolved}
        onPress={(square) => mark(pressed(board, marks, square))}
        onDrag={(squares) => mark(dragged(board, marks, squares))}
      />
    ),
  });
}
