import { useStoredFile } from "../stored-file.js";
import type { NamedFile } from "../worker/maze-data.js";

export async function namedFileOf(file: File): Promise<NamedFile> {
  return { name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) };
}

/** The user's own font: null for none, and undefined until it is known whether one was kept. */
export function useFont(): [font: NamedFile | null | undefined, choose: (file: File | null) => Promise<void>] {
  const [font, setFont] = useStoredFile("font");
  return [font, async (file) => setFont(file && (await namedFileOf(file)))];
}
