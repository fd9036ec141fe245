import { either, type Kinds, listOf, NUMBER, recordOf, SWITCH, such, TEXT } from "./arguments.js";

export const POSITION = such(
  "a position like [0, 1]",
  (given) => Array.isArray(given) && given.length === 2 && given.every(Number.isInteger),
);
export const PLACE = either(TEXT, POSITION);
const TEXTS = either(TEXT, listOf(TEXT));

const RULES: Kinds = {
  cost: either(recordOf(NUMBER), TEXTS),
  arrows: SWITCH,
  portal: TEXTS,
  door: either(recordOf(TEXT), TEXTS),
  ice: TEXTS,
  stairs: TEXTS,
  byLabel: SWITCH,
};
export const ENDS: Kinds = { start: PLACE, end: either(PLACE, listOf(PLACE)) };
export const AREA: Kinds = { sheet: TEXT, range: TEXT };
export const FIND: Kinds = {
  ...RULES,
  ...AREA,
  floors: listOf(TEXT),
  wall: TEXTS,
  floor: listOf(TEXT),
  boundary: TEXT,
  start: TEXT,
  end: TEXTS,
  via: listOf(PLACE),
};
export const PAIRS: Kinds = {
  ...RULES,
  algorithm: TEXT,
  diagonal: SWITCH,
  diagonalCost: NUMBER,
  cutCorners: SWITCH,
  moves: TEXT,
  scale: TEXT,
};
export const SOLVE: Kinds = { ...PAIRS, ...ENDS, via: listOf(PLACE), anyOrder: SWITCH, count: SWITCH };
export const WALK: Kinds = { ...PAIRS, ...ENDS, rule: TEXT, onLoop: TEXT };
export const GENERATE: Kinds = {
  size: TEXT,
  rows: NUMBER,
  columns: NUMBER,
  shape: TEXT,
  mask: either(
    TEXT,
    such(
      "a Mask",
      ({ rows, columns, covers }) => Number(rows) > 0 && Number(columns) > 0 && typeof covers === "function",
    ),
  ),
  style: TEXT,
  algorithm: TEXT,
  seed: TEXT,
  braid: NUMBER,
  ends: TEXT,
  start: PLACE,
  end: PLACE,
  difficulty: TEXT,
};

/** Warns of options that no function takes. One object may serve several functions, so the others pass. */
export function withUnknown<Result extends { readonly warnings?: readonly string[] }>(
  result: Result,
  given?: object,
): Result {
  const known = { ...FIND, ...SOLVE, ...WALK, ...GENERATE, color: 0, trip: 0, force: 0, kind: 0, stars: 0 };
  const warnings = Object.keys(given ?? {}).flatMap((name) =>
    name in known ? [] : `There is no option "${name}", so it was left out.`,
  );
  return warnings.length > 0 ? Object.assign(result, { warnings: [...(result.warnings ?? []), ...warnings] }) : result;
}
