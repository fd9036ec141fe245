import type { JSX } from "preact";
import { planOf } from "../../map/plan.js";
import { Notice, Segments } from "../../ui/fields.js";
import { useKept } from "../kept.js";
import { type Task, useTask } from "../task.js";
import { usePassingOn } from "../use-offers.js";
import { CarveMode } from "./carve-mode.js";
import { CorrectMode } from "./correct-mode.js";
import { DrawMode } from "./draw-mode.js";
import { FileCard } from "./file-card.js";
import { LevelMode } from "./level-mode.js";
import type { MazeEditor, ModeProps } from "./mode.js";
import { PlanMode } from "./plan-mode.js";
import { PlayMode } from "./play-mode.js";
import { RaceMode } from "./race-mode.js";
import { SaveCard } from "./save-card.js";
import { type ModeName, settings } from "./settings.js";
import { ShelfCard } from "./shelf-card.js";
import { useEditor } from "./use-editor.js";
import { useTravel } from "./use-travel.js";
import { WatchMode } from "./watch-mode.js";

const MODES = {
  correct: CorrectMode,
  watch: WatchMode,
  carve: CarveMode,
  draw: DrawMode,
  race: RaceMode,
  play: PlayMode,
  level: LevelMode,
  plan: PlanMode,
};

/** A file that is dropped while the last maze is being opened waits for the page. */
function Opening({ notice }: Pick<Task, "notice">): JSX.Element {
  usePassingOn();
  return <main class="page">{notice}</main>;
}

export function MazePage(): JSX.Element {
  const task = useTask();
  const editor = useEditor(task);
  const travel = useTravel(editor);
  const { mode: chosen } = useKept(settings);
  if (!editor) return <Opening notice={task.notice} />;

  const isOffered: Partial<Record<ModeName, boolean>> = {
    correct: editor.sheet !== undefined,
    plan: editor.sheet !== undefined && editor.drawn !== undefined && planOf(editor.drawn) !== undefined,
    draw: editor.data?.shape !== "weave" && !editor.data?.floors,
    level: editor.data?.shape === "square",
  };
  const modes = (Object.keys(MODES) as ModeName[]).filter((name) => isOffered[name] ?? true);
  const mode = !editor.isSettled ? "correct" : modes.includes(chosen) ? chosen : "watch";
  const Mode = MODES[mode];
  const shown = (mode === "watch" || mode === "race" ? travel : editor) as MazeEditor;
  const layout: ModeProps["layout"] = ({ notice, stage, panel }) => (
    <>
      <div class="stage stack" data-mode={mode}>
        {task.notice ?? notice}
        {stage}
      </div>
      <section class="card stack panel" aria-label="Options">
        {!editor.isKept && (
          <Notice kind="warning">This browser will not keep the maze over a reload. Download it to keep it.</Notice>
        )}
        {panel}
      </section>
    </>
  );
  return (
    <main class="page mazes">
      <div class="modes">
        <Segments
          label="What to do"
          value={mode}
          options={modes}
          isDisabled={!editor.isSettled}
          onChange={(next) => settings.set({ mode: next })}
        />
      </div>
      <Mode editor={shown} task={task} layout={layout} />
      <div class="stack cards">
        <FileCard editor={editor} task={task} mode={mode} />
        {editor.isSettled && mode !== "plan" && <SaveCard editor={shown} />}
        <ShelfCard editor={editor} />
      </div>
    </main>
  );
}
