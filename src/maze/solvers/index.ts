import { MazesheetError } from "../../basics/errors.js";
import type { Maze } from "../maze.js";
import { goalTest } from "../maze.js";
import { jumpPoints } from "../space/jump-points.js";
import type { Place, Space, SpaceRule } from "../space/space.js";
import { spaceOf } from "../space/steps.js";
import { HELD, MARK, type Trace } from "../trace.js";
import { estimateFor } from "./astar.js";
import { breadthFirst } from "./bfs.js";
import { deadEndFill } from "./dead-end-fill.js";
import { plainRoute, type Route, routeThrough } from "./route.js";
import { cheapestFirst, inWaves } from "./search.js";
import type { Watch } from "./watch.js";

export const SOLVER_NAMES = ["bfs", "astar", "dijkstra", "dead-end-fill", "jump-point"] as const;
export type SolverName = (typeof SOLVER_NAMES)[number];

/** Those that run on the maze itself, where it has no rules. */
const PLAIN_SEARCHES: Partial<Record<SolverName, typeof deadEndFill>> = {
  bfs: breadthFirst,
  "dead-end-fill": deadEndFill,
};

function canJump(rules: readonly SpaceRule[]): boolean {
  return rules.length === 1 && rules[0].suitsJumpPoints === true;
}

/** Why an algorithm cannot honour the rules, if it cannot. */
export function objectionOf(name: SolverName, rules: readonly SpaceRule[]): string | undefined {
  if (name === "astar" || name === "dijkstra") return undefined;
  if (name === "jump-point")
    return canJump(rules) ? undefined : `${name} needs plain diagonal moves, and no other rule.`;
  const uneven = rules.findLast((rule) => rule.isUneven);
  if (uneven) return `${name} counts every move as one, so it cannot honour ${uneven.words}.`;
  if (name === "bfs" || rules.length === 0) return undefined;
  return `${name} knows only walls, so it cannot honour ${rules[0].words}.`;
}

/** One algorithm at work on one map. */
export class Solver implements Watch {
  readonly maze: Maze;
  readonly rules: readonly SpaceRule[];
  readonly space: Space;
  readonly name: SolverName;
  readonly trace?: Trace;
  explored = 0;

  /** With no name, the quickest that can honour the rules. */
  constructor(maze: Maze, rules: readonly SpaceRule[], name?: SolverName, trace?: Trace) {
    this.maze = maze;
    this.rules = rules;
    this.trace = trace;
    this.space = spaceOf(maze, rules);
    this.name = name ?? (this.space.isEven ? "bfs" : canJump(rules) ? "jump-point" : "astar");
    const objection = objectionOf(this.name, rules);
    if (objection) throw new MazesheetError("bad-option", `${objection} Use astar or dijkstra.`);
  }

  /** The cheapest route from any of the starts to any of the goals. */
  leg(starts: Place, goals: Place): Route | null {
    const plain = PLAIN_SEARCHES[this.name];
    if (plain && starts.length === 1 && this.rules.length === 0) {
      const cells = plain(this.maze, { start: starts[0], goals }, this);
      return cells && plainRoute(cells);
    }
    const space = this.name === "jump-point" ? jumpPoints(this.maze, goals) : this.space;
    const states = this.statesTo(space, starts, goals);
    return states && (this.rules.length === 0 ? plainRoute(states) : routeThrough(space, states));
  }

  /** The same in a space that is built on ours, where a goal counts only in some of its states. */
  statesTo(space: Space, starts: Place, goals: Place, counts?: (state: number) => boolean): Int32Array | null {
    const { trace, name } = this;
    const { cells } = space;
    const isGoal = goalTest({ goals });
    // A cell has a state for each set of keys, and it counts once.
    const isLookedAt = space.states > cells ? new Uint8Array(cells) : undefined;
    const visit = (state: number): boolean => {
      const cell = state < cells ? state : state % cells;
      if (!isLookedAt?.[cell]) {
        if (isLookedAt) isLookedAt[cell] = 1;
        this.explored++;
        trace?.add(MARK, cell);
      }
      return isGoal(cell) && (counts?.(state) ?? true);
    };
    return (name === "bfs" || name === "dead-end-fill" ? inWaves : cheapestFirst)(space, starts, visit, {
      estimate: name === "dijkstra" ? undefined : estimateFor(this.maze.grid, this.space, goals),
      onReach: trace && ((state) => !isLookedAt?.[state % cells] && trace.add(MARK, state % cells, HELD)),
    });
  }
}
