import { MazesheetError, oneOf } from "../../basics/errors.js";
import { flagOf } from "../../basics/notes.js";
import type { DrawnMaze } from "../../map/drawn-maze.js";
import { traceFor } from "../../maze/trace.js";
import { LOOP_CHOICES, type OnLoop, WALK_RULES, type WalkRule, walkMaze } from "../../maze/walkers/index.js";
import { WITH_LOOKS } from "./map-reader.js";
import { blockage } from "./no-route.js";
import { endsOf, type Trip, tripOf } from "./trip.js";
import { unheeded } from "./unheeded.js";

export interface WalkOptions {
  /** The default is "right-hand". */
  readonly rule?: WalkRule;
  /** What a walker does on finding that it circles. The default is "escape". */
  readonly onLoop?: OnLoop;
  /** @internal Keeps each step, for a player. */
  readonly record?: boolean;
}

/** The options of `solve` that change how one may move. */
const RULE_OPTIONS = /^(arrows|portal|door|ice|floors|stairs|cost|moves|diagonal|diagonalCost|cutCorners)$/;

/** @internal */
export function checkHasNoRules(options: object): void {
  const given = Object.entries(options).find(([name, value]) => value && RULE_OPTIONS.test(name));
  if (!given) return;
  const text = `A walker knows only the walls beside it, so it cannot honour ${flagOf(given[0].replace("floors", "floor"))}.`;
  throw new MazesheetError("bad-option", text, { remedies: [{ action: "find a route that does", command: "solve" }] });
}

/** @internal Sends a walker who sees only the walls beside it. */
export function walk(drawn: DrawnMaze, options: WalkOptions = {}, trace = traceFor(options)): Trip {
  const { maze } = drawn.placed;
  checkHasNoRules(options);
  if (drawn.placed.rules)
    throw new MazesheetError(
      "bad-option",
      "A walker knows only walls, so it cannot honour the legend's rules. Solve it instead.",
    );
  const rule = oneOf("rule", options.rule ?? "right-hand", WALK_RULES);
  const onLoop = oneOf("answer to a loop", options.onLoop ?? "escape", LOOP_CHOICES);
  const ends = endsOf(drawn);
  const { status, path, loopAt, loopFrom } = walkMaze(maze, ends, rule, onLoop, trace);
  const why =
    status === "no-route" ? { blocked: blockage(WITH_LOOKS, drawn, {}, [ends.start], ends.goals).blocked } : {};
  const notes = unheeded(drawn, {}).map((note) => ({
    ...note,
    remedies: note.remedies?.map((own) => ({ ...own, command: "solve" })),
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
