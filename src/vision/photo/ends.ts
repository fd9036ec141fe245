// The two ends of a maze that has no cells.

import { MazesheetError, unlessRefused } from "../../basics/errors.js";
import { byGiving } from "../../basics/notes.js";
import { listed } from "../../basics/words.js";
import { type PointEnds, textOf } from "../../map/picture.js";
import type { Point } from "../../maze/grid.js";
import { STEP } from "../raster/distance.js";
import { pixelsOf } from "../raster/pieces.js";
import { apart, pixelAt, pointOf, valueAt } from "../raster/plane.js";
import { pointing } from "./arrows.js";
import { CAUTIONS, type FreeSpace, freeSpaceOf, type Gap, PLAIN_CAUTION } from "./free-space.js";
import { meanOf, type SmallDrawing } from "./marks.js";
import type { MazeDrawing } from "./site.js";
import { pixelsBetween } from "./trace-route.js";

export type EndSource = "given" | "color" | "mark" | "arrow" | "gap" | "centre";

export interface End {
  readonly pixel: number;
  readonly source: EndSource;
  /** Where its mark is, which may be outside. */
  readonly mark?: Point;
}

/** Two ends, and the most careful space that joins them, or else the plain one. */
export interface Passage {
  readonly space: FreeSpace;
  readonly start: End;
  readonly end: End;
  readonly isJoined: boolean;
}

/** A smaller part of the free space is a nook, and its gaps are none of the maze's. */
const LEAST_MAIN_SHARE = 0.35;
const LEAST_SHARE = 0.02;
/** In corridors: how far from a gap its mark may stand. */
const BESIDE = 3.5;
/** In corridors: a mark that is farther than this from its end is in doubt. */
const FAR = 2;
/** In corridors: ends that are closer than this are not two places. */
const ONE_SPOT = 0.5;
/** As slopes: how far an arrow may point aside, since a gap at a step of the outline faces askew. */
const TURNS = [0, -0.25, 0.25, -0.5, 0.5, -0.8, 0.8, -1.2, 1.2];

/** The way from end to end, in points of the picture, and what marks each end. With no way, it is the ends alone. */
export interface Way {
  readonly points: readonly Point[];
  readonly start: EndSource;
  readonly end: EndSource;
  readonly isFarFromMark?: boolean;
}

/** Undefined when the picture does not say where the ends are. */
export function markedWayOf(site: MazeDrawing): Way | undefined {
  const passage = unlessRefused(() => passageIn(site, {}));
  if (!passage) return undefined;
  const { space, start, end, isJoined } = passage;
  const pixels = isJoined ? pixelsBetween(space, start.pixel, end.pixel) : [start.pixel, end.pixel];
  const points = pixels.map((pixel) => pointOf(site.ink, pixel));
  return {
    points: (isJoined ? [start.mark ?? points[0], ...points, end.mark ?? points[points.length - 1]] : points).map(
      site.toPicture,
    ),
    isFarFromMark: isFarFromMark(passage),
    start: start.source,
    end: end.source,
  };
}

export function isFarFromMark({ space: { site }, start, end }: Passage): boolean {
  return [start, end].some(({ mark, pixel }) => mark && apart(mark, pointOf(site.ink, pixel)) > FAR * site.corridor);
}

export function passageIn(site: MazeDrawing, given: PointEnds): Passage {
  const found = markedPassage(site, given);
  const passage = found === "many" ? undefined : (found ?? toCentre(site, given));
  if (!passage) return refuse(site, given);
  const [start, end] = [passage.start, passage.end].map(({ pixel }) => pointOf(site.ink, pixel));
  if (apart(start, end) >= ONE_SPOT * site.corridor) return passage;
  const text = "The start and the end fall on one spot.";
  throw new MazesheetError("missing-end", text, {
    points: [site.toPicture(start)],
    remedies: [byGiving("give X,Y in pixels", "start", "end")],
  });
}

