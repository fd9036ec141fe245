// Whether all that a player must get to can be reached from the start.

import { unlessRefused } from "../../basics/errors.js";
import { withHidden } from "../../basics/fields.js";
import { TEXTS } from "../../basics/kinds.js";
import { type Note, type Noted, noted } from "../../basics/notes.js";
import type { Options, OptionTable } from "../../basics/options.js";
import { remembering } from "../../basics/remembering.js";
import { capitalised, counted, grouped, listed } from "../../basics/words.js";
import { type Book, keepingSheets } from "../../map/book.js";
import { addressAt, addressesAt, type DrawnMaze, drawnMaze, floorAt, spotAt } from "../../map/drawn-maze.js";
import { floorBeside } from "../../map/faces.js";
import { cellsWhere, tileOf } from "../../map/map-cells.js";
import { looksNamedBy, rulesOn, withRules } from "../../map/rules/index.js";
import { RuleMap } from "../../map/rules/rule-map.js";
import { unheeded } from "../../map/rules/unheeded.js";
import { BLANK_TILE, type Tile } from "../../map/tiles.js";
import { FLOOR } from "../../maze/maze.js";
import { RESTED, reachOf } from "../../maze/solvers/reach.js";
import { MAP_OPTIONS, READING_OPTIONS } from "../../read/find-options.js";
import { onFloor } from "../../sheet/address.js";
import { CLASSES, fillName, type LookTest, valueName } from "../../sheet/looks.js";
import { describeBreach } from "../routes/describe-trip.js";
import { blockage } from "../routes/no-route.js";
import { startsOf } from "../routes/trip.js";
import { ALL_OPTION, findLevels, notesOf, withoutGuessedEnds } from "./find-levels.js";
import { isBare } from "./tile-kinds.js";

export const REACH_OPTIONS = {
  reach: {
    kind: TEXTS,
    placeholder: "look",
    repeats: true,
    help: "every cell of this look must be within reach (default: the ends, and all on the floor that is not plain floor)",
  },
  all: { ...ALL_OPTION.all, conflicts: ["floors"] },
} as const satisfies OptionTable;

export const CHECK_OPTIONS = { ...READING_OPTIONS, ...MAP_OPTIONS, ...REACH_OPTIONS };

export type ReachOptions = Options<typeof CHECK_OPTIONS>;

/** The cells of one look. */
export interface Sought {
  readonly name: string;
  readonly count: number;
  /** In reading order. */
  readonly unreachable: readonly string[];
  /** What is in the way of the first of those. */
  readonly reason?: string;
}

export interface LevelReach extends Noted {
  readonly sheet: string;
  readonly range: string;
  readonly start: string;
  readonly sought: readonly Sought[];
  /** Those of all its looks, in reading order. */
  readonly unreachable: readonly string[];
  /** @internal With the question's rules in force. */
  readonly maze: DrawnMaze;
  /** @internal The same as `unreachable`. */
  readonly cells: readonly number[];
}

export interface Reach extends Noted {
  /** Of all the levels. With `all`, each address has its sheet before it. */
  readonly unreachable: readonly string[];
  readonly levels: readonly LevelReach[];
}

type Things = Map<string, readonly number[]>;

/** Each reason takes a search. */
const MOST_REASONS = 8;
/** A sentence names this many cells, and counts the rest. */
const MOST_NAMED = 30;
const END = "End";
const PLAIN = "Floor";

/** @internal */
export async function reachIn(book: Book, options: ReachOptions): Promise<Reach> {
  const gist = { differs: "other cells are out of reach", of: (drawn: DrawnMaze) => [spotsOutOfReach(drawn, options)] };
  const { mazes, notes } = await findLevels(keepingSheets(book), {
    ...options,
    sought: [options.reach ?? []].flat(),
    gist,
  });
  return reachOn(mazes, options, notes);
}

/** @internal */
export function reachOn(mazes: readonly DrawnMaze[], options: ReachOptions, aboutBook: readonly Note[] = []): Reach {
  const levels = mazes.map((drawn) => levelReach(drawn, options, mazes));
  const unreachable = levels.flatMap(({ sheet, unreachable: own }) =>
    options.all ? own.map((cell) => onFloor(sheet, cell)) : own,
  );
  return { unreachable, levels, ...noted([...aboutBook, ...notesOf(levels)]) };
}

function levelReach(found: DrawnMaze, options: ReachOptions, all: readonly DrawnMaze[]): LevelReach {
  const drawn = withRules(withoutGuessedEnds(found, true), options);
  const { placed, sheet, range } = drawn;
  const things = thingsOn(drawn, options, all);
  const isLost = lostTest(drawn);
  const lost = new Set<number>();
  let reasons = 0;
  const sought = Array.from(things, ([name, cells]): Sought => {
    const own = cells.filter(isLost);
    for (const cell of own) lost.add(cell);
    const reason = own.length > 0 && reasons++ < MOST_REASONS ? reasonFor(drawn, own[0]) : undefined;
    return { name, count: cells.length, unreachable: addressesAt(placed, own), ...(reason && { reason }) };
  });
  const floorOf = (cell: number): number => floorAt(placed, cell)?.left ?? 0;
  const cells = [...lost].sort((a, b) => floorOf(a) - floorOf(b) || a - b);
  const facts = { sheet, range, start: drawn.start as string, sought, unreachable: addressesAt(placed, cells) };
  return withHidden({ ...facts, ...noted([...drawn.notes, ...unheeded(drawn)]) }, { maze: drawn, cells });
}

