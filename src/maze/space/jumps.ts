import type { Space } from "./space.js";
import { JUMP } from "./space.js";

/** Adds a move from any cell of a group to any other. */
export function withJumps(inner: Space, groups: readonly (readonly number[])[]): Space {
  const canJump = new Uint8Array(inner.cells);
  const groupsAt = new Map<number, (readonly number[])[]>();
  for (const group of groups) {
    for (const cell of group) {
      canJump[cell] = 1;
      groupsAt.set(cell, [...(groupsAt.get(cell) ?? []), group]);
    }
  }
  return {
    ...inner,
    leastCost: undefined,
    moves(cell, emit) {
      inner.moves(cell, emit);
      if (!canJump[cell]) return;
      for (const group of groupsAt.get(cell) ?? []) for (const next of group) if (next !== cell) emit(next, 1, JUMP);
    },
  };
}
