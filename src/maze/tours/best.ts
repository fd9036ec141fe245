import { annealedTour, polishedTour } from "./annealed.js";
import { exactTour, isFewEnough } from "./exact.js";
import { costsAlong, type Legs } from "./legs.js";

/** With fewer stops, to try every set of them is quicker than to find a bound first. */
const LEAST_BOUNDED = 9;

/** The stands of the best tour that we can find, in order. `leastRounds` is for the annealing of many stops. */
export function bestTour(legs: Legs, leastRounds?: number): { stands: number[]; isOptimal: boolean } {
  if (!isFewEnough(legs)) return { stands: annealedTour(legs, leastRounds), isOptimal: false };
  const bound = legs.stands.length < LEAST_BOUNDED ? undefined : costsAlong(legs, polishedTour(legs)).at(-1);
  return { stands: exactTour(legs, bound) ?? annealedTour(legs, 0), isOptimal: true };
}
