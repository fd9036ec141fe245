import type { Board, KindId } from "./board.js";
import type { PuzzleKind } from "./kind.js";
import { STARS } from "./stars/index.js";
import { PUZZLE_X } from "./x/index.js";

export const KINDS: Readonly<Record<KindId, PuzzleKind>> = { x: PUZZLE_X, stars: STARS };

export function kindOf(board: Board): PuzzleKind {
  return KINDS[board.kind];
}
