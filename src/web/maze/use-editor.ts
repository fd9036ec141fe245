import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { pickSeed } from "../../basics/random.js";
import { generate } from "../../jobs/generate/generate.js";
import type { Corrections } from "../../jobs/reading/correct.js";
import type { Errand, Moving } from "../../jobs/reading/moving.js";
import { withRemedy } from "../../jobs/reading/remedies.js";
import type { DrawnMaze } from "../../map/drawn-maze.js";
import { refusalOf } from "../../read/judge/doubts.js";
import { advanced, type History, historyOf, type Undoing, undoing } from "../history.js";
import { shared } from "../kept.js";
import type { Control, Task } from "../task.js";
import { job } from "../worker/job.js";
import type { Carved, Carving } from "../worker/jobs.js";
import {
  dataOf,
  drawnOf,
  type MazeData,
  type MazeDocument,
  type MazeFile,
  withCorrections,
  withRulesOf,
} from "../worker/maze-data.js";
import { settings } from "./settings.js";
import { type Slot, shelfLabels, shelve, takeDown } from "./shelf.js";

/** One state of the page's maze, as Undo brings it back. */
interface Step {
  readonly document: MazeDocument;
  readonly slot: Slot;
  /** The same for all states of one maze, which keep their zoom. */
  readonly view: unknown;
  readonly carving?: Carving;
  /** Ends that are only being tried under Watch, and are not kept. */
  readonly tried?: Partial<Pick<MazeData, "start" | "starts" | "goals">>;
}

export interface Editor extends MazeDocument, Omit<Step, "document">, Undoing {
  readonly drawn?: DrawnMaze;
  /** Whether there is a maze that can be answered for. If not, the user must say how to read the file. */
  readonly isSettled: boolean;
  readonly isKept: boolean;
  /** Stops and the like, where the mode heeds them. */
  readonly errand?: Errand;
  /** Shows another maze, and leaves this one on the shelf. */
  open(document: Omit<MazeDocument, "stamp">, carving?: Carving): void;
  reopen(id: number): void;
  /** Goes back to the last maze that came from elsewhere. */
  close(): void;
  /** Other ends, for a maze that has no file. */
  moveEnds(data: MazeData): void;
  tryEnds(ends: Step["tried"]): void;
  setMoving(moving: Moving): void;
  rename(name: string): void;
  /** Other walls, which make it a drawing. `isSameStep` joins this to the last change, so a drag is undone at once. */
  draw(data: MazeData, isSameStep?: boolean): void;
  /** Reads the file again. The changes add to all that were asked for before, done or not. */
  correct(changes: (before: Corrections) => Corrections): void;
}

/** Chosen so that the walker tours most of it, in about twenty seconds. */
const WELCOME = { rows: 11, columns: 17, braid: 0.1, seed: "mazesheet" } as const;
/** The first release kept one drawing under this name, as a link. */
const OLD_DRAWING = "drawing";

/** Outside the component, so that a visit to another page loses no Undo. */
let history: History<Step> | undefined;

export function documentOf({ data, recipe }: Carved): Omit<MazeDocument, "stamp"> {
  return recipe ? { data, recipe, kind: "carved", name: `Seed ${recipe.seed}` } : drawingOf(data);
}

function drawingOf(data: MazeData): Omit<MazeDocument, "stamp"> {
  return { data, kind: "drawing", name: `Drawing, ${data.rows} x ${data.columns}` };
}

function stepOf(document: MazeDocument, slot: Slot = {}, carving?: Carving): Step {
  return { document, slot, view: slot, carving };
}

function welcome(): Step {
  return stepOf({ ...documentOf({ data: dataOf(generate(WELCOME)), recipe: WELCOME }), stamp: "welcome" });
}

function isSettled({ data }: MazeDocument): boolean {
  return data !== undefined && !refusalOf(data);
}

/** This tab's own maze, or else the newest. */
async function restored(control: Control): Promise<Step> {
  const old = shared.read(OLD_DRAWING);
  const carved = old && (await job("follow", old)(control).catch(() => undefined));
  if (carved) {
    const step = stepOf({ ...documentOf(carved), stamp: pickSeed() });
    await shelve(step.slot, step.document).then(
      () => shared.remove(OLD_DRAWING),
      () => undefined,
    );
    return step;
  }
  const labels = await shelfLabels().catch(() => []);
  const label = labels.find(({ id }) => id === settings.get().shelfId) ?? labels.at(0);
  const slot = label && (await takeDown(label.id as number, control).catch(() => undefined));
  return slot ? stepOf(slot.document, slot) : welcome();
}

