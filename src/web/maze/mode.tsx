import type { ComponentChildren, JSX } from "preact";
import { useMemo } from "preact/hooks";
import { grouped } from "../../basics/words.js";
import type { Method } from "../../jobs/routes/algorithms.js";
import { Run } from "../../jobs/routes/run.js";
import type { DrawnMaze } from "../../map/drawn-maze.js";
import { rulesOn } from "../../map/rules/index.js";
import { NO_CELL } from "../../maze/grid.js";
import { objectionOf, SOLVER_NAMES } from "../../maze/solvers/index.js";
import { Trace } from "../../maze/trace.js";
import { WALK_RULES } from "../../maze/walkers/index.js";
import type { Role } from "../../read/ends/labels.js";
import { type Task, useResult, type Work } from "../task.js";
import { job } from "../worker/job.js";
import type { MazeData } from "../worker/maze-data.js";
import type { Travelled } from "../worker/travel-job.js";
import { settings } from "./settings.js";
import type { Editor } from "./use-editor.js";

/** An editor that has a maze. */
export type MazeEditor = Editor & { readonly data: MazeData; readonly drawn: DrawnMaze };

/** What every mode of the maze page gets. It hands its own parts to `layout`. */
export interface ModeProps<Own extends Editor = MazeEditor> {
  readonly editor: Own;
  /** For work that ends in another maze. */
  readonly task: Task;
  layout(parts: { notice: ComponentChildren; stage: ComponentChildren; panel: ComponentChildren }): JSX.Element;
}

export interface PlayedTrip extends Travelled {
  readonly run: Run;
}

const NONE: readonly PlayedTrip[] = [];

export function missingEnd({ placed }: DrawnMaze): Role | undefined {
  return placed.start === NO_CELL ? "start" : placed.goals.length === 0 ? "end" : undefined;
}

export function methodsFor({ drawn: { placed }, errand }: MazeEditor): Method[] {
  const { rules, maze } = placed;
  const walkers = rules || errand ? [] : WALK_RULES.filter((rule) => rule !== "pledge" || maze.grid.shape === "square");
  return [...walkers, ...SOLVER_NAMES.filter((name) => !objectionOf(name, rulesOn(placed)))];
}

/** The chosen method, unless it cannot go through this maze. */
export function methodFor(editor: MazeEditor): Method {
  const methods = methodsFor(editor);
  return methods.find((method) => method === settings.get().method) ?? methods[0];
}

export function isWalker(method: Method): boolean {
  return WALK_RULES.some((rule) => rule === method);
}

export function cutShortText(events: number): string {
  return `The recording holds only the first ${grouped(events)} moves.`;
}

/** Has a worker send each method through the maze. Empty until it has. */
export function useJourneys(
  { data, drawn, errand }: MazeEditor,
  methods: readonly Method[],
  isRace = false,
): [journeys: readonly PlayedTrip[], notice?: JSX.Element] {
  const work = useMemo((): Work<PlayedTrip[]> | undefined => {
    if (missingEnd(drawn) || methods.length === 0) return undefined;
    return async (control) =>
      (await job("travel", { data, methods, errand, isRace })(control)).map((trip) => ({
        ...trip,
        run: new Run({ algorithm: trip.method, before: drawn.placed.maze, trace: new Trace(trip.events) }),
      }));
  }, [drawn, methods.join(), errand, isRace]);
  const [journeys = NONE, notice] = useResult(work);
  return [journeys, notice];
}
