import type { Random } from "../../random.js";
import type { Legs } from "./legs.js";

const [MOST_RUNS, LONGEST_RUN] = [4, 40];
/** A stand is tried beside this many of those nearest to it, each way, and in the holes that taken runs have left. */
const NEIGHBOURS = 5;
const OUT = -1;

/** A tour in the making, as a ring of stands. The start and the end share the number after the last stand. */
export class Draft {
  cost: number;
  /** By stand, the one that follows it; then, by stand, the one before it. Both are `OUT` if the tour leaves it out. */
  readonly links: Int32Array;
  private readonly next: Int32Array;
  private readonly previous: Int32Array;
  private readonly home: number;
  private readonly legs: Legs;
  /** By stand: the others, in order of the cost from them, and of the cost to them. */
  private readonly sources: readonly Uint16Array[];
  private readonly targets: readonly Uint16Array[];
  private readonly holes: number[] = [];

  /** No cost may be infinite. */
  constructor(legs: Legs) {
    const { costs } = legs;
    const ranked = (costOf: (other: number) => number): Uint16Array =>
      Uint16Array.from(costs.keys()).sort((a, b) => costOf(a) - costOf(b));
    this.legs = legs;
    this.home = costs.length - 1;
    this.sources = costs.map((_, stand) => ranked((other) => costs[other][stand]));
    this.targets = costs.map((row) => ranked((other) => row[other]));
    this.links = new Int32Array(2 * costs.length).fill(OUT);
    this.next = this.links.subarray(0, costs.length);
    this.previous = this.links.subarray(costs.length);
    this.next[this.home] = this.previous[this.home] = this.home;
    this.cost = costs[this.home][this.home];
  }

  order(): number[] {
    const stands: number[] = [];
    for (let stand = this.next[this.home]; stand !== this.home; stand = this.next[stand]) stands.push(stand);
    return stands;
  }

  /** Puts a stop where it adds least. */
  insert(stop: number): void {
    const { next, previous, holes } = this;
    const { costs, stands } = this.legs;
    let least = Number.POSITIVE_INFINITY;
    let best = 0;
    let bestBefore = 0;
    for (const stand of stands[stop]) {
      const sources = this.sources[stand];
      const targets = this.targets[stand];
      const onward = costs[stand];
      for (let tried = -holes.length, source = 0, target = 0; tried < 2 * NEIGHBOURS; tried++) {
        while (source < next.length && next[sources[source]] === OUT) source++;
        while (target < next.length && next[targets[target]] === OUT) target++;
        if (source === next.length || target === next.length) break;
        const before = tried < 0 ? holes[~tried] : tried & 1 ? previous[targets[target++]] : sources[source++];
        const after = next[before];
        if (after === OUT) continue;
        const added = costs[before][stand] + onward[after] - costs[before][after];
        if (added >= least) continue;
        least = added;
        best = stand;
        bestBefore = before;
      }
    }
    this.join(best, next[bestBefore]);
    this.join(bestBefore, best);
    this.cost += least;
  }

  /** Takes out a few runs of stops near a random stand, and gives the stops taken. */
  takeRuns(random: Random): number[] {
    const { next, previous, home, holes } = this;
    const { costs, stopOf } = this.legs;
    const near = (random.below(2) ? this.sources : this.targets)[random.below(home)];
    const taken: number[] = [];
    holes.length = 0;
    for (let at = 0, runs = 1 + random.below(MOST_RUNS); holes.length < runs && at < near.length; at++) {
      if (near[at] === home || next[near[at]] === OUT) continue;
      // Most runs are short, but only a long one can change which way round a loop of corridors the tour goes.
      const count = 1 + random.below(1 + random.below(LONGEST_RUN));
      let before = previous[near[at]];
      for (let back = random.below(count); back > 0 && before !== home; back--) before = previous[before];
      for (let left = count; left > 0 && next[before] !== home; left--) {
        const stand = next[before];
        const after = next[stand];
        this.cost += costs[before][after] - costs[before][stand] - costs[stand][after];
        this.join(before, after);
        next[stand] = previous[stand] = OUT;
        taken.push(stopOf[stand]);
      }
      holes.push(before);
    }
    return taken;
  }

  private join(from: number, to: number): void {
    this.next[from] = to;
    this.previous[to] = from;
  }
}
