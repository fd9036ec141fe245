// What can be asked of a maze beyond `generate`. It is kept apart, so that a bundle with plain mazes alone stays small.

import { MazesheetError } from "../../basics/errors.js";
import { byGiving, flagOf } from "../../basics/notes.js";
import { pickSeed, Random } from "../../basics/random.js";
import { counted } from "../../basics/words.js";
import { drawnMaze, type Placed } from "../../map/drawn-maze.js";
import { placeEnds } from "../../maze/end-placing.js";
import { braid } from "../../maze/generators/braid.js";
import { woven } from "../../maze/generators/weave.js";
import type { Shape } from "../../maze/grid.js";
import { WeaveGrid } from "../../maze/grids/weave.js";
import { coverOf, type Mask } from "../../maze/mask.js";
import { FLOOR } from "../../maze/maze.js";
import { breadthFirst } from "../../maze/solvers/bfs.js";
import { wordMask } from "../../maze/word-mask.js";
import { bandOf } from "./ages.js";
import { type GeneratedMaze, type GenerateOptions, generate, ROOMS_BY_GRADE, sizeFor } from "./generate.js";
import { lettersFor, wordsIn } from "./message.js";

export interface SpecialOptions extends GenerateOptions {
  /** Passages cross over and under each other. */
  readonly weave?: boolean;
  /** The letters on the route spell it. */
  readonly message?: string;
  /** In years. It sets the size, unless that is given. */
  readonly age?: number;
  /** @internal The ends go in the top and the bottom row, where pictures can stand beside them. */
  readonly isTopToBottom?: boolean;
}

const [MOST_TRIES, MOST_ROOMS_TRIED] = [400, 2_000_000];
const USUAL_RATIO = 1.4;
/** The share of a route's cells that should have a letter, at least. */
const WELL_FILLED = 0.55;

/** The size at which a shape, or a plain grid, has so many rooms. */
export function sizeWith(
  rooms: number,
  shape: Shape,
  mask: Mask | undefined,
  ratio: number,
): { rows: number; columns: number } {
  return mask ? sizeFor(shape, rooms / coverOf(mask), mask.columns / mask.rows) : sizeFor(shape, rooms, ratio);
}

/** How many rooms the age, the message or a picture's grade calls for. */
export function roomsAskedBy({ age, difficulty, mask, message }: SpecialOptions): number | undefined {
  const forMessage = message === undefined ? 0 : 16 + 4 * wordsIn(message).flat().length;
  // A word needs its own size to be read.
  if (typeof mask === "string" || (mask && !mask.isScalable)) return undefined;
  if (difficulty) return mask || forMessage ? Math.max(ROOMS_BY_GRADE[difficulty], forMessage) : undefined;
  return Math.max(age === undefined ? 0 : bandOf(age).rooms, forMessage) || undefined;
}

export function generateSpecial(asked: SpecialOptions): GeneratedMaze {
  const { weave, message, shape = "square", seed = pickSeed() } = asked;
  if (weave)
    refuseBeside("weave", { shape: shape !== "square", style: asked.style === "blocks", animate: asked.record });
  if (message !== undefined) refuseBeside("message", { braid: asked.braid, animate: asked.record });
  const rooms = (asked.rows ?? asked.columns) ? undefined : roomsAskedBy(asked);
  const mask = typeof asked.mask === "string" ? wordMask(asked.mask) : asked.mask;
  const options = { ...asked, ...(rooms && sizeWith(rooms, shape, mask, USUAL_RATIO)), mask, seed };
  return message === undefined ? carved(options) : withMessage(options, wordsIn(message).flat());
}

function refuseBeside(name: string, others: Record<string, unknown>): void {
  const other = Object.keys(others).find((own) => others[own]);
  if (other)
    throw new MazesheetError("bad-option", `A maze with ${flagOf(name)} cannot have that ${flagOf(other)}.`, {
      remedies: [{ action: "make it", options: { [other]: false } }],
    });
}

function redone(made: GeneratedMaze, changes: Partial<Placed>, reading = made.reading): GeneratedMaze {
  return Object.assign(drawnMaze({ ...made.placed, ...changes }, { ...made, notes: made.notes, reading }), {
    seed: made.seed,
    algorithm: made.algorithm,
  });
}

function carved(options: SpecialOptions): GeneratedMaze {
  const { weave, start, end } = options;
  let made = generate(weave ? { ...options, braid: 0 } : options);
  if (weave) {
    const site = woven(made.placed.maze, new Random(`${made.seed} weave`));
    braid(site, options.braid ?? 0);
    const maze = { grid: site.grid, open: site.open, kinds: site.kinds };
    made = redone(
      made,
      { maze, ...((start ?? end) === undefined && placeEnds(maze, options.ends ?? "opposite")) },
      made.reading.replace("Carved", "Woven"),
    );
  }
  const { grid, kinds } = made.placed.maze;
  const canMove = options.isTopToBottom && (start ?? end) === undefined && grid.shape !== "circle" && !options.record;
  return canMove ? redone(made, { start: kinds.indexOf(FLOOR), goals: [kinds.lastIndexOf(FLOOR)] }) : made;
}

/** The first maze from a row of seeds whose route the message fills well, or else the one that it fills best. */
function withMessage(options: SpecialOptions & { seed: string }, message: readonly string[]): GeneratedMaze {
  let [best, longest]: [{ made: GeneratedMaze; route: number[] } | undefined, number] = [undefined, 0];
  for (let tries = 0, rooms = 0; tries < MOST_TRIES && rooms < MOST_ROOMS_TRIED; tries++) {
    const made = carved({ ...options, seed: tries === 0 ? options.seed : `${options.seed}/message ${tries}` });
    const { maze } = made.placed;
    // A letter on a bridge could be taken for one of the passage below.
    const isClear = (cell: number): boolean => !(maze.grid instanceof WeaveGrid && maze.grid.bridges[cell]);
    const route = [...(breadthFirst(maze, made.placed) ?? [])].slice(1, -1).filter(isClear);
    [rooms, longest] = [rooms + maze.grid.size, Math.max(longest, route.length)];
    if (route.length >= message.length && route.length < (best?.route.length ?? Number.POSITIVE_INFINITY))
      best = { made, route };
    if (best && (message.length >= WELL_FILLED * best.route.length || tries > MOST_TRIES / 20)) break;
  }
  if (!best)
    throw new MazesheetError(
      "bad-option",
      `The message has ${counted(message.length, "letter")}, and the longest route at that size had room for ${longest}.`,
      {
        remedies: [byGiving("make the maze larger", "size")],
      },
    );
  const { grid } = best.made.placed.maze;
  const letters = lettersFor(best.made, best.route, message, new Random(options.seed)).map((letter, cell) =>
    grid instanceof WeaveGrid && grid.bridges[cell] ? "" : letter,
  );
  const made = redone(
    best.made,
    { letters },
    best.made.reading.replace(best.made.seed, () => options.seed),
  );
  return Object.assign(made, { seed: options.seed });
}
