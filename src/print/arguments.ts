import {
  either,
  FUNCTION,
  isObject,
  type Kind,
  type Kinds,
  listOf,
  NUMBER,
  optionsIn,
  SWITCH,
  such,
  TEXT,
} from "../library/arguments.js";
import { boardIn } from "../library/boards.js";
import { handedIn } from "../library/mazes.js";
import { GENERATE } from "../library/options.js";
import type { DrawnBoard } from "../map/drawn-board.js";
import type { DrawnMaze } from "../map/drawn-maze.js";
import { KIND_IDS } from "../puzzles/board.js";

const OWN: Kind = [
  "a name and a puzzle",
  (given) => {
    if (!isObject(given) || !isObject(given.puzzle) || typeof given.name !== "string") return undefined;
    const { name, puzzle } = given as { name: string; puzzle: object };
    return { name, puzzle: "walls" in puzzle ? handedIn(puzzle as DrawnMaze).drawn : boardIn(puzzle as DrawnBoard) };
  },
];
const TEXT_PAGES = listOf(
  such(
    "a page with a text, and perhaps a title",
    ({ title = "", text }) => typeof title === "string" && typeof text === "string",
  ),
);
const COMMON = { kind: TEXT, title: TEXT };
const SECTIONS: Record<string, Kinds> = {
  mazes: { ...GENERATE, ...COMMON, count: NUMBER, weave: SWITCH, message: TEXT, shape: either(TEXT, listOf(TEXT)) },
  ...Object.fromEntries(
    KIND_IDS.map((id) => [id, { ...COMMON, count: NUMBER, size: NUMBER, stars: NUMBER, difficulty: TEXT }]),
  ),
  own: { ...COMMON, puzzles: listOf(OWN) },
};

function sectionOf(...kinds: readonly string[]): Kind {
  return [
    `a section of kind ${kinds.map((kind) => `"${kind}"`).join(" or ")}, with its count or puzzles`,
    (given) => {
      const isWhole =
        isObject(given) &&
        kinds.includes(given.kind as string) &&
        given[given.kind === "own" ? "puzzles" : "count"] !== undefined;
      return isWhole ? optionsIn(given, SECTIONS[given.kind as string]) : undefined;
    },
  ];
}

export const SECTION_LIST = listOf(sectionOf("mazes", ...KIND_IDS, "own"));
export const PUZZLES = sectionOf("mazes", ...KIND_IDS);
export const PRINT: Kinds = {
  title: TEXT,
  subtitle: TEXT,
  author: TEXT,
  trim: TEXT,
  seed: TEXT,
  answersPerPage: NUMBER,
  age: NUMBER,
  theme: TEXT,
  pages: NUMBER,
  perPage: NUMBER,
  singleSided: SWITCH,
  dividers: SWITCH,
  copyright: either(SWITCH, TEXT),
  belongsTo: SWITCH,
  front: TEXT_PAGES,
  back: TEXT_PAGES,
  blurb: TEXT,
  paper: TEXT,
  even: SWITCH,
  rounded: SWITCH,
  lightInk: SWITCH,
  font: such("the bytes of a font", ArrayBuffer.isView),
  onProgress: FUNCTION,
};
