import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { WALL_STYLES } from "../../map/drawn-maze.js";
import type { Point } from "../../maze/grid.js";
import { Notice, NumberField, Segments, TextField } from "../../ui/fields.js";
import { UndoButtons } from "../history.js";
import { bound, kept, useKept } from "../kept.js";
import type { MazeData } from "../worker/maze-data.js";
import { blankMaze, Drag, isWall, painted, strokeAt, type WallPiece } from "./brush.js";
import type { ModeProps } from "./mode.js";
import { cellUnder, DIRECTIONS, sideTowards } from "./pointing.js";
import { SheetCanvas } from "./sheet-canvas.js";
import { documentOf } from "./use-editor.js";
import { useEnds } from "./use-ends.js";
import { revealSheet } from "./viewport.js";

const TOOLS = ["wall", "erase", "start", "end", "pan"] as const;

const form = kept("draw.v1", () => ({ tool: "wall" as (typeof TOOLS)[number], rows: 15, columns: 23 }));

export function DrawMode({ editor, layout }: ModeProps): JSX.Element {
  const { drawn, data, file } = editor;
  const { maze } = drawn.placed;
  const { tool, rows, columns } = useKept(form);
  const [placeEnd, refusal] = useEnds(editor);
  const isBrush = tool === "wall" || tool === "erase";
  const dragged = useRef<{ drag: Drag; before: MazeData; now: MazeData }>(undefined);

  const paint = (strokes: readonly WallPiece[], makesWall: boolean, on = data, isSameStep = false): MazeData => {
    const next = painted(on, maze, strokes, makesWall);
    if (next !== on) editor.draw(next, isSameStep);
    return next;
  };
  const drag = (point: Point, phase: string, slack: number): void => {
    if (phase === "start")
      dragged.current = { drag: new Drag(maze, data.walls, tool === "wall", point), before: data, now: data };
    const dragging = dragged.current;
    if (dragging)
      dragging.now = paint(
        dragging.drag.to(point, slack),
        tool === "wall",
        dragging.now,
        dragging.now !== dragging.before,
      );
  };
  const pick = (point: Point): void => {
    if (isBrush) paint(strokeAt(maze, data.walls, point), tool === "wall");
    else if (tool !== "pan") placeEnd(tool, cellUnder(maze.grid, point));
  };
  const toggleSide = (key: string, cell: number, hasShift: boolean): boolean => {
    const side =
      hasShift && data.walls === "borders"
        ? sideTowards(maze.grid, cell, maze.grid.innerSides(cell), DIRECTIONS[key] as Point)
        : undefined;
    if (side !== undefined) paint([{ cell, side }], !isWall(maze, { cell, side }));
    return hasShift;
  };
  const where = data.walls === "blocks" ? "over cells" : "along the lines between cells";
  const advice = {
    wall: `Drag ${where} to build walls.`,
    erase: `Drag ${where} to take walls out.`,
    start: "Click a cell to put the start there.",
    end: "Click a cell to put the end there.",
    pan: "Zoom in, and drag to move the sheet.",
  };
  const keys = `Arrow keys move the cursor, and ${data.walls === "blocks" ? "Enter uses the tool" : "Shift with an arrow builds or removes the wall on that side"}.`;
  return layout({
    notice: refusal ?? (
      <Notice>{`${advice[tool]}${file ? " Changing a wall makes this a new drawing, and leaves your file as it is, under “Kept in this browser”." : ""}`}</Notice>
    ),
    stage: (
      <>
        <SheetCanvas
          label={`The drawing. ${keys}`}
          drawn={drawn}
          look={{}}
          view={editor.view}
          onDrag={isBrush ? drag : undefined}
          onPick={pick}
          onArrow={toggleSide}
        />
        <div class="row spread">
          <Segments label="Tool" options={TOOLS} {...bound(form, "tool")} />
          <UndoButtons {...editor} />
        </div>
      </>
    ),
    panel: (
      <>
        <p class="quiet">
          Draw on this maze, or start on an empty sheet. Every drawing is kept in this browser. {keys}
        </p>
        {editor.kind === "drawing" && (
          <TextField label="Name of this drawing" value={editor.name} onChange={editor.rename} />
        )}
        <div class="pair">
          <NumberField label="Rows" least={3} most={500} {...bound(form, "rows")} />
          <NumberField label="Columns" least={4} most={500} {...bound(form, "columns")} />
          {WALL_STYLES.toReversed().map((walls) => (
            <button
              key={walls}
              type="button"
              onClick={() => {
                editor.open(documentOf({ data: blankMaze(rows, columns, walls) }));
                revealSheet();
              }}
            >
              New, in {walls}
            </button>
          ))}
        </div>
      </>
    ),
  });
}
