import type { Legs } from "./legs.js";

/** The work doubles with each stop. */
const MOST_STOPS = 18;
/** Entries of the table, at 8 bytes each. */
const MOST_ENTRIES = 40_000_000;

export function isFewEnough({ stands, stopOf }: Legs): boolean {
  return stands.length <= MOST_STOPS && stopOf.length * 2 ** stands.length <= MOST_ENTRIES;
}

/** The stands of the cheapest tour, in order, by the Held-Karp method. Null when there is no tour. */
export function exactTour({ stands, stopOf, costs }: Legs): number[] | null {
  const count = stopOf.length;
  const firsts = Int32Array.from([...stands.map(([first]) => first), count]);
  /** The cost of finishing from a stand, for each set of stops still to make. */
  const toFinish = new Float64Array(count * 2 ** stands.length);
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
      for (let next = firsts[stop]; next < firsts[stop + 1]; next++) {
        nexts[choices] = next;
        rests[choices++] = toFinish[(left ^ (1 << stop)) * count + next];
      }
    }
  };
  const leastFrom = (row: Float64Array): number => {
    let least = Number.POSITIVE_INFINITY;
    for (let choice = 0; choice < choices; choice++) least = Math.min(least, row[nexts[choice]] + rests[choice]);
    return least;
  };
  const all = 2 ** stands.length - 1;
  for (let left = 0; left < all; left++) {
    listChoices(left);
    for (let from = 0; from < count; from++)
      if (!(left & (1 << stopOf[from]))) toFinish[left * count + from] = leastFrom(costs[from]);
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
