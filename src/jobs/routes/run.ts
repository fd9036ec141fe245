import { counted, grouped } from "../../basics/words.js";
import { blockFrame } from "../../maze/blocks.js";
import type { GeneratorName } from "../../maze/generators/index.js";
import type { Maze } from "../../maze/maze.js";
import { type Frame, Playback } from "../../maze/playback.js";
import { SOLVER_NAMES } from "../../maze/solvers/index.js";
import type { Trace } from "../../maze/trace.js";
import { WALK_RULES } from "../../maze/walkers/index.js";
import { type Method, nameOf } from "./algorithms.js";

/** What one algorithm did to one maze. */
export interface Recording {
  readonly algorithm: Method | GeneratorName;
  readonly before: Maze;
  readonly trace: Trace;
  /** The finished maze, where rooms are carved and blocks are shown. */
  readonly blocks?: Maze;
}

/** A recorded walk, search or carving, as any player needs it. */
export class Run {
  readonly playback: Playback;
  readonly recording: Recording;

  constructor(recording: Recording) {
    this.playback = new Playback(recording.before, recording.trace);
    this.recording = recording;
  }

  get length(): number {
    return this.playback.length;
  }

  /** The picture after `position` moves. It is good until the next call. */
  frameAt(position: number): Frame {
    const { blocks } = this.recording;
    this.playback.seek(position);
    return blocks ? blockFrame(this.playback, blocks) : this.playback;
  }

  /** Names the algorithm, and counts its work up to the last frame that was asked for. */
  get caption(): string {
    return `${nameOf(this.recording.algorithm)}: ${this.tally}`;
  }

  get tally(): string {
    const { algorithm } = this.recording;
    const { steps, looks, held, position, length } = this.playback;
    if (WALK_RULES.some((rule) => rule === algorithm)) return counted(steps, "step");
    const waiting = (where: string): string => (held > 0 ? `, ${grouped(held)} ${where}` : "");
    if (!SOLVER_NAMES.some((name) => name === algorithm))
      return `move ${grouped(position)} of ${grouped(length)}${waiting(algorithm === "backtracker" ? "on the stack" : "in play")}`;
    return `${counted(looks, "cell")} looked at${steps > 0 ? `, ${counted(steps, "step")}` : waiting("on the frontier")}`;
  }
}