/** Between the ends that are given or marked, or else the gaps. There may be too "many" of those to choose. */
function markedPassage(site: MazeDrawing, given: PointEnds): Passage | "many" | undefined {
  let parted: Passage | undefined;
  let isCrowded: boolean = false;
  for (const caution of CAUTIONS) {
    const space = freeSpaceOf(site, caution);
    // What only the least careful reading finds to be a second gap is a break in the line.
    const isLast = space.caution === CAUTIONS.at(-1);
    const ends: ReturnType<typeof endsIn> = isLast && !parted ? undefined : endsIn(space, given);
    isCrowded ||= ends === "many";
    if (typeof ends !== "object") continue;
    const isJoined: boolean = space.parts.ids[ends.start.pixel] === space.parts.ids[ends.end.pixel];
    if (isJoined) return { space, ...ends, isJoined };
    if (!isLast) parted = { space, ...ends, isJoined };
  }
  return parted ?? (isCrowded ? "many" : undefined);
}

function gapsIn(space: FreeSpace): Gap[] {
  const [main] = space.ranked;
  if (space.site.isLoose || space.shareOf(main) < LEAST_MAIN_SHARE) return [];
  const mainGaps = space.gapsOf(main);
  // With one gap, a false wall may hide the other. With none, the rest are bays in the outline.
  if (mainGaps.length !== 1) return mainGaps;
  const others = space.ranked.slice(1).filter((part) => space.shareOf(part) > LEAST_SHARE);
  return [...mainGaps, ...others.flatMap((part) => space.gapsOf(part))].sort((a, b) => a.point[1] - b.point[1]);
}

/** Where the picture marks the start and the end. Two plain gaps outrank marks that have no colour. */
function marksIn(
  site: MazeDrawing,
  given: PointEnds = {},
): { points: readonly (Point | undefined)[]; source: EndSource } {
  const { green, red, pair, corridor } = site;
  const wantedGaps = green || red ? 1 : 2;
  const isPaired = pair && !(green && red) && (pair.isColored || plainGapsOf(site).length !== wantedGaps);
  const points = isPaired ? pair.points : [green, red];
  // Someone who gives one mark as an end means the other for the other.
  const isAt = (point: Point | undefined, mark: Point | undefined): boolean =>
    !!point && !!mark && apart(site.fromPicture(point), mark) < 2 * corridor;
  const [first, second] = points.map((mark) => (mark ? arrowBeside(site, mark) : 0));
  const isTurned = isAt(given.start, points[1]) || isAt(given.end, points[0]) || first < second;
  return { points: isTurned ? points.toReversed() : points, source: isPaired || isTurned ? "mark" : "color" };
}

function endsIn(space: FreeSpace, given: PointEnds): Pick<Passage, "start" | "end"> | "many" | undefined {
  const { site } = space;
  const gaps = gapsIn(space);
  const arrowed = [1, -1].map((way) => gaps.filter((gap) => arrowAt(site, gap) === way));
  const gated = site.gates && { points: site.gates, source: "arrow" as const };
  const marks = hasArrows(site, gaps) ? undefined : (gated ?? marksIn(site, given));
  const [start, end] = (["start", "end"] as const).map((role, at): End | undefined => {
    const point = given[role] ? site.fromPicture(given[role]) : marks?.points[at];
    const pixel = point && pixelNear(space, point, gaps);
    if (pixel !== undefined)
      return given[role] || !marks ? { pixel, source: "given" } : { pixel, source: marks.source, mark: point };
    return !point && arrowed[at].length === 1 ? { pixel: arrowed[at][0].pixel, source: "arrow" } : undefined;
  });
  if (start && end) return { start, end };
  const isMarked = (at: number): boolean => !!marks?.points[at] && valueAt(site.inside, marks.points[at]) > 0;
  const isLost = ((given.start || isMarked(0)) && !start) || ((given.end || isMarked(1)) && !end);
  const isTaken = ({ point }: Gap): boolean =>
    [start, end].some((known) => known && apart(pointOf(site.ink, known.pixel), point) < 1.5 * site.corridor);
  const free = gaps.filter((gap) => !isTaken(gap)).map(({ pixel }): End => ({ pixel, source: "gap" }));
  const wanted = start || end ? 1 : 2;
  if (isLost || free.length !== wanted) return !isLost && free.length > wanted ? "many" : undefined;
  return { start: start ?? free[0], end: end ?? free[wanted - 1] };
}

