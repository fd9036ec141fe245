import { MazesheetError } from "../../basics/errors.js";
import type { Maze } from "../maze.js";
import { namesOf, RULE_FLAGS, type Rules, type SpaceMaker } from "../rules/index.js";
import { jumpPoints } from "../rules/jump-points.js";
import type { Place, Space } from "../rules/space.js";
import { HELD, MARK, type Trace } from "../trace.js";
import { estimateFor } from "./astar.js";
import { breadthFirst } from "./bfs.js";
import { deadEndFill } from "./dead-end-fill.js";
import { plainRoute, type Route, routeThrough } from "./route.js";
import { cheapestFirst, inWaves, NO_STATE, statesOf } from "./search.js";
import type { Watch } from "./watch.js";

export const SOLVER_NAMES = ["bfs", "astar", "dijkstra", "dead-end-fill", "jump-point"] as const;
export type SolverName = (typeof SOLVER_NAMES)[number];

const [GOAL, LOOKED_AT] = [1, 2];

function canJump(rules: Rules): boolean {
  return rules.diagonal?.length === Math.SQRT2 && !rules.diagonal.cutsCorners && namesOf(rules).length === 1;
}

/** Why an algorithm cannot honour the rules, if it cannot. */
export function objectionOf(name: SolverName, rules: Rules): string | undefined {
  const names = namesOf(rules);
  const uneven = names.find((rule) => rule === "prices" || rule === "ice");
  const costly = uneven ?? (rules.diagonal && rules.diagonal.length !== 1 ? "diagonal" : undefined);
  if (name === "astar" || name === "dijkstra") return undefined;
  if (name === "jump-point") return canJump(rules) ? undefined : `${name} needs a plain --diagonal, and no other rule.`;
  if (costly) return `${name} counts every move as one, so it cannot honour ${RULE_FLAGS[costly]}.`;
  if (name === "bfs" || names.length === 0) return undefined;
  return `${name} knows only walls, so it cannot honour ${RULE_FLAGS[names[0]]}.`;
}

/** One algorithm at work on one map. */
export class Solver implements Watch {
  readonly maze: Maze;
  readonly rules: Rules;
  readonly space: Space;
  readonly name: SolverName;
  readonly trace?: Trace;
  explored = 0;

  /** With no name, the quickest that can honour the rules. */
  constructor(spaceOf: SpaceMaker, maze: Maze, rules: Rules, name?: SolverName, trace?: Trace) {
    [this.maze, this.rules, this.trace] = [maze, rules, trace];
    this.space = spaceOf(maze, rules);
    this.name = name ?? (this.space.isEven ? "bfs" : canJump(rules) ? "jump-point" : "astar");
    const objection = objectionOf(this.name, rules);
    if (objection) throw new MazesheetError("bad-option", `${objection} Use astar or dijkstra.`);
  }

  /** The cheapest route from any of the starts to any of the goals. */
  leg(starts: Place, goals: Place): Route | null {
    const plain = { bfs: breadthFirst, "dead-end-fill": deadEndFill }[this.name as string];
    if (plain && starts.length === 1 && namesOf(this.rules).length === 0) {
      const cells = plain(this.maze, { start: starts[0], goals }, this);
      return cells && plainRoute(cells);
    }
    const space = this.name === "jump-point" ? jumpPoints(this.maze, goals) : this.space;
    const states = this.statesTo(space, starts, goals);
    return states && routeThrough(space, states);
  }

  /** The same in a space that is built on ours, where a goal counts only in some of its states. */
  statesTo(space: Space, starts: Place, goals: Place, counts?: (state: number) => boolean): Int32Array | null {
    const { trace, name } = this;
    const { cells } = space;
    const marks = new Uint8Array(cells);
    for (const goal of goals) marks[goal] = GOAL;
    const visit = (state: number): boolean => {
      const cell = state < cells ? state : state % cells;
      const mark = marks[cell];
      // A cell has a state for each set of keys, and it counts once.
      if (mark < LOOKED_AT) {
        marks[cell] = mark | LOOKED_AT;
        this.explored++;
        trace?.add(MARK, cell);
      }
      return (mark & GOAL) !== 0 && (counts?.(state) ?? true);
    };
    const found = (name === "bfs" || name === "dead-end-fill" ? inWaves : cheapestFirst)(space, starts, visit, {
      estimate: name === "dijkstra" ? undefined : estimateFor(this.maze, this.rules, goals),
      onReach: trace && ((state) => marks[state % cells] < LOOKED_AT && trace.add(MARK, state % cells, HELD)),
    });
    return found.last === NO_STATE ? null : statesOf(found);
  }
}
