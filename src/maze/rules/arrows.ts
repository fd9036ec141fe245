import { filtered, JUMP, KNIGHT, type MapRule } from "./space.js";

/** `ways` has, for each cell, the set of ways in which it may be left, or 0 for any. A knight goes by its long leg. */
export function arrows(ways: Uint8Array): MapRule {
  return (inner) => ({
    ...inner,
    moves: filtered(inner, (cell, next, cost, way, emit) => {
      const allowed = ways[cell];
      if (allowed === 0 || (way !== JUMP && (allowed >> (way < KNIGHT ? way : (way - KNIGHT) >> 1)) & 1))
        emit(next, cost, way);
    }),
  });
}
