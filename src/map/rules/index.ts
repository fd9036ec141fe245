import { extended } from "../../basics/fields.js";
import type { Note } from "../../basics/notes.js";
import type { Options } from "../../basics/options.js";
import { isGiven, optionsOf } from "../../basics/options.js";
import { listed } from "../../basics/words.js";
import type { Maze } from "../../maze/maze.js";
import type { DrawnMaze, Placed } from "../drawn-maze.js";
import { drawnMaze } from "../drawn-maze.js";
import type { Rules, Sign } from "./applied.js";
import { ONE_WAY_ARROWS } from "./arrows.js";
import { DIAGONALS } from "./diagonal.js";
import { DOORS } from "./doors.js";
import { ICE } from "./ice.js";
import { MOVES } from "./moves.js";
import { PORTALS } from "./portals.js";
import { PRICED_CELLS } from "./prices.js";
import type { MapRule } from "./rule.js";
import { RuleMap } from "./rule-map.js";
import { STAIRS } from "./stairs.js";
import { TURNS } from "./turns.js";

/** Each rule sees the moves that those before it allow: an arrow bars a portal, and a shut door stops a slide. */
const RULES = [DIAGONALS, MOVES, PORTALS, STAIRS, ONE_WAY_ARROWS, PRICED_CELLS, DOORS, ICE, TURNS] as const;

/** One table with the options of all the rules in a list. */
type TableOf<List> = List extends readonly [MapRule<infer Table>, ...infer Rest] ? Table & TableOf<Rest> : unknown;

export const RULE_OPTIONS: TableOf<typeof RULES> = Object.assign({}, ...RULES.map((rule) => rule.options));

/** `findMaze` reads the looks that these name as floor, so give it the same rules as `solve`. */
export type RuleOptions = Options<typeof RULE_OPTIONS>;

const ALL_RULES: readonly MapRule[] = RULES;

/** @internal */
export const SIGNS: readonly Sign[] = ALL_RULES.flatMap((rule) => rule.sign ?? []);

/** @internal */
export function looksNamedBy(options: RuleOptions): string[] {
  return ALL_RULES.flatMap((rule) => rule.looksNamed?.(options) ?? []);
}

/** The rules that a question asks for, on top of any that the map was stored with. */
function rulesOf(drawn: DrawnMaze, question: RuleOptions): Rules | undefined {
  const asked = optionsOf(RULE_OPTIONS, question);
  if (Object.keys(asked).length === 0) return drawn.placed.rules;
  const given = Object.entries({ ...drawn.rules, ...asked }).filter(([, value]) => isGiven(value));
  const options: RuleOptions = Object.fromEntries(given);
  const { maze } = drawn.placed;
  const { cost, ...plain } = options;
  // A function is no data, so no copy can hold it, and it may give other prices each time.
  if (typeof cost === "function") return { options: plain, list: applied(options, drawn) };
  const key = JSON.stringify(options);
  let last = LAST_APPLIED.get(maze);
  if (last?.key !== key || last.source !== drawn.placed.source) {
    last = { key, source: drawn.placed.source, list: applied(options, drawn) };
    LAST_APPLIED.set(maze, last);
  }
  return last.list.length > 0 ? { options, list: last.list } : undefined;
}

/** To apply a rule takes a pass over the map, and a game asks many questions under the same rules. */
const LAST_APPLIED = new WeakMap<Maze, Pick<Placed, "source"> & Pick<Rules, "list"> & { readonly key: string }>();

function applied(options: RuleOptions, drawn: DrawnMaze): Rules["list"] {
  const map = new RuleMap(drawn, looksNamedBy(options));
  return ALL_RULES.flatMap((rule) => {
    const onMap = rule.apply(options, map);
    return onMap ? { ...onMap, sign: rule.sign } : [];
  });
}

/** @internal The same map, with the rules of a question in force. */
export function withRules(drawn: DrawnMaze, question: RuleOptions): DrawnMaze {
  const rules = rulesOf(drawn, question);
  return rules === drawn.placed.rules ? drawn : drawnMaze(extended(drawn.placed, { rules }), drawn);
}

/** @internal */
export function rulesOn({ rules }: Placed): Rules["list"] {
  return rules?.list ?? [];
}

/** @internal A word on what is lost when a map with rules is written as `medium`, such as "A .txt file". */
export function rulesLostIn(medium: string, { placed }: DrawnMaze): Note[] {
  const words = rulesOn(placed).map((rule) => rule.words);
  const text = `${medium} cannot hold ${listed(words, "or")}, so solving it again may give another route. A .maze.json keeps the rules.`;
  return words.length > 0 ? [{ code: "rules-lost", text }] : [];
}
