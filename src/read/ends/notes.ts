import { byGiving, type Note, type NoteCode } from "../../basics/notes.js";
import { listed } from "../../basics/words.js";
import { addressOf, distance, neighboursOf, type Spot } from "../../sheet/address.js";
import { valueKey } from "../../sheet/looks.js";
import type { Reading } from "../judge/reading.js";
import type { EndEvidence, MarkedEnds } from "./find-ends.js";
import { ROLES, WORD } from "./labels.js";

/** With this many fills, the green and the red may be the two ends of a colour scale. */
const SCALE_FILLS = 8;

/** What a person might have read otherwise. */
export function endNotes(reading: Reading, ends: MarkedEnds): Note[] {
  const weak = weakSources(reading, ends);
  const guessed = ROLES.filter((role) => weak.some((source) => source === ends[role]?.source));
  const cells = guessed.flatMap((role) => ends[role]?.spots ?? []).map(addressOf);
  const text = `No word marks the ${listed(guessed, "or")}, so we took ${listed(cells)}.`;
  const guess: Note = { code: "ends-guessed", cells, text, remedies: [byGiving("say otherwise", ...guessed)] };
  return [...strayLabels(reading, ends), ...entranceNotes(reading, ends), ...(guessed.length > 0 ? [guess] : [])];
}

function strayLabels({ evidence }: Reading, ends: MarkedEnds): Note[] {
  return evidence.marks.flatMap(({ label, spot }) => {
    if (label?.rank !== WORD || ends[label.roles[0]]?.source !== "gap") return [];
    const text = `The ${label.roles[0]} label at ${addressOf(spot)} is not in the maze or at a gap, so it was passed over.`;
    return { code: "stray-label", cells: [addressOf(spot)], text };
  });
}

/** An E in the outer wall may be the entrance, if no S is the start or if it comes first, as Entrée does before Sortie. */
function entranceNotes({ evidence: { view }, outline }: Reading, { start, end }: MarkedEnds): Note[] {
  if (!start || end?.source !== "letter" || start.source === "given") return [];
  const [from] = start.spots;
  const [to] = end.spots;
  const isAtTheEdge = (spot: Spot): boolean => outline.doors().some((door) => distance(door, spot) === 0);
  const isE = [to, ...neighboursOf(to)].some((spot) => valueKey(view.lookAt(spot).value) === "e");
  const isLabelled = start.source === "word" || start.source === "letter";
  const comesFirst = start.source === "letter" && isAtTheEdge(from) && to.row <= from.row && to.column <= from.column;
  if (!isE || !isAtTheEdge(to) || (isLabelled && !comesFirst)) return [];
  const text = `The E at ${addressOf(to)} was taken for the end, but it may stand for the entrance.`;
  const remedy = { action: "start there", options: { start: addressOf(to), end: addressOf(from) } };
  return [{ code: "ends-guessed", cells: [addressOf(to)], text, remedies: [remedy] }];
}

/** The kinds of evidence for an end that cannot be trusted on this sheet. */
function weakSources(
  { evidence: { values, fills, view }, finder }: Reading,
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

/** The notes that mean nothing to a question that takes no ends from the sheet. */
export const ABOUT_ENDS: readonly NoteCode[] = ["ends-guessed", "several-starts", "stray-label"];
