import { withHidden } from "../basics/fields.js";
import { noteText } from "../basics/notes.js";
import { type SolveOptions as SearchOptions, solveBy } from "../jobs/routes/solve.js";
import type { Trip } from "../jobs/routes/trip.js";
import { type WalkOptions as WalkerOptions, walk as walkJob } from "../jobs/routes/walk.js";
import type { DrawnMaze } from "../map/drawn-maze.js";
import type { EndOptions } from "../map/ends.js";
import type { Trace } from "../maze/trace.js";
import { type Kinds, optionsIn } from "./arguments.js";
import { type Again, handedIn, type Origin, withOtherEnds } from "./mazes.js";
import { SOLVE, WALK, withUnknown } from "./options.js";

export interface SolveOptions extends SearchOptions, EndOptions {}
export interface WalkOptions extends WalkerOptions, EndOptions {}

/** Finds the cheapest route. */
export function solve(drawn: DrawnMaze, options?: SolveOptions): Trip {
  return tripBy(solveBy, drawn, options, SOLVE);
}

/** Sends a walker who sees only the walls beside it. */
export function walk(drawn: DrawnMaze, options?: WalkOptions): Trip {
  return tripBy((_, maze, own, trace) => walkJob(maze, own, trace), drawn, options, WALK);
}

function tripBy<Options extends EndOptions>(
  travel: (reader: Origin["reader"], drawn: DrawnMaze, options: Options, trace?: Trace) => Trip,
  maze: DrawnMaze,
  given: Options | undefined,
  kinds: Kinds,
): Trip {
  const [origin, options] = [handedIn(maze), optionsIn(given, kinds)];
  const drawn = withOtherEnds(origin, options, origin.asked);
  const trip = travel(origin.reader, drawn, options);
  const aboutEnds = drawn.notes.slice(origin.drawn.notes.length).map(noteText);
  if (aboutEnds.length > 0) Object.assign(trip, { warnings: [...aboutEnds, ...(trip.warnings ?? [])] });
  const again: Again = (trace) => travel(origin.reader, drawn, options, trace);
  return withUnknown(withHidden(trip, { again }), given);
}
