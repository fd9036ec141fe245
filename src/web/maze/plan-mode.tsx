import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Note, Remedy } from "../../basics/notes.js";
import { parseJson, readMazeJson } from "../../formats/maze-json.js";
import { withRemedy } from "../../jobs/reading/remedies.js";
import { positionOf } from "../../map/drawn-maze.js";
import { planOf } from "../../map/plan.js";
import { FLOOR } from "../../maze/maze.js";
import { ROLES, type Role } from "../../read/ends/labels.js";
import { ABOUT_ENDS } from "../../read/ends/notes.js";
import { IconButton, Notice, Segments, Select } from "../../ui/fields.js";
import { NoteView } from "../../ui/note-view.js";
import { download, stemOf } from "../download.js";
import { useLatest, useTask } from "../task.js";
import { job } from "../worker/job.js";
import type { MazeFile } from "../worker/maze-data.js";
import type { ModeProps } from "./mode.js";
import { PlanCanvas } from "./plan-canvas.js";
import { type PlanChoices, questionOf, settled } from "./plan-choices.js";
import { PlanPanel } from "./plan-panel.js";
import { choicesByMaze } from "./use-choices.js";

const useChoices = choicesByMaze<PlanChoices>();

/** A floor plan with its places, and the tours and trips of its lists. */
export function PlanMode({ editor, layout }: ModeProps): JSX.Element {
  const { slot, data } = editor;
  const file = editor.file as MazeFile;
  const [chosen, change] = useChoices(slot);
  const { isOneFloor } = chosen;
  const [plan, unread] = useLatest(
    useMemo(() => job("plan", { file, isOneFloor }), [file, isOneFloor]),
    slot,
  );
  const drawn = useMemo(() => plan && readMazeJson(parseJson(plan.json)).maze, [plan]);
  const choices = plan && drawn && settled(chosen, plan, drawn);
  const question = choices && questionOf(choices);
  const order = useMemo(() => question && { file, isOneFloor, question }, [file, isOneFloor, JSON.stringify(question)]);
  const shown = choices?.shown ?? 0;
  const [answer, unanswered] = useLatest(
    useMemo(() => order && job("planAnswer", { ...order, shown }), [order, shown]),
    plan,
  );
  const saving = useTask(order);
  const [saved, setSaved] = useState<{ order: unknown; notes: readonly Note[] }>();
  const [tool, setTool] = useState<Role>();
  if (!plan || !drawn || !choices)
    return layout({ notice: unread ?? <Notice>Reading the plan…</Notice>, stage: <div class="sheet" />, panel: null });

  const choose = (changes: PlanChoices): void => change({ shown: 0, ...changes });
  const roles = { tour: ROLES, route: ROLES, distances: ["start"] as const, pairs: [] }[choices.task];
  const missing = choices.start ? (choices.task === "route" && !choices.end ? "end" : undefined) : "start";
  const role = roles.find((each) => each === (tool ?? missing)) ?? roles.at(0);
  const pick = (cell: number): void => {
    const { grid, kinds } = drawn.placed.maze;
    const place = planOf(drawn)?.thingAt(cell)?.name ?? (kinds[cell] === FLOOR && positionOf(grid, cell));
    if (role && place) change({ [role]: place });
    if (place && missing) setTool(missing === "start" && choices.task === "route" ? "end" : role);
  };
  const save = (): void =>
    order &&
    saving.run(job("planWorkbook", order), (made) => {
      if (made) download(stemOf(editor.name) + made.extension, made.content);
      setSaved({ order, notes: made?.notes ?? [] });
    });
  const follow = (remedy: Remedy): void => editor.correct((before) => withRemedy(before, remedy));
  // The file's card has the doubts about the reading.
  const isOwn = ({ code, text }: Note): boolean =>
    code === "rule-unheeded" || !(ABOUT_ENDS.includes(code) || data.notes.some((note) => note.text === text));
  const all = [...(answer?.notes.filter(isOwn) ?? []), ...(saved && saved.order === order ? saved.notes : [])];
  const notes = [...new Map(all.map((note) => [note.text, note])).values()];
  const { scene, titles = [] } = answer ?? {};
  const stepBy = (step: number): void => change({ shown: (shown + step + titles.length) % titles.length });
  return layout({
    notice: unread ?? unanswered ?? (
      <Notice kind={scene?.isNo ? "warning" : "plain"}>
        <span class="scrolls">
          {order ? (scene?.text ?? "Finding the ways…") : `Click the ${missing} on the plan, or search for it.`}
        </span>
      </Notice>
    ),
    stage: (
      <>
        <PlanCanvas drawn={drawn} scene={scene} start={choices.start} view={editor.view} onPick={pick} />
        <div class="row spread">
          {titles.length > 1 && (
            <div class="row stepper">
              <IconButton icon="back" label="Previous" onClick={() => stepBy(-1)} />
              <Select
                label="Show"
                value={shown}
                options={[...titles.keys()]}
                nameOf={(at) => titles[at]}
                onChange={(at) => change({ shown: at })}
              />
              <IconButton icon="forward" label="Next" onClick={() => stepBy(1)} />
            </div>
          )}
          {roles.length > 1 && role && (
            <Segments
              label="A click sets"
              value={role}
              options={roles}
              nameOf={(each) => `Click the ${each}`}
              onChange={setTool}
            />
          )}
        </div>
      </>
    ),
    panel: (
      <>
        <PlanPanel plan={plan} drawn={drawn} choices={choices} choose={choose} />
        {notes.map((note) => (
          <NoteView key={note.text} note={note} onFollow={follow} />
        ))}
        {plan.canBeSaved && (
          <button type="button" class="primary" disabled={!order} onClick={save}>
            Download the workbook
          </button>
        )}
        {saving.notice}
      </>
    ),
  });
}
