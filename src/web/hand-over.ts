// A file on its way from one page to another.
import type { PageName } from "./page-name.js";
import type { Offered } from "./worker/file-jobs.js";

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
