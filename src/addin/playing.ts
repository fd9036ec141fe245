import type { LiveSheet } from "./excel/live-sheet.js";
import type { CellWrite } from "./excel/write-cells.js";

/** The pane's buttons, as a running job sees them. */
export interface Remote {
  /** Steps a second. */
  speed: number;
  isPaused: boolean;
  isStopped: boolean;
  say(text: string): void;
  /** Resolves to the user's yes or no. */
  ask(question: string): Promise<boolean>;
}

export interface Show {
  readonly lastFrame: number;
  /** The writes that take the sheet from the frame last asked for to this one. */
  writesFor(frame: number): CellWrite[];
}

const LEAST_FRAME_MILLISECONDS = 30;

/** Plays on the live sheet by the clock, so a slow sync folds more steps into the next frame. False when stopped. */
export async function play(live: LiveSheet, { lastFrame, writesFor }: Show, remote: Remote): Promise<boolean> {
  for (let [position, shown, last] = [0, 0, performance.now()]; shown < lastFrame; ) {
    await new Promise((resolve) => setTimeout(resolve, LEAST_FRAME_MILLISECONDS));
    if (remote.isStopped) return false;
    const now = performance.now();
    if (!remote.isPaused) position += ((now - last) / 1000) * remote.speed;
    last = now;
    if (Math.floor(position) === shown) continue;
    shown = Math.min(lastFrame, Math.floor(position));
    remote.say(`Step ${shown} of ${lastFrame}`);
    await live.write(writesFor(shown));
  }
  return true;
}
