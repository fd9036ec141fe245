import { useEffect, useState } from "preact/hooks";
import { database } from "../database.js";
import type { NamedFile } from "../worker/maze-data.js";

export async function namedFileOf(file: File): Promise<NamedFile> {
  return { name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) };
}

/** The user's own font: null for none, and undefined until it is known whether one was kept. */
export function useFont(): [font: NamedFile | null | undefined, choose: (file: File | null) => Promise<void>] {
  const [font, setFont] = useState<NamedFile | null>();
  useEffect(() => {
    database()
      .then((opened) => opened.get("files", "font"))
      .catch(() => undefined)
      .then((found) => setFont((chosen) => chosen ?? found ?? null));
  }, []);
  const choose = async (file: File | null): Promise<void> => {
    const chosen = file && (await namedFileOf(file));
    await database()
      .then(
        async (opened) => void (await (chosen ? opened.put("files", chosen, "font") : opened.delete("files", "font"))),
      )
      .catch(() => undefined);
    setFont(chosen);
  };
  return [font, choose];
}
