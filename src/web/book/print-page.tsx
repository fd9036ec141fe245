import type { JSX } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { counted } from "../../basics/words.js";
import { FileButton, Notice, Segments } from "../../ui/fields.js";
import { download } from "../download.js";
import { useKept } from "../kept.js";
import { PixelPicture } from "../pixel-picture.js";
import { useStoredFile } from "../stored-file.js";
import { useResult, useTask, type Work } from "../task.js";
import { usePassingOn } from "../use-offers.js";
import type { BookOrder, BookPart, BookPreview } from "../worker/book-jobs.js";
import { job } from "../worker/job.js";
import type { NamedFile } from "../worker/maze-data.js";
import { BookForm, book } from "./book-form.js";
import { WorksheetForm, worksheets } from "./worksheet-form.js";

const TYPING_PAUSE_MILLISECONDS = 300;

const WORKS = {
  worksheets: {
    form: worksheets,
    Form: WorksheetForm,
    about: "A different puzzle of one level for each pupil, with a name line, and a key at the end.",
  },
  book: {
    form: book,
    Form: BookForm,
    about:
      "No two puzzles are alike, and each is checked by the solver. What you make is yours, to sell too. Margins and cover suit KDP, which is Amazon’s service for printing books on demand.",
  },
};

const DOWNLOADS: Record<BookPart, { label: string; ending: string }> = {
  pages: { label: "Download the PDF", ending: ".pdf" },
  cover: { label: "Download the cover", ending: " cover.pdf" },
  svg: { label: "Each puzzle as an SVG file", ending: " svg.zip" },
  png: { label: "Each puzzle as a PNG file", ending: " png.zip" },
};

function previewOf(order: BookOrder): Work<BookPreview> {
  return async (control) => {
    await new Promise((resume) => setTimeout(resume, TYPING_PAUSE_MILLISECONDS));
    return job("previewBook", order)(control);
  };
}

async function namedFileOf(file: File): Promise<NamedFile> {
  return { name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) };
}

export function PrintPage({ work }: { work: keyof typeof WORKS }): JSX.Element {
  const { form, Form, about } = WORKS[work];
  const fields = useKept(form);
  const [font, setFont] = useStoredFile("font");
  const [pictures, setPictures] = useStoredFile("pictures.v1");
  usePassingOn();
  const order = useMemo(() => ({ ...fields, font: font?.bytes, pictures: pictures ?? [] }), [fields, font, pictures]);
  const isReady = font !== undefined && pictures !== undefined;
  const [preview, planNotice] = useResult(useMemo(() => (isReady ? previewOf(order) : undefined), [order]));
  // The last pictures stay, dimmed, so that the page does not jump with each key.
  const shown = useRef(preview);
  shown.current = preview ?? shown.current;
  // It has no cause to be dropped for, so typing does not stop a file that is being made.
  const printer = useTask();
  const pressed = useRef(order);
  const print = (part: BookPart): void => {
    pressed.current = order;
    printer.run(job("printBook", { ...order, part }), (bytes) =>
      download(`${order.title.trim() || work}${DOWNLOADS[part].ending}`, bytes),
    );
  };
  const parts = (Object.keys(DOWNLOADS) as BookPart[]).filter((part) => part !== "cover" || work === "book");
  const [first] = shown.current?.samples ?? [];
  return (
    <main class="page narrow mazes print">
      <div class="modes">
        <Segments
          label="What to print"
          options={Object.keys(WORKS)}
          value={work}
          onChange={(next) => location.replace(`#/${next}`)}
        />
      </div>
      <div class="stack play">
        <div class="standing">
          {planNotice ?? (
            <Notice kind={preview?.warnings.length ? "warning" : "plain"}>
              <span class="scrolls">
                <b>{preview ? `${counted(preview.pages, "page")}.` : "Counting the pages…"}</b>{" "}
                {preview?.warnings.join(" ")}
              </span>
              {first && <PixelPicture picture={first.picture} />}
            </Notice>
          )}
        </div>
        <div class={`preview ${work}${preview ? "" : " stale"}`}>
          {shown.current?.samples.map(({ name, picture }) => (
            <PixelPicture key={name} name={name} picture={picture} />
          ))}
        </div>
      </div>
      <section class="card stack panel" aria-label="Options">
        <Form form={form} hasOwnPictures={!!pictures} />
        {font ? (
          <Chosen name={font.name} undo="Use the usual font" onUndo={() => setFont(null)} />
        ) : (
          <FileButton
            label="Use a font of your own…"
            accept=".ttf,.otf,.ttc"
            onChoose={(file) => namedFileOf(file).then(setFont)}
          />
        )}
        {pictures ? (
          <Chosen
            name={counted(pictures.length, "file")}
            undo="Leave out my pictures"
            onUndo={() => setPictures(null)}
          />
        ) : (
          <FileButton
            label="Use pictures of your own…"
            accept=".png,.jpg,.jpeg,.gif,.bmp,.webp,.json"
            isMany
            onChoose={(_, all) => Promise.all(all.map(namedFileOf)).then(setPictures)}
          />
        )}
        {parts.map((part, at) => (
          <button
            key={part}
            type="button"
            class={at ? undefined : "primary"}
            aria-disabled={printer.isBusy || !isReady}
            onClick={printer.isBusy || !isReady ? undefined : () => print(part)}
          >
            {DOWNLOADS[part].label}
          </button>
        ))}
        {(printer.isBusy || pressed.current === order) && printer.notice}
        <p class="quiet">{about}</p>
      </section>
    </main>
  );
}

function Chosen({ name, undo, onUndo }: { name: string; undo: string; onUndo(): void }): JSX.Element {
  return (
    <div class="row spread">
      <span class="name">{name}</span>
      <button type="button" onClick={onUndo}>
        {undo}
      </button>
    </div>
  );
}
