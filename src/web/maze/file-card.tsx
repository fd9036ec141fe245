import type { JSX } from "preact";
import { isPicture } from "../../formats/picture/picture-formats.js";
import { refusalOf } from "../../read/judge/doubts.js";
import { FileButton } from "../../ui/fields.js";
import { handOver } from "../hand-over.js";
import type { Task } from "../task.js";
import { useEncoding } from "../use-encoding.js";
import { offerOf, useOffers } from "../use-offers.js";
import type { Offered } from "../worker/file-jobs.js";
import { job } from "../worker/job.js";
import { Reading } from "./reading.js";
import { settings } from "./settings.js";
import type { Editor } from "./use-editor.js";
import { revealSheet } from "./viewport.js";

interface Props {
  readonly editor: Editor;
  readonly task: Task;
  /** That mode shows the reading itself. */
  readonly isCorrecting: boolean;
}

/** Opens what is chosen, dropped or pasted, and shows how it was read. */
export function FileCard({ editor, task, isCorrecting }: Props): JSX.Element {
  const open = (offered: Offered): void => {
    revealSheet();
    task.run(encoding.watch(offered, job("open", offered)), (document) => {
      if (!document) return handOver(offered.file as File, "photo");
      editor.open(document);
      settings.set({ mode: document.data && !refusalOf(document.data) ? "watch" : "correct" });
    });
  };
  const encoding = useEncoding(open);
  useOffers(open, "maze");
  return (
    <section class="card stack" aria-labelledby="own-maze">
      <h2 id="own-maze" class="name">
        {editor.file ? editor.name : "Your own maze"}
      </h2>
      {!editor.file && (
        <p class="quiet">
          Drop a workbook, text file or picture anywhere, or paste cells from Excel or Google Sheets. It never leaves
          this browser.
        </p>
      )}
      {editor.file && !isCorrecting && <Reading editor={editor} />}
      {editor.sheet !== undefined && !isCorrecting && (
        <button
          type="button"
          onClick={() => {
            settings.set({ mode: "correct" });
            revealSheet();
          }}
        >
          Not right? Correct the reading
        </button>
      )}
      {editor.file && isPicture(editor.file.bytes) && (
        <button
          type="button"
          onClick={() => handOver(new File([editor.file?.bytes as BlobPart], editor.name), "photo")}
        >
          Draw the route on the picture
        </button>
      )}
      {encoding.choice}
      <FileButton label="Open a file…" isMany onChoose={(_first, files) => open(offerOf(files))} />
      {!editor.isSettled && (
        <button type="button" onClick={editor.close}>
          Close it, and go back
        </button>
      )}
    </section>
  );
}
