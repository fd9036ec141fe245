import type { Trace } from "../trace.js";

/** Whoever follows a search. */
export interface Watch {
  readonly trace?: Trace;
  /** How many cells it has looked at. */
  explored: number;
}
