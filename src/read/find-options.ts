import { choiceOf, listOf, TEXT, TEXTS } from "../basics/kinds.js";
import type { Options, OptionTable } from "../basics/options.js";
import type { DrawnMaze, PlaceName } from "../map/drawn-maze.js";
import { END_OPTIONS } from "../map/ends.js";
import { RULE_OPTIONS } from "../map/rules/index.js";
import type { Area } from "../sheet/address.js";

/** "frame" leaves out whatever lies beyond the outermost wall. With "area", all of the rectangle is the maze. */
export const BOUNDARIES = ["area", "frame"] as const;
export type Boundary = (typeof BOUNDARIES)[number];

/** The places that a user names by their labels. */
export interface Named {
  /** With none, the question is about every labelled place. */
  readonly names: readonly string[];
  /** Where the names are listed, which is no part of the plan. */
  readonly lists?: readonly { readonly sheet?: string; readonly area: Area }[];
}

export const AREA_OPTIONS = {
  sheet: {
    kind: TEXT,
    placeholder: "name",
    help: "the sheet to read (default: the active one, or the one that has it)",
  },
  range: { kind: TEXT, placeholder: "B2:Z40", help: "where it is on the sheet" },
} as const satisfies OptionTable;

/** How to read one sheet. The maze's own rows and columns are not known yet, so an end cannot be a position. */
export const READING_OPTIONS = {
  ...AREA_OPTIONS,
  ...END_OPTIONS,
  start: { ...END_OPTIONS.start, kind: TEXT },
  end: { ...END_OPTIONS.end, kind: TEXTS },
  wall: {
    kind: TEXTS,
    placeholder: "look",
    repeats: true,
    help: "what walls look like: a colour, a value, blank or borders; also:LOOK and not:LOOK settle just that look",
  },
  walkable: {
    kind: TEXTS,
    placeholder: "look",
    repeats: true,
    help: "what the floor looks like; unless walls are given too, all else is wall",
  },
  boundary: {
    kind: choiceOf(BOUNDARIES),
    placeholder: "edge",
    help: "whether all of the area is the maze, or what its frame encloses",
  },
} as const satisfies OptionTable;

/** What makes a map of a maze. */
export const MAP_OPTIONS = {
  floors: {
    kind: listOf(TEXT),
    placeholder: "sheet",
    repeats: true,
    help: "the next floor up, of a maze on several sheets",
  },
  ...RULE_OPTIONS,
} as const satisfies OptionTable;

/** @internal How to tell whether two readings give the same answer. */
export interface Gist {
  /** The answer as lists of numbers. Undefined where a reading gives none. */
  of(drawn: DrawnMaze): readonly ArrayLike<number>[] | undefined;
  /** What can follow "If the other reading is right,". */
  readonly differs: string;
}

export interface FindOptions extends Options<typeof READING_OPTIONS & typeof MAP_OPTIONS> {
  /** @internal The user has said in some other way that there is a map here, as by giving a list of trips. */
  readonly isVouchedFor?: boolean;
  /** @internal The places that such a list names. */
  readonly listed?: Named;
  /** @internal Stops are named on the plan too. */
  readonly via?: readonly PlaceName[];
  /** @internal */
  readonly anyOrder?: boolean;
  /** @internal A level need not look like a maze, so what only might be a map is found too, with a note that says so. */
  readonly isEager?: boolean;
  /** @internal The looks of things that should be within reach. */
  readonly sought?: readonly string[];
  /** @internal For a question that is not about a route. */
  readonly gist?: Gist;
  /** @internal The way that is asked for, where it is not the shortest route. Null where it does not get to an end. */
  travel?(drawn: DrawnMaze): { readonly cells: ArrayLike<number>; readonly cost: number } | null;
}
