import { expect, test } from "vitest";
import { Random } from "../../src/basics/random.js";
import { annealedTour } from "../../src/maze/tours/annealed.js";
import { exactTour } from "../../src/maze/tours/exact.js";

/** Stops with one or two stands, where going left costs more than going right. */
function randomLegs(seed, stops) {
  const random = new Random(seed);
  const stopOf = Array.from({ length: stops }, (_, stop) => Array(1 + random.below(2)).fill(stop)).flat();
  const spots = [...stopOf, 0].map(() => [random.below(60), random.below(60)]);
  const costs = spots.map(([x, y]) =>
    Float64Array.from(spots, ([u, v]) => Math.abs(v - y) + Math.max(u - x, 3 * (x - u))),
  );
  const stands = Array.from({ length: stops }, (_, stop) =>
    [...stopOf.keys()].filter((stand) => stopOf[stand] === stop),
  );
  return { stands, stopOf, costs };
}

const costOf = ({ costs }, tour, ends = costs.length - 1) =>
  [...tour, ends].reduce((sum, stand, at) => sum + costs[tour[at - 1] ?? ends][stand], 0);

function everyTour(stands) {
  if (stands.length === 0) return [[]];
  return stands.flatMap((own, at) =>
    own.flatMap((stand) => everyTour(stands.toSpliced(at, 1)).map((rest) => [stand, ...rest])),
  );
}

test("the exact tour is the cheapest of all", () => {
  for (let seed = 0; seed < 20; seed++) {
    const legs = randomLegs(`exact ${seed}`, 5);
    expect(costOf(legs, exactTour(legs))).toBe(Math.min(...everyTour(legs.stands).map((tour) => costOf(legs, tour))));
  }
});

test("the annealed tour makes each stop once, within 2% of the exact one", () => {
  for (let seed = 0; seed < 20; seed++) {
    const legs = randomLegs(`annealed ${seed}`, 13);
    const tour = annealedTour(legs);
    expect(tour.map((stand) => legs.stopOf[stand]).sort((a, b) => a - b)).toEqual([...legs.stands.keys()]);
    expect(costOf(legs, tour)).toBeLessThanOrEqual(1.02 * costOf(legs, exactTour(legs)));
  }
});

test("where only one order can be walked, it is found", () => {
  const turns = new Random("chain").shuffle([...Array(40).keys()]);
  const costs = [...turns, -1].map((from) =>
    Float64Array.from([...turns, 40], (to) => (to >= from ? to - from : Number.POSITIVE_INFINITY)),
  );
  const tour = annealedTour({ stands: turns.map((_, stop) => [stop]), stopOf: [...turns.keys()], costs });
  expect(tour.map((stop) => turns[stop])).toEqual([...turns.keys()]);
});

test("any costs at all give a tour that makes each stop once", () => {
  for (let seed = 0; seed < 60; seed++) {
    const random = new Random(`any ${seed}`);
    const plain = randomLegs(`any ${seed}`, 2 + (seed % 7));
    const anyCost = () => [0, Number.POSITIVE_INFINITY, random.fraction(), 1 / 3][random.below(4)];
    const legs = { ...plain, costs: plain.costs.map((row) => row.map(anyCost)) };
    const tour = annealedTour(legs);
    expect(tour.map((stand) => legs.stopOf[stand]).sort()).toEqual([...legs.stands.keys()]);
  }
});
