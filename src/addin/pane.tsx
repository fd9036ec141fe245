import { render } from "preact";
import { useMemo, useState } from "preact/hooks";
import { GENERATOR_NAMES } from "../maze/generators/index.js";
import { WALK_RULES } from "../maze/walkers/index.js";
import { BOARD_DIFFICULTIES, MIN_BOARD_SIZE } from "../puzzle-x/generator.js";
import { WALL_STYLES } from "../sheet/drawn-maze.js";
import { nameOf } from "../web/controls/algorithms.js";
import { ColorPicker, Notice, NumberField, Segments, Select, TextField } from "../web/controls/fields.js";
import { plainMessage } from "../web/controls/messages.js";
import { SpeedControl } from "../web/controls/player.js";
import { ACTIONS, type Choices } from "./actions.js";
import { LiveSheet } from "./excel/live-sheet.js";
import type { Remote } from "./playing.js";

interface Status {
  readonly lines: readonly string[];
  readonly isBusy?: boolean;
  readonly isError?: boolean;
  /** Present while a question waits for its answer. */
  readonly answer?: (isYes: boolean) => void;
}

const TABS = ["walk", "carve", "Puzzle X"] as const;
const EDITING = "Excel is waiting for you to finish typing in a cell. Press Enter or Esc there.";
const EXCEL_ERRORS: Record<string, string> = {
  InvalidOperationInCellEditMode: `${EDITING} Then try again.`,
  InvalidOperation:
    "Excel would not do that just now. If you are typing in a cell, press Enter or Esc there, and try again.",
  InvalidSelection: "Select one block of cells, and not several or a chart.",
  AccessDenied: "Excel would not let those cells be changed. Check that the sheet is not protected.",
  InactiveWorkbook: "Another workbook took over. Come back to this one, and try again.",
};

function Pane() {
  const [tab, setTab] = useState<(typeof TABS)[number]>("walk");
  const [choices, setChoices] = useState<Choices>({
    rule: "right-hand",
    color: 37,
    algorithm: "backtracker",
    style: "borders",
    seed: "",
    size: 10,
    difficulty: "classic",
  });
  const [status, setStatus] = useState<Status>({ lines: ["Click a cell of your maze, and press Walk."] });
  const [, refresh] = useState({});
  const remote = useMemo(
    (): Remote => ({
      speed: 20,
      isPaused: false,
      isStopped: false,
      say: (text) => setStatus({ lines: [text], isBusy: true }),
      ask: (question) => new Promise((answer) => setStatus({ lines: [question], isBusy: true, answer })),
    }),
    [],
  );
  const steer = (changes: Partial<Remote>): void => refresh({ ...Object.assign(remote, changes) });
  const set =
    <Key extends keyof Choices>(key: Key) =>
    (value: Choices[Key]) =>
      setChoices((old) => ({ ...old, [key]: value }));

  const run = async (name: keyof typeof ACTIONS): Promise<void> => {
    steer({ isPaused: false, isStopped: false });
    remote.say("Starting…");
    const waiting = setTimeout(() => remote.say(`If nothing happens: ${EDITING}`), 1500);
    try {
      const lines = await Excel.run({ delayForCellEdit: true }, async (context) => {
        const live = await LiveSheet.open(
          context,
          ["walk", "solve", "clear"].includes(name) ? "fills" : "everything",
        ).finally(() => clearTimeout(waiting));
        return ACTIONS[name](live, choices, remote);
      });
      setStatus({ lines: lines.map(plainMessage) });
    } catch (error) {
      setStatus({
        lines: [EXCEL_ERRORS[(error as { code?: string }).code ?? ""] ?? plainMessage(error)],
        isError: true,
      });
    } finally {
      clearTimeout(waiting);
    }
  };
  const button = (name: keyof typeof ACTIONS, label: string, isPrimary = false) => (
    <button type="button" class={isPrimary ? "primary" : ""} disabled={status.isBusy} onClick={() => run(name)}>
      {label}
    </button>
  );
  const reply = (isYes: boolean): void => {
    remote.say("Working…");
    status.answer?.(isYes);
  };
  const seed = <TextField label="Seed" hint="A new one" value={choices.seed} onChange={set("seed")} />;

  return (
    <main class="stack">
      <h1 class="unseen">Mazesheet</h1>
      <Segments label="What to do" value={tab} options={TABS} onChange={setTab} />
      <div class="status stack">
        <Notice kind={status.isError ? "error" : status.answer ? "warning" : "plain"}>{status.lines.join(" ")}</Notice>
        {status.isBusy && (
          <div class="pair">
            <button
              type="button"
              class={status.answer ? "primary" : ""}
              onClick={() => (status.answer ? reply(true) : steer({ isPaused: !remote.isPaused }))}
            >
              {status.answer ? "Draw over it" : remote.isPaused ? "Go on" : "Pause"}
            </button>
            <button type="button" onClick={() => (status.answer ? reply(false) : steer({ isStopped: true }))}>
              {status.answer ? "Leave it" : "Stop"}
            </button>
          </div>
        )}
      </div>
      {tab === "walk" && (
        <section class="card stack" aria-label="Walk">
          <Select label="Rule" value={choices.rule} options={WALK_RULES} nameOf={nameOf} onChange={set("rule")} />
          <ColorPicker label="Trail" value={choices.color} onChange={set("color")} />
          {button("walk", "Walk from the active cell", true)}
          <div class="pair">
            {button("solve", "Solve")}
            {button("clear", "Clear")}
          </div>
        </section>
      )}
      {tab === "carve" && (
        <section class="card stack" aria-label="Carve">
          <Select
            label="Generator"
            value={choices.algorithm}
            options={GENERATOR_NAMES}
            nameOf={nameOf}
            onChange={set("algorithm")}
          />
          <div class="pair">
            <Select label="Walls" value={choices.style} options={WALL_STYLES} onChange={set("style")} />
            {seed}
          </div>
          {button("carve", "Carve the selection", true)}
          {button("prepare", "Prepare it for drawing")}
        </section>
      )}
      {tab === "Puzzle X" && (
        <section class="card stack" aria-label="Puzzle X">
          {button("solveBoard", "Solve the selected board", true)}
          <div class="pair">
            <NumberField label="Size" value={choices.size} least={MIN_BOARD_SIZE} most={100} onChange={set("size")} />
            <Select
              label="Difficulty"
              value={choices.difficulty}
              options={BOARD_DIFFICULTIES}
              onChange={set("difficulty")}
            />
          </div>
          {seed}
          {button("deal", "Deal a board at the active cell")}
        </section>
      )}
      {tab !== "Puzzle X" && <SpeedControl speed={remote.speed} setSpeed={(speed) => steer({ speed })} />}
      <p class="quiet">This add-in has not yet been run in real Excel. Try it on a copy first.</p>
    </main>
  );
}

async function start(): Promise<void> {
  const host = typeof Office === "undefined" ? undefined : (await Office.onReady()).host;
  const isUsable = host && Office.context.requirements.isSetSupported("ExcelApi", "1.9");
  const advice = "This page is an Excel add-in. It needs Excel on the web, Microsoft 365, or Office 2021 or later.";
  render(
    isUsable ? (
      <Pane />
    ) : (
      <main>
        <Notice kind="error">{advice}</Notice>
      </main>
    ),
    document.body,
  );
}

start();
