import type { Legs } from "./legs.js";
import { spanningBound } from "./spanning.js";

/** The work doubles with each stop. */
const MOST_STOPS = 18;
/** Entries of the table, at 8 bytes each. */
const MOST_ENTRIES = 40_000_000;

/** The same legs in another order can sum to a hair more. */
const SLACK = 1 + 1e-12;
/** What a set of stops can be, beside passed over. */
const WANTED = 1;
const WORKED_OUT = 2;

export function isFewEnough({ stands, stopOf }: Legs): boolean {
  return stands.length <= MOST_STOPS && stopOf.length * 2 ** stands.length <= MOST_ENTRIES;
}

/**
 * The stands of the cheapest tour, in order, by the Held-Karp method. Null when there is no tour. With the cost of some
 * tour as `bound`, it passes over each set of stops that only dearer tours leave to the last.
 */
export function exactTour(legs: Legs, bound = Number.POSITIVE_INFINITY): number[] | null {
  const { stands, stopOf, costs } = legs;
  const count = stopOf.length;
  const firsts = Int32Array.from([...stands.map(([first]) => first), count]);
  /** The cost of finishing from a stand, for each set of stops still to make. */
  const toFinish = new Float64Array(count * 2 ** stands.length);
  const sets = new Uint8Array(2 ** stands.length);
  // The stands that may come next, and what it costs to finish from each.
  const nexts = new Int32Array(count + 1);
  const rests = new Float64Array(count + 1);
  let choices = 0;
  const listChoices = (left: number): void => {
    nexts[0] = count;
    rests[0] = 0;
    choices = left === 0 ? 1 : 0;
    for (let rest = left; rest !== 0; rest &= rest - 1) {
      const stop = 31 - Math.clz32(rest & -rest);
      const then = left ^ (1 << stop);
      for (let next = firsts[stop]; sets[then] === WORKED_OUT && next < firsts[stop + 1]; next++) {
        nexts[choices] = next;
        rests[choices] = toFinish[then * count + next];
        if (rests[choices] < Number.POSITIVE_INFINITY) choices++;
      }
    }
  };
  const leastFrom = (row: Float64Array): number => {
    let least = Number.POSITIVE_INFINITY;
    for (let choice = 0; choice < choices; choice++) least = Math.min(least, row[nexts[choice]] + rests[choice]);
    return least;
  };
  const all = 2 ** stands.length - 1;
  const leastToMake = Number.isFinite(bound) ? spanningBound(legs) : () => 0;
  sets[0] = WANTED;
  for (let left = 0; left < all; left++) {
    if (sets[left] !== WANTED) continue;
    listChoices(left);
    const most = bound * SLACK - leastToMake(all ^ left);
    for (let from = 0; from < count; from++) {
      const bit = 1 << stopOf[from];
      if (left & bit) continue;
      const least = leastFrom(costs[from]);
      toFinish[left * count + from] = least <= most ? least : Number.POSITIVE_INFINITY;
      if (least <= most) sets[left | bit] = WANTED;
    }
    sets[left] = WORKED_OUT;
  }
  const tour: number[] = [];
  for (let from = count, left = all; left !== 0; left ^= 1 << stopOf[from]) {
    listChoices(left);
    const row = costs[from];
    const least = leastFrom(costs[from]);
    if (least === Number.POSITIVE_INFINITY) return null;
    from = nexts[nexts.findIndex((next, choice) => row[next] + rests[choice] === least)];
    tour.push(from);
  }
  return tour;
}
