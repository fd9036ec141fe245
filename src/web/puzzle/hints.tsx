// A hint on the page: it comes a stage at a time, and stays until it has been carried out.
import type { JSX } from "preact";
import { type Board, type Square, Tally } from "../../puzzles/board.js";
import type { Lesson, Stage } from "../../puzzles/kind.js";
import { Notice } from "../../ui/fields.js";
import { type Entry, isAt, played } from "./marking.js";

export interface OpenHint extends Lesson {
  readonly mistakes: readonly Square[];
  /** The entries that its reason rests on. */
  readonly base: readonly Entry[];
  /** The stage on show. */
  readonly at: number;
}

/** The cells at which it has yet to be carried out. None when the entries that it rests on have changed. */
export function cellsToDo(board: Board, entries: readonly Entry[], hint: OpenHint): Square[] {
  const has = (square: Square, isCross = false): boolean =>
    entries.some((entry) => isAt(entry, square) && !!entry.isCross === isCross);
  const stands = (entry: Entry): boolean => has(entry, !!entry.isCross);
  if (hint.mistakes.length > 0)
    return hint.mistakes.filter((square) => hint.base.some((entry) => isAt(entry, square) && stands(entry)));
  if (!hint.base.every(stands)) return [];
  const tally = new Tally(board, played(board, entries).given);
  const isRuledOut = (square: Square): boolean => has(square, true) || (!has(square) && tally.bars(square));
  return [...hint.marks.filter((square) => !has(square)), ...hint.crosses.filter((square) => !isRuledOut(square))];
}

/** Once the move is given, only what is left of it stands out. */
export function stageOf(board: Board, entries: readonly Entry[], hint: OpenHint): Stage {
  const stage = hint.stages[hint.at];
  return stage.part === "move" ? { ...stage, cells: cellsToDo(board, entries, hint) } : stage;
}

/** What the button that gives the next stage says. */
export function nextLabelOf(hint: OpenHint | undefined): string {
  const next = hint?.stages[hint.at + 1];
  if (!hint || !next) return "Hint";
  if (next.part === "move") return "Show me";
  return hint.stages[hint.at].part === "where" ? "Why?" : "And then?";
}

/** All that has been said so far, with the newest in bold. A chain shows one link at a time, as the board does. */
export function HintNotice({ hint: { stages, at }, onBack }: { hint: OpenHint; onBack(): void }): JSX.Element {
  const said = stages.slice(0, at + 1).map(({ text }) => text);
  const isChain = stages.length > 3;
  return (
    <Notice>
      {isChain ? (
        <span>
          {said[at]} <span class="quiet">{`Step ${at + 1} of ${stages.length}.`}</span>
        </span>
      ) : (
        <span>
          {said.slice(0, -1).join(" ")} <b>{said[at]}</b>
        </span>
      )}
      {isChain && at > 0 && (
        <button type="button" onClick={onBack}>
          Back
        </button>
      )}
    </Notice>
  );
}
