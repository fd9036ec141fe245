import { byGiving, type Note } from "../basics/notes.js";
import { listed } from "../basics/words.js";
import { addressOf, distance, type Spot } from "../sheet/address.js";
import type { EndEvidence, MarkedEnds } from "./ends.js";
import { ROLES, type Role, WORD } from "./labels.js";
import type { Hypothesis } from "./measure.js";

/** With this many fills, the green and the red may be the two ends of a colour scale. */
const SCALE_FILLS = 8;

/** What a person might have read otherwise. */
export function endNotes(hypothesis: Hypothesis, ends: MarkedEnds): Note[] {
  const weak = weakSources(hypothesis, ends);
  const guessed = ROLES.filter((role) => weak.some((source) => source === ends[role]?.source));
  const cells = guessed.flatMap((role) => ends[role]?.spots ?? []).map(addressOf);
  const text = `No word marks the ${listed(guessed, "or")}, so we took ${listed(cells)}.`;
  const guess: Note = { code: "ends-guessed", cells, text, remedies: [byGiving("say otherwise", ...guessed)] };
  return [...labelNotes(hypothesis, ends), ...(guessed.length > 0 ? [guess] : [])];
}

function labelNotes({ evidence, finder, reader, walls }: Hypothesis, ends: MarkedEnds): Note[] {
  return evidence.marks.flatMap(({ label, spot, look: { fill } }) => {
    const role = label?.roles[0] as Role;
    const isCommon = evidence.fills.some(({ sample, count }) => sample.fill === fill && count > 2);
    const cells = [addressOf(spot)];
    const subject = `The ${role} label at ${addressOf(spot)}`;
    if (label && finder.isFloor(spot) && isCommon && reader.isWallFill(walls, fill))
      return { code: "label-on-wall", cells, text: `${subject} is on a wall, so that cell was taken as floor.` };
    if (label?.rank !== WORD || ends[role]?.source !== "gap") return [];
    return { code: "stray-label", cells, text: `${subject} is not in the maze or at a gap, so it was passed over.` };
  });
}

/** The kinds of evidence for an end that cannot be trusted on this sheet. */
function weakSources(
  { evidence: { values, fills, view }, finder }: Hypothesis,
  { start, end }: MarkedEnds,
): (EndEvidence | false)[] {
  // Only S with E or G is so usual that other lone letters cannot be the ends.
  const letters = values.flatMap(({ sample, count }) => (count === 1 && `${sample.value}`.match(/^[A-Z]$/i)) || []);
  const taken = [start, end].map((routeEnd) => routeEnd && view.lookAt(routeEnd.spots[0]).value);
  const isUsual = letters.some((letter) => taken.includes(letter) && /[EG]/i.test(letter));
  const isOdd = !isUsual && letters.some((letter) => !taken.includes(letter));
  // A route drawn in red is taken for one long end, which begins beside the start.
  const isTouching = !!end?.spots.some((spot) => distance(spot, start?.spots[0] ?? spot) === 1);
  const isScale =
    fills.length > SCALE_FILLS &&
    [start, end].some((routeEnd) => routeEnd && typeof view.lookAt(routeEnd.spots[0]).value === "number");
  // One end lies within, so either of two gaps could be the other.
  const within = start?.source === "gap" ? end : end?.source === "gap" ? start : undefined;
  const isClear = (gap: Spot[]): boolean =>
    gap.every((spot) => within?.spots.every((endSpot) => distance(spot, endSpot) > 1));
  const isTossed = finder.openings().filter(isClear).length > 1 && within?.source !== "gap";
  const isColorWeak = isTouching || isScale || isTossed;
  return ["code", "loneFill", "active", isOdd && "letter", isTossed && "gap", isColorWeak && "color"];
}