/** The nearest place with room to move that no wall shuts off. A point outside means the gap that it is beside. */
function pixelNear({ site, parts, walls }: FreeSpace, point: Point, gaps: readonly Gap[]): number | undefined {
  if (!valueAt(site.inside, point)) {
    const [gap] = gaps.toSorted((a, b) => apart(a.point, point) - apart(b.point, point));
    return gap && apart(gap.point, point) < BESIDE * site.corridor ? gap.pixel : undefined;
  }
  const reached = new Set([pixelAt(walls, point)]);
  for (const pixel of reached) {
    if (parts.ids[pixel] > 0 && parts.list[parts.ids[pixel] - 1].area > site.corridor) return pixel;
    if (reached.size > 9 * site.corridor ** 2) break;
    for (const next of [pixel - 1, pixel + 1, pixel - walls.width, pixel + walls.width])
      if (site.inside.values[next] && walls.values[next] <= walls.values[pixel]) reached.add(next);
  }
  return undefined;
}

/** The way into the maze at a gap, at unit length. */
function inwardAt({ inside, corridor }: MazeDrawing, [x, y]: Point): Point {
  const round = Array.from(
    { length: 36 },
    (_, at): Point => [Math.cos((at * Math.PI) / 18), Math.sin((at * Math.PI) / 18)],
  );
  const [dx, dy] = meanOf(
    round.filter((way) => valueAt(inside, [x + 0.45 * corridor * way[0], y + 0.45 * corridor * way[1]])),
  );
  return [dx / Math.hypot(dx, dy), dy / Math.hypot(dx, dy)];
}

/** The drawing that is nearest to a point, if it stands alone. A letter may be shaped like an arrow, but has others beside it. */
function loneGlyphAt({ glyphs, corridor }: MazeDrawing, point: Point): SmallDrawing | undefined {
  const reach = BESIDE * corridor;
  const [nearest, ...others] = glyphs
    .filter((glyph) => apart(glyph[0], point) < 3 * reach)
    .map((glyph) => ({ glyph, middle: meanOf(glyph) }))
    .sort((a, b) => apart(a.middle, point) - apart(b.middle, point));
  if (!nearest?.glyph.some((own) => apart(own, point) <= reach)) return undefined;
  const length = 2 * nearest.glyph.reduce((most, other) => Math.max(most, apart(other, nearest.middle)), 0);
  const isLetter = others.some(
    ({ glyph, middle }) => apart(middle, nearest.middle) < 1.2 * length && glyph.length < 3 * nearest.glyph.length,
  );
  return isLetter ? undefined : nearest.glyph;
}

/** 1 for an arrow that points roughly one way, -1 for one that points the other, and otherwise 0. */
function headingOf(glyph: SmallDrawing, [dx, dy]: Point): number {
  return pointing(
    glyph,
    TURNS.map((turn) => [dx - turn * dy, dy + turn * dx]),
  );
}

/** 1 where a lone arrow points in at a gap, and -1 where it points out. */
function arrowAt(site: MazeDrawing, gap: Gap): number {
  const glyph = loneGlyphAt(site, gap.point);
  return glyph ? headingOf(glyph, inwardAt(site, gap.point)) : 0;
}

