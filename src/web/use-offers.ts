import { useEffect, useLayoutEffect } from "preact/hooks";
import { isField } from "../ui/fields.js";
import { handOver, takeOver } from "./hand-over.js";
import type { PageName } from "./page-name.js";
import type { Offered } from "./worker/file-jobs.js";

/** Of several files that come together, a Tiled map is the one to open, and the others may be its tilesets. */
export function offerOf(files: readonly File[]): Offered {
  const isPart = ({ name }: File): boolean => /\.(tsx|tsj|tx|tj)$/i.test(name);
  const map = files.find(({ name }) => /\.tm[xj]$/i.test(name));
  const file = map ?? files.find((candidate) => !isPart(candidate)) ?? files[0];
  return {
    file,
    beside: files.filter((other) => other !== file && (isPart(other) || /\.(json|xml)$/i.test(other.name))),
  };
}

/** Takes what is dropped or pasted anywhere on the page, or handed over to it, for as long as the component is shown. */
export function useOffers(open: (offered: Offered) => void, page?: PageName): void {
  useEffect(() => {
    const handed = page && takeOver(page);
    if (handed) open(handed);
  }, []);
  useLayoutEffect(() => {
    const listening = new AbortController();
    const on = <Name extends keyof WindowEventMap>(name: Name, use: (event: WindowEventMap[Name]) => void): void =>
      addEventListener(name, use, listening);
    for (const name of ["dragover", "dragleave", "drop"] as const) {
      on(name, (event) => {
        event.preventDefault();
        document.body.classList.toggle("dropping", name === "dragover");
        if (name === "drop" && event.dataTransfer?.files[0]) open(offerOf([...event.dataTransfer.files]));
      });
    }
    on("paste", ({ clipboardData: data, target }) => {
      if (data && !isField(target))
        open({ html: data.getData("text/html"), file: data.files[0], text: data.getData("text/plain") });
    });
    return () => listening.abort();
  }, []);
}

/** For a page that opens no files. The Mazes page sends on what is not its own. */
export function usePassingOn(): void {
  useOffers((offered) => handOver(offered, "maze"));
}
