import type { JSX } from "preact";
import { pickSeed } from "../../basics/random.js";
import { capitalised } from "../../basics/words.js";
import { SHAPES } from "../../maze/grid.js";
import { MOST_PAGES_ASKED, PER_PAGE } from "../../print/options.js";
import { TRIMS } from "../../print/paper.js";
import { STOCKS } from "../../print/printer-rules.js";
import { THEMES } from "../../render/theme.js";
import { Check, NumberField, Select, TextBox, TextField } from "../../ui/fields.js";
import { bound, kept } from "../kept.js";
import type { BookOrder } from "../worker/book-jobs.js";

const MOST_OF_A_KIND = 500;
const AGES = [0, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13];

export const book = kept<Omit<BookOrder, "font" | "pictures">>("book.v1", () => ({
  ...{ title: "My Puzzle Book", subtitle: "", author: "", blurb: "", front: "", back: "", message: "", theme: "" },
  ...{ mazes: 24, boards: 12, stars: 0, age: 0, pages: 0, perPage: 1 },
  ...{ singleSided: false, dividers: false, copyright: false, belongsTo: false },
  ...{ rounded: false, lightInk: false, even: false, weave: false },
  shape: "all",
  trim: TRIMS[0],
  paper: "white",
  seed: pickSeed(),
}));

/** `files` are the controls for the user's own font and pictures. */
export function BookForm({ files }: { files: JSX.Element }): JSX.Element {
  return (
    <>
      <TextField label="Title" {...bound(book, "title")} />
      <TextField label="Author" {...bound(book, "author")} />
      <div class="pair">
        <Select
          label="Theme"
          options={["", ...Object.keys(THEMES)]}
          nameOf={(name) => capitalised(name || "none")}
          {...bound(book, "theme")}
        />
        <Select
          label="Age"
          options={AGES}
          nameOf={(age) => (age === 0 ? "Any" : age === 13 ? "13 and over" : String(age))}
          {...bound(book, "age")}
        />
        <NumberField label="Mazes" least={0} most={MOST_OF_A_KIND} {...bound(book, "mazes")} />
        <NumberField label="Puzzle X boards" least={0} most={MOST_OF_A_KIND} {...bound(book, "boards")} />
        <NumberField label="Star boards" least={0} most={MOST_OF_A_KIND} {...bound(book, "stars")} />
        <Select
          label="Trim size"
          options={TRIMS as readonly string[]}
          nameOf={(trim) => (trim.includes("x") ? `${trim.replace("x", " x ")} in` : capitalised(trim))}
          {...bound(book, "trim")}
        />
        <Select label="Shapes" options={["all", ...SHAPES]} {...bound(book, "shape")} />
        <TextField label="Seed" {...bound(book, "seed")} />
      </div>
      <details>
        <summary>Kinds of maze, and ink</summary>
        <div class="stack">
          <Check label="Passages cross over and under" {...bound(book, "weave")} />
          <Check label="Rounded passages" {...bound(book, "rounded")} />
          <Check label="Keep each size about as hard" {...bound(book, "even")} />
          <Check label="Grey in place of solid black" {...bound(book, "lightInk")} />
          <TextField label="A message on the route" {...bound(book, "message")} />
        </div>
      </details>
      <details>
        <summary>Pages</summary>
        <div class="stack">
          <div class="pair">
            <NumberField label="Exact length, or 0" least={0} most={MOST_PAGES_ASKED} {...bound(book, "pages")} />
            <Select label="Puzzles to a page" options={PER_PAGE} {...bound(book, "perPage")} />
          </div>
          <Check label="Single-sided" {...bound(book, "singleSided")} />
          <Check label="A page to open each section" {...bound(book, "dividers")} />
          <Check label="Copyright page" {...bound(book, "copyright")} />
          <Check label="“This book belongs to” page" {...bound(book, "belongsTo")} />
          <TextBox label="Your text before the puzzles" hint="# Welcome" {...bound(book, "front")} />
          <TextBox label="Your text after the answers" {...bound(book, "back")} />
        </div>
      </details>
      <details>
        <summary>Cover</summary>
        <div class="stack">
          <TextField label="Subtitle" hint="How many puzzles it has" {...bound(book, "subtitle")} />
          <TextBox label="Blurb for the back" {...bound(book, "blurb")} />
          <Select label="Paper" options={STOCKS} {...bound(book, "paper")} />
        </div>
      </details>
      {files}
    </>
  );
}
