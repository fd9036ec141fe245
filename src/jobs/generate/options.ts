import { GRADES } from "../../basics/grades.js";
import type { Kind } from "../../basics/kinds.js";
import { choiceOf, either, NUMBER, numberFrom, objectThat, only, SWITCH, TEXT } from "../../basics/kinds.js";
import type { Options, OptionTable } from "../../basics/options.js";
import { WALL_STYLES } from "../../map/drawn-maze.js";
import { PLACE_NAME } from "../../map/ends.js";
import { END_PLACINGS } from "../../maze/end-placing.js";
import { GENERATOR_NAMES } from "../../maze/generators/index.js";
import { CARVED_SHAPES } from "../../maze/grid.js";
import type { Mask } from "../../maze/mask.js";
import type { Spot } from "../../sheet/address.js";

export const SEED_OPTION = {
  seed: {
    kind: TEXT as Kind<string | number>,
    placeholder: "text",
    help: "the same seed gives the same result (default: a new one)",
  },
} as const satisfies OptionTable;

export const AGE_OPTION = {
  age: { kind: numberFrom(3, 120), placeholder: "years", help: "a size and difficulty to suit" },
} as const satisfies OptionTable;

const ROOM_COUNT = only(NUMBER, "a whole number of 1 or more", (count) => Number.isInteger(count) && count >= 1);
const MASK = objectThat<Mask>(
  "a Mask",
  ({ rows, columns, covers }) => Number(rows) > 0 && Number(columns) > 0 && typeof covers === "function",
);

/** What a maze by itself and a section of a book share. */
export const CARVING_OPTIONS = {
  size: {
    kind: only<string | number>(
      TEXT,
      "rows and columns, at least 1x1, like 15x25",
      (text) => sizeIn(text) !== undefined,
    ),
    placeholder: "ROWSxCOLUMNS",
    help: "in rooms; for a circle, the number of rings (default: 10x18, or what suits the grade or the mask)",
  },
  rows: { kind: ROOM_COUNT, isLibraryOnly: true, help: "in rooms; without `columns`, it stands for both" },
  columns: { kind: ROOM_COUNT, isLibraryOnly: true, help: "in rooms; without `rows`, it stands for both" },
  style: { kind: choiceOf(WALL_STYLES), placeholder: "style", usual: "borders", help: "how walls are drawn" },
  algorithm: { kind: choiceOf(GENERATOR_NAMES), placeholder: "name", usual: "backtracker", help: "how to carve" },
  mask: {
    kind: either(TEXT, MASK),
    placeholder: "word or file",
    help: "a word, picture or drawn sheet for the maze to fill",
  },
  weave: { kind: SWITCH, help: "passages cross over and under each other" },
  message: { kind: TEXT, placeholder: "text", help: "letters in the cells, of which those on the route spell this" },
  braid: { kind: numberFrom(0, 1), placeholder: "0..1", help: "open this share of the dead ends, which makes loops" },
  ends: {
    kind: choiceOf(END_PLACINGS),
    placeholder: "where",
    usual: "opposite",
    help: "at opposite sides, or on the edge cells farthest apart",
  },
  difficulty: {
    kind: choiceOf(GRADES),
    placeholder: "grade",
    help: "aim for this grade, which also sets the size if nothing else does",
  },
} as const satisfies OptionTable;

export const GENERATE_OPTIONS = {
  ...CARVING_OPTIONS,
  shape: {
    kind: choiceOf(CARVED_SHAPES),
    placeholder: "shape",
    usual: "square",
    help: "of the cells; fitted ones fill the true outline of a mask or a theme",
  },
  start: { kind: PLACE_NAME, placeholder: "cell", help: "put the start here" },
  end: { kind: PLACE_NAME, placeholder: "cell", help: "put the end here" },
  gaps: { kind: SWITCH, help: "for a maze of blocks: the ends are gaps in its frame" },
  ...SEED_OPTION,
  ...AGE_OPTION,
} as const satisfies OptionTable;

export interface GenerateOptions extends Options<typeof GENERATE_OPTIONS> {
  /** @internal */
  readonly place?: { readonly sheet: string; readonly origin: Spot };
  /** @internal Keeps each step, for a player. */
  readonly record?: boolean;
  /** @internal The ends go in the top and the bottom row, where pictures can stand beside them. */
  readonly isTopToBottom?: boolean;
}

/** @internal The rows and columns of a text such as "15x25", or of one number for both. */
export function sizeIn(text: string | number | undefined): { rows: number; columns: number } | undefined {
  const [, rows, columns = rows] = /^\s*(\d+)\s*(?:[x×*,]\s*(\d+)\s*)?$/i.exec(String(text)) ?? [];
  return Number(rows) > 0 && Number(columns) > 0 ? { rows: Number(rows), columns: Number(columns) } : undefined;
}
