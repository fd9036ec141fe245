import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { counted } from "../../basics/words.js";
import { FileButton, Notice } from "../../ui/fields.js";
import { download } from "../download.js";
import { handOver } from "../hand-over.js";
import { useKept } from "../kept.js";
import { useResult, useTask, type Work } from "../task.js";
import { useOffers } from "../use-offers.js";
import type { BookOrder, BookPreview } from "../worker/book-jobs.js";
import { job } from "../worker/job.js";
import type { NamedFile } from "../worker/maze-data.js";
import { BookForm, book } from "./book-form.js";
import { namedFileOf, useFont } from "./use-font.js";

const TYPING_PAUSE_MILLISECONDS = 300;

function previewOf(order: BookOrder): Work<BookPreview> {
  return async (control) => {
    await new Promise((resume) => setTimeout(resume, TYPING_PAUSE_MILLISECONDS));
    return job("previewBook", order)(control);
  };
}

export function BookPage(): JSX.Element {
  const form = useKept(book);
  const [font, chooseFont] = useFont();
  useOffers((offered) => handOver(offered, "maze"));
  const [pictures, setPictures] = useState<readonly NamedFile[]>([]);
  const order = useMemo(() => ({ ...form, font: font?.bytes, pictures }), [form, font, pictures]);
  const [preview, planNotice] = useResult(useMemo(() => (font === undefined ? undefined : previewOf(order)), [order]));
  // The last pictures stay, dimmed, so that the page does not jump with each key.
  const shown = useRef(preview);
  shown.current = preview ?? shown.current;
  const printer = useTask(order);
  const print = (isCover: boolean): void =>
    printer.run(job("printBook", { ...order, isCover }), (pdf) =>
      download(`${order.title.trim() || "book"}${isCover ? " cover" : ""}.pdf`, pdf),
    );
  const files = (
    <>
      {font ? (
        <Chosen name={font.name} undo="Use the usual font" onUndo={() => chooseFont(null)} />
      ) : (
        <FileButton label="Use a font of your own…" accept=".ttf,.otf,.ttc" onChoose={chooseFont} />
      )}
      {pictures.length > 0 ? (
        <Chosen name={counted(pictures.length, "file")} undo="Leave out my pictures" onUndo={() => setPictures([])} />
      ) : (
        <FileButton
          label="Use pictures of your own…"
          accept=".png,.jpg,.jpeg,.gif,.bmp,.webp,.json"
          isMany
          onChoose={(_, all) => Promise.all(all.map(namedFileOf)).then(setPictures)}
        />
      )}
    </>
  );
  return (
    <main class="page narrow mazes">
      <section class="card stack panel" aria-labelledby="book">
        <h2 id="book">A book to print or sell</h2>
        <BookForm files={files} />
        {["Download the PDF", "Download the cover"].map((label, at) => (
          <button
            key={label}
            type="button"
            class={at ? undefined : "primary"}
            aria-disabled={printer.isBusy}
            onClick={printer.isBusy ? undefined : () => print(at > 0)}
          >
            {label}
          </button>
        ))}
        {printer.notice}
        <p class="quiet">
          No two puzzles are alike, and each is checked by the solver. What you make is yours, to sell too.
        </p>
      </section>
      <div class="stack play">
        {planNotice ?? (
          <Notice kind={preview?.warnings.length ? "warning" : "plain"}>
            <span>
              <b>{preview ? `${counted(preview.pages, "page")}.` : "Counting the pages…"}</b>{" "}
              {preview?.warnings.join(" ")}
            </span>
          </Notice>
        )}
        <div class={preview ? "preview" : "preview stale"}>
          {shown.current?.samples.map(({ name, picture }) => (
            <PagePicture key={name} name={name} picture={picture} />
          ))}
        </div>
      </div>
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

function PagePicture({ name, picture }: BookPreview["samples"][number]): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => canvas.current?.getContext("2d")?.putImageData(picture, 0, 0), [picture]);
  return <canvas ref={canvas} role="img" aria-label={name} width={picture.width} height={picture.height} />;
}
