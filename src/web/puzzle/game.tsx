import type { JSX } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import type { Rgb } from "../../basics/colors.js";
import { clockTime } from "../../basics/words.js";
import type { Board } from "../../puzzles/board.js";
import { kindOf } from "../../puzzles/index.js";
import type { PuzzleKind } from "../../puzzles/kind.js";
import { Notice, SteadyButton } from "../../ui/fields.js";
import { Clock, useStopwatch } from "../clock.js";
import { historyOf } from "../history.js";
import { useResult } from "../task.js";
import { job } from "../worker/job.js";
import { BoardGrid } from "./board-grid.js";
import { cellsToDo, HintNotice, nextLabelOf, type OpenHint, stageOf } from "./hints.js";
import type { LayoutParts, PuzzleProps } from "./layout.js";
import { dragged, isSolvedBy, MarkButtons, type Marks, played, pressed } from "./marking.js";

/** A game that is not ranked, as it is kept. */
export interface Game {
  /** Absent until a board has been dealt. */
  readonly rows?: readonly string[];
  readonly quota?: number;
  /** The colours of a board that was pasted. */
  readonly fills?: readonly Rgb[];
  readonly marks: Marks;
  /** In milliseconds. */
  readonly spent: number;
  /** A hint has been asked for, and has not come yet. */
  readonly wantsHint?: boolean;
  readonly hint?: OpenHint;
  readonly hadHint?: boolean;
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
    hint: undefined,
    hadHint: false,
  };
}

export function isUnderWay(kind: PuzzleKind, { rows, quota, marks }: Game): boolean {
  return rows !== undefined && marks.present.length > 0 && !isSolvedBy(kind.decode(rows, quota), marks);
}

interface Props extends PuzzleProps {
  readonly game: Game;
  /** Shown while there is nothing else to say. */
  readonly welcome: string;
  /** About dealing or opening a board. */
  readonly notice?: JSX.Element;
  /** Hides the board until the game begins. */
  readonly cover?: JSX.Element;
  readonly parts: Pick<LayoutParts, "panel" | "above" | "below">;
  /** Changes the game that has these rows, if it is still there. */
  onChange(changes: Partial<Game>, rows: Game["rows"]): void;
}

/** A board to play, with a clock and hints. */
export function HintedGame({ kind, layout, game, welcome, notice, cover, parts, onChange }: Props): JSX.Element {
  const { rows, quota, fills, marks, spent, wantsHint, hint } = game;
  const change = (changes: Partial<Game>): void => onChange(changes, rows);
  const board = useMemo(() => rows && { ...kind.decode(rows, quota), fills }, [rows]);
  const isSolved = board !== undefined && isSolvedBy(board, marks);
  const isRunning = board !== undefined && !isSolved && !cover;
  const readClock = useStopwatch(rows, spent, isRunning, (time) => change({ spent: time }));
  const [given, hintNotice] = useResult(
    useMemo(() => (board && wantsHint ? job("hint", played(board, marks.present)) : undefined), [wantsHint, marks]),
  );
  useLayoutEffect(
    () => given && change({ hint: { ...given, base: marks.present, at: 0 }, wantsHint: false, hadHint: true }),
    [given],
  );
  const mark = (next: Marks | undefined): void => {
    if (!board || !next) return;
    const isHintOpen = hint && cellsToDo(board, next.present, hint).length > 0;
    change({ marks: next, spent: readClock(), wantsHint: false, hint: isHintOpen ? hint : undefined });
  };
  const showStage = (at: number): void => change(hint ? { hint: { ...hint, at } } : { wantsHint: true });
  const isHintSpent = !isRunning || (hint !== undefined && hint.at === hint.stages.length - 1);
  const at = hint?.at ?? 0;
  return layout({
    ...parts,
    quota,
    bar: (
      <>
        <Clock read={isRunning ? readClock : () => spent} isRunning={isRunning} />
        <div class="row">
          <MarkButtons marks={isRunning ? marks : undefined} onChange={mark} />
          <SteadyButton onClick={isHintSpent ? undefined : () => showStage(at + 1)}>{nextLabelOf(hint)}</SteadyButton>
        </div>
      </>
    ),
    board: board && (
      <>
        <BoardGrid
          board={played(board, marks.present)}
          hint={hint && stageOf(board, marks.present, hint)}
          isSolved={isSolved}
          onPress={cover ? undefined : (square) => mark(pressed(board, marks, square))}
          onDrag={(squares) => mark(dragged(board, marks, squares))}
        />
        {cover && <div class="cover">{cover}</div>}
      </>
    ),
    remark:
      notice ??
      hintNotice ??
      (hint && !isSolved ? (
        <HintNotice hint={hint} onBack={() => showStage(at - 1)} />
      ) : (
        <Notice>{isSolved ? `Solved in ${clockTime(spent)}!` : welcome}</Notice>
      )),
  });
}
