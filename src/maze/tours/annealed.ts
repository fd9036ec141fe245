import { Random } from "../../random.js";
import type { Legs } from "./legs.js";

/** How many gaps of a tour are tried for a stand, in all. A count, and not a clock, so the answer is always the same. */
const EFFORT = 120_000_000;
const MOST_ROUNDS_FOR_A_STOP = 600;
const [MOST_RUNS, LONGEST_RUN] = [4, 40];
/** As shares of the mean leg. */
const [FIRST_HEAT, LAST_HEAT] = [2, 0.06];

/**
 * A good tour of many stops, as stands in order. Again and again it takes out a few runs of stops that lie near each
 * other, and puts each back where it adds least. That never turns a stretch round, so one-way aisles need no care.
 */
export function annealedTour(legs: Legs): number[] {
  const { stands, stopOf } = legs;
  const random = new Random("tour");
  const costs = finite(legs.costs);
  const nearest = stands.map(([own]) => {
    const apart = stands.map(([other]) => Math.min(costs[own][other], costs[other][own]));
    return [...stands.keys()].sort((a, b) => apart[a] - apart[b]);
  });
  const draft = new Draft(costs, stands);
  for (const stop of random.shuffle([...stands.keys()])) draft.insert(stop);
  let [kept, keptCost] = [draft.tour.slice(), draft.cost()];
  let [best, bestCost] = [kept, keptCost];
  const meanLeg = stands.reduce((sum, [own], stop) => sum + costs[own][stands[nearest[stop].at(2) ?? stop][0]], 0);
  const perRound = (((MOST_RUNS + 1) * (LONGEST_RUN + 3)) / 8) * stopOf.length;
  const rounds = Math.min(EFFORT / perRound, MOST_ROUNDS_FOR_A_STOP * stands.length);
  for (let round = 0; round < rounds; round++) {
    const taken = draft.takeRuns(nearest[random.below(stands.length)], stopOf, random);
    for (const stop of random.shuffle(taken)) draft.insert(stop);
    const cost = draft.cost();
    const heat = (meanLeg / stands.length) * FIRST_HEAT * (LAST_HEAT / FIRST_HEAT) ** (round / rounds);
    if (cost < keptCost - heat * Math.log(random.fraction())) [kept, keptCost] = [draft.tour.slice(), cost];
    else draft.tour.set(kept);
    if (keptCost < bestCost) [best, bestCost] = [kept, keptCost];
  }
  return [...best.subarray(1, -1)];
}

/** A leg that cannot be made costs more than any tour that can. */
function finite(costs: Legs["costs"]): Float64Array[] {
  const longest = costs.reduce((all, row) => row.reduce((a, b) => (b > a && Number.isFinite(b) ? b : a), all), 1);
  return costs.map((row) => row.map((cost) => Math.min(cost, longest * (costs.length + 1))));
}

/** A tour in the making, from the start to the end, which share the number after the last stand. */
class Draft {
  readonly tour: Int32Array;
  private length = 2;
  /** The cost of the leg that follows each place in the tour. */
  private readonly gaps: Float64Array;
  private readonly from: readonly Float64Array[];
  private readonly into: readonly Float64Array[];
  private readonly stands: Legs["stands"];

  constructor(costs: readonly Float64Array[], stands: Legs["stands"]) {
    [this.from, this.stands] = [costs, stands];
    this.into = costs.map((_, to) => Float64Array.from(costs, (row) => row[to]));
    this.tour = new Int32Array(stands.length + 2).fill(costs.length - 1);
    this.gaps = new Float64Array(stands.length + 2);
    this.measure();
  }

  cost(): number {
    let sum = 0;
    for (let at = 0; at < this.length - 1; at++) sum += this.gaps[at];
    return sum;
  }

  insert(stop: number): void {
    const { tour, gaps, length } = this;
    let [least, bestStand, bestGap] = [Number.POSITIVE_INFINITY, 0, 0];
    for (const stand of this.stands[stop]) {
      const into = this.into[stand];
      const from = this.from[stand];
      for (let gap = 0; gap < length - 1; gap++) {
        const added = into[tour[gap]] + from[tour[gap + 1]] - gaps[gap];
        if (added >= least) continue;
        least = added;
        bestStand = stand;
        bestGap = gap;
      }
    }
    tour.copyWithin(bestGap + 2, bestGap + 1, length);
    gaps.copyWithin(bestGap + 2, bestGap + 1, length);
    tour[bestGap + 1] = bestStand;
    gaps[bestGap] = this.into[bestStand][tour[bestGap]];
    gaps[bestGap + 1] = this.from[bestStand][tour[bestGap + 2]];
    this.length++;
  }

  /** Takes out a run round each of the first few of `stops` that are still in, and gives the stops taken. */
  takeRuns(stops: readonly number[], stopOf: Legs["stopOf"], random: Random): number[] {
    const { tour } = this;
    const taken: number[] = [];
    for (let index = 0, runs = 1 + random.below(MOST_RUNS); runs > 0 && index < stops.length; index++) {
      if (taken.includes(stops[index])) continue;
      let at = 1;
      while (stopOf[tour[at]] !== stops[index]) at++;
      // Most runs are short, but only a long one can change which way round a loop of corridors the tour goes.
      const count = 1 + random.below(1 + random.below(Math.min(LONGEST_RUN, this.length - 2)));
      const first = Math.max(1, Math.min(at - random.below(count), this.length - 1 - count));
      for (let place = first; place < first + count; place++) taken.push(stopOf[tour[place]]);
      tour.copyWithin(first, first + count, this.length);
      this.length -= count;
      runs--;
    }
    this.measure();
    return taken;
  }

  private measure(): void {
    const { tour, gaps, from } = this;
    for (let at = 0; at < this.length - 1; at++) gaps[at] = from[tour[at]][tour[at + 1]];
  }
}
