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
import type { MazeDocument } from "../worker/maze-data.js";
import { Reading } from "./reading.js";
import { type ModeName, settings } from "./settings.js";
import type { Editor } from "./use-editor.js";
import { revealSheet } from "./viewport.js";

interface Props {
  readonly editor: Editor;
  readonly task: Task;
  readonly mode: ModeName;
}

function firstModeFor({ data, file }: Pick<MazeDocument, "data" | "file">): ModeName {
  if (!data || refusalOf(data)) return "correct";
  return file?.isPlan ? "plan" : "watch";
}

/** Opens what is chosen, dropped or pasted, and shows how it was read. */
export function FileCard({ editor, task, mode }: Props): JSX.Element {
  // That mode shows the reading itself.
  const isCorrecting = mode === "correct";
  const open = (offered: Offered): void => {
    revealSheet();
    task.run(encoding.watch(offered, job("open", offered)), (document) => {
      if ("page" in document) return handOver(offered, document.page);
      editor.open(document);
      settings.set({ mode: firstModeFor(document) });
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
      {editor.file && !isCorrecting && <Reading editor={editor} isPlanning={mode === "plan"} />}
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
          onClick={() => handOver({ file: new File([editor.file?.bytes as BlobPart], editor.name) }, "photo")}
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
