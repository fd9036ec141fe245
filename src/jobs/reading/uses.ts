// What a page's legend makes of a look, beyond wall and floor, as the options that the command would be given.

import type { Note } from "../../basics/notes.js";
import { isGiven, optionsOf } from "../../basics/options.js";
import { type DrawnMaze, drawnMaze } from "../../map/drawn-maze.js";
import { withEnds } from "../../map/ends.js";
import type { RuleOptions } from "../../map/rules/index.js";
import { RULE_OPTIONS, rulesOn, withRules } from "../../map/rules/index.js";
import { unheeded } from "../../map/rules/unheeded.js";
import { spaceOf } from "../../maze/space/steps.js";
import { readingOf } from "../../read/lay-out.js";
import { NOT } from "../../sheet/looks.js";
import type { Moving } from "./moving.js";

export const USES = ["start", "end", "price", "portal", "door", "key", "ice"] as const;

export interface Use {
  readonly look: string;
  readonly use: (typeof USES)[number];
  readonly price?: number;
  /** For a door: the look of its key. */
  readonly key?: string;
}

export interface Uses {
  readonly uses?: readonly Use[];
  readonly arrows?: boolean;
  readonly numbersArePrices?: boolean;
  /** Stops, and the rules that name no looks, such as diagonal moves. */
  readonly moving?: Moving;
}

/** What a look costs when it is first given a price. */
export const USUAL_PRICE = 5;

export function looksUsedAs({ uses = [] }: Uses, wanted: Use["use"]): string[] {
  return uses.flatMap(({ look, use }) => (use === wanted ? look : []));
}

/** Until one is chosen, doors and keys pair off in the order in which they were made. */
export function keyFor(all: Uses, { look, key }: Use): string | undefined {
  const keys = looksUsedAs(all, "key");
  return keys.find((candidate) => candidate === key) ?? keys[looksUsedAs(all, "door").indexOf(look)] ?? keys.at(-1);
}

export function ruleOptionsOf(all: Uses): RuleOptions {
  const { uses = [], arrows, numbersArePrices } = all;
  const prices = uses.flatMap(({ look, use, price = USUAL_PRICE }) => (use === "price" ? `${look}=${price}` : []));
  const doors = uses.flatMap((entry) =>
    entry.use === "door" && keyFor(all, entry) ? [[entry.look, keyFor(all, entry)]] : [],
  );
  const options = {
    ...optionsOf(RULE_OPTIONS, all.moving ?? {}),
    arrows,
    cost: [...(numbersArePrices ? ["value"] : []), ...prices],
    portal: looksUsedAs(all, "portal"),
    door: Object.fromEntries(doors),
    ice: looksUsedAs(all, "ice"),
  };
  // An empty list would switch off a rule that the map was stored with.
  return Object.fromEntries(Object.entries(options).filter(([, value]) => isGiven(value)));
}

/** A door with no key yet is in no rule, but is floor all the same, and so is a key with no door. */
export function floorFlagsOf(all: Uses): string[] {
  return [...looksUsedAs(all, "door"), ...looksUsedAs(all, "key")].map((look) => NOT + look);
}

/** The maze with the ends and the rules that its legend gives it, and a word on those that it leaves out. */
export function withUses(found: DrawnMaze, all: Uses): DrawnMaze {
  const [start] = looksUsedAs(all, "start");
  const end = looksUsedAs(all, "end");
  const drawn = withEnds(found, { start, end: end.length > 0 ? end : undefined, byLabel: true });
  const { source } = drawn.placed;
  const given = { ...(start !== undefined && { start: "given" }), ...(end.length > 0 && { end: "given" }) };
  const reading = source?.words ? readingOf(source.words, { ...source.marked, ...given }) : drawn.reading;
  const isStale = ({ code, cells = [] }: Note): boolean =>
    code === "several-starts"
      ? "start" in given
      : code === "ends-guessed" && !cells.some((cell) => [drawn.start, ...drawn.ends].includes(cell));
  const ruled = withRules(drawn, ruleOptionsOf(all));
  // Rules that cannot hold together are refused now, while the correction that asked for them can still be mended.
  spaceOf(ruled.placed.maze, rulesOn(ruled.placed));
  const notes = [...drawn.notes.filter((note) => !isStale(note)), ...unheeded(ruled)];
  if (looksUsedAs(all, "door").length > 0 && looksUsedAs(all, "key").length === 0)
    notes.push({ code: "no-key", text: "A door has no key yet, so it is open. Make a colour or value its key." });
  return drawnMaze(ruled.placed, { ...drawn, reading, notes });
}
