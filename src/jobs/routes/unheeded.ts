import { byGiving, type Note, type Remedy } from "../../basics/notes.js";
import { grouped, listed } from "../../basics/words.js";
import { addressAt, type DrawnMaze } from "../../map/drawn-maze.js";
import { eachCell } from "../../map/map-cells.js";
import { FLOOR } from "../../maze/maze.js";
import type { Rules } from "../../maze/rules/index.js";
import { waysOf } from "../../sheet/arrows.js";
import type { CellValue } from "../../sheet/style.js";

interface Sign {
  readonly rule: keyof Rules;
  /** What such cells look like, and how they were taken. */
  readonly words: string;
  readonly remedy: Remedy;
  is(value: CellValue): boolean;
}

const says =
  (pattern: RegExp): Sign["is"] =>
  (value) =>
    typeof value === "string" && pattern.test(value);
const SIGNS: readonly Sign[] = [
  {
    rule: "arrows",
    words: "Arrows",
    remedy: { action: "make them one-way", options: { arrows: true } },
    is: (value) => waysOf(value) !== 0,
  },
  {
    rule: "portals",
    words: "Portals",
    remedy: byGiving("jump between them", "portal"),
    is: says(/^(portal|teleport|warp|🌀)/iu),
  },
  // A door alone is only a way through. It is a key that makes it a rule.
  {
    rule: "locks",
    words: "Keys",
    remedy: byGiving("lock their doors", "door"),
    is: says(/^(\w+ )?key\b|^key\d|🔑|🗝/iu),
  },
  { rule: "ice", words: "Patches of ice", remedy: byGiving("slide on them", "ice"), is: says(/^ice$|❄|🧊/iu) },
  {
    rule: "stairs",
    words: "Stairs",
    remedy: byGiving("join the floors", "floor", "stairs"),
    is: says(/^(stairs?|lift|elevator|ladder)\b|🪜|🛗/iu),
  },
];
const MOST_NAMED = 3;

/** What a person would read as a rule, and the rules in force leave out. */
export function unheeded(drawn: DrawnMaze, rules: Rules): Note[] {
  const { placed } = drawn;
  const ends = new Set([placed.start, ...placed.goals]);
  const ruled = new Set(
    [rules.portals, rules.stairs, rules.locks?.flatMap(({ doors, keys }) => [doors, keys])].flat(2),
  );
  return SIGNS.flatMap(({ rule, words, remedy, is }) => {
    const found: number[] = [];
    eachCell(
      drawn,
      ({ value }) => !rules[rule] && is(value),
      (cell) => placed.maze.kinds[cell] === FLOOR && !ends.has(cell) && !ruled.has(cell) && found.push(cell),
    );
    const cells = found.slice(0, MOST_NAMED).map((cell) => addressAt(placed, cell));
    const places = listed(found.length > MOST_NAMED ? [...cells, `${grouped(found.length - MOST_NAMED)} more`] : cells);
    const text = `${words} on the floor, at ${places}, were taken as plain floor.`;
    return found.length > 0 ? [{ code: "rule-unheeded", cells, text, remedies: [remedy] }] : [];
  });
}
