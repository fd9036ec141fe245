import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { capitalised } from "../../basics/words.js";
import { aboutOf, nameOf } from "../../jobs/routes/algorithms.js";
import { addressAt } from "../../map/drawn-maze.js";
import { NO_CELL } from "../../maze/grid.js";
import { ColorPicker, Notice, Segments, Select } from "../../ui/fields.js";
import { MovingFields } from "../../ui/moving-fields.js";
import { PlayerBar, usePlayer } from "../../ui/player.js";
import { useUndoKeys } from "../history.js";
import { bound } from "../kept.js";
import { EXAMPLES, exampleMaze } from "./examples.js";
import {
  cutShortText,
  isWalker,
  type ModeProps,
  methodFor,
  methodsFor,
  missingEnd,
  type PlayedTrip,
  useJourneys,
} from "./mode.js";
import { cellUnder } from "./pointing.js";
import { settings, trailFor } from "./settings.js";
import { SheetCanvas } from "./sheet-canvas.js";
import { type Spotted, useEnds } from "./use-ends.js";
import { revealSheet } from "./viewport.js";
import { handOf, hasLooped, marksOf } from "./walker-marks.js";

const CLICKS: Record<Spotted, string> = {
  start: "Click any cell to start from there.",
  end: "Click any cell to end there.",
  stop: "Click a cell to add a stop, or to take one away.",
};

/** What there is to say at this moment of a run. */
function commentOn(journey: PlayedTrip, isOver: boolean, isLoopDrawn: boolean): string | undefined {
  const { summary, isCutShort, run, method } = journey;
  const wall = `the wall that it followed${isLoopDrawn ? ", beside the orange line," : ""}`;
  const reason =
    method === "pledge"
      ? `Counting turns along ${wall} never gets it to the end.`
      : `${capitalised(wall)} never leads to the end.`;
  if (isOver)
    return [isCutShort && cutShortText(run.length), summary, journey.loopAt !== null && reason]
      .filter(Boolean)
      .join(" ");
  return hasLooped(journey)
    ? `It has come full circle. ${reason} So it lets go, and marks its way instead.`
    : undefined;
}

export function WatchMode({ editor, task, layout }: ModeProps): JSX.Element {
  const { drawn } = editor;
  const { grid } = drawn.placed.maze;
  const method = methodFor(editor);
  const [journeys, notice] = useJourneys(editor, [method]);
  const journey = journeys.at(0);
  const player = usePlayer(journey, journey?.run.length ?? 0, bound(settings, "watchSpeed"));
  const missing = missingEnd(drawn);
  const [placeEnd, refusal] = useEnds(editor, !missing);
  const [tool, setTool] = useState<Spotted>("start");
  useUndoKeys(editor);
  const frame = journey?.run.frameAt(player.position);
  const trail = trailFor(editor);
  const marks = journey && marksOf(grid, journey);
  const isOver = journey !== undefined && player.position === player.length;
  const comment = journey && commentOn(journey, isOver, marks?.hasLoop ?? false);
  // A search's head leaps about, so it is followed only as it draws its route.
  const isWalking = journey && frame?.head !== NO_CELL && (isWalker(method) || journey.run.playback.steps > 0);
  // Only a square maze has rulers to find an address by.
  const named = isOver && grid.shape !== "square" ? journey.named : [];
  const show = (name: string): void => {
    revealSheet();
    task.run(exampleMaze(EXAMPLES[name]), ({ data, recipe }) => {
      editor.open({ name, kind: "carved", data, recipe });
      settings.set({ method: EXAMPLES[name].method });
    });
  };
  return layout({
    notice: refusal ?? notice ?? (
      <Notice kind={missing || (isOver ? journey.status !== "solved" : comment) ? "warning" : "plain"}>
        <span>
          {missing
            ? `This maze has no ${missing} yet. Click a cell to put it there.`
            : `${comment ?? `${frame && player.position > 0 ? journey?.run.caption : `${nameOf(method)} is looking for a way from the green dot to the red`}.`} `}
          {!missing && (isOver || !comment) && <b>{CLICKS[tool]}</b>}
        </span>
        {editor.tried && (
          <button type="button" onClick={() => editor.tryEnds(undefined)}>
            Back to its own ends
          </button>
        )}
      </Notice>
    ),
    stage: (
      <>
        <SheetCanvas
          label="The maze. Arrow keys move the cursor, and Enter starts from there."
          drawn={drawn}
          view={editor.view}
          look={{ frame, story: journey?.story, trail: trail.color, hand: journey && handOf(journey) }}
          moment={`${method} ${frame && player.position}`}
          extras={marks?.items}
          tags={named.map((cell) => ({ at: grid.centre(cell), text: addressAt(drawn.placed, cell) }))}
          followed={isWalking ? frame?.head : undefined}
          onPick={(point) => placeEnd(missing ?? tool, cellUnder(grid, point))}
        />
        <PlayerBar player={player} />
      </>
    ),
    panel: (
      <>
        <Select
          label="Who finds the way"
          value={method}
          options={methodsFor(editor)}
          nameOf={nameOf}
          onChange={(next) => settings.set({ method: next })}
        />
        <p class="quiet">
          {aboutOf(method)}
          {!isWalker(method) && " Yellow cells are its frontier: found, but not yet looked at."}
          {(drawn.placed.rules || editor.errand) && " Only those who can honour this map's rules and stops are listed."}
          {(method === "tremaux" || (journey && hasLooped(journey))) &&
            " A stroke marks a passage that was walked once, and a cross one that was walked twice."}
        </p>
        <Segments
          label="What a click sets"
          options={Object.keys(CLICKS) as Spotted[]}
          nameOf={(name) => `${name === "stop" ? "Add" : "Set"} ${name}`}
          value={tool}
          onChange={setTool}
        />
        {!editor.file && <MovingFields value={editor.moving} onChange={editor.setMoving} />}
        <ColorPicker label="Trail" {...bound(settings, "color")} value={trail.index} isBarred={trail.isBarred} />
        <details>
          <summary>Examples</summary>
          <div class="row examples">
            {Object.keys(EXAMPLES).map((name) => (
              <button key={name} type="button" onClick={() => show(name)}>
                {name}
              </button>
            ))}
          </div>
        </details>
      </>
    ),
  });
}
