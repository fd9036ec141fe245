// Sorts a sheet's readings into the maps that they are readings of.

import { overlap } from "../../sheet/address.js";
import { chanceOf } from "./model.js";
import type { Reading, Scored } from "./reading.js";

/** Scores are logarithms of odds, so a lead of this much is about 50 to 1. */
export const SURE = 4;

/** A reading is of interest until it is this far behind the best in the same place. */
export const KEPT_LEAD = 8;

/** A map's best reading, and the others that come near it, best first. */
export interface Finding {
  readonly best: Scored;
  readonly near: Scored[];
}

/** An eager search takes a map that scores more than this, which is about 1 to 150. */
export const EAGER_SCORE = -5;

/** `readings` are the best first, and so are the maps. Unless `isVouchedFor`, a map must beat there being none. */
export function findingsAmong(readings: readonly Scored[], isVouchedFor: boolean, isEager = false): Finding[] {
  const findings: Finding[] = [];
  for (const reading of readings) {
    const met = findings.filter(({ best }) => overlap(best.inside, reading.inside));
    for (const { best, near } of met) if (reading.score > best.score - KEPT_LEAD) near.push(reading);
    const isAMap = reading.score > (isEager ? EAGER_SCORE : 0) || (isVouchedFor && findings.length === 0);
    if (met.length === 0 && isAMap) findings.push({ best: reading, near: [] });
  }
  return findings.filter((finding) => isEager || isBeside(finding, findings[0].best.score));
}

/** Beside a map that scores `top`, what only might be one is a legend or a side table. */
export function isBeside({ best }: Finding, top: number): boolean {
  return best.score >= SURE || best.score > top - SURE;
}

/** How likely it is that the best reading has the right role for a kind or a line, which `isWall` looks up in a reading. */
export function sureness({ best, near }: Finding, isWall: (reading: Reading) => boolean | undefined): number {
  const rival = near.find((reading) => isWall(reading) === !isWall(best));
  return chanceOf(rival ? best.score - rival.score : KEPT_LEAD);
}
