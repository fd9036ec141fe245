import type { Board, KindId } from "../../puzzles/board.js";
import { KINDS } from "../../puzzles/index.js";
import type { Order } from "../../puzzles/kind.js";
import { generateBoards } from "./generate-boards.js";

/** From Sunday. */
const WEEK = ["expert", "easy", "easy", "medium", "medium", "hard", "hard"] as const;

/** The board of a day, which is the same all over the world. `day` is YYYY-MM-DD. */
export function dailyOrder(kind: KindId, day: string): Order & { readonly kind: KindId; readonly seed: string } {
  const difficulty = WEEK[new Date(day).getUTCDay()];
  return { kind, difficulty, size: KINDS[kind].bookSizes[difficulty], seed: `daily-${day}` };
}

export function dailyBoard(kind: KindId, day: string): Board {
  return generateBoards(dailyOrder(kind, day)).boards[0].board;
}
