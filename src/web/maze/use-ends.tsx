import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { withoutUnneeded } from "../../basics/options.js";
import { withEndAt, withLookAs } from "../../jobs/reading/correct.js";
import { MOVING_OPTIONS } from "../../jobs/reading/moving.js";
import { addressAt } from "../../map/drawn-maze.js";
import { planOf } from "../../map/plan.js";
import { BLOCK, FLOOR } from "../../maze/maze.js";
import type { Role } from "../../read/ends/labels.js";
import { Notice } from "../../ui/fields.js";
import { settings } from "./settings.js";
import type { Editor } from "./use-editor.js";

export type Spotted = Role | "stop";

/** Puts an end or a stop on a cell of the maze, or says why it cannot go there. With `isTrial`, a drawing keeps its own ends. */
export function useEnds(
  editor: Editor,
  isTrial = false,
): [place: (role: Spotted, cell: number) => void, refusal?: JSX.Element] {
  const { data, drawn, file, sheet, stamp } = editor;
  const [refused, setRefused] = useState<{ stamp: string; text: string }>();
  const toggleStop = (name: string): void => {
    const via = editor.moving?.via ?? [];
    const stops = via.includes(name) ? via.filter((stop) => stop !== name) : [...via, name];
    editor.setMoving(withoutUnneeded(MOVING_OPTIONS, { ...editor.moving, nearest: false, via: stops }));
  };
  const place = (role: Spotted, cell: number): void => {
    if (!data || !drawn) return;
    const thing = file && planOf(drawn)?.thingAt(cell);
    if (thing?.isRack) {
      if (role === "stop") toggleStop(thing.name);
      else editor.correct((before) => withLookAs(before, thing.name, { use: role }));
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
    const address = addressAt(drawn.placed, cell);
    const end = role === "start" ? { start: cell, starts: undefined } : { goals: [cell] };
    if (role === "stop") toggleStop(address);
    else if (file && !data.floors) editor.correct((before) => withEndAt(before, role, address));
    else if (isTrial || file) editor.tryEnds({ ...editor.tried, ...end });
    else editor.moveEnds({ ...data, ...end });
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
