import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { grouped } from "../../basics/words.js";
import { aboutOf, nameOf } from "../../jobs/routes/algorithms.js";
import { Run } from "../../jobs/routes/run.js";
import { WALL_STYLES } from "../../map/drawn-maze.js";
import { ANY_SHAPE_GENERATORS, GENERATOR_NAMES } from "../../maze/generators/index.js";
import { CARVED_SHAPES } from "../../maze/grid.js";
import { Trace } from "../../maze/trace.js";
import { Check, Notice, NumberField, SeedField, Select, TextField } from "../../ui/fields.js";
import { PlayerBar, usePlayer } from "../../ui/player.js";
import { useUndoKeys } from "../history.js";
import { bound, kept, useKept } from "../kept.js";
import { job } from "../worker/job.js";
import type { Recipe } from "../worker/link.js";
import { drawnOf } from "../worker/maze-data.js";
import { cutShortText, type ModeProps } from "./mode.js";
import { settings } from "./settings.js";
import { SheetCanvas } from "./sheet-canvas.js";
import { documentOf } from "./use-editor.js";
import { revealSheet } from "./viewport.js";

const LOOPS: Record<number, string> = { 0: "None", 0.25: "A few", 0.6: "Many", 1: "No dead ends" };
const LONGEST_SIDES = { square: 1000, hex: 80, triangle: 80, circle: 40, fitted: 60, weave: 60 };
const order = kept<Required<Recipe>>("carve.v1", () => ({
  algorithm: "backtracker",
  shape: "square",
  style: "borders",
  rows: 14,
  columns: 22,
  braid: 0,
  seed: "",
  mask: "",
  weave: false,
}));

export function CarveMode({ editor, task, layout }: ModeProps): JSX.Element {
  const { drawn, carving: recorded, recipe } = editor;
  const form = useKept(order);
  useUndoKeys(editor);
  const isPlain = form.shape === "square" && form.mask.trim() === "";
  const algorithms = isPlain ? GENERATOR_NAMES : ANY_SHAPE_GENERATORS;
  const algorithm = algorithms.includes(form.algorithm) ? form.algorithm : algorithms[0];
  const isWeave = form.weave && form.shape === "square";
  const most = LONGEST_SIDES[isWeave ? "weave" : form.shape];
  const rows = Math.min(form.rows, most);
  const columns = Math.min(form.columns, most);
  const run = useMemo(() => {
    if (!recorded) return undefined;
    const { algorithm, before, events } = recorded;
    const blocks = drawn.walls === "blocks" ? drawn.placed.maze : undefined;
    return new Run({ algorithm, before: drawnOf(before).placed.maze, trace: new Trace(events), blocks });
  }, [recorded, drawn]);
  const player = usePlayer(run, run?.length ?? 0, bound(settings, "carveSpeed"), 30);
  const frame = player.position < player.length ? run?.frameAt(player.position) : undefined;
  const carve = (event: Event): void => {
    event.preventDefault();
    revealSheet();
    const mask = form.mask.trim() || undefined;
    const size = mask ? { rows: undefined, columns: undefined } : { rows, columns };
    const work = job("carve", {
      ...form,
      ...size,
      algorithm,
      mask,
      seed: form.seed || undefined,
      weave: isWeave || undefined,
      style: form.shape === "square" && !isWeave ? form.style : "borders",
    });
    task.run(work, (carved) => editor.open(documentOf(carved), carved.carving));
  };
  const held =
    frame && run?.playback.held
      ? ` ${grouped(run.playback.held)} ${recipe?.algorithm === "backtracker" ? "on the stack" : "in play"}.`
      : "";
  return layout({
    notice: (
      <Notice>
        <span>
          {recipe && `${nameOf(recipe.algorithm ?? "backtracker")}, from seed ${recipe.seed}. `}
          {!run &&
            (recipe?.weave ? "A weave is made all at once." : "Choose a generator, and press Carve to watch it work.")}
          {recorded?.isCutShort && `${cutShortText(recorded.events.length)} After them it jumps to the finished maze.`}
          <span aria-hidden="true">{held}</span>
        </span>
      </Notice>
    ),
    stage: (
      <>
        <SheetCanvas
          label="The maze being carved"
          drawn={drawn}
          view={editor.view}
          look={{ frame }}
          moment={`carve ${frame && player.position}`}
        />
        {run ? (
          <PlayerBar player={player} />
        ) : (
          <button type="button" class="primary" onClick={carve}>
            Carve a new maze
          </button>
        )}
      </>
    ),
    panel: (
      <form class="stack" onSubmit={carve}>
        <Select
          label="Generator"
          value={algorithm}
          options={algorithms}
          nameOf={nameOf}
          onChange={bound(order, "algorithm").onChange}
        />
        <p class="quiet">{aboutOf(algorithm)}</p>
        <div class="pair">
          <Select label="Shape" options={CARVED_SHAPES} {...bound(order, "shape")} />
          <Select
            label="Loops"
            options={[0, 0.25, 0.6, 1]}
            nameOf={(share) => LOOPS[share]}
            {...bound(order, "braid")}
          />
          {!form.mask.trim() && (
            <NumberField
              label={form.shape === "circle" ? "Rings" : "Rows"}
              value={rows}
              least={1}
              most={most}
              onChange={bound(order, "rows").onChange}
            />
          )}
          {!form.mask.trim() && form.shape !== "circle" && form.shape !== "fitted" && (
            <NumberField
              label="Columns"
              value={columns}
              least={2}
              most={most}
              onChange={bound(order, "columns").onChange}
            />
          )}
          {form.shape === "square" && !isWeave && (
            <Select label="Walls" options={WALL_STYLES} {...bound(order, "style")} />
          )}
          <TextField label="Spell a word" hint="ANNA" {...bound(order, "mask")} />
        </div>
        {form.shape === "square" && <Check label="Passages cross over and under" {...bound(order, "weave")} />}
        <SeedField {...bound(order, "seed")} />
        <button type="submit" class="primary">
          Carve
        </button>
      </form>
    ),
  });
}
