// The controls that books and worksheets share. None is shown where it would be ignored.
import type { JSX } from "preact";
import { pickSeed } from "../../basics/random.js";
import { capitalised } from "../../basics/words.js";
import { SHAPES } from "../../maze/grid.js";
import { TRIMS } from "../../print/paper.js";
import { MIXED, THEMES } from "../../render/theme.js";
import { Check, Select, TextField } from "../../ui/fields.js";
import { bound, type Kept } from "../kept.js";
import type { BookOrder } from "../worker/book-jobs.js";

export type PrintForm = Omit<BookOrder, "font" | "pictures">;

const AGES = [4, 5, 6, 7, 8, 9, 10, 11, 12, 13];

export function blankForm(): PrintForm {
  return {
    ...{ title: "", subtitle: "", author: "", blurb: "", front: "", back: "", message: "", theme: "" },
    ...{ mazes: 24, boards: 12, stars: 0, age: 0, pages: 0, perPage: 1 },
    ...{ singleSided: false, dividers: false, copyright: false, belongsTo: false },
    ...{ rounded: false, lightInk: false, even: false, weave: false },
    shape: "all",
    trim: TRIMS[0],
    paper: "white",
    seed: pickSeed(),
  };
}

export interface FormProps {
  readonly form: Kept<PrintForm>;
  readonly hasOwnPictures: boolean;
}

export function AgeField({ form }: Pick<FormProps, "form">): JSX.Element {
  return (
    <Select
      label="Age"
      options={form.get().sheets ? AGES : [0, ...AGES]}
      nameOf={(age) => (age === 0 ? "Any" : age === 13 ? "13 and over" : String(age))}
      {...bound(form, "age")}
    />
  );
}

export function TrimField({ form, label }: Pick<FormProps, "form"> & { label: string }): JSX.Element {
  return (
    <Select
      label={label}
      options={TRIMS as readonly string[]}
      nameOf={(trim) => (trim.includes("x") ? `${trim.replace("x", " x ")} in` : capitalised(trim))}
      {...bound(form, "trim")}
    />
  );
}

export function MazeFields({ form, hasOwnPictures }: FormProps): JSX.Element {
  const { weave, theme, sheets } = form.get();
  const isThemed = hasOwnPictures || theme !== "";
  return (
    <>
      <div class="pair">
        {!hasOwnPictures && (
          <Select
            label="Theme"
            options={["", ...Object.keys(THEMES), MIXED]}
            nameOf={(name) => capitalised(name || "none")}
            {...bound(form, "theme")}
          />
        )}
        {!weave && !isThemed && (
          <Select label="Shapes" options={sheets ? SHAPES : ["all", ...SHAPES]} {...bound(form, "shape")} />
        )}
      </div>
      <details>
        <summary>Kinds of maze</summary>
        <div class="stack">
          <Check label="Passages cross over and under" {...bound(form, "weave")} />
          {!weave && <Check label="Rounded passages" {...bound(form, "rounded")} />}
          {!isThemed && !sheets && <Check label="Keep each size about as hard" {...bound(form, "even")} />}
          <TextField label="A message on the route" {...bound(form, "message")} />
        </div>
      </details>
    </>
  );
}
