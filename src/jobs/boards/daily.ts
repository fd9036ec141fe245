import type { KindId } from "../../puzzles/board.js";
import { KINDS } from "../../puzzles/index.js";
import type { BoardOptions } from "./generate-boards.js";

/** From Sunday. */
const WEEK = ["expert", "easy", "easy", "medium", "medium", "hard", "hard"] as const;

/** The board of a day, which is the same all over the world. */
export function dailyOrder(kind: KindId, now: Date): BoardOptions & { readonly day: string } {
  const day = now.toISOString().slice(0, 10);
  const difficulty = WEEK[now.getUTCDay()];
  return { day, kind, difficulty, size: KINDS[kind].bookSizes[difficulty], seed: `daily-${day}` };
}
