import { isEndMark } from "../map/end-marks.js";
import { BLOCK, FLOOR } from "../maze/maze.js";
import {
  type Area,
  areaAt,
  cellCount,
  contains,
  distance,
  heightOf,
  neighboursOf,
  rangeOf,
  type Spot,
  union,
  widthOf,
} from "../sheet/address.js";
import { blocks, borders, CHEAP_FEATURES, ramp, sum } from "./cheap-features.js";
import type { EndEvidence } from "./ends.js";
import { isProse } from "./labels.js";
import { EDGES, lineAt, looksIn, type Margin } from "./margins.js";
import { isSigned, type Mark, namedSpots } from "./marks.js";
import type { Hypothesis, Painted } from "./measure.js";
import { kindAt } from "./plan.js";
import { wallBox } from "./shape.js";
import type { SideShares } from "./surroundings.js";

const wallShare = ({ wall, floor }: Painted): number => wall.cells / (wall.cells + floor.cells);
const gaps = ({ finder }: Hypothesis): number => finder.openings().length;
/** Of the edge: what two plain doors, or two open corners, may take. */
const doorShare = ({ outline }: Hypothesis): number => Math.min(0.1, 6 / outline.length);
/** A sweep always ends at walls, so one that leaves many gaps has found obstacles, and no frame. */
const framed = (h: Hypothesis): number =>
  ramp(h.outline.walled, 0.6, 0.92) * (h.outline.swept.length > 0 ? ramp(gaps(h), 7, 3) : 1);
const wholeFrame = (h: Hypothesis): number => ramp(h.outline.walled + (gaps(h) === 2 ? doorShare(h) : 0), 0.9, 0.97);
const obstructed = ({ plan, texture: { across, down } }: Hypothesis): number =>
  1 - 2 / ((across + down) * plan.scale + 2);
const pattern = ({ texture: { kinds } }: Hypothesis, name: keyof typeof kinds, kind: number): number =>
  kinds[name][kind] / (kinds.count[kind] || 1);
const corridors = (h: Hypothesis): number => 1 - pattern(h, "solid", FLOOR);
const isSquare = ({ inside }: Hypothesis): number => Number(heightOf(inside) === widthOf(inside));
const span = ({ inside }: Hypothesis): number => heightOf(inside) + widthOf(inside);
const size = ({ inside }: Hypothesis): number => ramp(Math.log2(cellCount(inside)), 3, 9);
const small = ({ inside }: Hypothesis): number => ramp(cellCount(inside), 60, 15);
/** Judged by the rarer of wall and floor, since an almost empty field is like its own image in any case. */
const symmetry = ({ texture: { symmetries, kinds } }: Hypothesis, kind: number): number =>
  ramp((sum(kinds.count) - symmetries[kind]) / Math.min(...kinds.count), 0.25, 0) || 0;
const largest = ({ pieces }: Hypothesis, count: number): number => sum(pieces.slice(0, count)) / sum(pieces);
const worstSide = ({ sides }: Hypothesis, name: keyof SideShares): number =>
  Math.max(...sides.map((side) => side[name]));
const sourced = ({ marked }: Hypothesis, ...sources: EndEvidence[]): number =>
  Object.values(marked).filter(({ source }) => sources.includes(source)).length / 2;
const named = (h: Hypothesis): number => sourced(h, "word", "name", "letter");
const bothEndsMarked = (h: Hypothesis): boolean => sourced(h, "word", "name", "letter", "color", "arrow") === 1;
const isUnmarked = (h: Hypothesis): boolean =>
  h.corrections.ends.length + named(h) + sourced(h, "color", "arrow") === 0;
const hasNoEnds = ({ corrections, marked: { start, end } }: Hypothesis): boolean =>
  corrections.ends.length === 0 && !(start && end);
const apart = ({ marked: { start, end } }: Hypothesis): number =>
  start && end ? distance(start.spots[0], end.spots[0]) : NaN;
const pairApart = (spots: readonly Spot[]): number => (spots.length === 2 ? distance(spots[0], spots[1]) : 0);
const labelled = (h: Hypothesis): Spot[] =>
  namedSpots(h.evidence.view).concat(h.evidence.marks.filter(isSigned).map(({ spot }) => spot));
