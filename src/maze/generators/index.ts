import { MazesheetError } from "../../basics/errors.js";
import { listed } from "../../basics/words.js";
import { OUTSIDE } from "../maze.js";
import { aldousBroder } from "./aldous-broder.js";
import { backtracker } from "./backtracker.js";
import { binaryTree } from "./binary-tree.js";
import { division } from "./division.js";
import { eller } from "./eller.js";
import { growingTree } from "./growing-tree.js";
import { huntAndKill } from "./hunt-and-kill.js";
import { kruskal } from "./kruskal.js";
import { prim } from "./prim.js";
import { sidewinder } from "./sidewinder.js";
import type { Site } from "./site.js";
import { wilson } from "./wilson.js";

const FOR_ANY_SHAPE = {
  backtracker,
  "hunt-and-kill": huntAndKill,
  kruskal,
  prim,
  wilson,
  "aldous-broder": aldousBroder,
  "growing-tree": growingTree,
};
const GENERATORS = { ...FOR_ANY_SHAPE, eller, sidewinder, "binary-tree": binaryTree, division };

export type GeneratorName = keyof typeof GENERATORS;
export const GENERATOR_NAMES = Object.keys(GENERATORS) as GeneratorName[];
export const ANY_SHAPE_GENERATORS = Object.keys(FOR_ANY_SHAPE) as GeneratorName[];

/** About a minute of wandering. */
const MOST_RANDOM_STEPS = 3e9;

export function runGenerator(name: GeneratorName, site: Site): void {
  const { grid, kinds } = site;
  if (!ANY_SHAPE_GENERATORS.includes(name) && (grid.shape !== "square" || kinds.includes(OUTSIDE))) {
    const what = grid.shape === "square" ? "follow a mask" : `carve a ${grid.shape} maze`;
    const message = `${name} works on whole rows of square cells, so it cannot ${what}. Use ${listed(ANY_SHAPE_GENERATORS, "or")}.`;
    throw new MazesheetError("bad-option", message);
  }
  // A random walk takes the square of a corridor's length to get along it.
  const along = Math.max(grid.width, grid.height) ** 2;
  const steps =
    { wilson: 3 * along, "aldous-broder": 3 * along + 1.3 * grid.size * Math.log(grid.size) ** 2 }[name as string] ?? 0;
  if (steps > MOST_RANDOM_STEPS) {
    throw new MazesheetError(
      "too-large",
      `${name} wanders at random, and would take minutes at that size. Choose a smaller one, or kruskal.`,
    );
  }
  GENERATORS[name](site);
}