/** Sliding over a thing picks it up, but a route must stop on an end. A thing on a wall is reached from beside it. */
function lostTest(drawn: DrawnMaze): (cell: number) => boolean {
  const { placed } = drawn;
  const reach = reachOf(placed.maze, rulesOn(placed), startsOf(drawn));
  const goals = new Set(placed.goals);
  return (cell) => {
    if (goals.has(cell)) return reach[cell] !== RESTED;
    return placed.maze.kinds[cell] === FLOOR
      ? reach[cell] === 0
      : !standsFor(drawn, cell).some((stand) => reach[stand]);
  };
}

function standsFor(drawn: DrawnMaze, cell: number): readonly number[] {
  return drawn.placed.maze.kinds[cell] === FLOOR ? [cell] : floorBeside(drawn, [cell], () => false);
}

function reasonFor(drawn: DrawnMaze, cell: number): string | undefined {
  const stands = standsFor(drawn, cell);
  if (stands.length === 0) return "It is on a wall with no floor beside it.";
  const starts = startsOf(drawn);
  const { reason, wallsToRemove } = blockage(drawn, starts, stands).blocked;
  // Where no rule is to blame, walls are.
  const unruled = drawnMaze({ ...drawn.placed, rules: undefined }, drawn);
  const walls = reason ? null : (wallsToRemove ?? blockage(unruled, starts, stands).blocked.wallsToRemove);
  return walls?.length ? describeBreach(walls, `a way to ${addressAt(drawn.placed, cell)}`) : reason;
}

/** A look that is asked for must be in one of `all` the levels, but need not be in each. */
function thingsOn(drawn: DrawnMaze, options: ReachOptions, all: readonly DrawnMaze[]): Things {
  const looks = [options.reach ?? []].flat();
  if (looks.length === 0) return usualThings(drawn);
  const named = [...looks, ...looksNamedBy(options)];
  const testOn = (maze: DrawnMaze, look: string): LookTest => new RuleMap(maze, named).testFor(look, "sought");
  return new Map(
    looks.map((look) => {
      const holder = [drawn, ...all].find((maze) => unlessRefused(() => testOn(maze, look))) ?? drawn;
      const cells = cellsWhere(drawn, testOn(holder, look));
      // A class such as "blank" takes in walls that nobody means.
      const isClass = CLASSES.has(look.trim().toLowerCase());
      return [look, isClass ? cells.filter((cell) => drawn.placed.maze.kinds[cell] === FLOOR) : cells];
    }),
  );
}

/** The ends, and all on the floor that is not plain floor. In a map with neither, it is all of the floor. */
function usualThings({ placed }: DrawnMaze): Things {
  const nameOf = remembering((tile: Tile) =>
    isBare(tile) ? PLAIN : (tile.name ?? (tile.value === null ? fillName(tile.fill) : valueName(tile.value))),
  );
  const goals = new Set(placed.goals);
  const things = new Map<string, number[]>();
  for (const [cell, kind] of placed.maze.kinds.entries()) {
    if (kind !== FLOOR || cell === placed.start) continue;
    const name = goals.has(cell) ? END : nameOf(tileOf(placed, cell) ?? BLANK_TILE);
    if (!things.get(name)?.push(cell)) things.set(name, [cell]);
  }
  const [commonest] = [...things].reduce((most, next) => (next[1].length > most[1].length ? next : most), [PLAIN, []]);
  if (things.size > 1) things.delete(things.has(PLAIN) ? PLAIN : commonest);
  return things;
}

function spotsOutOfReach(drawn: DrawnMaze, options: ReachOptions): number[] {
  const cells = [...thingsOn(drawn, options, []).values()].flat().filter(lostTest(drawn));
  return cells.sort((a, b) => a - b).flatMap((cell) => Object.values(spotAt(drawn.placed, cell)));
}

/** @internal A sentence for each look that is not all within reach, or one for a level where all is. */
export function describeReach({ start, sought, unreachable }: LevelReach): string[] {
  if (unreachable.length === 0) {
    const counts = sought.map(({ name, count }) => `${name} (${counted(count, "cell")})`);
    return [`All can be reached from ${start}${counts.length > 0 ? `: ${listed(counts)}` : ""}.`];
  }
  return sought.flatMap(({ name, count, unreachable: cells, reason }) => {
    const share = count > 1 ? ` ${grouped(cells.length)} of ${grouped(count)}` : " it";
    const text = `${capitalised(name)}:${share} cannot be reached from ${start}, at ${listed(cells, "and", MOST_NAMED)}.`;
    return cells.length > 0 ? [text, reason].filter(Boolean).join(" ") : [];
  });
}
