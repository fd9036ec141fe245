import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { SHAPES } from "../../maze/grid.js";
import { TRIMS } from "../../print/paper.js";
import { pickSeed } from "../../random.js";
import { FileButton, Notice, NumberField, Select, TextField } from "../../ui/fields.js";
import { capitalised, counted } from "../../words.js";
import { download } from "../download.js";
import { bound, kept, useKept } from "../kept.js";
import { useResult, useTask, type Work } from "../task.js";
import type { BookOrder, BookPreview } from "../worker/book-jobs.js";
import { job } from "../worker/job.js";
import { useFont } from "./use-font.js";

const MOST_OF_A_KIND = 500;
const TYPING_PAUSE_MILLISECONDS = 300;

const book = kept<Omit<BookOrder, "font">>("book.v1", () => ({
  title: "My Puzzle Book",
  author: "",
  mazes: 24,
  boards: 12,
  stars: 0,
  shape: "all",
  trim: TRIMS[0],
  seed: pickSeed(),
}));

function previewOf(order: BookOrder): Work<BookPreview> {
  return async (control) => {
    await new Promise((resume) => setTimeout(resume, TYPING_PAUSE_MILLISECONDS));
    return job("previewBook", order)(control);
  };
}

export function BookPage(): JSX.Element {
  const form = useKept(book);
  const [font, chooseFont] = useFont();
  const order = useMemo(() => ({ ...form, font: font?.bytes }), [form, font]);
  const [preview, planNotice] = useResult(useMemo(() => (font === undefined ? undefined : previewOf(order)), [order]));
  // The last pictures stay, dimmed, so that the page does not jump with each key.
  const shown = useRef(preview);
  shown.current = preview ?? shown.current;
  const printer = useTask(order);
  const print = (): void =>
    printer.run(job("printBook", order), (pdf) => download(`${order.title.trim() || "book"}.pdf`, pdf));
  return (
    <main class="page narrow mazes">
      <section class="card stack panel" aria-labelledby="book">
        <h2 id="book">A book to print or sell</h2>
        <TextField label="Title" {...bound(book, "title")} />
        <TextField label="Author" {...bound(book, "author")} />
        <div class="pair">
          <NumberField label="Mazes" least={0} most={MOST_OF_A_KIND} {...bound(book, "mazes")} />
          <NumberField label="Puzzle X boards" least={0} most={MOST_OF_A_KIND} {...bound(book, "boards")} />
          <NumberField label="Star boards" least={0} most={MOST_OF_A_KIND} {...bound(book, "stars")} />
          <Select label="Shapes" options={["all", ...SHAPES]} {...bound(book, "shape")} />
          <Select
            label="Trim size"
            options={TRIMS as readonly string[]}
            nameOf={(trim) => (trim.includes("x") ? `${trim.replace("x", " x ")} in` : capitalised(trim))}
            {...bound(book, "trim")}
          />
        </div>
        <TextField label="Seed" {...bound(book, "seed")} />
        {font ? (
          <div class="row spread">
            <span class="name">{font.name}</span>
            <button type="button" onClick={() => chooseFont(null)}>
              Use the usual font
            </button>
          </div>
        ) : (
          <FileButton label="Use a font of your own…" accept=".ttf,.otf,.ttc" onChoose={chooseFont} />
        )}
        <button
          type="button"
          class="primary"
          aria-disabled={printer.isBusy}
          onClick={printer.isBusy ? undefined : print}
        >
          Download the PDF
        </button>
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

function PagePicture({ name, picture }: BookPreview["samples"][number]): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => canvas.current?.getContext("2d")?.putImageData(picture, 0, 0), [picture]);
  return <canvas ref={canvas} role="img" aria-label={name} width={picture.width} height={picture.height} />;
}
