import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { unlessRefused } from "../../basics/errors.js";
import { type DrawnMaze, drawnMaze } from "../../map/drawn-maze.js";
import { withEnds } from "../../map/ends.js";
import { planOf } from "../../map/plan.js";
import { NO_CELL } from "../../maze/grid.js";
import { stillFrame } from "../../maze/playback.js";
import { NO_HEAT, type PlanScene } from "../worker/plan-scenes.js";
import type { Settled } from "./plan-choices.js";
import { cellUnder } from "./pointing.js";
import { SheetCanvas } from "./sheet-canvas.js";

const MOST_LINED_CELLS = 3000;

interface CanvasProps {
  readonly drawn: DrawnMaze;
  readonly scene?: PlanScene;
  readonly start: Settled["start"];
  readonly view: unknown;
  onPick(cell: number): void;
}

/** A plan with a route or a heat map on it. */
export function PlanCanvas({ drawn, scene, start, view, onPick }: CanvasProps): JSX.Element {
  const { story, heat } = scene ?? {};
  const { maze } = drawn.placed;
  const [shown, look] = useMemo(() => {
    const first =
      story?.cells[0] ?? (start && unlessRefused(() => withEnds(drawn, { start, byLabel: true }))?.placed.start);
    const goals = story ? [story.cells[story.cells.length - 1]] : [];
    const heatAt =
      heat &&
      ((cell: number) => (heat[cell] === NO_HEAT || planOf(drawn)?.thingAt(cell)?.isRack ? undefined : heat[cell]));
    // A plan too large for a line to show on has its route as cells.
    const frame = story && maze.grid.size > MOST_LINED_CELLS ? stillFrame(maze, story.cells) : undefined;
    const ended = drawnMaze({ ...drawn.placed, start: typeof first === "number" ? first : NO_CELL, goals }, drawn);
    return [ended, { route: story?.cells, story, frame, heat: heatAt }] as const;
  }, [drawn, scene, String(start)]);
  return (
    <SheetCanvas
      label="The plan. Arrow keys move the cursor, and Enter chooses the place there."
      drawn={shown}
      look={look}
      view={view}
      onPick={(point) => onPick(cellUnder(maze.grid, point))}
    />
  );
}
