import fc from "fast-check";
import { expect, test } from "vitest";
import { findMaze, fromArray } from "../../src/index.js";
import { rulesOn, withRules } from "../../src/map/rules/index.js";
import { FLOOR } from "../../src/maze/maze.js";
import { costsTo } from "../../src/maze/solvers/costs.js";
import { hubCostsOn } from "../../src/maze/solvers/hubs.js";
import { spaceOf } from "../../src/maze/space/steps.js";
import { polishedTour } from "../../src/maze/tours/annealed.js";
import { exactTour } from "../../src/maze/tours/exact.js";
import { costsAlong } from "../../src/maze/tours/legs.js";
import { FEATURES, randomMap } from "../support/naive-map.js";

function expectSameCosts({ placed }, isWanted = () => true) {
  const space = spaceOf(placed.maze, rulesOn(placed));
  const cells = [...placed.maze.kinds.keys()].filter((cell) => placed.maze.kinds[cell] === FLOOR && isWanted(cell));
  const costsFrom = hubCostsOn(space, placed.maze.grid, cells);
  const places = cells.map((cell) => [cell]);
  const plain = (costs) => costs.map((cost) => cost.toFixed(6));
  for (const start of places) expect(plain(costsFrom(start, places))).toEqual(plain(costsTo(space, start, places)));
}

const WITH_LAYERS = ["doors", "turns"];

test.each(Object.keys(FEATURES).filter((name) => !WITH_LAYERS.includes(name)))(
  "hubs give the costs of a search, with %s",
  async (name) => {
    for (const seed of [1, 2, 3]) {
      const { book, options } = await randomMap(`hubs ${name} ${seed}`, [name]);
      expectSameCosts(withRules(await findMaze(book, options), options));
    }
  },
);

test("and on any map with walls, arrows and portals, for any of its cells", () => {
  const rowsOf = (width) =>
    fc.array(fc.string({ unit: fc.constantFrom(..."........###<>^vP"), minLength: width, maxLength: width }), {
      minLength: 1,
      maxLength: 18,
    });
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 18 }).chain(rowsOf), fc.integer({ min: 1, max: 3 }), (rows, step) => {
      fc.pre(rows.some((row) => row.includes(".")));
      expectSameCosts(
        withRules(fromArray(rows, { wall: "#" }), { arrows: true, portal: "P" }),
        (cell) => cell % step === 0,
      );
    }),
  );
});

test("a bound leaves the exact tour as it is", () => {
  const cost = fc.oneof({ weight: 30, arbitrary: fc.nat(30) }, { weight: 1, arbitrary: fc.constant(Infinity) });
  const legsFor = (sizes) => {
    const stopOf = sizes.flatMap((size, stop) => Array(size).fill(stop));
    const stands = sizes.map((_, stop) => [...stopOf.keys()].filter((stand) => stopOf[stand] === stop));
    const list = (item) => fc.array(item, { minLength: stopOf.length + 1, maxLength: stopOf.length + 1 });
    return list(list(cost)).map((rows) => ({
      stands,
      stopOf,
      cellOf: stopOf,
      costs: rows.map((row) => Float64Array.from(row)),
    }));
  };
  fc.assert(
    fc.property(fc.array(fc.integer({ min: 1, max: 3 }), { minLength: 1, maxLength: 10 }).chain(legsFor), (legs) => {
      const best = exactTour(legs);
      expect(exactTour(legs, costsAlong(legs, polishedTour(legs)).at(-1))).toEqual(best);
      if (best) expect(exactTour(legs, costsAlong(legs, best).at(-1))).toEqual(best);
    }),
  );
});
