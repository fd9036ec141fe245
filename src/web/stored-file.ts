// A file of the user's that outlasts a change of page and a reload.
import { useEffect, useState } from "preact/hooks";
import { database, type StoredFiles } from "./database.js";

/** What was set on this visit, which also serves where the browser keeps nothing. */
const known = new Map<keyof StoredFiles, unknown>();

/** The value is null for none, and undefined until it is known whether one was kept. */
export function useStoredFile<Key extends keyof StoredFiles>(
  key: Key,
): [value: StoredFiles[Key] | null | undefined, set: (value: StoredFiles[Key] | null) => Promise<void>] {
  const [, show] = useState<unknown>();
  const know = (value: unknown): void => {
    known.set(key, value);
    show(() => value);
  };
  useEffect(() => {
    if (known.has(key)) return;
    database()
      .then((opened) => opened.get("files", key))
      .catch(() => undefined)
      .then((found) => know(known.has(key) ? known.get(key) : (found ?? null)));
  }, [key]);
  const set = async (value: StoredFiles[Key] | null): Promise<void> => {
    await database()
      .then(async (opened) => void (await (value ? opened.put("files", value, key) : opened.delete("files", key))))
      .catch(() => undefined);
    know(value);
  };
  return [known.get(key) as StoredFiles[Key] | null | undefined, set];
}
