// The readings that come near the best and give another answer.

import { unlessRefused } from "../../basics/errors.js";
import { remembering } from "../../basics/remembering.js";
import type { DrawnMaze } from "../../map/drawn-maze.js";
import { BLOCK, FLOOR } from "../../maze/maze.js";
import { cellCount, overlap, spotsIn } from "../../sheet/address.js";
import type { FindOptions } from "../find-options.js";
import { layOut } from "../lay-out.js";
import { partsFloor } from "../tiles/lines.js";
import { kindAt } from "./bitmap.js";
import type { Finding } from "./findings.js";
import { agrees, isAsLong, type Outcome, outcomeOn } from "./outcomes.js";
import type { Reading, Scored } from "./reading.js";

/** A rival with another answer counts unless it is this far behind, which is about 20 to 1. */
export const DOUBT_LEAD = 3;
/** The same for a rival whose route is as long as ours, and only goes another way. */
export const DETOUR_LEAD = 1.5;
const MOST_RIVALS = 3;
/** Readings whose answers are compared with the best. */
const MOST_COMPARED = 24;

/** A reading, and its answer if it has the ends to give one. */
export interface Answered {
  readonly reading: Scored;
  readonly outcome?: Outcome;
}

/** Puts one question to the readings of a map, each at most once. */
export class Rivals {
  private readonly finding: Finding;
  /** Undefined for a reading that has no room for the ends that the user gave, and so is not what they meant. */
  readonly answerOf: (reading: Scored) => Answered | undefined;

  /** `drawn` is the best reading, laid out. */
  constructor(finding: Finding, drawn: DrawnMaze, question: FindOptions) {
    this.finding = finding;
    this.answerOf = remembering((reading: Scored) => {
      const laid = reading === finding.best ? drawn : unlessRefused(() => layOut(reading));
      return laid && { reading, outcome: outcomeOn(laid, question) };
    });
  }

  get ours(): Answered {
    return this.answerOf(this.finding.best) as Answered;
  }

  /** The best reading for each other answer, best first. */
  list(): Answered[] {
    const { best, near } = this.finding;
    const rivals: Answered[] = [];
    for (const reading of near.slice(0, MOST_COMPARED)) {
      const lead = best.score - reading.score;
      // To say that there is no route takes a longer lead over a reading that has one.
      const wantsRoute = (): boolean => rivals.length === 0 && this.ours.outcome?.cost === Number.POSITIVE_INFINITY;
      if (rivals.length === MOST_RIVALS || (lead >= DOUBT_LEAD && !wantsRoute())) break;
      const theirs = this.answerOf(reading);
      // A reading that loses the ends gives no answer to set against ours.
      if (
        !theirs ||
        (this.ours.outcome && !theirs.outcome) ||
        (lead >= DOUBT_LEAD && !Number.isFinite(theirs.outcome?.cost))
      )
        continue;
      if (lead >= DETOUR_LEAD && isAsLong(this.ours.outcome, theirs.outcome)) continue;
      if (![this.ours, ...rivals].some((known) => this.agreesWith(known, reading))) rivals.push(theirs);
    }
    return rivals;
  }

  agreesWith(known: Answered, reading: Scored): boolean {
    const theirs = this.answerOf(reading);
    if (!theirs || (known.outcome && !theirs.outcome)) return false;
    return known.outcome && theirs.outcome ? agrees(known.outcome, theirs.outcome) : !differ(known.reading, reading);
  }
}

/** With no answers to compare: whether one has wall where the other has floor, or they are mostly apart. */
function differ(a: Reading, b: Reading): boolean {
  const shared = overlap(a.inside, b.inside);
  const areLinesAlike = a.evidence.lines
    .filter((line) => partsFloor(line, (id) => a.walls.blocks[id]))
    .every(({ stroke }) => a.walls.lines.has(stroke) === b.walls.lines.has(stroke));
  if (!shared || 2 * cellCount(shared) < Math.max(cellCount(a.inside), cellCount(b.inside)) || !areLinesAlike)
    return true;
  for (const spot of spotsIn(shared))
    if (kindAt(a.bitmap, spot) + kindAt(b.bitmap, spot) === FLOOR + BLOCK) return true;
  return false;
}