const ourMarks = (h: Hypothesis): Mark[] => h.evidence.marks.filter(({ look }) => isEndMark(look.value, look.fill));
const endSpots = (h: Hypothesis): Spot[] =>
  h.corrections.ends.concat(h.evidence.marks.slice(0, 8).map((mark) => mark.spot));
const isByEnd = (h: Hypothesis, spot: Spot): boolean => endSpots(h).some((end) => distance(spot, end) < 2);
const hasRouteOn = (h: Hypothesis, kind: number): boolean =>
  h.evidence.lines.some(({ id, tips }) => h.walls.blocks[id] === kind && tips.every((at) => isByEnd(h, at)));
const markedSpots = ({ marked }: Hypothesis): Spot[] => Object.values(marked).map(({ spots }) => spots[0]);
/** The box that holds the walls and the ends. */
export const usedBox = (h: Hypothesis): Area =>
  [...h.corrections.ends, ...markedSpots(h)].map((end) => areaAt(end)).reduce(union, wallBox(h.plan) ?? h.inside);
const usedShare = (h: Hypothesis): number => cellCount(usedBox(h)) / cellCount(h.inside);
const isWholeArea = ({ inside, evidence }: Hypothesis): boolean => cellCount(inside) === cellCount(evidence.area);
const isShutIn = ({ finder }: Hypothesis, spot: Spot): boolean =>
  finder.isFloor(spot) && !neighboursOf(spot).some((next) => finder.isFloor(next));
const onWalls = (h: Hypothesis): number => h.corrections.ends.filter((spot) => kindAt(h.plan, spot) === BLOCK).length;
const leftOut = (h: Hypothesis, spots: readonly Spot[], reach: number): Spot[] =>
  spots.filter((spot) => kindAt(h.plan, spot) > BLOCK && h.finder.spotsMeant([spot], reach).length === 0);
const isEndOutside = (h: Hypothesis): boolean => leftOut(h, h.corrections.ends, 1).length > 0;

const wallsNear = ({ evidence: { view, counts, countsNear }, walls }: Hypothesis): number =>
  sum(view.looks.map(({ isDrawn }, id) => (isDrawn && counts[id] > 2 ? walls.blocks[id] * countsNear[id] : 0)));

/** Whether a label is all that keeps its cell from being wall. */
function isOnWall({ evidence, finder, walls }: Hypothesis, { label, spot, look }: Mark): boolean {
  const fillTrait = label && evidence.fills.find(({ sample, count }) => sample.fill === look.fill && count > 2);
  return !!fillTrait && look.fill !== null && walls.blocks[fillTrait.ids[0]] === BLOCK && finder.isFloor(spot);
}

/** Whether an outermost line is a margin of this kind. An open field's end, or a ruler, excuses a bare one. */
function holds({ evidence, inside, corrections, outline }: Hypothesis, ...kinds: (Margin | undefined)[]): boolean {
  return EDGES.some((edge, at) => {
    const hasEnd = corrections.ends.some(({ row, column }) => contains(lineAt(inside, edge), row, column));
    const isExcused =
      kinds.includes("bare") && ((hasEnd && outline.walled < 0.6) || evidence.rulersBeside[(at + 1) % 2]);
    return inside[edge] === evidence.area[edge] && kinds.includes(evidence.margins[at]) && !isExcused;
  });
}

/** How many times wider than tall the cells are. A file without sizes has no say. */
function stretch({ evidence: { view }, inside: { top, left } }: Hypothesis): number {
  const { sizes } = view.sheet;
  const width = sizes && sizes.widthOf(left + 1) + sizes.widthOf(left + 2);
  return width ? width / (sizes.heightOf(top + 1) + sizes.heightOf(top + 2)) : 1;
}

/** The share of different words in the fuller of a table's usual heading lines. */
function headings({ evidence: { view }, inside }: Hypothesis, edge: "top" | "left"): number {
  const lines = [-1, 0].map((inset) => looksIn(view, lineAt(inside, edge, inset)).map(({ value }) => value));
  return ramp(Math.max(...lines.map((values) => new Set(values.filter(isProse)).size / values.length)), 0.2, 0.7);
}

