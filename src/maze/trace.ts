import { IntList } from "../basics/int-list.js";

/** A walker enters the cell, heading for `side`. */
export const VISIT = 0;
/** A walker turns on the spot to face `side`. */
export const TURN = 1;
/** A search has looked at the cell. With a `side`, that is a tone for it to take instead, which takes no time. */
export const MARK = 2;
/** The cell's `side` is opened. */
export const CARVE = 3;
/** The cell's `side` is opened, and the cell across it is held. */
export const DIG = 4;
/** The cell goes on a generator's stack or list. */
export const HOLD = 5;
/** The cell comes off that stack or list. */
export const BACK_UP = 6;
/** The cell's `side` is walled up. */
export const BUILD = 7;

/** For a visit with no heading, as when a route is drawn in. */
export const NO_SIDE = 7;

/** A recording stops here, at four bytes an event. */
export const MAX_EVENTS = 4_000_000;

// The tones that a cell of floor may have in a run.
export const PLAIN = 0;
/** Walked on, or on the route. */
export const TRAIL = 1;
/** Looked at by a search. */
export const SEEN = 2;
/** On a generator's stack or list, or on a search's frontier. */
export const HELD = 3;
/** On the route, where a jump leaves or lands. */
export const LEAPT = 4;
/** On the route, where a key was taken. */
export const TAKEN = 5;

/** What an algorithm did, at four bytes an event. Past its cap it stops recording, and the run goes on. */
export class Trace {
  private readonly events: IntList;
  isCutShort = false;

  /** `recorded` is the `view` of a trace that was made elsewhere. */
  constructor(recorded?: Int32Array) {
    this.events = new IntList(recorded);
  }

  view(): Int32Array {
    return this.events.view();
  }

  get length(): number {
    return this.events.length;
  }

  /** False once the trace is full. */
  add(action: number, cell: number, side = 0): boolean {
    this.isCutShort = this.events.length === MAX_EVENTS;
    if (!this.isCutShort) this.events.push((cell << 6) | (side << 3) | action);
    return !this.isCutShort;
  }

  action(index: number): number {
    return this.events.get(index) & 7;
  }

  side(index: number): number {
    return (this.events.get(index) >> 3) & 7;
  }

  isInstant(index: number): boolean {
    return this.action(index) === MARK && this.side(index) !== 0;
  }

  cell(index: number): number {
    return this.events.get(index) >>> 6;
  }
}

export function traceFor({ record }: { readonly record?: boolean }): Trace | undefined {
  return record ? new Trace() : undefined;
}
