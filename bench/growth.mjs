import { generate, solve, walk } from "../dist/lib/index.js";
import { GENERATOR_NAMES } from "../dist/lib/maze/generators/index.js";
import { SOLVER_NAMES } from "../dist/lib/maze/solvers/index.js";
import { WALK_RULES } from "../dist/lib/maze/walkers/index.js";
import { printTable, time, timed } from "./measure.mjs";
import { readingGrowth } from "./reading.mjs";

const SIDES = [250, 1000];
const SEEDS = ["a", "b", "c"];

/** The mean over several seeds, since how much of a maze a search sees is a matter of luck. */
export async function benchGrowth() {
  const mazes = SIDES.map((rows) => SEEDS.map((seed) => generate({ rows, seed, algorithm: "kruskal" })));
  const row = (name, work) => {
    const [small, large] = SIDES.map(
      (_, size) =>
        SEEDS.reduce((sum, _seed, index) => sum + timed(() => work(size, index), size ? 1 : 3).ms, 0) / SEEDS.length,
    );
    return [name, time(small), time(large), `${(large / small).toFixed(0)}x`];
  };
  printTable(
    ["Algorithm", ...SIDES.map((side) => `${side} x ${side} rooms`), "Growth for 16x the rooms"],
    [
      ...GENERATOR_NAMES.map((algorithm) =>
        row(algorithm, (size, index) => generate({ rows: SIDES[size], algorithm, seed: SEEDS[index] })),
      ),
      ...SOLVER_NAMES.map((algorithm) =>
        row(algorithm, (size, index) => solve(mazes[size][index], { algorithm, diagonal: algorithm === "jump-point" })),
      ),
      ...WALK_RULES.map((rule) => row(rule, (size, index) => walk(mazes[size][index], { rule }))),
    ],
  );
  printTable(["Read, solve, paint and save", "N", "At N", "At 10 N", "Growth"], await readingGrowth());
}
