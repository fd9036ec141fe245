// What a page's legend makes of a look, beyond wall and floor, as the options that the command would be given.

import type { Note } from "../../basics/notes.js";
import { type DrawnMaze, drawnMaze } from "../../map/drawn-maze.js";
import { withEnds } from "../../map/places.js";
import type { RuleOptions } from "../../map/rule-options.js";
import { namesOf } from "../../maze/rules/index.js";
import { readingOf } from "../../read/lay-out.js";
import { rulesOf } from "./rules.js";
import { unheeded } from "./unheeded.js";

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
}

export const USUAL_PRICE = 5;

export function looksUsedAs({ uses = [] }: Uses, wanted: Use["use"]): string[] {
  return uses.flatMap(({ look, use }) => (use === wanted ? look : []));
}

/** Until one is chosen, doors and keys pair off in the order in which they were made. */
export function keyFor(all: Uses, { look, key }: Use): string | undefined {
  const keys = looksUsedAs(all, "key");
  return keys.find((own) => own === key) ?? keys[looksUsedAs(all, "door").indexOf(look)] ?? keys.at(-1);
}

export function ruleOptionsOf(all: Uses): RuleOptions & { readonly floor: readonly string[] } {
  const { uses = [], arrows, numbersArePrices } = all;
  const prices = uses.flatMap(({ look, use, price = USUAL_PRICE }) => (use === "price" ? `${look}=${price}` : []));
  const doors = uses.flatMap((own) => (own.use === "door" && keyFor(all, own) ? [[own.look, keyFor(all, own)]] : []));
  return {
    arrows,
    cost: [...(numbersArePrices ? ["value"] : []), ...prices],
    portal: looksUsedAs(all, "portal"),
    door: Object.fromEntries(doors),
    ice: looksUsedAs(all, "ice"),
    floor: [...looksUsedAs(all, "door"), ...looksUsedAs(all, "key")],
  };
}

/** The maze with the ends and the rules that its legend gives it, and a word on those that it leaves out. */
export function withUses(found: DrawnMaze, all: Uses): DrawnMaze {
  const [[start], end] = [looksUsedAs(all, "start"), looksUsedAs(all, "end")];
  const drawn = withEnds(found, { start, end: end.length > 0 ? end : undefined, byLabel: true });
  const { source } = drawn.placed;
  const given = { ...(start !== undefined && { start: "given" }), ...(end.length > 0 && { end: "given" }) };
  const reading = source?.words ? readingOf(source.words, { ...source.marked, ...given }) : drawn.reading;
  const isStale = ({ code, cells = [] }: Note): boolean =>
    code === "several-starts"
      ? "start" in given
      : code === "ends-guessed" && !cells.some((cell) => [drawn.start, ...drawn.ends].includes(cell));
  const rules = rulesOf(drawn, ruleOptionsOf(all));
  const text = "A door has no key yet, so it is open. Make a colour or value its key.";
  const lacksKey = looksUsedAs(all, "door").length > 0 && !rules.locks;
  const notes = [
    ...drawn.notes.filter((note) => !isStale(note)),
    ...unheeded(drawn, rules),
    ...(lacksKey ? [{ code: "no-key", text }] : []),
  ];
  return drawnMaze(
    { ...drawn.placed, rules: namesOf(rules).length > 0 ? rules : undefined },
    { ...drawn, reading, notes },
  );
}
