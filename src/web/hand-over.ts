// A file on its way from one page to another.
import type { KindId } from "../puzzles/board.js";
import type { Offered } from "./worker/file-jobs.js";

export type PageName = "maze" | "photo" | KindId;

/** What a job answers for a file that belongs on another page. */
export interface Elsewhere {
  readonly page: PageName;
}

const waiting = new Map<PageName, Offered>();

export function handOver(offered: Offered, page: PageName): void {
  waiting.set(page, offered);
  location.hash = `#/${page}`;
}

export function takeOver(page: PageName): Offered | undefined {
  const offered = waiting.get(page);
  waiting.delete(page);
  return offered;
}
