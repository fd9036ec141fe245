// What speaks for and against a reading once it is laid out. No feature asks whether the ends are joined, since a map
// with no way through is a real answer.

import { BLOCK, FLOOR, OUTSIDE } from "../../../maze/maze.js";
import { cellCount, distance, heightOf, isWithin, neighboursOf, type Spot, widthOf } from "../../../sheet/address.js";
import { isPaper } from "../../../sheet/looks.js";
import type { EndEvidence } from "../../ends/find-ends.js";
import { ROLES, type Role } from "../../ends/labels.js";
import { isSigned, type Mark } from "../../ends/marks.js";
import { kindAt } from "../bitmap.js";
import { hasLines } from "../choices.js";
import { isBare } from "../custom.js";
import { Model, ramp, sum } from "../model.js";
import { isWallFill, type Reading } from "../reading.js";

// The walls and the floor.

/** The share of the floor that is in its largest pieces. */
const largest = ({ pieces }: Reading, count: number): number => sum(pieces.slice(0, count)) / sum(pieces);
/** From 0, where no row or column meets a wall between floor and floor, towards 1. */
const obstructed = ({ texture: { across, down } }: Reading): number => 1 - 2 / (across + down + 2);
const solidShare = ({ texture }: Reading, kind: number): number => texture.solid[kind] / (texture.count[kind] || 1);
const corridors = (reading: Reading): number => 1 - solidShare(reading, FLOOR);
const small = ({ inside }: Reading): number => ramp(cellCount(inside), 60, 15);

/** Walls that touch no other, as the black squares of a chart or a board do. In a small room they are usual. */
function specks(reading: Reading): number {
  const { lone, count } = reading.texture;
  return Math.sqrt(lone[BLOCK] / (count[BLOCK] || 1)) * (1 - small(reading));
}

/** As a sprite or a pattern is. It is judged by the rarer of wall and floor, since an empty field is like its image. */
function mirrored(reading: Reading): number {
  const { mirrored: alike, count } = reading.texture;
  return ramp((sum(count) - alike) / Math.min(...count), 0.25, 0) * (1 - endsLabelled(reading));
}

/** All but a route that was drawn on the map is taken for wall. */
function floorIsOneRoute({ texture: { forks, count }, evidence, roles }: Reading): number {
  const mainWalls = evidence.kinds.filter(({ isMain }, at) => isMain && roles[at]);
  return mainWalls.length > 1 ? ramp(forks[FLOOR] / count[FLOOR], 0.08, 0.02) : 0;
}

// Where it stops.

/** The share of the outline that is wall. Bare paper round a drawn floor is no frame. */
function walled({ evidence, roles, outline }: Reading): number {
  return evidence.kinds.some((kind, at) => roles[at] && kind.isMain && isBare(kind)) ? 0 : outline.walled;
}

const hasTwoGaps = (reading: Reading): boolean => walled(reading) > 0.7 && reading.finder.openings().length === 2;

/** Two plain doors leave a frame whole. A line round the area is a frame too, whatever the walls within are. */
function wholeFrame(reading: Reading): number {
  const { outline, evidence } = reading;
  const doors = hasTwoGaps(reading) ? Math.min(0.1, 6 / outline.length) : 0;
  return Math.max(outline.swept > 0 ? 0 : evidence.boxed, ramp(walled(reading) + doors, 0.9, 0.97));
}

const unframed = (reading: Reading): number => ramp(walled(reading), 0.92, 0.6);

/** It counts double where what is left outside is drawn just as the floor is. */
function hasOutside({ outline, evidence, roles }: Reading): number {
  const isFloorBare = evidence.kinds.some((kind, at) => kind.isMain && !roles[at] && isBare(kind));
  return outline.swept === 0 ? 0 : isFloorBare ? 0.5 : 1;
}

// Its ends.

/** The share of the two ends that the user names, or that the sheet marks in one of these ways. */
function endsBy({ marked, evidence: { told } }: Reading, ...sources: EndEvidence[]): number {
  const isKnown = (role: Role): boolean =>
    told.given[role].length > 0 || sources.some((source) => source === marked[role]?.source);
  return told.named ? 1 : ROLES.filter(isKnown).length / 2;
}

const endsLabelled = (reading: Reading): number => endsBy(reading, "word", "name", "letter");

