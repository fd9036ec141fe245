import { type JSX, render } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Remedy } from "../basics/notes.js";
import { capitalised } from "../basics/words.js";
import type { Corrections } from "../jobs/reading/correct.js";
import { nameOf } from "../jobs/routes/algorithms.js";
import type { DrawnMaze } from "../map/drawn-maze.js";
import { WALL_STYLES } from "../map/drawn-maze.js";
import { GENERATOR_NAMES } from "../maze/generators/index.js";
import { WALK_RULES } from "../maze/walkers/index.js";
import { KIND_IDS } from "../puzzles/board.js";
import { KINDS } from "../puzzles/index.js";
import { legendOf } from "../read/legend.js";
import { ColorPicker, Notice, SeedField, Segments, Select } from "../ui/fields.js";
import { OrderFields } from "../ui/order-fields.js";
import { SpeedControl } from "../ui/player.js";
import type { Action, Choices } from "./actions/action.js";
import { boardActions } from "./actions/boards.js";
import { carveMaze, prepareRange } from "./actions/carving.js";
import { clearTrail, readLegend, solveMaze, walkMaze } from "./actions/trips.js";
import type { ShownLegend } from "./legend-card.js";
import { LegendCard } from "./legend-card.js";
import { StatusBar } from "./status-bar.js";
import { useJobs } from "./use-jobs.js";

const TABS = ["walk", "carve", ...KIND_IDS] as const;
type Tab = (typeof TABS)[number];
const HINTS = {
  walk: "Click the cell of your maze to start from.",
  carve: "Select the cells to fill, such as B2:V16.",
};
/** Each cell is written to Excel, which is slow. */
const LARGEST_BOARD = 100;

function Pane(): JSX.Element {
  const [tab, setTab] = useState<Tab>("walk");
  const [choices, setChoices] = useState<Choices>({
    rule: "right-hand",
    color: 37,
    algorithm: "backtracker",
    style: "borders",
    seed: "",
    orders: Object.fromEntries(KIND_IDS.map((id) => [id, KINDS[id].usual])) as Choices["orders"],
  });
  const [legend, setLegend] = useState<ShownLegend>();
  const lastAction = useRef<Action>(undefined);
  const triedCorrections = useRef<Corrections>(undefined);
  const jobs = useJobs();
  const isBusy = jobs.status?.isBusy ?? false;
  const openTab = (next: Tab): void => {
    setTab(next);
    jobs.dismiss();
  };
  const set =
    <Key extends keyof Choices>(key: Key) =>
    (value: Choices[Key]) =>
      setChoices((old) => ({ ...old, [key]: value }));

  // A protected sheet may allow fills, which is all that the Walk tab changes.
  const run = (action: Action): Promise<void> => {
    lastAction.current = action;
    return jobs.run(action, tab === "walk" ? "fills" : "everything", choices);
  };
  const showLegend = (drawn: DrawnMaze, used: Corrections, sheets: string[]): Corrections => {
    const corrections = { ...used, sheet: drawn.sheet, place: drawn.range };
    setLegend({ legend: legendOf(drawn), sheets });
    set("corrections")(corrections);
    return corrections;
  };
  const readWith = (corrections?: Corrections): void => {
    lastAction.current = undefined;
    triedCorrections.current = corrections;
    jobs.run(readLegend(showLegend), "fills", { ...choices, corrections });
  };
  // A remedy is a correction, so it opens the legend, and then the job that offered it is done again.
  const follow = (remedy: Remedy): void => {
    const again = lastAction.current;
    const action: Action = async (job) => {
      let { corrections } = job.choices;
      const said = await readLegend((...shown) => (corrections = showLegend(...shown)), remedy)(job);
      return again ? again({ ...job, choices: { ...job.choices, corrections } }) : said;
    };
    jobs.run(action, "fills", again ? choices : { ...choices, corrections: triedCorrections.current });
  };
  const button = (action: Action, label: string, isPrimary = false): JSX.Element => (
    <button type="button" class={isPrimary ? "primary" : ""} disabled={isBusy} onClick={() => run(action)}>
      {label}
    </button>
  );
  const kind = tab === "walk" || tab === "carve" ? undefined : KINDS[tab];
  const actions = kind && boardActions(kind.id);
  const seed = <SeedField value={choices.seed} onChange={set("seed")} />;

  return (
    <main class="stack" data-busy={String(isBusy)}>
      <h1 class="unseen">Mazesheet</h1>
      <Segments
        label="What to do"
        value={tab}
        options={TABS}
        nameOf={(name) => (name === "walk" || name === "carve" ? capitalised(name) : KINDS[name].title)}
        onChange={openTab}
      />
      <p class="quiet">
        {kind ? `${kind.rules()} If the sheet has several boards, select one.` : HINTS[tab as keyof typeof HINTS]}
      </p>
      {tab === "walk" && (
        <section class="card stack" aria-label="Walk">
          <Select label="Rule" value={choices.rule} options={WALK_RULES} nameOf={nameOf} onChange={set("rule")} />
          <ColorPicker label="Trail" value={choices.color} onChange={set("color")} />
          {button(walkMaze, "Walk from the active cell", true)}
          <div class="pair">
            {button(solveMaze, "Solve")}
            {button(clearTrail, "Clear")}
          </div>
        </section>
      )}
      <div hidden={tab !== "walk"}>
        <LegendCard
          corrections={choices.corrections}
          isBusy={isBusy}
          shown={legend}
          read={readWith}
          close={() => set("corrections")(undefined)}
        />
      </div>
      {tab === "carve" && (
        <section class="card stack" aria-label="Carve">
          <Select
            label="Generator"
            value={choices.algorithm}
            options={GENERATOR_NAMES}
            nameOf={nameOf}
            onChange={set("algorithm")}
          />
          <Select label="Walls" value={choices.style} options={WALL_STYLES} onChange={set("style")} />
          {seed}
          {button(carveMaze, "Carve the selection", true)}
          {button(prepareRange, "Prepare it for drawing")}
        </section>
      )}
      {kind && actions && (
        <section class="card stack" aria-label={kind.title}>
          {button(actions.solve, "Solve the board", true)}
          <div class="pair">
            {button(actions.hint, "Hint")}
            {button(actions.check, "Check")}
          </div>
          <OrderFields
            kind={kind}
            order={choices.orders[kind.id]}
            most={LARGEST_BOARD}
            onChange={(order) => set("orders")({ ...choices.orders, [kind.id]: order })}
          />
          {seed}
          {button(actions.deal, "Deal at the active cell")}
        </section>
      )}
      {!kind && <SpeedControl speed={jobs.remote.speed} setSpeed={(speed) => jobs.steer({ speed })} />}
      <StatusBar jobs={jobs} onFollow={follow} />
      <p class="quiet">This add-in has not yet been run in real Excel. Try it on a copy first.</p>
    </main>
  );
}

async function start(): Promise<void> {
  const host = typeof Office === "undefined" ? undefined : (await Office.onReady()).host;
  const isUsable = host && Office.context.requirements.isSetSupported("ExcelApi", "1.9");
  const advice = "This page is an Excel add-in. It needs Excel on the web, Microsoft 365, or Office 2021 or later.";
  document.querySelector(".not-started")?.remove();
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
