// A file on its way from one page to another.
export type PageName = "maze" | "photo";

const waiting = new Map<PageName, File>();

export function handOver(file: File, page: PageName): void {
  waiting.set(page, file);
  location.hash = `#/${page}`;
}

export function takeOver(page: PageName): File | undefined {
  const file = waiting.get(page);
  waiting.delete(page);
  return file;
}
