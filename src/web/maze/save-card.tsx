import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Note } from "../../basics/notes.js";
import { nameOf } from "../../jobs/routes/algorithms.js";
import { Check, Notice } from "../../ui/fields.js";
import { download, stemOf } from "../download.js";
import { bound } from "../kept.js";
import { useTask } from "../task.js";
import type { Export } from "../worker/export-job.js";
import { job } from "../worker/job.js";
import { type MazeEditor, methodFor, missingEnd } from "./mode.js";
import { settings, trailFor } from "./settings.js";

const FORMATS: Record<Export["format"], string> = {
  xlsx: "Workbook",
  live: "Live workbook",
  replay: "Replay workbook",
  svg: "SVG",
  png: "PNG",
  txt: "Text",
  "maze.json": "JSON",
};

const IN_CELLS: readonly Export["format"][] = ["xlsx", "live", "replay", "txt"];

export function SaveCard({ editor }: { editor: MazeEditor }): JSX.Element {
  const { data, drawn, recipe, file, name, errand } = editor;
  const task = useTask(data);
  const [shared, setShared] = useState<{ data: unknown; url: string; isCopied: boolean }>();
  const [saved, setSaved] = useState<{ data: unknown; notes: readonly Note[] }>();
  const hasEnds = !missingEnd(drawn);
  const method = settings.get().wantsTrail && hasEnds ? methodFor(editor) : undefined;
  const formats = (Object.keys(FORMATS) as Export["format"][]).filter(
    (format) => (data.shape === "square" || !IN_CELLS.includes(format)) && (hasEnds || format !== "replay"),
  );
  const save = (format: Export["format"]): void =>
    task.run(
      job("export", {
        format,
        data,
        method: format === "replay" ? methodFor(editor) : method,
        errand,
        color: trailFor(editor).index,
        file,
      }),
      ({ extension, content, notes }) => {
        download((file ? stemOf(name) : "maze") + extension, content);
        setSaved({ data, notes });
      },
    );
  const share = async (link: string): Promise<void> => {
    const url = new URL(`#/maze?${link}`, location.href).href;
    // A page on plain HTTP has no clipboard.
    const isCopied = await navigator.clipboard?.writeText(url).then(
      () => true,
      () => false,
    );
    setShared({ data, url, isCopied });
  };
  return (
    <section class="card stack" aria-labelledby="save">
      <h2 id="save">Download or share</h2>
      {hasEnds && <Check label={`With the trail (${nameOf(methodFor(editor))})`} {...bound(settings, "wantsTrail")} />}
      <div class="row">
        {formats.map((format) => (
          <button key={format} type="button" onClick={() => save(format)}>
            {FORMATS[format]}
          </button>
        ))}
        <button type="button" onClick={() => task.run(job("link", { data, recipe }), share)}>
          Copy link
        </button>
      </div>
      {data.shape === "square" && (
        <p class="quiet">
          A live workbook solves the maze again as you type walls. A replay shows the search step by step.
        </p>
      )}
      {task.notice}
      {saved?.data === data &&
        saved.notes.map(({ text }) => (
          <Notice key={text} kind="warning">
            {text}
          </Notice>
        ))}
      {shared?.data === data && (
        <label class="field">
          {shared.isCopied ? "Link copied" : "Link, to copy"}
          <input type="text" readOnly value={shared.url} onFocus={({ currentTarget }) => currentTarget.select()} />
          {location.protocol === "file:" && (
            <span class="quiet">
              It opens only where this same file is, as on a shared drive. To mail a maze, download it.
            </span>
          )}
        </label>
      )}
    </section>
  );
}
