import { Random } from "../../basics/random.js";
import type { Legs } from "./legs.js";
import { ringOf } from "./ring.js";

/** A count, and not a clock, so the answer is always the same. */
const ROUNDS_FOR_A_STOP = 30;
/** However few the stops are. */
const LEAST_ROUNDS = 6000;
/** The most stops that one round moves together. */
const LONGEST_RUN = 15;
/** How much worse a tour the first round accepts, as a share of the mean leg. */
const FIRST_HEAT = 0.7;
/** How much worse a tour the last round accepts, as a share of the mean leg. */
const LAST_HEAT = 0.1;

/**
 * A good tour of many stops, as stands in order. Again and again it puts three runs of stops in the opposite order,
 * which no single move undoes, polishes the result, and keeps it unless it is much worse.
 */
export function annealedTour(legs: Legs, leastRounds = LEAST_ROUNDS): number[] {
  return annealed(legs, Math.max(leastRounds, ROUNDS_FOR_A_STOP * (legs.stands.length + 1)));
}

/** A fair tour, at once. */
export function polishedTour(legs: Legs): number[] {
  return annealed(legs, 0);
}

function annealed(legs: Legs, rounds: number): number[] {
  const count = legs.stands.length + 1;
  const random = new Random("tour");
  const longest = legs.costs.reduce((all, row) => Math.max(all, ...row.filter(Number.isFinite)), 1);
  // A leg that cannot be made costs more than any tour that can.
  const costs = legs.costs.map((row) => row.map((cost) => Math.min(cost, longest * count)));
  const { state, swap, polish } = ringOf({ ...legs, costs }, longest * 1e-8);
  let keptCost = polish();
  const kept = state.slice();
  let best = state.slice();
  let bestCost = keptCost;
  const run = (): number => 1 + random.below(Math.min(LONGEST_RUN, Math.floor((count - 1) / 3)));
  for (let round = 0; round < rounds && count > 3; round++) {
    const at = random.below(count);
    const first = run();
    const second = run();
    const third = run();
    swap(at, first + second, first + second + third);
    swap((at + third) % count, first, first + second);
    const cost = polish();
    const heat = (bestCost / count) * FIRST_HEAT * (LAST_HEAT / FIRST_HEAT) ** (round / rounds);
    if (cost < keptCost - heat * Math.log(random.fraction())) {
      kept.set(state);
      keptCost = cost;
    } else state.set(kept);
    if (keptCost < bestCost) {
      best = kept.slice();
      bestCost = keptCost;
    }
  }
  const home = best[2 * count - 1];
  return [...best.slice(home + 1, count), ...best.slice(0, home)];
}
