// The memory that a search works in. It is handed on unwiped, so that a search costs what it explores.

import { IntList } from "../../basics/int-list.js";
import { Heap } from "./heap.js";

/** How many different marks one search may make. */
const MARKS_EACH = 9;
const HIGHEST_MARK = 255;

export class Workspace {
  /** For each state. A mark of `base` or less is an earlier search's, so this search has not reached the state. */
  readonly marks: Uint8Array;
  base = 0;
  /** A number for each state, as the search likes. Memory that is never touched costs nothing. */
  readonly states: Int32Array;
  readonly waves = [new IntList(), new IntList()] as const;
  readonly heap = new Heap();
  private ownCosts?: Float64Array;
  /** No state from here on has a mark. */
  private marked = 0;

  constructor(size: number) {
    this.marks = new Uint8Array(size);
    this.states = new Int32Array(size);
  }

  get costs(): Float64Array {
    this.ownCosts ??= new Float64Array(this.marks.length);
    return this.ownCosts;
  }

  /** Makes the marks of earlier searches stale. They are wiped only when a byte has no higher ones left. */
  renew(size: number): void {
    this.base += MARKS_EACH;
    if (this.base + MARKS_EACH > HIGHEST_MARK) {
      this.marks.fill(0, 0, this.marked);
      this.base = 0;
      this.marked = 0;
    }
    this.marked = Math.max(this.marked, size);
  }
}

/** It is held weakly, so that a large map's memory is freed once its searches are over. */
let spare: WeakRef<Workspace> | undefined;

/** Lends a workspace for `size` states. A search within a search, as from a user's own function, gets another. */
export function withWorkspace<Result>(size: number, work: (workspace: Workspace) => Result): Result {
  const kept = spare?.deref();
  const workspace = kept && kept.marks.length >= size ? kept : new Workspace(size);
  const handle = workspace === kept ? spare : new WeakRef(workspace);
  spare = undefined;
  workspace.renew(size);
  const result = work(workspace);
  spare = handle;
  return result;
}
