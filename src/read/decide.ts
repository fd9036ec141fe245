import { unlessRefused } from "../basics/errors.js";
import { type DrawnMaze, spotAt } from "../map/drawn-maze.js";
import { BLOCK, FLOOR } from "../maze/maze.js";
import { breadthFirst } from "../maze/solvers/bfs.js";
import { type Area, cellCount, overlap, type Spot, spotsIn } from "../sheet/address.js";
import type { Sheet } from "../sheet/sheet.js";
import { FEATURES } from "./features.js";
import { hypothesesOn } from "./hypotheses.js";
import { type Given, layOut } from "./lay-out.js";
import { EDGES } from "./margins.js";
import type { Hypothesis, Told } from "./measure.js";
import { kindAt } from "./plan.js";

// Scores are logarithms of odds, so a margin of 1 is about 3 to 1, and one of 4 about 50 to 1.

/** A rival this close is as good a reading, and the user must choose. */
export const TOO_CLOSE = 1;
/** A lead of this much leaves no doubt. */
export const SURE = 4;
/** Other readings that a warning names. */
const MOST_RIVALS = 3;
/** Other readings whose answers are compared with the best. */
const MOST_COMPARED = 40;
/** Areas are looked up in squares of 2 to this power a side. */
const BUCKET_BITS = 4;

/** A drawing's best reading, and the others that come near it, best first. */
export interface Finding {
  readonly best: Hypothesis;
  readonly near: Hypothesis[];
}

/** The drawings of a sheet, best first. Unless `isVouchedFor`, only those that beat "no maze". */
export function findingsOn(sheet: Sheet, corrections: Told, isVouchedFor: boolean): Finding[] {
  return findingsAmong(hypothesesOn(sheet, corrections), isVouchedFor);
}

/** The same from hypotheses that have their scores, in a list for each area. */
export function findingsAmong(byArea: Iterable<Hypothesis[]>, isVouchedFor: boolean): Finding[] {
  const kept: Hypothesis[] = [];
  let top = isVouchedFor ? Number.NEGATIVE_INFINITY : 0;
  const isWorthKeeping = ({ score }: Hypothesis): boolean => score > Math.min(0, top) - SURE;
  for (const hypotheses of byArea) {
    const [best] = hypotheses.sort((a, b) => b.score - a.score);
    top = Math.max(top, best?.score ?? top);
    kept.push(...hypotheses.filter((hypothesis) => isWorthKeeping(hypothesis) && isNear(hypothesis, best)));
  }
  const findings: Finding[] = [];
  const byPlace = new Map<string, Finding[]>();
  for (const hypothesis of kept.filter(isWorthKeeping).sort((a, b) => b.score - a.score)) {
    const places = bucketsOf(hypothesis.inside);
    const met = new Set(
      places.flatMap((place) => byPlace.get(place) ?? []).filter(({ best }) => overlap(best.inside, hypothesis.inside)),
    );
    for (const { best, near } of met) if (isNear(hypothesis, best)) near.push(hypothesis);
    if (met.size > 0 || (hypothesis.score <= 0 && (findings.length > 0 || !isVouchedFor))) continue;
    const finding = { best: hypothesis, near: [] };
    findings.push(finding);
    for (const place of places) byPlace.set(place, [...(byPlace.get(place) ?? []), finding]);
  }
  return findings.filter((finding) => isBeside(finding, findings[0].best.score));
}

/** A reading that has no route needs twice the usual lead, and more for each given end that it walls up. */
const isNear = ({ score }: Hypothesis, best: Hypothesis): boolean =>
  score >
  best.score - SURE * (2 + (Number(FEATURES.givenEndOnWall(best)) + Number(FEATURES.givenEndsOnWalls(best))) / 2);

/** Beside a maze that scores `top`, what only might be one is a legend or a side table. */
export function isBeside({ best }: Finding, top: number): boolean {
  return best.score >= SURE || best.score > top - SURE;
}

function bucketsOf(area: Area): string[] {
  const [top, left, bottom, right] = EDGES.map((edge) => area[edge] >> BUCKET_BITS);
  return Array.from(spotsIn({ top, left, bottom, right }), ({ row, column }) => `${row} ${column}`);
}

/** The near readings that give another answer than `drawn`, the best of each. */
export function rivalsOf({ best, near }: Finding, drawn: DrawnMaze, given: Given): Hypothesis[] {
  if (near.length === 0) return [];
  const bestAnswer = answerOf(drawn);
  const answers = new Set([bestAnswer]);
  const route = routeOf(drawn);
  const rivals: Hypothesis[] = [];
  for (const other of near.slice(0, MOST_COMPARED)) {
    const isFar = other.score <= best.score - SURE;
    if (isFar && (!bestAnswer || route.length > 0)) break;
    // A reading that has no room for the ends that the user gave is not what they meant.
    const laid = rivals.length < MOST_RIVALS && unlessRefused(() => layOut(other, given));
    if (!laid || (isFar && routeOf(laid).length === 0)) continue;
    const answer = answerOf(laid);
    // A route as long as ours may still go another way, round what we walk through.
    const isBarred = answer === bestAnswer && route.some((spot) => kindAt(other.plan, spot) === BLOCK);
    const isUnlike = (): boolean => [best, ...rivals].every((known) => differ(known, other));
    const isNew = bestAnswer && answer && !isBarred ? !answers.has(answer) : isUnlike();
    if (isNew) rivals.push(other);
    answers.add(answer);
  }
  return rivals;
}

export function routeOf({ start, ends, placed }: DrawnMaze): Spot[] {
  return Array.from((start && ends[0] && breadthFirst(placed.maze, placed)) || [], (cell) => spotAt(placed, cell));
}

/** Undefined for a maze that lacks an end. */
export function answerOf({ start, ends, placed }: DrawnMaze): string | undefined {
  if (start === null || ends.length === 0) return undefined;
  return `${[start, ends].map(String).sort()} ${breadthFirst(placed.maze, placed)?.length}`;
}

/** With no answers to compare: whether one has wall where the other has floor, or they are mostly apart. */
function differ(a: Hypothesis, b: Hypothesis): boolean {
  const shared = overlap(a.inside, b.inside);
  const areLinesAlike = a.evidence.strokes.every(
    (stroke) => a.walls.isWallLine?.(stroke) === b.walls.isWallLine?.(stroke),
  );
  if (!shared || 2 * cellCount(shared) < Math.max(cellCount(a.inside), cellCount(b.inside)) || !areLinesAlike)
    return true;
  for (const spot of spotsIn(shared)) if (kindAt(a.plan, spot) + kindAt(b.plan, spot) === FLOOR + BLOCK) return true;
  return false;
}
