import { type Grid, NO_CELL } from "./grid.js";
import { BLOCK, closeSide, FLOOR, type Maze, openSide } from "./maze.js";
import {
  BACK_UP,
  BUILD,
  CARVE,
  DIG,
  HELD,
  HOLD,
  LEAPT,
  MARK,
  NO_SIDE,
  PLAIN,
  SEEN,
  TRAIL,
  type Trace,
  TURN,
  VISIT,
} from "./trace.js";

export const NO_HEADING = -1;

/** A maze at one moment of a run. Every medium draws from this. */
export interface Frame {
  readonly grid: Grid;
  /** The cell where the work is going on, or `NO_CELL`. */
  readonly head: number;
  /** The side that a walker faces, or `NO_HEADING`. */
  readonly heading: number;
  /** How much of a route has been drawn in. Absent for all of it. */
  readonly steps?: number;
  kindAt(cell: number): number;
  openAt(cell: number): number;
  /** `PLAIN`, `TRAIL` or another tone. */
  toneAt(cell: number): number;
}

export function stillFrame(
  maze: Maze,
  path: Iterable<number> = [],
  seen: Iterable<number> = [],
  accents: Iterable<[cell: number, tone: number]> = [],
): Frame {
  const tones = new Uint8Array(maze.grid.size);
  for (const cell of seen) tones[cell] = SEEN;
  for (const cell of path) tones[cell] = TRAIL;
  for (const [cell, tone] of accents) tones[cell] = tone;
  return {
    grid: maze.grid,
    head: NO_CELL,
    heading: NO_HEADING,
    kindAt: (cell) => maze.kinds[cell],
    openAt: (cell) => maze.open[cell],
    toneAt: (cell) => tones[cell],
  };
}

/** Plays a trace over the maze as it stood before the run. */
export class Playback implements Frame {
  readonly grid: Grid;
  head = NO_CELL;
  heading = NO_HEADING;
  /** In moves, which are the events that take time. */
  position = 0;
  readonly length: number;
  private event = 0;
  private visits = 0;
  /** Cells now on a generator's stack or list, or on a search's frontier. */
  held = 0;
  /** Cells that a search has looked at. */
  looks = 0;
  private readonly before: Maze;
  private readonly trace: Trace;
  private readonly open: Uint8Array;
  private readonly tones: Uint8Array;
  private readonly startsSolid: boolean;

  constructor(before: Maze, trace: Trace) {
    this.before = before;
    this.trace = trace;
    this.grid = before.grid;
    this.open = before.open.slice();
    this.tones = new Uint8Array(before.grid.size);
    this.startsSolid = trace.length > 0 && [CARVE, DIG, HOLD].includes(trace.action(0));
    this.length = 0;
    for (let event = 0; event < trace.length; event++) this.length += Number(!trace.isInstant(event));
  }

  /** Moves made so far. */
  get steps(): number {
    return Math.max(0, this.visits - 1);
  }

  /** While a maze is being carved, a room that nothing has reached yet counts as a block. */
  kindAt(cell: number): number {
    const kind = this.before.kinds[cell];
    const isUntouched = this.startsSolid && this.open[cell] === 0 && this.tones[cell] === PLAIN;
    return kind === FLOOR && isUntouched && this.position < this.length ? BLOCK : kind;
  }

  openAt(cell: number): number {
    return this.open[cell];
  }

  toneAt(cell: number): number {
    return this.tones[cell];
  }

  /** Shows the maze after `position` moves. Going backwards replays from the beginning. */
  seek(position: number): void {
    const target = Math.max(0, Math.min(position, this.length));
    if (target < this.position) this.rewind();
    for (const { trace } = this; this.event < trace.length; this.event++) {
      if (trace.isInstant(this.event)) this.tint(trace.cell(this.event), trace.side(this.event));
      else if (this.position === target) return;
      else this.move(this.event);
    }
  }

  private rewind(): void {
    this.open.set(this.before.open);
    this.tones.fill(PLAIN);
    this.head = NO_CELL;
    this.heading = NO_HEADING;
    this.position = this.event = this.visits = this.held = this.looks = 0;
  }

  private move(index: number): void {
    this.position++;
    const action = this.trace.action(index);
    const side = this.trace.side(index);
    this.head = this.trace.cell(index);
    if (action === VISIT) this.visits++;
    this.heading = (action === VISIT || action === TURN) && side !== NO_SIDE ? side : NO_HEADING;
    if (action === CARVE || action === DIG) this.head = openSide(this.grid, this.open, this.head, side);
    if (action === BUILD) closeSide(this.grid, this.open, this.head, side);
    if (action === VISIT && this.tones[this.head] < LEAPT) this.tint(this.head, TRAIL);
    if (action === MARK) this.looks++;
    if (action === MARK) this.tint(this.head, SEEN);
    if (action === DIG || action === HOLD) this.tint(this.head, HELD);
    if (action === BACK_UP) this.tint(this.head, PLAIN);
  }

  private tint(cell: number, tone: number): void {
    this.held += Number(tone === HELD) - Number(this.tones[cell] === HELD);
    this.tones[cell] = tone;
  }
}
