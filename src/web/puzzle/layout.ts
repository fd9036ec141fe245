import type { ComponentChildren, JSX } from "preact";
import type { KindId } from "../../puzzles/board.js";
import { KINDS } from "../../puzzles/index.js";
import type { PuzzleKind } from "../../puzzles/kind.js";
import { type Kept, kept } from "../kept.js";

/** What every mode of a puzzle's page gets. It hands its own parts to `layout`. */
export interface PuzzleProps {
  readonly kind: PuzzleKind;
  /** `quota` is that of the board on show, for the rules. */
  layout(
    parts: Partial<Record<"bar" | "above" | "board" | "below" | "panel", ComponentChildren>> & { quota?: number },
  ): JSX.Element;
}

/** One kept value for each kind. */
export function keptByKind<Value extends object>(
  name: string,
  usual: (kind: PuzzleKind) => Value,
): Record<KindId, Kept<Value>> {
  const entries = Object.values(KINDS).map((kind) => [kind.id, kept(kind.storagePrefix + name, () => usual(kind))]);
  return Object.fromEntries(entries);
}
