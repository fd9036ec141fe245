// Small services of the browser that the pages share.

export function download(name: string, content: Uint8Array | string): void {
  const url = URL.createObjectURL(new Blob([content as BlobPart]));
  Object.assign(document.createElement("a"), { href: url, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(url), 60_000);
}

/** Storage may be full or switched off, and the app then works on without it. */
export const storage = {
  read(key: string): string | undefined {
    try {
      return localStorage.getItem(`mazesheet.${key}`) ?? undefined;
    } catch {
      return undefined;
    }
  },
  write(key: string, value: string): boolean {
    try {
      localStorage.setItem(`mazesheet.${key}`, value);
      return true;
    } catch {
      return false;
    }
  },
};
