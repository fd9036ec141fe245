import { MazesheetError } from "../../basics/errors.js";
import type { Ends, Maze } from "../maze.js";
import { breadthFirst } from "../solvers/bfs.js";
import type { Trace } from "../trace.js";
import { firstHeading, followWall, LEFT_HAND, RIGHT_HAND } from "./hand-rule.js";
import { pledge } from "./pledge.js";
import { tremaux } from "./tremaux.js";
import { Walker } from "./walker.js";

interface Rule {
  readonly hand: number;
  /** Returns on arriving, or as soon as it is certain that the rule never will. */
  readonly follow: (walker: Walker, hand: number) => void;
  readonly canCircle: boolean;
}

const RULES = {
  "right-hand": { hand: RIGHT_HAND, follow: followWall, canCircle: true },
  "left-hand": { hand: LEFT_HAND, follow: followWall, canCircle: true },
  pledge: { hand: RIGHT_HAND, follow: pledge, canCircle: true },
  tremaux: { hand: RIGHT_HAND, follow: tremaux, canCircle: false },
} satisfies Record<string, Rule>;

export type WalkRule = keyof typeof RULES;
export const WALK_RULES = Object.keys(RULES) as WalkRule[];

export const LOOP_CHOICES = ["escape", "stop"] as const;
export type OnLoop = (typeof LOOP_CHOICES)[number];

export interface Walked {
  readonly status: "solved" | "no-route" | "loop";
  readonly path: Int32Array;
  readonly loopAt: number | null;
  /** The step at which that loop began. */
  readonly loopFrom: number;
}

export function walkMaze(maze: Maze, ends: Ends, ruleName: WalkRule, onLoop: OnLoop, trace?: Trace): Walked {
  const rule: Rule = RULES[ruleName];
  const { shape } = maze.grid;
  if (ruleName === "pledge" && shape !== "square") {
    throw new MazesheetError(
      "bad-option",
      `Pledge's rule counts quarter turns, so it cannot walk a ${shape} maze. Use tremaux.`,
    );
  }
  const walker = new Walker(maze, ends, shape === "square" ? firstHeading(rule.hand) : 0, trace);
  rule.follow(walker, rule.hand);
  const loopAt = rule.canCircle && !walker.hasArrived ? walker.steps : null;
  const loopFrom = walker.roundFrom;
  if (loopAt !== null && onLoop === "stop") {
    return { status: breadthFirst(maze, ends) ? "loop" : "no-route", path: walker.path.view(), loopAt, loopFrom };
  }
  if (loopAt !== null) tremaux(walker);
  return { status: walker.hasArrived ? "solved" : "no-route", path: walker.path.view(), loopAt, loopFrom };
}
