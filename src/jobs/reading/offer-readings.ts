import type { DrawnMaze } from "../../map/drawn-maze.js";
import { hypothesesOn } from "../../read/hypotheses.js";
import { layOut } from "../../read/lay-out.js";
import type { Hypothesis } from "../../read/measure.js";
import { cellCount, overlap, parseRange, rangeOf } from "../../sheet/address.js";
import type { Sheet } from "../../sheet/sheet.js";
import type { Corrections } from "./correct.js";

export interface Offer {
  /** What its walls are: "black cells". */
  readonly words: string;
  readonly picked: Corrections["picked"];
  readonly drawn: DrawnMaze;
}

/** As many as fit side by side on a page. */
const MOST_OFFERED = 4;
/** So that the offers differ in more than their edges. */
const MOST_WITH_THE_SAME_WALLS = 2;
/** A reading that scores this far below the best is nobody's. */
const HOPELESS = 14;

/** The best few ways to read the maze at a place, or anything on the sheet, best first. */
export function offerReadings(sheet: Sheet, { place, range }: Corrections): Offer[] {
  const [near, area] = [place, range].map((text) => (text === undefined ? undefined : parseRange(text)));
  // A reading that covers only a small part of the maze is not offered.
  const isThere = ({ inside }: Hypothesis): boolean => {
    const shared = overlap(inside, area ?? near ?? inside);
    return shared !== undefined && cellCount(shared) >= cellCount(area ?? near ?? inside) / 4;
  };
  let best: Hypothesis[] = [];
  for (const hypotheses of hypothesesOn(sheet, { range: area, walls: [], ends: [] })) {
    const ranked = [...best, ...hypotheses.filter(isThere)].sort((a, b) => b.score - a.score);
    best = [];
    for (const reading of ranked) {
      const alike = best.filter(({ walls }) => String(walls.flags) === String(reading.walls.flags));
      const isNew = alike.length < MOST_WITH_THE_SAME_WALLS && alike.every((other) => !isSameShape(reading, other));
      if (isNew && best.length < MOST_OFFERED && reading.score > ranked[0].score - HOPELESS) best.push(reading);
    }
  }
  return best.map((reading) => ({
    words: reading.reader.describe(reading.walls),
    picked: { range: rangeOf(reading.evidence.area), wall: reading.walls.flags, boundary: reading.boundary },
    drawn: layOut(reading, { start: [], end: [] }),
  }));
}

function isSameShape(a: Hypothesis, b: Hypothesis): boolean {
  return rangeOf(a.inside) === rangeOf(b.inside) && String(a.pieces) === String(b.pieces);
}
