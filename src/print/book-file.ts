import * as z from "zod/mini";
import { MazesheetError } from "../basics/errors.js";
import { GRADES } from "../basics/grades.js";
import { listed } from "../basics/words.js";
import { WALL_STYLES } from "../map/drawn-maze.js";
import { END_PLACINGS } from "../maze/end-placing.js";
import { GENERATOR_NAMES } from "../maze/generators/index.js";
import { SHAPES } from "../maze/grid.js";
import { KINDS } from "../puzzles/index.js";
import { STOCKS } from "./printer-rules.js";
import { type BookFile, MOST_PAGES_ASKED, MOST_PUZZLES, PER_PAGE } from "./spec.js";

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
  const onOrOff = z.optional(z.boolean("must be true or false"));
  const textPages = z.optional(
    z.array(z.strictObject({ title: text, text: z.string("must be text") }), "must be a list of pages"),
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
    weave: onOrOff,
    message: text,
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
      theme: text,
      age: z.optional(whole(3, 120)),
      pages: z.optional(whole(1, MOST_PAGES_ASKED)),
      perPage: z.optional(oneOf(PER_PAGE)),
      singleSided: onOrOff,
      dividers: onOrOff,
      belongsTo: onOrOff,
      even: onOrOff,
      rounded: onOrOff,
      lightInk: onOrOff,
      copyright: z.optional(z.union([z.boolean(), z.string()], "must be true or text")),
      front: textPages,
      back: textPages,
      blurb: text,
      paper: z.optional(oneOf(STOCKS)),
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