/** 1 where a lone arrow outside the maze points at a mark, and -1 where it points away. */
function arrowBeside(site: MazeDrawing, mark: Point): number {
  const outside = site.glyphs.filter((glyph) => !valueAt(site.inside, meanOf(glyph)));
  const glyph = loneGlyphAt(
    { ...site, glyphs: outside.filter((own) => apart(meanOf(own), mark) > site.corridor) },
    mark,
  );
  if (!glyph) return 0;
  const from = meanOf(glyph);
  return headingOf(glyph, [mark[0] - from[0], mark[1] - from[1]]);
}

/** Whether one arrow leads in at a gap, and another out. */
export function hasArrows(site: MazeDrawing, gaps: readonly Gap[] = plainGapsOf(site)): boolean {
  const headings = gaps.map((gap) => arrowAt(site, gap));
  return [1, -1].every((way) => headings.filter((heading) => heading === way).length === 1);
}

function plainGapsOf(site: MazeDrawing): Gap[] {
  return gapsIn(freeSpaceOf(site, PLAIN_CAUTION));
}

/** A maze with one gap ends in its middle, if it is round or has a room there. */
function toCentre(site: MazeDrawing, given: PointEnds): Passage | undefined {
  const space = freeSpaceOf(site, PLAIN_CAUTION);
  const { parts, ranked, clearance } = space;
  if (ranked.length === 0) return undefined;
  const outline = pixelsOf({ ...parts, ids: Int32Array.from(site.inside.values) }, { ...ranked[0], id: 1 });
  const middle = meanOf(outline.map((pixel) => pointOf(parts, pixel)));
  const radius = Math.sqrt(outline.length / Math.PI);
  const roomOf = (pixel: number): number => clearance[pixel] - STEP * 0.5 * apart(pointOf(parts, pixel), middle);
  const centre = pixelsOf(parts, ranked[0]).reduce((best, candidate) =>
    roomOf(candidate) > roomOf(best) ? candidate : best,
  );
  const isRound =
    outline.filter((pixel) => apart(pointOf(parts, pixel), middle) > 1.05 * radius).length < 0.045 * outline.length;
  const isRival = (pixel: number): boolean =>
    clearance[pixel] > 0.8 * clearance[centre] &&
    apart(pointOf(parts, pixel), pointOf(parts, centre)) > (2 * clearance[centre]) / STEP;
  const isHall = clearance[centre] >= 0.9 * site.corridor * STEP && !outline.some(isRival);
  if (!isRound && !isHall) return undefined;
  const role = given.end || site.red || plainGapsOf(site).some((gap) => arrowAt(site, gap) < 0) ? "start" : "end";
  if (given[role] || (role === "start" && site.green)) return undefined;
  const passage = markedPassage(site, { ...given, [role]: site.toPicture(pointOf(parts, centre)) });
  return typeof passage === "object" ? { ...passage, [role]: { ...passage[role], source: "centre" } } : undefined;
}

function refuse(site: MazeDrawing, given: PointEnds): never {
  const space = freeSpaceOf(site, PLAIN_CAUTION);
  const gaps = gapsIn(space);
  for (const [role, point] of Object.entries(given))
    if (point && pixelNear(space, site.fromPicture(point), gaps) === undefined)
      throw new MazesheetError("bad-cell", `The ${role} is not in a corridor of the maze or beside a gap.`, {
        points: [point],
        remedies: [byGiving("give another X,Y", role)],
      });
  const places = listed(
    gaps.map(({ point }) => textOf(site.toPicture(point))),
    "and",
    6,
  );
  const found = ["no gap", `one gap, at ${places}`][gaps.length] ?? `${gaps.length} gaps, at ${places}`;
  const missing = (["start", "end"] as const).filter((role) => !given[role]);
  throw new MazesheetError(
    "missing-end",
    `The maze's outline has ${found}, and nothing plainly marks its ${listed(missing)}.`,
    {
      remedies: [byGiving("give X,Y in pixels", ...missing)],
    },
  );
}
