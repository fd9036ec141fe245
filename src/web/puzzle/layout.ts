import type { ComponentChildren, JSX } from "preact";
import type { KindId } from "../../puzzles/board.js";
import { KINDS } from "../../puzzles/index.js";
import type { PuzzleKind } from "../../puzzles/kind.js";
import { type Kept, kept } from "../kept.js";

/** What every mode of a puzzle's page gets. It hands its own parts to `layout`. */
export interface PuzzleProps {
  readonly kind: PuzzleKind;
  layout(parts: LayoutParts): JSX.Element;
}

export interface LayoutParts extends Partial<Record<"bar" | "above" | "board" | "below" | "panel", ComponentChildren>> {
  /** It goes under the board, so that its length does not move that. */
  readonly remark?: ComponentChildren;
  /** Of the board on show, for the rules. */
  readonly quota?: number;
}

/** One kept value for each kind. */
export function keptByKind<Value extends object>(
  name: string,
  usual: (kind: PuzzleKind) => Value,
): Record<KindId, Kept<Value>> {
  const entries = Object.values(KINDS).map((kind) => [kind.id, kept(kind.storagePrefix + name, () => usual(kind))]);
  return Object.fromEntries(entries);
}
