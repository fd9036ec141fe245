import type { DrawnMaze } from "../../map/drawn-maze.js";
import type { Reading, Scored } from "../../read/judge/reading.js";
import { readingsOn } from "../../read/judge/search.js";
import { layOut } from "../../read/lay-out.js";
import { nameWalls, type WallsNamed } from "../../read/tiles/naming.js";
import { NOTHING_TOLD } from "../../read/told.js";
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

/** The best few ways to read the maze at a place, or anything on the sheet, best first. */
export function offerReadings(sheet: Sheet, { place, range }: Corrections): Offer[] {
  const [near, area] = [place, range].map((text) => (text === undefined ? undefined : parseRange(text)));
  // A reading that covers only a small part of the maze is not offered.
  const isThere = ({ inside }: Reading): boolean => {
    const shared = overlap(inside, area ?? near ?? inside);
    return shared !== undefined && cellCount(shared) >= cellCount(area ?? near ?? inside) / 4;
  };
  const offered: { reading: Scored; named: WallsNamed }[] = [];
  for (const reading of readingsOn(sheet, { ...NOTHING_TOLD, range: area }, { isVouchedFor: true, breadth: 2 }).filter(
    isThere,
  )) {
    if (offered.length === MOST_OFFERED) break;
    const named = nameWalls(reading);
    const alike = offered.filter((offer) => offer.named.words === named.words);
    if (alike.length < MOST_WITH_THE_SAME_WALLS && !alike.some((offer) => isSameShape(reading, offer.reading)))
      offered.push({ reading, named });
  }
  return offered.map(({ reading, named }) => ({
    words: named.words,
    picked: { range: rangeOf(reading.inside), wall: named.flags, boundary: reading.boundary },
    drawn: layOut(reading),
  }));
}

function isSameShape(a: Reading, b: Reading): boolean {
  return rangeOf(a.inside) === rangeOf(b.inside) && String(a.pieces) === String(b.pieces);
}
