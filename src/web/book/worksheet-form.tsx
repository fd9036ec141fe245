import type { JSX } from "preact";
import { KIND_IDS } from "../../puzzles/board.js";
import { KINDS } from "../../puzzles/index.js";
import { Check, NumberField, SeedField, Select, TextField } from "../../ui/fields.js";
import { bound, kept } from "../kept.js";
import { AgeField, blankForm, type FormProps, MazeFields, type PrintForm, TrimField } from "./print-fields.js";

const MOST_PUPILS = 500;
const USUAL_SHEETS = { kind: "mazes", count: 25 } as const;

export const worksheets = kept<PrintForm>("worksheets.v1", () => ({
  ...blankForm(),
  age: 7,
  shape: "square",
  sheets: USUAL_SHEETS,
}));

export function WorksheetForm({ form, hasOwnPictures }: FormProps): JSX.Element {
  const { sheets = USUAL_SHEETS } = form.get();
  return (
    <>
      <div class="pair">
        <Select
          label="Puzzle"
          options={["mazes", ...KIND_IDS] as const}
          nameOf={(kind) => (kind === "mazes" ? "Maze" : KINDS[kind].title)}
          value={sheets.kind}
          onChange={(kind) => form.set({ sheets: { ...sheets, kind } })}
        />
        <NumberField
          label="Pupils"
          least={1}
          most={MOST_PUPILS}
          value={sheets.count}
          onChange={(count) => form.set({ sheets: { ...sheets, count } })}
        />
        <AgeField form={form} />
        <TrimField form={form} label="Paper size" />
      </div>
      <TextField label="Title" hint="The puzzle’s name" {...bound(form, "title")} />
      {sheets.kind === "mazes" && <MazeFields {...{ form, hasOwnPictures }} />}
      {sheets.kind === "x" && <Check label="Grey in place of solid black" {...bound(form, "lightInk")} />}
      <SeedField {...bound(form, "seed")} />
    </>
  );
}
