import * as z from "zod/mini";
import type { DrawnBoard } from "../document/drawn-board.js";
import { type DrawnMaze, WALL_STYLES } from "../document/drawn-maze.js";
import { MazesheetError } from "../errors.js";
import type { GenerateOptions } from "../jobs/generate.js";
import { GRADES, type Grade } from "../maze/difficulty.js";
import { END_PLACINGS } from "../maze/end-placing.js";
import { GENERATOR_NAMES } from "../maze/generators/index.js";
import { SHAPES, type Shape } from "../maze/grid.js";
import type { KindId } from "../puzzles/board.js";
import { KINDS } from "../puzzles/index.js";
import type { BoardDifficulty } from "../puzzles/kind.js";
import { listed } from "../words.js";

export interface BookOptions {
  readonly title?: string;
  readonly subtitle?: string;
  readonly author?: string;
  /** "8.5x11" (the default), "8x10", "6x9", "A4", "A5", or any like "7x10" or "170x240mm". */
  readonly trim?: string;
  readonly seed?: string;
  /** The default is 6, or 4 where that would be too small. */
  readonly answersPerPage?: 4 | 6 | 9;
  readonly sections: readonly Section[];
}

/** One without a title is split by measured difficulty, and named for that. */
export type Section = MazeSection | BoardSection | OwnSection;

export interface MazeSection extends Omit<GenerateOptions, "seed" | "shape" | "place" | "record"> {
  readonly kind: "mazes";
  readonly title?: string;
  readonly count: number;
  /** Several shapes take turns. */
  readonly shape?: Shape | readonly Shape[];
  /** Without it or a size, the mazes spread over all four grades. */
  readonly difficulty?: Grade;
}

export interface BoardSection {
  readonly kind: KindId;
  readonly title?: string;
  readonly count: number;
  readonly size?: number;
  /** For stars: how many to a row. */
  readonly stars?: number;
  /** Without it, the boards spread over all four grades. */
  readonly difficulty?: BoardDifficulty;
}

export interface OwnSection {
  readonly kind: "own";
  readonly title?: string;
  readonly puzzles: readonly { readonly name: string; readonly puzzle: DrawnMaze | DrawnBoard }[];
}

/** A book file, in which the user's own puzzles, masks and font are still the names of files. */
export interface BookFile extends Omit<BookOptions, "sections"> {
  readonly font?: string;
  readonly sections: readonly ((MazeSection & { readonly mask?: string }) | BoardSection | FilesSection)[];
}

export interface FilesSection {
  readonly kind: "own";
  readonly title?: string;
  readonly mazes?: readonly string[];
  /** Of Puzzle X, and of stars. */
  readonly boards?: readonly string[];
  readonly stars?: readonly string[];
}

export const MOST_PUZZLES = 2000;
export const LONGEST_TEXT = 200;
const VERSION = 1;

function bookFileShape() {
  const text = z.optional(z.string({ error: "must be text" }));
  const whole = (least: number, most: number) => {
    const error = `must be a whole number from ${least} to ${most}`;
    return z.int({ error }).check(z.gte(least, error), z.lte(most, error));
  };
  const oneOf = <const Name extends string | number>(names: readonly Name[]) =>
    z.literal(
      [...names],
      `must be ${listed(
        names.map((name) => JSON.stringify(name)),
        "or",
      )}`,
    );
  const files = z.optional(z.array(z.string("must be a file's name"), "must be a list of files"));
  const [count, share] = [whole(1, MOST_PUZZLES), "must be a number from 0 to 1"];
  const mazes = z.strictObject({
    kind: z.literal("mazes"),
    title: text,
    count,
    rows: z.optional(whole(1, 1000)),
    columns: z.optional(whole(1, 1000)),
    shape: z.optional(
      z.union(
        [oneOf(SHAPES), z.array(oneOf(SHAPES)).check(z.minLength(1))],
        `must be one or a list of ${listed(SHAPES)}`,
      ),
    ),
    mask: text,
    style: z.optional(oneOf(WALL_STYLES)),
    algorithm: z.optional(oneOf(GENERATOR_NAMES)),
    braid: z.optional(z.number(share).check(z.gte(0, share), z.lte(1, share))),
    ends: z.optional(oneOf(END_PLACINGS)),
    difficulty: z.optional(oneOf(GRADES)),
  });
  const boards = Object.values(KINDS).map(({ id, sizes, difficulties, mostStars }) =>
    z.strictObject({
      kind: z.literal(id),
      title: text,
      count,
      size: z.optional(whole(sizes.least, sizes.most)),
      stars: z.optional(whole(1, mostStars(sizes.most))),
      difficulty: z.optional(oneOf(difficulties)),
    }),
  );
  const own = z.strictObject({ kind: z.literal("own"), title: text, mazes: files, boards: files, stars: files });
  const kinds = ["mazes", ...Object.keys(KINDS), "own"].map((name) => `"${name}"`);
  const section = z.discriminatedUnion("kind", [mazes, ...boards, own], `must be ${listed(kinds, "or")}`);
  const version = z.literal(VERSION, `must be ${VERSION}; a higher one needs a newer Mazesheet`);
  const cover = { title: text, subtitle: text, author: text };
  return z.strictObject(
    {
      version,
      ...cover,
      trim: text,
      seed: text,
      font: text,
      answersPerPage: z.optional(oneOf([4, 6, 9])),
      sections: z.array(section, "must be a list of sections"),
    },
    "must be an object",
  );
}

/** Every later release must read version 1. */
export function parseBookFile(text: string): BookFile {
  const refuse = (problem: string): never => {
    throw new MazesheetError("bad-option", `In the book file, ${problem}.`);
  };
  let content: unknown;
  try {
    content = JSON.parse(text);
  } catch (error) {
    refuse(`the JSON is not valid: ${(error as Error).message.slice(0, 120)}`);
  }
  const { data, error } = bookFileShape().safeParse(content);
  if (data) return data;
  const [issue] = error.issues;
  const isUnknown = issue.code === "unrecognized_keys";
  const path = [...issue.path, ...(isUnknown ? issue.keys.slice(0, 1) : [])];
  const field = path
    .map((step) => (typeof step === "number" ? `[${step}]` : `.${String(step)}`))
    .join("")
    .slice(1);
  return refuse(`${field || "the whole"} ${isUnknown ? "is not a field that we know" : issue.message}`);
}
