// The ways to give each kind of tile and of border a role.

import { isBorderFlag, isWallFlag, lookIn, NOT } from "../../sheet/looks.js";
import { isSampled } from "../areas/sample.js";
import { type LineKind, partsFloor } from "../tiles/lines.js";
import { CORNERS, type Walls } from "../tiles/walls.js";
import type { Evidence, SeenKind } from "./evidence.js";
import { sum } from "./model.js";

/** A role for each kind and then each line: true for wall. */
export type Roles = readonly boolean[];

export interface Choice {
  readonly evidence: Evidence;
  readonly roles: Roles;
  /** For each role, the logarithm of the odds that it is wall, by its own features. */
  readonly odds: readonly number[];
  readonly walls: Walls;
}

export const hasLines = ({ walls }: Choice): boolean => walls.lines.size > 0;

/** A kind with this share of the cells shapes the layout, whose score then says much the same as its own odds. */
const isMajor = (kind: SeenKind | undefined): boolean => kind?.isMain === true && kind.share > 0.04;

/** This many of the commonest kinds are each tried as the only wall, and as the only floor. */
const TRIED_ALONE = 3;

/** What the user said overrules `wanted`. Undefined when that leaves no floor, or lacks the borders that were asked for. */
export function choiceFor(evidence: Evidence, odds: readonly number[], wanted: Roles): Choice | undefined {
  const { kinds, lines, settled, told, looks, area } = evidence;
  const roles = wanted.map((isWall, at) => settled[at] ?? isWall);
  const blocks = new Uint8Array(looks.length);
  for (const [at, { ids }] of kinds.entries()) if (roles[at]) for (const id of ids) blocks[id] = 1;
  const wallLines = lines.filter((_, at) => roles[kinds.length + at]);
  const needsLines = isWallFlag(told.walls.findLast(isBorderFlag) ?? NOT);
  if (kinds.every((_, at) => roles[at]) || (needsLines && wallLines.length === 0)) return undefined;
  // Lines that only go round blocks, or round the whole, bar nothing.
  const areIdle =
    !needsLines &&
    blocks.includes(1) &&
    !isSampled(area) &&
    !wallLines.some((line) => partsFloor(line, (id) => blocks[id]));
  const strokes = new Set(areIdle ? [] : wallLines.map(({ stroke }) => stroke));
  const walls = { blocks, lines: strokes, hasCorners: told.walls.some((flag) => lookIn(flag) === CORNERS) };
  return { evidence, odds, walls, roles: areIdle ? roles.fill(false, kinds.length) : roles };
}

/** Where the search starts: each part in its likelier role, and the usual ways to draw a map. */
export function firstGuesses({ kinds, lines }: Evidence, odds: readonly number[]): Roles[] {
  const likeliest = odds.map((score) => score > 0);
  const withMain = (isWall: (kind: SeenKind) => boolean, lineRoles = lines.map(() => false)): Roles => [
    ...kinds.map((kind, at) => (kind.isMain ? isWall(kind) : likeliest[at])),
    ...lineRoles,
  ];
  const commonest = kinds.filter(({ isMain }) => isMain).slice(0, TRIED_ALONE);
  const lineOdds = odds.slice(kinds.length);
  const likeliestLines = lineOdds.map((score) => score > 0 || score === Math.max(...lineOdds));
  return [
    likeliest,
    withMain(({ isUnderEnd }) => !isUnderEnd),
    withMain(() => false, likeliestLines),
    ...commonest.flatMap((alone) => [withMain((kind) => kind === alone), withMain((kind) => kind !== alone)]),
  ];
}

/** The same roles with one change: to a kind, a line, or all the kinds that share a fill or a value. */
export function changesTo({ evidence: { kinds }, roles }: Choice): Roles[] {
  const isAlike = (a: SeenKind, b: SeenKind): boolean => a.content === "value" && b.sample.value === a.sample.value;
  const together = kinds.flatMap((kind, at) => [
    roles.map((role, other) => (kinds[other]?.shade === kind.shade ? !roles[at] : role)),
    roles.map((role, other) => (other < kinds.length && isAlike(kind, kinds[other]) ? !roles[at] : role)),
  ]);
  const withoutLines = roles.map((role, at) => role && at < kinds.length);
  return [...roles.map((role, at) => roles.with(at, !role)), ...together, withoutLines];
}

/**
 * The odds that a choice goes against, summed over the major kinds, or else over the other kinds and the lines. A role that
 * is settled goes against none, and nor does a line that would bar nothing.
 */
export function regretOf(
  { evidence: { kinds, lines, settled }, roles, odds, walls }: Choice,
  ofMajorKinds: boolean,
): number {
  const isIdle = (line: LineKind | undefined): boolean =>
    !!line && walls.blocks.includes(1) && !partsFloor(line, (id) => walls.blocks[id]);
  const counts = (at: number): boolean =>
    isMajor(kinds[at]) === ofMajorKinds && settled[at] === undefined && !isIdle(lines[at - kinds.length]);
  return sum(odds.map((score, at) => (roles[at] !== score > 0 && counts(at) ? Math.abs(score) : 0)));
}
