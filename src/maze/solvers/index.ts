import { MazesheetError } from "../../errors.js";
import type { Maze } from "../maze.js";
import type { Trace } from "../trace.js";
import { aStar } from "./astar.js";
import { breadthFirst } from "./bfs.js";
import { deadEndFill } from "./dead-end-fill.js";
import { dijkstra } from "./dijkstra.js";
import type { Query } from "./query.js";

export type Solver = (maze: Maze, query: Query, trace?: Trace) => Int32Array | null;

const SOLVERS = { bfs: breadthFirst, astar: aStar, dijkstra, "dead-end-fill": deadEndFill } satisfies Record<
  string,
  Solver
>;

export type SolverName = keyof typeof SOLVERS;
export const SOLVER_NAMES = Object.keys(SOLVERS) as SolverName[];

/** The solver of that name, or else the quickest that can answer the question. */
export function solverFor(name: SolverName | undefined, { prices, diagonal }: Query): Solver {
  if (!prices && !diagonal) return SOLVERS[name ?? "bfs"];
  if (name === undefined || name === "astar" || name === "dijkstra") return SOLVERS[name ?? "astar"];
  throw new MazesheetError(
    "bad-option",
    `${name} counts every move as one, so it cannot honour ${prices ? "--cost" : "--diagonal"}. Use astar or dijkstra.`,
  );
}
