import { BLACK, type Rgb } from "../basics/colors.js";
import { IntList } from "../basics/int-list.js";
import type { Run } from "../jobs/routes/run.js";
import type { DrawnMaze } from "../map/drawn-maze.js";
import { NO_CELL } from "../maze/grid.js";
import { BLOCK, OUTSIDE } from "../maze/maze.js";
import type { Frame } from "../maze/playback.js";
import { TURN, VISIT } from "../maze/trace.js";
import { HEAD_COLOR, toneColors, UNCARVED_COLOR } from "./colors.js";

/** A run as numbered frames. Frame 0 is before it starts, and the last is the finished result. */
export interface Film {
  readonly lastFrame: number;
  /** How many steps each frame stands for. */
  readonly fold: number;
  /** Good until the next call. */
  frameAt(index: number): Frame;
}

/** Turning on the spot is no step, and neither is being set down at the start. */
export function filmOf(run: Run, mostFrames: number): Film {
  const { trace } = run.recording;
  /** The position of the run after each step. */
  const afterSteps = new IntList();
  for (let event = 0, position = 0; event < trace.length; event++) {
    if (trace.isInstant(event)) continue;
    const action = trace.action(event);
    if (++position > 1 ? action !== TURN : action !== VISIT && action !== TURN) afterSteps.push(position);
  }
  const fold = Math.max(1, Math.ceil(afterSteps.length / mostFrames));
  const positions = [0];
  for (let step = fold; step < afterSteps.length; step += fold) positions.push(afterSteps.get(step - 1));
  const lastFrame = positions.push(run.length) - 1;
  const frameAt = (index: number): Frame => {
    const frame = run.frameAt(positions[index]);
    return index === lastFrame ? Object.create(frame, { head: { value: NO_CELL } }) : frame;
  };
  return { lastFrame, fold, frameAt };
}

/** A cell's fill in a frame, for media that have only cells to draw with. Undefined outside the maze. */
export function cellColors(
  { walls, placed }: DrawnMaze,
  trail?: Rgb | null,
): (frame: Frame, cell: number) => Rgb | undefined {
  const tones = toneColors(trail);
  return (frame, cell) => {
    const kind = frame.kindAt(cell);
    if (cell === frame.head) return HEAD_COLOR;
    if (kind === BLOCK) return walls === "blocks" || placed.maze.kinds[cell] === BLOCK ? BLACK : UNCARVED_COLOR;
    return kind === OUTSIDE ? undefined : tones[frame.toneAt(cell)];
  };
}