function oneCellForEachEnd(reading: Reading): number {
  if (Object.values(reading.marked).some(({ spots }) => spots.length > 1)) return 0;
  const signs: EndEvidence[] = ["word", "name", "letter", "color", "arrow"];
  return endsBy(reading, ...signs) === 1 ? 1 : Number(endsBy(reading, ...signs, "code", "loneFill") === 1) / 2;
}

/** The given ends, and the first few cells that may be ends. */
const endSpots = ({ evidence }: Reading): Spot[] => [
  ...evidence.told.ends,
  ...evidence.marks.slice(0, 8).map(({ spot }) => spot),
];

function endsAtTheGaps(reading: Reading): boolean {
  const hasEnd = ([first]: Spot[]): boolean => endSpots(reading).some((end) => distance(first, end) < 2);
  return hasTwoGaps(reading) && reading.finder.openings().every(hasEnd);
}

/** Marks that are missing or close together, above all side by side in the top row as a table's headings are. */
function marksInDoubt(reading: Reading): number {
  const { marked, inside, evidence } = reading;
  if (evidence.told.ends.length > 0 || evidence.told.named) return 0;
  if (!marked.start || !marked.end) return 1;
  const spots = [marked.start.spots[0], marked.end.spots[0]];
  const asHeadings = spots.every(({ row }) => row === inside.top) ? unframed(reading) : 0;
  return ramp(distance(spots[0], spots[1]) / (heightOf(inside) + widthOf(inside)), 0.6, 0) + 1.5 * asHeadings;
}

/** A label is all that keeps its cell from being wall. */
function labelOnWall(reading: Reading): boolean {
  const { marks, told } = reading.evidence;
  const isOnWall = ({ label, spot, look: { fill } }: Mark): boolean =>
    label !== undefined && !isPaper(fill) && reading.finder.isFloor(spot) && isWallFill(reading, fill);
  return told.ends.length < 2 && marks.some(isOnWall);
}

/** A mark, a given end or a named place just outside a frame means the gap beside it. With no frame, the area most likely stops too soon. */
function endBeyondOpenEdge(reading: Reading): number {
  const { marks, told, places } = reading.evidence;
  const isOutside = (spot: Spot): boolean => kindAt(reading.bitmap, spot) === OUTSIDE;
  const isGivenOutside = told.ends.some(isOutside) || places.some((spots) => spots.every(isOutside));
  return (
    unframed(reading) *
    (Number(marks.some((mark) => isSigned(mark) && isOutside(mark.spot))) + 2 * Number(isGivenOutside))
  );
}

function endsShutIn(reading: Reading): number {
  const isFloor = (spot: Spot): boolean => reading.finder.isFloor(spot);
  return ramp(endSpots(reading).filter((spot) => isFloor(spot) && !neighboursOf(spot).some(isFloor)).length, 0, 2);
}

function givenEndsOffTheFloor({ evidence: { told, area }, finder }: Reading): number {
  return told.ends.filter((end) => isWithin(area, end) && !finder.isFloor(end)).length / 2;
}

export const LAYOUT_MODEL = new Model<Reading>("layout", {
  for: {
    // A maze with no way through is in two pieces.
    onePiece: (reading) => (largest(reading, 1) + ramp(largest(reading, 2), 0.5, 1)) / 2,
    obstructed,
    windingCorridors: (reading) => corridors(reading) * obstructed(reading),
    corridorsOfLines: (reading) => Number(hasLines(reading)) * corridors(reading) * largest(reading, 1),
    wholeFrame,
    wallsAllRound: (reading) => ramp(walled(reading), 0.9, 1),
    endsLabelled,
    oneCellForEachEnd,
    endsAtTheGaps,
    smallClosedRoom: (reading) =>
      small(reading) * ramp(walled(reading), 0.7, 1) * endsBy(reading, "word", "name", "letter", "color"),
  },
  against: {
    manyPieces: ({ pieces }) => ramp(Math.log2(pieces.length), 1, 6),
    cracksInSlabs: (reading) => corridors(reading) * solidShare(reading, BLOCK),
    specks,
    mirrored,
    floorIsOneRoute,
    addsCorners: ({ walls }) => walls.hasCorners,
    openBesideItsLike: (reading) =>
      unframed(reading) *
      (1 - reading.evidence.boxed) *
      ramp(reading.evidence.likeCellsNearby / (heightOf(reading.inside) + widthOf(reading.inside)), 0, 0.8),
    hasOutside,
    marksInDoubt,
    labelOnWall,
    endBeyondOpenEdge,
    endsShutIn,
    givenEndsOffTheFloor,
  },
});
