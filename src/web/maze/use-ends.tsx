import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { withEndAt, withLookAs } from "../../jobs/reading/correct.js";
import { addressAt } from "../../map/drawn-maze.js";
import { planOf } from "../../map/plan.js";
import { BLOCK, FLOOR } from "../../maze/maze.js";
import type { Role } from "../../read/ends/labels.js";
import { Notice } from "../../ui/fields.js";
import { settings } from "./settings.js";
import type { Editor } from "./use-editor.js";

/** Puts the start or the end on a cell of the maze, or says why it cannot go there. */
export function useEnds(editor: Editor): [place: (role: Role, cell: number) => void, refusal?: JSX.Element] {
  const { data, drawn, file, sheet, stamp } = editor;
  const [refused, setRefused] = useState<{ stamp: string; text: string }>();
  const place = (role: Role, cell: number): void => {
    if (!data || !drawn) return;
    const thing = file && planOf(drawn)?.thingAt(cell);
    if (thing?.isRack) {
      editor.correct((before) => withLookAs(before, thing.name, { use: role }));
      return;
    }
    const isOtherEnd = role === "start" ? data.goals.includes(cell) : data.start === cell;
    const trouble = isOtherEnd
      ? `That is the ${role === "start" ? "end" : "start"}`
      : data.kinds[cell] !== FLOOR && `That is ${data.kinds[cell] === BLOCK ? "a wall" : "outside the maze"}`;
    setRefused(
      trouble ? { stamp, text: `${trouble}, so the ${role} cannot go there. Choose a free floor cell.` } : undefined,
    );
    if (trouble) return;
    if (file) editor.correct((before) => withEndAt(before, role, addressAt(drawn.placed, cell)));
    else editor.moveEnds(role === "start" ? { ...data, start: cell } : { ...data, goals: [cell] });
  };
  const refusal = refused?.stamp === stamp && (
    <Notice kind="warning">
      <span>{refused.text}</span>
      <span class="row">
        {sheet !== undefined && settings.get().mode !== "correct" && (
          <button type="button" onClick={() => settings.set({ mode: "correct" })}>
            Correct the reading
          </button>
        )}
        <button type="button" onClick={() => setRefused(undefined)}>
          OK
        </button>
      </span>
    </Notice>
  );
  return [place, refusal || undefined];
}
