import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { counted } from "../../basics/words.js";
import { LEVEL_EXTENSIONS, LEVEL_FORMATS, type LevelFile } from "../../formats/levels/index.js";
import type { LevelOptions, Levels } from "../../jobs/levels/export.js";
import { cellAt, spotAt } from "../../map/drawn-maze.js";
import { START_COLOR } from "../../map/end-marks.js";
import { NO_CELL } from "../../maze/grid.js";
import { Check, Notice, Select, TextField } from "../../ui/fields.js";
import { download, stemOf } from "../download.js";
import { bound, kept, useKept } from "../kept.js";
import { useLatest, useTask } from "../task.js";
import { job } from "../worker/job.js";
import type { LevelOrder } from "../worker/level-jobs.js";
import { CellsCanvas, ringsOn, spotUnder } from "./cells-canvas.js";
import { CodeList } from "./code-list.js";
import type { ModeProps } from "./mode.js";
import { choicesByMaze } from "./use-choices.js";
import { useEnds } from "./use-ends.js";

const TITLES: Record<Levels["content"], string> = {
  tiles: "Tile codes",
  sides: "Each room's walls",
  distances: "Distances from the start",
};
const LOST_COLOR = 0xe5007d;
const EVERYTHING = "";

const output = kept("level-output.v1", () => ({ extension: LEVEL_EXTENSIONS[0], name: "" }));

/** What was chosen for one map. */
interface Choices extends Pick<LevelOptions, "all" | "byLook"> {
  readonly content?: Levels["content"];
  readonly code?: Readonly<Record<string, number>>;
  readonly reach?: string;
}

const useChoices = choicesByMaze<Choices>();

function optionsOf({ content, all, code, byLook }: Choices): LevelOptions {
  return content === undefined || content === "tiles"
    ? { all, code, byLook, tiles: content === "tiles" }
    : { all, [content]: true };
}

/** The map as the numbers that a game gets, with whatever a player could not reach. */
export function LevelMode({ editor, layout }: ModeProps): JSX.Element {
  const { data, drawn, file, legend = [], slot } = editor;
  const [choices, choose] = useChoices(slot);
  const { extension, name } = useKept(output);
  const looks = legend.filter(({ kind }) => kind === "tile");
  const reach = looks.find(({ look }) => look === choices.reach)?.look;
  const order = useMemo((): LevelOrder => ({ data, file, reach, options: optionsOf(choices) }), [data, choices]);
  const [level, trouble] = useLatest(
    useMemo(() => job("level", order), [order]),
    slot,
  );
  const saving = useTask(order);
  const [placeEnd, refusal] = useEnds(editor);

  const stem = file ? stemOf(editor.name) : "level";
  const save = (made: LevelFile | undefined): void => made && download(made.name, made.content);
  const hasVariable = "hasVariable" in LEVEL_FORMATS[extension];
  const variable = (hasVariable && name.trim()) || undefined;
  const { lost = [], sentences = ["Click a cell to put the start there, and see what can be reached from it."] } =
    level?.reach ?? {};
  const { placed } = drawn;
  const rings = [
    ...lost.map((spot) => ({ spot, color: LOST_COLOR })),
    ...(placed.start === NO_CELL ? [] : [{ spot: spotAt(placed, placed.start), color: START_COLOR }]),
  ];
  return layout({
    notice: refusal ?? trouble ?? (
      <Notice kind={lost.length > 0 ? "warning" : "plain"}>
        <span class="scrolls">{level ? sentences.join(" ") : "Numbering the tiles…"}</span>
      </Notice>
    ),
    stage: level ? (
      <CellsCanvas
        label="The level's numbers. Arrow keys move the cursor, and Enter starts from there."
        cells={level.cells}
        view={editor.view}
        extras={ringsOn(level.cells.area, rings)}
        onPick={(point) => placeEnd("start", cellAt(placed, spotUnder(level.cells.area, point)))}
      />
    ) : (
      <div class="sheet" />
    ),
    panel: (
      <>
        <Select
          label="Numbers"
          value={choices.content ?? level?.content ?? "tiles"}
          options={Object.keys(TITLES) as Levels["content"][]}
          nameOf={(content) => TITLES[content]}
          onChange={(content) => choose({ content })}
        />
        {level?.content === "sides" && <p class="quiet">Each is a sum: north 1, east 2, south 4 and west 8.</p>}
        {level?.content === "tiles" && (
          <CodeList legend={level.legend} given={choices.code} onChange={(code) => choose({ code })} />
        )}
        {(choices.byLook || level?.notes.some(({ code }) => code === "numbers-as-codes")) && (
          <Check
            label="Go by colours and signs alone"
            value={choices.byLook === true}
            onChange={(byLook) => choose({ byLook })}
          />
        )}
        {level && (level.count > 1 || choices.all) && (
          <Check
            label={`All ${counted(level.count, "level")} of the file`}
            value={choices.all === true}
            onChange={(all) => choose({ all })}
          />
        )}
        {level?.notes.map(({ text }) => (
          <Notice key={text} kind="warning">
            {text}
          </Notice>
        ))}
        <div class="pair">
          <Select
            label="Format"
            options={LEVEL_EXTENSIONS}
            nameOf={(each) => LEVEL_FORMATS[each].title}
            {...bound(output, "extension")}
          />
          {hasVariable && (
            <TextField label="Variable" hint={choices.all ? "levels" : "level"} {...bound(output, "name")} />
          )}
        </div>
        <button
          type="button"
          class="primary"
          onClick={() => saving.run(job("levelFile", { ...order, stem, extension, name: variable }), save)}
        >
          Download the level
        </button>
        {saving.notice}
        {looks.length > 0 && (
          <Select
            label="Must be within reach"
            value={reach ?? EVERYTHING}
            options={[EVERYTHING, ...looks.map(({ look }) => look)]}
            nameOf={(wanted) => {
              const entry = looks.find(({ look }) => look === wanted);
              return entry ? (entry.meaning ?? entry.name) : "All that lies on the floor";
            }}
            onChange={(look) => choose({ reach: look })}
          />
        )}
        {level?.canBeMarked && (
          <button type="button" onClick={() => saving.run(job("markedLevel", { ...order, stem }), save)}>
            Download with marks
          </button>
        )}
      </>
    ),
  });
}