/** Undefined until the last visit's maze has been opened. `task` does all that changes the maze. */
export function useEditor(task: Task): Editor | undefined {
  const [, show] = useState<unknown>();
  const [isKept, setIsKept] = useState(true);
  const asked = useRef<{ from: Step; file: MazeFile }>(undefined);
  const set = (next: History<Step>): void => {
    history = next;
    show(next);
    const { slot, document } = next.present;
    // The welcome maze is not stored unless the user comes back to it by Undo.
    if (document.stamp === "welcome" && next.past.length + next.future.length === 0) return;
    shelve(slot, document).then(
      () => {
        if (history === next) settings.set({ shelfId: slot.label?.id });
        setIsKept(true);
        show({});
      },
      () => setIsKept(false),
    );
  };
  const advance = (step: Step): void => set(history ? advanced(history, step) : historyOf(step));
  const open: Editor["open"] = (document, carving) => advance(stepOf({ ...document, stamp: pickSeed() }, {}, carving));

  useEffect(() => {
    const followLink = (): void => {
      const [page, ...query] = location.hash.split("?");
      if (query.length === 0 || page !== "#/maze") return;
      window.history.replaceState(null, "", page);
      task.run(job("follow", query.join("?")), (carved) => open(documentOf(carved)));
    };
    // The last maze is opened first, so that Undo brings it back after a link.
    if (history) followLink();
    else
      task.run(
        ({ signal }) => restored({ signal, report: () => undefined }),
        (step) => {
          advance(step);
          followLink();
        },
      );
    const onHash = (): void => history && followLink();
    addEventListener("hashchange", onHash);
    return () => removeEventListener("hashchange", onHash);
  }, []);

  const data = history?.present.document.data;
  const drawn = useMemo(() => data && drawnOf(data), [data]);
  if (!history) return undefined;
  const { document, ...step } = history.present;
  // A drag makes several changes between two renders.
  const now = (): History<Step> => history as History<Step>;
  const change = (changes: Partial<MazeDocument>): void => {
    const { present } = now();
    advance({
      ...present,
      carving: undefined,
      tried: undefined,
      document: { ...present.document, ...changes, stamp: pickSeed() },
    });
  };
  const correct: Editor["correct"] = (changes) => {
    const from = now().present;
    if (!from.document.file) return;
    const before = task.isBusy && asked.current?.from === from ? asked.current.file : from.document.file;
    const file = withCorrections(before, changes(before.corrections));
    asked.current = { from, file };
    task.run(
      job("correct", file),
      (review) => now().present === from && change({ ...review, file }),
      (remedy) => correct(() => withRemedy(file.corrections, remedy)),
    );
  };
  return {
    ...document,
    ...step,
    ...undoing(history, set),
    drawn,
    isSettled: isSettled(document),
    isKept,
    moving: document.file ? document.file.corrections.moving : document.moving,
    open,
    reopen: (id) =>
      task.run(
        (control) => takeDown(id, control),
        (slot) => slot && advance(stepOf(slot.document, slot)),
      ),
    close: () =>
      advance(now().past.findLast((earlier) => earlier.slot !== step.slot && isSettled(earlier.document)) ?? welcome()),
    moveEnds: (next) => change({ data: next, recipe: undefined }),
    tryEnds: (tried) => advance({ ...now().present, tried }),
    setMoving(moving) {
      if (document.file) return correct((before) => ({ ...before, moving }));
      // Rules that this maze cannot have are refused now.
      return task.run(
        async () => drawnOf(withRulesOf(data as MazeData, moving)),
        () => change({ moving }),
      );
    },
    rename: (name) => set({ ...now(), present: { ...now().present, document: { ...now().present.document, name } } }),
    draw(next, isSameStep) {
      const { slot, view, document: before } = now().present;
      const drawing = {
        document: { ...drawingOf(next), ...(before.kind === "drawing" && { name: before.name }), stamp: pickSeed() },
        slot: before.kind === "drawing" ? slot : {},
        view,
      };
      if (isSameStep) set({ ...now(), present: drawing });
      else advance(drawing);
    },
    correct,
  };
}
