import type { Legs } from "./legs.js";

/** A leg is tried to about this many of the nearest stops. */
const NEIGHBOURS = 10;

/** A tour as a ring of stands. The start and the end share the number after the last stand. Positions wrap round once. */
export interface Ring {
  /** By position, its stand; then, by stop, its position. */
  readonly state: Int32Array;
  /** Of the stands after `at`, swaps the first `cut` with those from there to `end`. */
  swap(at: number, cut: number, end: number): void;
  /** Mends the legs that have changed until no move helps, and gives the cost of the tour. */
  polish(): number;
}

/** No cost may be infinite. A gain under `noise` is none. */
export function ringOf({ costs, stands, stopOf }: Legs, noise: number): Ring {
  const choices = [...stands, [stopOf.length]];
  const count = choices.length;
  const owner = [...stopOf, count - 1];
  const nearest = costs.map((row, from) =>
    Uint16Array.from(row.keys())
      .filter((other) => owner[other] !== owner[from])
      .sort((a, b) => row[a] - row[b])
      .slice(0, NEIGHBOURS * Math.min(owner.length / count, 3)),
  );
  const state = new Int32Array(2 * count);
  const unsure = [...choices.keys()];
  const wrap = (at: number): number => (at < 0 ? at + count : at < count ? at : at - count);
  const standAt = (at: number): number => state[wrap(at)];
  const positionOf = (stand: number): number => state[count + owner[stand]];
  const legAt = (at: number): number => costs[standAt(at)][standAt(at + 1)];
  const doubt = (at: number): void => {
    unsure.push(owner[standAt(at)], owner[standAt(at + 1)]);
  };
  const put = (at: number, stand: number): void => {
    const position = wrap(at);
    state[position] = stand;
    state[count + owner[stand]] = position;
  };
  for (const [at, [stand]] of choices.entries()) put(at, stand);

  function reverse(first: number, last: number): void {
    for (; first < last; first++, last--) {
      const stand = standAt(first);
      put(first, standAt(last));
      put(last, stand);
    }
  }

  function swap(at: number, cut: number, end: number): void {
    doubt(at);
    doubt(at + cut);
    doubt(at + end);
    reverse(at + 1, at + cut);
    reverse(at + cut + 1, at + end);
    reverse(at + 1, at + end);
  }

  /** Makes the first move that begins by changing the leg from here, and that gains. */
  function mend(at: number): void {
    const firstStand = standAt(at);
    const second = standAt(at + 1);
    for (const stand of choices[owner[firstStand]]) {
      if (legAt(at - 1) + legAt(at) - costs[standAt(at - 1)][stand] - costs[stand][second] <= noise) continue;
      put(at, stand);
      doubt(at - 1);
      return;
    }
    // Go to a nearer stand instead. That leaves a stretch of `cut` stands out.
    for (const target of nearest[firstStand]) {
      const saved = costs[firstStand][second] - costs[firstStand][target];
      if (saved <= 0) return;
      const cut = wrap(positionOf(target) - at - 1);
      if (cut === 0) continue;
      const loose = standAt(at + cut);
      const opened = saved + legAt(at + cut);
      const onward = legAt(at + cut + 1) - costs[target][standAt(at + cut + 2)];
      // Put the stretch back further on, the same way round, as one-way aisles need.
      for (const later of nearest[loose]) {
        const left = opened - costs[loose][later];
        if (left <= 0) break;
        const end = wrap(positionOf(later) - at - 1);
        if (end <= cut || (end === count - 1 && later !== firstStand)) continue;
        const closed = end > cut + 1 ? onward - costs[standAt(at + end)][second] : -costs[target][second];
        const beyond = wrap(at + end + 1);
        const moved = legAt(beyond) - costs[later][standAt(beyond + 1)];
        if (left + legAt(at + end) + closed + moved <= noise) continue;
        put(at + cut + 1, target);
        put(beyond, later);
        // Swapping any two of the three stretches makes the same ring, so the longest stays where it is.
        if (cut > count / 2) swap(wrap(at + cut), end - cut, count - cut);
        else if (end - cut > count / 2) swap(wrap(at + end), count - end, count - end + cut);
        else swap(at, cut, end);
        return;
      }
      // Or walk it backwards.
      if (target !== standAt(at + cut + 1)) continue;
      let gain = saved + legAt(at + cut + 1) - costs[second][standAt(at + cut + 2)];
      for (let step = at + 1; step <= at + cut && gain > noise; step++)
        gain += legAt(step) - costs[standAt(step + 1)][standAt(step)];
      if (gain <= noise) continue;
      doubt(at);
      doubt(at + cut + 1);
      reverse(at + 1, at + cut + 1);
      return;
    }
  }

  function polish(): number {
    while (unsure.length > 0) mend(state[count + (unsure.pop() as number)]);
    let cost = legAt(count - 1);
    for (let at = 1; at < count; at++) cost += costs[state[at - 1]][state[at]];
    return cost;
  }

  return { state, swap, polish };
}
