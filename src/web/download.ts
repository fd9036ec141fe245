export function download(name: string, content: Uint8Array | string): void {
  const url = URL.createObjectURL(new Blob([content as BlobPart]));
  Object.assign(document.createElement("a"), { href: url, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(url), 60_000);
}

/** Only the last extension goes, since a dot before it is part of the name. */
export function stemOf(name: string): string {
  return name.replace(/(?<=.)(\.maze\.json|\.[a-z\d]{2,4})$/i, "");
}
