import type { JSX } from "preact";
import { MOST_PAGES_ASKED, PER_PAGE } from "../../print/options.js";
import { STOCKS } from "../../print/printer-rules.js";
import { Check, NumberField, SeedField, Select, TextBox, TextField } from "../../ui/fields.js";
import { bound, kept } from "../kept.js";
import { AgeField, blankForm, type FormProps, MazeFields, type PrintForm, TrimField } from "./print-fields.js";

const MOST_OF_A_KIND = 500;

export const book = kept<PrintForm>("book.v1", () => ({ ...blankForm(), title: "My Puzzle Book" }));

export function BookForm({ form, hasOwnPictures }: FormProps): JSX.Element {
  const { mazes, pages } = form.get();
  const countOf = (name: "mazes" | "boards" | "stars", label: string): JSX.Element => (
    <NumberField
      label={pages > 0 ? `${label}, in proportion` : label}
      least={0}
      most={MOST_OF_A_KIND}
      {...bound(form, name)}
    />
  );
  return (
    <>
      <TextField label="Title" {...bound(form, "title")} />
      <TextField label="Author" {...bound(form, "author")} />
      <div class="pair">
        {countOf("mazes", "Mazes")}
        {countOf("boards", "Puzzle X boards")}
        {countOf("stars", "Star boards")}
        <NumberField label="Exact length, or 0" least={0} most={MOST_PAGES_ASKED} {...bound(form, "pages")} />
        <AgeField form={form} />
        <TrimField form={form} label="Trim size" />
      </div>
      {pages > 0 && <p class="quiet">{`There are as many puzzles as fill ${pages} pages, in those proportions.`}</p>}
      {mazes > 0 && <MazeFields {...{ form, hasOwnPictures }} />}
      <details>
        <summary>Pages, and ink</summary>
        <div class="stack">
          <Select label="Puzzles to a page" options={PER_PAGE} {...bound(form, "perPage")} />
          <Check label="Single-sided" {...bound(form, "singleSided")} />
          <Check label="A page to open each section" {...bound(form, "dividers")} />
          <Check label="Copyright page" {...bound(form, "copyright")} />
          <Check label="“This book belongs to” page" {...bound(form, "belongsTo")} />
          <Check label="Grey in place of solid black" {...bound(form, "lightInk")} />
          <TextBox label="Your text before the puzzles" hint="# Welcome" {...bound(form, "front")} />
          <TextBox label="Your text after the answers" {...bound(form, "back")} />
        </div>
      </details>
      <details>
        <summary>Cover</summary>
        <div class="stack">
          <TextField label="Subtitle" hint="How many puzzles it has" {...bound(form, "subtitle")} />
          <TextBox label="Blurb for the back" {...bound(form, "blurb")} />
          <Select label="Paper" options={STOCKS} {...bound(form, "paper")} />
        </div>
      </details>
      <SeedField {...bound(form, "seed")} />
    </>
  );
}