/**
 * What a hypothesis is judged by. Each runs from about 0 to about 1, and has its weight in `weights.json`. None asks
 * whether the ends are joined, since a maze with no way through is a real answer.
 */
export const FEATURES: Record<string, (hypothesis: Hypothesis) => number | boolean> = {
  ...CHEAP_FEATURES,

  // Is this a drawing at all, or a table?
  anyMaze: () => 1,
  strip: ({ inside }) => ramp(Math.min(heightOf(inside), widthOf(inside)), 6, 2),
  wideCells: (h) => ramp(Math.log2(stretch(h)), 1.7, 2.3),
  headings: (h) => Math.max(headings(h, "top"), headings(h, "left")),
  figures: ({ wall, floor }) => Math.sqrt(Math.max(wall.figures, floor.figures * (1 - wall.dark))),
  manyFills: ({ evidence, wall }) => ramp(evidence.fills.length, 3, 12) * (1 - wall.dark),

  // Do the walls and the floor have the shape of a maze?
  manyWalls: (h) => blocks(h) * ramp(wallShare(h), 0.5, 0.8),
  oneFloor: (h) => largest(h, 1),
  largeOneFloor: (h) => largest(h, 1) * size(h),
  twoFloors: (h) => ramp(largest(h, 2), 0.6, 1),
  floorPieces: ({ pieces }) => ramp(Math.log2(pieces.length), 0, 6),
  obstructed,
  onlyCorridors: (h) => blocks(h) * corridors(h) ** 2,
  windingCorridors: (h) => blocks(h) * corridors(h) * obstructed(h),
  borderCorridors: (h) => borders(h) * corridors(h) * largest(h, 1),
  cracksInSlabs: (h) => blocks(h) * corridors(h) * pattern(h, "solid", BLOCK),
  specks: (h) => Math.sqrt(pattern(h, "lone", BLOCK)),
  specksInLittleRoom: (h) => Math.sqrt(pattern(h, "lone", BLOCK)) * small(h),
  unmarkedBars: (h) =>
    Number(isUnmarked(h)) * ramp(Math.min(h.texture.across, h.texture.down), 0.3, 0) * (1 - framed(h) / 2),
  boxedLines: (h) =>
    borders(h) * ramp(Math.min(h.texture.across, h.texture.down), 0.2, 0) * ramp(h.pieces.length, 1, 3),
  mirrored: (h) => symmetry(h, 0),
  mirroredWithGivenEnds: (h) => symmetry(h, 0) * Math.sign(h.corrections.ends.length),
  turned: (h) => Math.max(symmetry(h, 1), symmetry(h, 2)) * (1 - framed(h)) * isSquare(h) * (1 - named(h)),

  // Does it stop where the drawing stops?
  wholeFrame,
  sealedOnePiece: (h) => wholeFrame(h) * Number(h.pieces.length === 1 && gaps(h) === 0),
  wallsNearby: (h) => (1 - framed(h)) * ramp(wallsNear(h) / span(h), 0, 0.6),
  twoGapsInColour: (h) => h.wall.colored * Number(gaps(h) === 2),
  framedTerrain: (h) => ramp(h.floor.colored, 0, 0.1) * ramp(h.floor.colored, 1, 0.9) * framed(h),
  smallClosedRoom: (h) => small(h) * framed(h) * Number(gaps(h) === 0),
  framedMaze: (h) => framed(h) * obstructed(h),
  surrounded: ({ outline }) => outline.surrounded,
  hasOutside: ({ outline }) => outline.swept.length > 0,
  floorGoesOn: (h) => worstSide(h, "floor"),
  wallGoesOn: (h) => worstSide(h, "wall"),
  someWallGoesOn: (h) => ramp(worstSide(h, "wall"), 0, 0.25),
  inkBeyond: (h) => Math.sqrt(worstSide(h, "ink")),
  outlined: (h) => blocks(h) * ramp(Math.min(...h.sides.map(({ outlined }) => outlined)), 0.7, 1),
  gridLines: (h) => blocks(h) * Math.sign(h.evidence.strokes.length),
  holdsRuler: (h) => Number(holds(h, "ruler")) * ramp(Math.max(h.floor.varied, h.wall.varied), 0.7, 0.4),
  holdsTwoRulers: (h) => isWholeArea(h) && h.evidence.margins[0] === "ruler" && h.evidence.margins[1] === "ruler",
  countingOnFloor: (h) => holds(h, "ruler") && h.floor.values > 2,
  holdsCaption: (h) => holds(h, "caption", "heading"),
  holdsProse: ({ evidence: { values } }) => values.some(({ sample, count }) => count < 3 && isProse(sample.value)),
  holdsLegend: ({ evidence: { keys }, inside }) =>
    keys.some(({ row, column }) => contains(inside, row, column) || contains(inside, row, column - 1)),
  holdsStray: (h) => holds(h, "stray"),
  holdsBareLine: (h) => holds(h, "bare"),
  besideRuler: (h) => isWholeArea(h) && h.evidence.rulersBeside.includes(true),
  rulersFit: (h) => isWholeArea(h) && h.evidence.isMeasured,
  besideTwoRulers: (h) => isWholeArea(h) && h.evidence.rulersBeside[0] && h.evidence.rulersBeside[1],

  // Does it have ends, and do they lie on its floor?
  bothEndsMarked,
  oneCellEach: (h) => bothEndsMarked(h) && Object.values(h.marked).every(({ spots }) => spots.length === 1),
  endsAsHeadings: (h) => sourced(h, "word", "letter") === 1 && markedSpots(h).every(({ row }) => row === h.inside.top),
  noEnds: hasNoEnds,
  noEndsOnBareFloor: (h) => Number(hasNoEnds(h)) * h.floor.bare,
  noEndsAmongWallSigns: (h) => Number(hasNoEnds(h)) * h.wall.wallValue,
  endsMarkedAlike: (h) =>
    Number(!!h.marked.start && h.marked.start.source === h.marked.end?.source) * ramp(usedShare(h), 0.6, 1),
  labelOnWall: (h) => h.evidence.marks.some((mark) => isOnWall(h, mark)),
  gapsInNoFrame: (h) => sourced(h, "gap", "active") * (1 - framed(h)),
  severalStarts: ({ marked: { start } }) => !!start?.spots.some((spot) => distance(spot, start.spots[0]) > 3),
  squareWithNoEndsGiven: (h) => isSquare(h) * Number(h.corrections.ends.length === 0) * (1 - small(h) * named(h)),
  coloursOnNumbers: (h) => sourced(h, "color") * (1 - h.floor.bare) * (1 - h.floor.colored),
  coloursInNoFrame: (h) => sourced(h, "color") * (1 - framed(h)),
  ourOwnEnds: (h) => ourMarks(h).length > 0 && ourMarks(h).every(({ spot }) => h.finder.isFloor(spot)) && framed(h),
  endsInGaps: (h) => gaps(h) === 2 && h.finder.openings().every(([first]) => isByEnd(h, first)) && framed(h),
  endsFarApart: (h) => sourced(h, "word", "name", "letter", "color", "code") * (apart(h) / span(h) || 0),
  endsBeyondOpenEdge: (h) =>
    (1 - framed(h)) *
    Number(labelled(h).some((spot) => kindAt(h.plan, spot) > BLOCK && leftOut(h, [spot], 1).length === 0)),
  endsShutIn: (h) => ramp(endSpots(h).filter((spot) => isShutIn(h, spot)).length, 0, 2),
  routeAsWall: (h) => hasRouteOn(h, BLOCK),
  lineCutsFloor: (h) => h.pieces.length > 1 && h.evidence.lines.some(({ id }) => h.walls.blocks[id]),
  routeOnFloor: (h) => h.wall.cells > 0 && hasRouteOn(h, FLOOR),
  givenEndsFarApart: (h) => !isEndOutside(h) && pairApart(h.corrections.ends) / span(h),
  givenEndsAtCorners: ({ corrections: { ends }, inside }) =>
    ends.length === 2 && rangeOf(union(areaAt(ends[0]), areaAt(ends[1]))) === rangeOf(inside),
  givenEndOnWall: (h) => onWalls(h) > 0,
  givenEndsOnWalls: (h) => onWalls(h) > 1,
  givenEndOutside: isEndOutside,
  givenEndsBeyondEdge: (h) =>
    h.corrections.ends.filter((spot) => kindAt(h.plan, spot) > BLOCK).length * (1 - framed(h) / 2),
};
