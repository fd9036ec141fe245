import { Random } from "../../random.js";
import { Draft } from "./draft.js";
import type { Legs } from "./legs.js";

/** How many times a stand is tried in a tour, in all. A count, and not a clock, so the answer is always the same. */
const EFFORT = 2_500_000;
const MOST_ROUNDS_FOR_A_STOP = 600;
/** About how many stops a round takes out. */
const TAKEN = 27;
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
  const draft = new Draft({ ...legs, costs });
  for (const stop of random.shuffle([...stands.keys()])) draft.insert(stop);
  const kept = draft.links.slice();
  let [keptCost, best, bestCost] = [draft.cost, draft.order(), draft.cost];
  const shortLeg = (own: number): number =>
    Float64Array.from(stands, ([other]) => Math.min(costs[own][other], costs[other][own])).sort()[2] ?? 0;
  const meanLeg = stands.reduce((sum, [own]) => sum + shortLeg(own), 0) / stands.length;
  const rounds = stands.length * Math.min(EFFORT / TAKEN / stopOf.length, MOST_ROUNDS_FOR_A_STOP);
  for (let round = 0; round < rounds; round++) {
    for (const stop of random.shuffle(draft.takeRuns(random))) draft.insert(stop);
    const heat = meanLeg * FIRST_HEAT * (LAST_HEAT / FIRST_HEAT) ** (round / rounds);
    if (draft.cost < keptCost - heat * Math.log(random.fraction())) {
      kept.set(draft.links);
      keptCost = draft.cost;
    } else {
      draft.links.set(kept);
      draft.cost = keptCost;
    }
    if (keptCost < bestCost) [best, bestCost] = [draft.order(), keptCost];
  }
  return best;
}

/** A leg that cannot be made costs more than any tour that can. */
function finite(costs: Legs["costs"]): Float64Array[] {
  const longest = costs.reduce((all, row) => row.reduce((a, b) => (b > a && Number.isFinite(b) ? b : a), all), 1);
  return costs.map((row) => row.map((cost) => Math.min(cost, longest * (costs.length + 1))));
}
