import type { JSX } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { endMarks } from "../../annotate/maze.js";
import { withArea, withEndAt } from "../../jobs/reading/correct.js";
import { areaOf, cellAt, spotAt } from "../../map/drawn-maze.js";
import { NO_CELL, type Point } from "../../maze/grid.js";
import { OUTSIDE } from "../../maze/maze.js";
import { rectangle } from "../../maze/paths.js";
import { refusalOf } from "../../read/judge/doubts.js";
import type { Item } from "../../render/scene.js";
import {
  type Area,
  addressOf,
  areaAt,
  cellCount,
  heightOf,
  rangeOf,
  type Spot,
  union,
  WHOLE_SHEET,
  widthOf,
} from "../../sheet/address.js";
import { Notice, Segments } from "../../ui/fields.js";
import { UndoButtons } from "../history.js";
import { useResult } from "../task.js";
import { job } from "../worker/job.js";
import { CellsCanvas, lineWidthFor, type Ring, ringsOn, spotUnder } from "./cells-canvas.js";
import type { ModeProps } from "./mode.js";
import { Offers } from "./offers.js";
import { Reading } from "./reading.js";
import { settings } from "./settings.js";
import { SheetCanvas } from "./sheet-canvas.js";
import type { Editor } from "./use-editor.js";
import { useEnds } from "./use-ends.js";

const ADVICE = {
  area: "Drag over your cells, or click two corners, to say where the maze is.",
  start: "Click a cell to put the start there.",
  end: "Click a cell to put the end there.",
  pan: "Zoom in, and drag to move the sheet.",
};
type Tool = keyof typeof ADVICE;
const AREA_COLOR = 0x1a73e8;

/** The user's own cells beside what we read in them, with all the ways to put it right. */
export function CorrectMode({ editor, layout }: ModeProps<Editor>): JSX.Element {
  const { drawn, data, file, refusal, isSettled, correct } = editor;
  const { sheet, place, ...madeHere } = file?.corrections ?? {};
  const { range } = madeHere;
  const [survey, surveyNotice] = useResult(
    useMemo(() => file && job("survey", { file, scope: { sheet, place, range } }), [file?.key, sheet, place, range]),
  );
  const subject = useMemo(() => ({}), [file?.key, sheet, place]);
  // The cells stay up while the readings of a new area are found.
  const seen = useRef({ subject, cells: survey?.cells });
  if (survey || seen.current.subject !== subject) seen.current = { subject, cells: survey?.cells };
  const { cells } = seen.current;
  const [tool, setTool] = useState<Tool>("area");
  const [corners, setCorners] = useState<readonly Spot[]>([]);
  const [placeEnd, endRefusal] = useEnds(editor);

  const spotOf = (point: Point): Spot => spotUnder(cells?.area ?? WHOLE_SHEET, point);
  const setArea = (spots: readonly Spot[]): void => {
    const area = boxOf(spots);
    setCorners(cellCount(area) > 1 ? [] : spots.slice(0, 1));
    if (cellCount(area) > 1) correct((before) => withArea(before, rangeOf(area)));
  };
  const dragged = useRef<Spot>(undefined);
  const drag = (point: Point, phase: string): void => {
    if (phase === "start") dragged.current = spotOf(point);
    (phase === "end" ? setArea : setCorners)([dragged.current as Spot, spotOf(point)]);
  };
  const pick = (spot: Spot): void => {
    if (tool === "area") setArea([...corners.slice(0, 1), spot]);
    if (tool !== "start" && tool !== "end") return;
    const cell = drawn ? cellAt(drawn.placed, spot) : NO_CELL;
    // A floor of bare cells may reach farther than we took it to.
    if (cell === NO_CELL || data?.kinds[cell] === OUTSIDE)
      correct((before) => withEndAt(before, tool, addressOf(spot)));
    else placeEnd(tool, cell);
  };

  const area = drawn && areaOf(drawn.placed);
  const ends = drawn
    ? Array.from(endMarks(drawn.placed), ([cell, { color }]) => ({ spot: spotAt(drawn.placed, cell), color }))
    : [];
  const trouble = refusal
    ? `${refusal.text} ${cells?.looks.some(({ isDrawn, strokes }) => isDrawn || strokes.some(Boolean)) === false ? "Nothing is drawn here, so try another sheet or file." : "If there is one, drag over its cells, or pick one of the readings. Walls can be fills, borders or values such as 1 or #."}`
    : data &&
      refusalOf(data) &&
      "This can be read in ways that give different answers. Pick the right one, or say what is wall.";
  return layout({
    notice: endRefusal ?? (
      <Notice kind={trouble ? "warning" : "plain"}>
        <span>{corners.length === 1 ? "Now click the opposite corner." : trouble || ADVICE[tool]}</span>
        {isSettled && (
          <button type="button" class="primary" onClick={() => settings.set({ mode: "watch" })}>
            Done
          </button>
        )}
      </Notice>
    ),
    stage: (
      <>
        <div class={drawn ? "beside" : "beside alone"}>
          <figure class="stack">
            <figcaption>Your cells</figcaption>
            {cells ? (
              <CellsCanvas
                label="Your cells. Arrow keys move the cursor, and Enter uses the tool."
                cells={cells}
                near={area}
                view={subject}
                extras={overlayOf(cells.area, corners.length > 0 ? boxOf(corners) : area, ends)}
                onDrag={tool === "area" ? drag : undefined}
                onPick={(point) => pick(spotOf(point))}
              />
            ) : (
              <div class="sheet" />
            )}
          </figure>
          {drawn && (
            <figure class="stack">
              <figcaption>{`${isSettled ? "What we read" : "One reading"}, at ${drawn.range}`}</figcaption>
              <SheetCanvas isSmall label={drawn.reading} drawn={drawn} look={{}} />
            </figure>
          )}
        </div>
        <div class="row spread">
          <Segments
            label="Tool"
            value={tool}
            options={Object.keys(ADVICE) as Tool[]}
            onChange={(next) => {
              setTool(next);
              setCorners([]);
            }}
          />
          <UndoButtons {...editor} />
        </div>
      </>
    ),
    panel: (
      <>
        {surveyNotice ?? (survey && <Offers offers={survey.offers} editor={editor} />)}
        <Reading editor={editor} />
        <button
          type="button"
          disabled={!Object.values(madeHere).some(Boolean)}
          onClick={() => correct(() => ({ sheet, place }))}
        >
          Take back my corrections
        </button>
      </>
    ),
  });
}

function boxOf(spots: readonly Spot[]): Area {
  return spots.map((spot) => areaAt(spot)).reduce(union);
}

/** The maze's area and its ends. */
function overlayOf(shown: Area, area: Area | undefined, ends: readonly Ring[]): Item[] {
  if (!area) return [];
  const path = rectangle(area.left - shown.left, area.top - shown.top, widthOf(area), heightOf(area));
  return [{ path, stroke: AREA_COLOR, width: lineWidthFor(area), isSharp: true }, ...ringsOn(shown, ends, area)];
}
