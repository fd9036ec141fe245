import { MazesheetError } from "../../basics/errors.js";
import { choiceOf } from "../../basics/kinds.js";
import type { Options, OptionTable, Spelling } from "../../basics/options.js";
import { isGiven, optionsOf } from "../../basics/options.js";
import type { DrawnMaze } from "../../map/drawn-maze.js";
import { rulesOn } from "../../map/rules/index.js";
import { unheeded } from "../../map/rules/unheeded.js";
import { traceFor } from "../../maze/trace.js";
import { LOOP_CHOICES, WALK_RULES, walkMaze } from "../../maze/walkers/index.js";
import { type FindOptions, MAP_OPTIONS } from "../../read/find-options.js";
import { blockage } from "./no-route.js";
import { endsOf, type Trip, tripOf } from "./trip.js";

export const WALK_OPTIONS = {
  rule: { kind: choiceOf(WALK_RULES), placeholder: "rule", usual: "right-hand", help: "how it walks" },
  onLoop: {
    kind: choiceOf(LOOP_CHOICES),
    placeholder: "action",
    usual: "escape",
    help: "what it does when it finds that it is circling",
  },
} as const satisfies OptionTable;

/** @internal */
export interface WalkerOptions extends Options<typeof WALK_OPTIONS> {
  /** Keeps each step, for a player. */
  readonly record?: boolean;
}

/** The rules that need no memory, which are all that a live sheet can follow. */
export const HAND_RULES = ["right-hand", "left-hand"] as const;
export type Hand = (typeof HAND_RULES)[number];

/** @internal */
export function handOf({ rule = WALK_OPTIONS.rule.usual }: WalkerOptions): Hand {
  const hand = HAND_RULES.find((known) => known === rule);
  if (hand) return hand;
  throw new MazesheetError(
    "bad-option",
    `A live sheet's walker keeps a hand on the wall, so it cannot follow "${rule}".`,
    {
      remedies: [{ action: "use the right hand", options: { rule: "right-hand" } }],
    },
  );
}

function cannotHonour(what: string): MazesheetError {
  return new MazesheetError("bad-option", `A walker knows only the walls beside it, so it cannot honour ${what}.`, {
    remedies: [{ action: "find a route that does", command: "solve" }],
  });
}

/** @internal Refuses the options of `solve` that change how one may move. */
export function checkHasNoRules(options: object, spell: Spelling = String): void {
  const [name] = Object.entries(optionsOf(MAP_OPTIONS, options)).find(([, value]) => isGiven(value)) ?? [];
  if (name) throw cannotHonour(spell(name));
}

/** @internal Sends a walker who sees only the walls beside it. */
export function walk(drawn: DrawnMaze, options: WalkerOptions = {}): Trip {
  const { maze } = drawn.placed;
  const [mapRule] = rulesOn(drawn.placed);
  if (mapRule) throw cannotHonour(`this map's ${mapRule.words}`);
  const { rule = WALK_OPTIONS.rule.usual, onLoop = WALK_OPTIONS.onLoop.usual } = options;
  const ends = endsOf(drawn);
  const trace = traceFor(options);
  const { status, path, loopAt, loopFrom } = walkMaze(maze, ends, rule, onLoop, trace);
  const why = status === "no-route" ? { blocked: blockage(drawn, [ends.start], ends.goals).blocked } : {};
  const notes = unheeded(drawn).map((note) => ({
    ...note,
    remedies: note.remedies?.map((remedy) => ({ ...remedy, command: "solve" })),
  }));
  const isEntered = new Uint8Array(maze.grid.size);
  let explored = 0;
  for (const cell of path) {
    explored += 1 - isEntered[cell];
    isEntered[cell] = 1;
  }
  return tripOf(
    drawn,
    { cells: path, loopFrom, recording: trace && { algorithm: rule, before: maze, trace } },
    { status, cost: path.length - 1, loopAt, explored, ...why, notes },
  );
}

/** @internal The walker's way, by which the reader tells whether a doubt bears on the answer. */
export function wayOfWalker({
  rule = WALK_OPTIONS.rule.usual,
  onLoop = WALK_OPTIONS.onLoop.usual,
}: WalkerOptions): FindOptions["travel"] {
  return (drawn) => {
    const { status, path } = walkMaze(drawn.placed.maze, endsOf(drawn), rule, onLoop);
    return status === "solved" ? { cells: path, cost: path.length - 1 } : null;
  };
}
