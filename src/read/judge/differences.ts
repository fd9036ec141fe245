// How one reading differs from another, in words and as the options that lead from the one to the other.

import { listed } from "../../basics/words.js";
import { rangeOf } from "../../sheet/address.js";
import { ALSO, NOT, type Paint, valueName } from "../../sheet/looks.js";
import type { Boundary } from "../find-options.js";
import { cellWords, namesOfKinds, namesOfLines, nameWalls } from "../tiles/naming.js";
import { CORNERS } from "../tiles/walls.js";
import type { Evidence, SeenKind } from "./evidence.js";
import type { Reading } from "./reading.js";

export interface Difference {
  /** What can follow "if": "green cells are wall". */
  readonly conditions: readonly string[];
  /** They settle just what differs, so that any other doubt still stands. */
  readonly options: { readonly wall?: readonly string[]; readonly range?: string; readonly boundary?: Boundary };
  /** The cells that are floor in the first reading and wall in the second, in words. */
  readonly walledWords: string;
}

/** The role that a reading gives to each look of another reading's area. Undefined for one that it has not seen. */
export function roleIn({ evidence, walls }: Reading, look: Paint): boolean | undefined {
  const id = evidence.ids.find(
    (known) => evidence.looks[known].fill === look.fill && evidence.looks[known].value === look.value,
  );
  return id === undefined ? undefined : walls.blocks[id] === 1;
}

/** A kind's name in the legend goes with its look: 'green (#006600) cells ("Forest")'. */
function wordsFor(evidence: Evidence, kinds: readonly SeenKind[]): string {
  const names = [...new Set(kinds.flatMap(({ sample }) => sample.name ?? []))].map(valueName);
  return listed(cellWords(namesOfKinds(evidence, kinds))) + (names.length > 0 ? ` (${listed(names, "and", 3)})` : "");
}

/** The roles that one reading gives otherwise than another. */
function rolesChanged(from: Reading, to: Reading): Difference & { readonly flags: readonly string[] } {
  const { evidence, roles, walls } = to;
  const conditions: string[] = [];
  const flags: string[] = [];
  let walledWords = "";
  for (const isWall of [true, false]) {
    const kinds = evidence.kinds.filter(({ sample }, at) => roles[at] === isWall && roleIn(from, sample) === !isWall);
    const strokes = evidence.lines
      .map(({ stroke }) => stroke)
      .filter((stroke) => walls.lines.has(stroke) === isWall && from.walls.lines.has(stroke) !== isWall);
    const lines = namesOfLines(evidence, strokes);
    if (kinds.length > 0) conditions.push(`${wordsFor(evidence, kinds)} are ${isWall ? "wall" : "floor"}`);
    if (kinds.length > 0 && isWall) walledWords = wordsFor(evidence, kinds);
    if (lines.length > 0)
      conditions.push(`${listed(lines.map(({ words }) => words))} are ${isWall ? "walls" : "no walls"}`);
    flags.push(...[...namesOfKinds(evidence, kinds), ...lines].map(({ look }) => (isWall ? ALSO : NOT) + look));
  }
  if (walls.hasCorners && !from.walls.hasCorners) {
    conditions.push("the corners between the walls are wall");
    flags.push(ALSO + CORNERS);
  }
  return { conditions, flags, walledWords, options: flags.length > 0 ? { wall: flags } : {} };
}

/** It settles as little as will do. `isEnough` tries some options, and says whether they give the answer of `to`. */
export function differenceOf(
  from: Reading,
  to: Reading,
  isEnough: (options: Difference["options"]) => boolean,
): Difference {
  const changed = rolesChanged(from, to);
  if (changed.flags.length > 0 && isEnough(changed.options)) return changed;
  const range = rangeOf(to.inside);
  const { boundary } = to;
  const isMoved = range !== rangeOf(from.inside);
  const edge = boundary === "area" ? "there is floor beyond the outer wall" : "nothing lies beyond the outer wall";
  const place = isMoved
    ? [`the map is ${range}`]
    : boundary !== from.boundary || changed.flags.length === 0
      ? [edge]
      : [];
  const tries = [isMoved ? { range } : { boundary }, { range, boundary }].map((more) => ({
    ...changed.options,
    ...more,
  }));
  // The last resort leaves nothing to guess.
  const options = tries.find(isEnough) ?? { range: rangeOf(to.evidence.area), boundary, wall: nameWalls(to).flags };
  return { ...changed, conditions: [...changed.conditions, ...place], options };
}
