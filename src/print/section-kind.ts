import type { Kind } from "../basics/kinds.js";
import { choiceOf, fieldsOf, isObject, oneOrMore, only, TEXT, taken, wholeFrom } from "../basics/kinds.js";
import { kindsOf } from "../basics/options.js";
import { listed } from "../basics/words.js";
import { boardOptionsFor } from "../jobs/boards/generate-boards.js";
import { CARVING_OPTIONS, GENERATE_OPTIONS, sizeIn } from "../jobs/generate/options.js";
import { CARVED_SHAPES } from "../maze/grid.js";
import { KINDS } from "../puzzles/index.js";
import type { PuzzleKind } from "../puzzles/kind.js";
import { MOST_PUZZLES } from "./options.js";
import type { BoardSection, MazeSection } from "./spec.js";

/** More rooms to a side than this could not be seen on any page. */
const MOST_ROOMS_TO_A_SIDE = 1000;
const COUNT = wholeFrom(1, MOST_PUZZLES);
const ROOMS = wholeFrom(1, MOST_ROOMS_TO_A_SIDE);
const SHAPE_TURNS = only(
  oneOrMore(choiceOf(CARVED_SHAPES)),
  `one or a list of ${listed(CARVED_SHAPES)}`,
  (shapes) => shapes.length > 0,
);

/** A section of a book. A file and the library differ in how they give the user's own puzzles, which `ownSection` takes. */
export function sectionKind<Own>(
  ownSection: Kind<Own> | undefined,
  isStrict: boolean,
): Kind<MazeSection | BoardSection | Own> {
  const common = { kind: TEXT, count: COUNT };
  const { start, end } = kindsOf(GENERATE_OPTIONS);
  const ofMazes = {
    ...kindsOf(CARVING_OPTIONS),
    title: TEXT,
    rows: ROOMS,
    columns: ROOMS,
    shape: SHAPE_TURNS,
    start,
    end,
  };
  const boardsOf = (puzzle: PuzzleKind): [string, Kind] => [
    puzzle.id,
    fieldsOf(common, { ...kindsOf(boardOptionsFor(puzzle)), title: TEXT }, isStrict),
  ];
  const kinds: Record<string, Kind> = {
    mazes: fieldsOf(common, ofMazes, isStrict),
    ...Object.fromEntries(Object.values(KINDS).map(boardsOf)),
    ...(ownSection && { own: ownSection }),
  };
  return {
    wanted: "a section",
    take(given, path) {
      if (!isObject(given)) return undefined;
      const name = taken(`${path}.kind`, given.kind, choiceOf(Object.keys(kinds)));
      const section = kinds[name].take(given, path) as MazeSection;
      return name === "mazes" ? { ...sizeIn(section.size), ...section } : section;
    },
  };
}
