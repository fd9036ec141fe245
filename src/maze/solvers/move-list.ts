// A space's moves as flat lists, which many searches go through several times as quickly.

import { IntList } from "../../basics/int-list.js";
import type { Space } from "../space/space.js";

/** Moves, at four bytes each. */
const MOST_LISTED = 16_000_000;

/** Where each cell leads: the entries of `next` from `firsts[cell]` up to `firsts[cell + 1]`. */
export interface MoveList {
  readonly firsts: Int32Array;
  readonly next: Int32Array;
  /** What each of those moves costs. Absent where all cost 1. */
  readonly lengths?: Float64Array;
}

/** Nothing for a space with layers, or with too many moves to keep. */
export function listMoves(space: Space): MoveList | undefined {
  if (space.states > space.cells) return undefined;
  const firsts = new Int32Array(space.cells + 1);
  const next = new IntList();
  const lengths: number[] | undefined = space.isEven ? undefined : [];
  const add = (state: number, length: number): void => {
    next.push(state);
    lengths?.push(length);
  };
  for (let cell = 0; cell < space.cells; firsts[++cell] = next.length) {
    space.moves(cell, add);
    if (next.length > MOST_LISTED) return undefined;
  }
  return { firsts, next: next.view(), lengths: lengths && Float64Array.from(lengths) };
}

/** Where each cell is entered from. It is the same object if every move can be made backwards at the same cost. */
export function backwards(moves: MoveList): MoveList {
  const back = turnedRound(moves);
  // Turning round also sorts each cell's moves.
  const sorted = turnedRound(back);
  const isSame = (part: keyof MoveList): boolean =>
    back[part]?.every((each, at) => each === sorted[part]?.[at]) ?? true;
  return isSame("firsts") && isSame("next") && isSame("lengths") ? moves : back;
}

function turnedRound(moves: MoveList): MoveList {
  const firsts = new Int32Array(moves.firsts.length);
  for (const cell of moves.next) firsts[cell + 1]++;
  for (let cell = 1; cell < firsts.length; cell++) firsts[cell] += firsts[cell - 1];
  const free = firsts.slice();
  const next = new Int32Array(moves.next.length);
  const lengths = moves.lengths && new Float64Array(next.length);
  for (let cell = 0; cell + 1 < firsts.length; cell++) {
    for (let move = moves.firsts[cell]; move < moves.firsts[cell + 1]; move++) {
      const at = free[moves.next[move]]++;
      next[at] = cell;
      if (lengths && moves.lengths) lengths[at] = moves.lengths[move];
    }
  }
  return { firsts, next, lengths };
}
