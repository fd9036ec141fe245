import type { KindId } from "../puzzles/board.js";

export type PageName = "maze" | "photo" | KindId;

/** What a job answers for a file that belongs on another page. */
export interface Elsewhere {
  readonly page: PageName;
}
