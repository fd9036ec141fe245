import { MazesheetError } from "../../basics/errors.js";
import type { Grade } from "../../basics/grades.js";
import { GRADES } from "../../basics/grades.js";
import { checkCellCount } from "../../basics/limits.js";
import { Random } from "../../basics/random.js";
import { EFFORT_CUTS, effortOf } from "../../maze/difficulty.js";
import { placeEnds } from "../../maze/end-placing.js";
import { braid } from "../../maze/generators/braid.js";
import { runGenerator } from "../../maze/generators/index.js";
import { createSite } from "../../maze/generators/site.js";
import { createGrid } from "../../maze/grids/index.js";
import { type Mask, maskedKinds } from "../../maze/mask.js";
import type { Ends, Maze } from "../../maze/maze.js";
import type { Trace } from "../../maze/trace.js";
import { wordMask } from "../../maze/word-mask.js";
import { fittedGrid, OVAL } from "./fit/fit.js";
import type { GenerateOptions } from "./options.js";
import { GENERATE_OPTIONS } from "./options.js";
import { sizeOf } from "./sizes.js";

/** A maze of rooms, before it is given its style and its place. */
export interface CarvedRooms {
  readonly rooms: Maze;
  readonly ends: Ends;
  readonly seed: string;
  /** The rooms as the generator found them. */
  readonly before: Maze;
}

export type Carver = (seed: string, trace?: Trace) => CarvedRooms;

/** The search for a grade stops at whichever of these comes first, so that it takes about a second at most. */
const MOST_TRIES = 60;
const MOST_ROOMS_TRIED = 3_000_000;

/** Lays out the grid once, for any number of seeds. */
export function carverFor(options: GenerateOptions): Carver {
  const {
    shape = GENERATE_OPTIONS.shape.usual,
    algorithm = GENERATE_OPTIONS.algorithm.usual,
    ends = GENERATE_OPTIONS.ends.usual,
  } = options;
  // A weave gets its loops once its passages cross.
  const share = options.weave ? 0 : (options.braid ?? 0);
  const given = typeof options.mask === "string" ? wordMask(options.mask) : options.mask;
  const mask = given ?? (shape === "fitted" ? OVAL : undefined);
  const { rows, columns } = sizeOf(options, shape, mask);
  if (options.style === "blocks") {
    if (shape !== "square")
      throw new MazesheetError("bad-option", `Blocks are square, so a ${shape} maze cannot have them.`, {
        remedies: [{ action: "draw it", options: { style: "borders" } }],
      });
    checkCellCount(2 * rows + 1, 2 * columns + 1, "In blocks, the maze");
  }
  const grid = shape === "fitted" ? fittedGrid(mask as Mask, rows) : createGrid(shape, rows, columns);
  const kinds = mask && shape !== "fitted" ? maskedKinds(grid, mask) : new Uint8Array(grid.size);
  return (seed, trace) => {
    const site = createSite(grid, kinds, new Random(seed), trace);
    runGenerator(algorithm, site);
    if (share > 0) braid(site, share);
    const rooms = { grid, open: site.open, kinds };
    const before = { grid, kinds, open: algorithm === "division" ? site.links : new Uint8Array(grid.size) };
    return { seed, rooms, ends: placeEnds(rooms, ends), before };
  };
}

/** The first maze of that grade from a row of seeds, or else the nearest to it. */
export function aimed(grade: Grade, seed: string, carveFrom: Carver): CarvedRooms {
  const least = EFFORT_CUTS[GRADES.indexOf(grade) - 1] ?? 0;
  const limit = EFFORT_CUTS[GRADES.indexOf(grade)] ?? Number.POSITIVE_INFINITY;
  const attempt = (from: string): { carving: CarvedRooms; miss: number } => {
    const carving = carveFrom(from);
    const effort = effortOf(carving.rooms, carving.ends);
    return { carving, miss: Math.max(least - effort, effort + 1 - limit, 0) };
  };
  let best = attempt(seed);
  const mostTries = Math.min(MOST_TRIES, MOST_ROOMS_TRIED / best.carving.rooms.grid.size);
  for (let tries = 1; tries < mostTries && best.miss > 0; tries++) {
    const next = attempt(`${seed}/${tries}`);
    if (next.miss < best.miss) best = next;
  }
  return best.carving;
}
