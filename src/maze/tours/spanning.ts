import type { Legs } from "./legs.js";

/**
 * For a set of stops as bits: a cost that no way from the start through them all can go below. It is that of the
 * cheapest tree that joins them, by Prim's method, since any such way is a tree too.
 */
export function spanningBound({ stands, stopOf, costs }: Legs): (set: number) => number {
  const start = stands.length;
  const size = start + 1;
  /** Between two stops, from any stand to any, either way. */
  const gaps = new Float64Array(size * size).fill(Number.POSITIVE_INFINITY);
  for (const [from, row] of costs.entries()) {
    const first = stopOf[from] ?? start;
    for (const [to, second] of stopOf.entries()) {
      const gap = Math.min(gaps[first * size + second], row[to]);
      gaps[first * size + second] = gap;
      gaps[second * size + first] = gap;
    }
  }
  const waiting = new Int32Array(start);
  const toTree = new Float64Array(start);
  return (set) => {
    let count = 0;
    for (let rest = set; rest !== 0; rest &= rest - 1) {
      waiting[count] = 31 - Math.clz32(rest & -rest);
      toTree[count++] = Number.POSITIVE_INFINITY;
    }
    let total = 0;
    for (let joined = start; count > 0; ) {
      let nearest = 0;
      for (let at = 0; at < count; at++) {
        toTree[at] = Math.min(toTree[at], gaps[joined * size + waiting[at]]);
        if (toTree[at] < toTree[nearest]) nearest = at;
      }
      total += toTree[nearest];
      joined = waiting[nearest];
      waiting[nearest] = waiting[--count];
      toTree[nearest] = toTree[count];
    }
    return total;
  };
}
