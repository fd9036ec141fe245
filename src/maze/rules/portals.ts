import { JUMP, type MapRule } from "./space.js";

/** From any cell of a group to any other, as one move. A flight of stairs is a group of two. */
export function portals(groups: readonly (readonly number[])[]): MapRule {
  return (inner) => {
    const isPortal = new Uint8Array(inner.cells);
    const groupsAt = new Map<number, (readonly number[])[]>();
    for (const group of groups) {
      for (const cell of group) {
        isPortal[cell] = 1;
        groupsAt.set(cell, [...(groupsAt.get(cell) ?? []), group]);
      }
    }
    return {
      ...inner,
      moves(cell, emit) {
        inner.moves(cell, emit);
        if (!isPortal[cell]) return;
        for (const group of groupsAt.get(cell) ?? []) for (const next of group) if (next !== cell) emit(next, 1, JUMP);
      },
    };
  };
}
