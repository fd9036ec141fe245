import { useEffect } from "preact/hooks";
import { isField } from "../ui/fields.js";
import { type PageName, takeOver } from "./hand-over.js";
import type { Offered } from "./worker/file-jobs.js";

/** Takes what is dropped or pasted anywhere on the page, or handed over to it, for as long as the component is shown. */
export function useOffers(open: (offered: Offered) => void, page?: PageName): void {
  useEffect(() => {
    const file = page && takeOver(page);
    if (file) open({ file });
    const listening = new AbortController();
    const on = <Name extends keyof WindowEventMap>(name: Name, use: (event: WindowEventMap[Name]) => void): void =>
      addEventListener(name, use, listening);
    for (const name of ["dragover", "dragleave", "drop"] as const) {
      on(name, (event) => {
        event.preventDefault();
        document.body.classList.toggle("dropping", name === "dragover");
        if (name === "drop" && event.dataTransfer?.files[0]) open({ file: event.dataTransfer.files[0] });
      });
    }
    on("paste", ({ clipboardData: data, target }) => {
      if (data && !isField(target))
        open({ html: data.getData("text/html"), file: data.files[0], text: data.getData("text/plain") });
    });
    return () => listening.abort();
  }, []);
}
