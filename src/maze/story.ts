import { LEAPT, MARK, NO_SIDE, TAKEN, type Trace, VISIT } from "./trace.js";

/** A route, and the steps at which it does more than walk. */
export interface Story {
  readonly cells: Int32Array;
  /** It lands from a jump. */
  readonly jumps: readonly number[];
  /** It takes a key. */
  readonly keys: readonly number[];
  /** It makes a stop. */
  readonly stops: readonly number[];
  /** Every move is a jump, so none stands out. */
  readonly isAllJumps: boolean;
}

/** The tone of each step that has one of its own. */
function tonesOf({ jumps, keys, isAllJumps }: Story): Map<number, number> {
  const leaps = isAllJumps ? [] : jumps.flatMap((step) => [step - 1, step]);
  return new Map([...leaps.map((step) => [step, LEAPT] as const), ...keys.map((step) => [step, TAKEN] as const)]);
}

/** The same by cell. */
export function accentsOf(story: Story): Map<number, number> {
  return new Map(Array.from(tonesOf(story), ([step, tone]) => [story.cells[step], tone]));
}

/** Draws the route in, after the search. */
export function traceStory(trace: Trace, story: Story): void {
  const tones = tonesOf(story);
  for (let step = 0; step < story.cells.length; step++) {
    trace.add(VISIT, story.cells[step], NO_SIDE);
    if (tones.has(step)) trace.add(MARK, story.cells[step], tones.get(step));
  }
}

/** The numbers of the stops that are made at each cell, as far as a step. */
export function stopLabels({ cells, stops }: Story, lastStep = cells.length): Map<number, string> {
  const labels = new Map<number, string>();
  for (const [turn, step] of stops.entries()) {
    const before = labels.get(cells[step]);
    if (step <= lastStep) labels.set(cells[step], before ? `${before},${turn + 1}` : `${turn + 1}`);
  }
  return labels;
}
