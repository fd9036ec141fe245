import { noted } from "../basics/notes.js";
import type { Options } from "../basics/options.js";
import { checkOptions } from "../basics/options.js";
import { solve as solveJob } from "../jobs/routes/solve.js";
import type { Trip } from "../jobs/routes/trip.js";
import { checkHasNoRules, WALK_OPTIONS, walk as walkJob } from "../jobs/routes/walk.js";
import type { DrawnMaze } from "../map/drawn-maze.js";
import { changedBy, mazeIn } from "./mazes.js";
import { CHANGE_OPTIONS, SOLVE_OPTIONS, withUnknown } from "./options.js";
import { keepRecorder } from "./steps.js";

const WALKER_OPTIONS = { ...CHANGE_OPTIONS, ...WALK_OPTIONS };

export type SolveOptions = Options<typeof SOLVE_OPTIONS>;
export type WalkOptions = Options<typeof WALKER_OPTIONS>;

/** Finds the cheapest route. */
export function solve(maze: DrawnMaze, options?: SolveOptions): Trip {
  const asked = checkOptions(SOLVE_OPTIONS, options);
  return withUnknown(
    tripThrough(maze, asked, (drawn, record) => solveJob(drawn, record ? { ...asked, record } : asked)),
    options,
  );
}

/** Sends a walker who sees only the walls beside it. */
export function walk(maze: DrawnMaze, options?: WalkOptions): Trip {
  const asked = checkOptions(WALKER_OPTIONS, options);
  checkHasNoRules(options ?? {});
  return withUnknown(
    tripThrough(maze, asked, (drawn, record) => walkJob(drawn, record ? { ...asked, record } : asked)),
    options,
  );
}

function tripThrough(
  maze: DrawnMaze,
  changes: Options<typeof CHANGE_OPTIONS>,
  travel: (drawn: DrawnMaze, record: boolean) => Trip,
): Trip {
  const given = mazeIn(maze);
  const drawn = changedBy(given, changes);
  const trip = travel(drawn, false);
  keepRecorder(trip, () => travel(drawn, true).course.recording);
  const aboutEnds = drawn.notes.slice(given.notes.length);
  return aboutEnds.length > 0 ? Object.assign(trip, noted([...aboutEnds, ...trip.notes])) : trip;
}
