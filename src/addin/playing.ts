import { counted } from "../basics/words.js";
import type { LiveSheet } from "./excel/live-sheet.js";
import type { CellWrite } from "./excel/write-cells.js";

/** The pane's buttons, as a running job sees them. */
export interface Remote {
  /** Steps a second. */
  speed: number;
  isPaused: boolean;
  isStopped: boolean;
  /** `share` runs from 0 to 1. `stopLabel` is for work that can also be paused. */
  say(text: string, share?: number, stopLabel?: string): void;
  /** Resolves to the user's yes or no. */
  ask(question: string): Promise<boolean>;
}

export interface Show {
  readonly lastFrame: number;
  /** When stopping does something else than stop. */
  readonly stopLabel?: string;
  /** The writes that take the sheet from the frame last asked for to this one. */
  writesFor(frame: number): CellWrite[];
}

/** Excel gets this long to draw before the next batch. */
const LEAST_FRAME_MILLISECONDS = 30;

/** Plays on the live sheet by the clock, so a slow sync folds more steps into the next frame. False when stopped. */
export async function play(live: LiveSheet, show: Show, remote: Remote): Promise<boolean> {
  const { lastFrame, writesFor, stopLabel = "Stop" } = show;
  // The words stay the same, or a screen reader would announce every step.
  const report = (frame: number): void =>
    remote.say(`Playing ${counted(lastFrame, "step")}…`, frame / (lastFrame || 1), stopLabel);
  report(0);
  for (let position = 0, shown = 0, last = performance.now(); shown < lastFrame; ) {
    await new Promise((resolve) => setTimeout(resolve, LEAST_FRAME_MILLISECONDS));
    if (remote.isStopped) return false;
    const now = performance.now();
    if (!remote.isPaused) position += ((now - last) / 1000) * remote.speed;
    last = now;
    if (Math.floor(position) === shown) continue;
    shown = Math.min(lastFrame, Math.floor(position));
    report(shown);
    await live.write(writesFor(shown));
  }
  // Pause may have been pressed during the last frame.
  remote.isPaused = false;
  remote.say("Finishing…", 1);
  return true;
}
