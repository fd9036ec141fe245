// A maze cut out of its picture: its walls alone, and what they enclose.
import type { Pixels } from "../../map/picture.js";
import type { Point } from "../../maze/grid.js";
import { grown, heightOf, widthOf } from "../../sheet/address.js";
import { distancesFrom, STEP } from "../raster/distance.js";
import { extentOf, type Piece, piecesOf, pixelsOf, strokeOf } from "../raster/pieces.js";
import {
  apart,
  blankLike,
  medianOf,
  type Plane,
  pixelAt,
  pointOf,
  quantileOf,
  reaching,
  valueAt,
} from "../raster/plane.js";
import { arrowOf } from "./arrows.js";
import { usualDoorOf } from "./doors.js";
import { type Gates, gatesOf } from "./gates.js";
import { isCrest } from "./ink.js";
import { type AmongWalls, isSmall, judgeFor } from "./loose-pieces.js";
import { glyphsAmong, type MarkPair, pairAmong, ringHolesIn } from "./mark-pair.js";
import { chromaAt, type Dot, dotsOf, glyphOf, markAmong, type SmallDrawing } from "./marks.js";
import { GREEN, OTHER_TINT, type Photo, RED } from "./photo.js";
import { FIRM, type PieceGroup, type Strokes } from "./strokes.js";

/** Some walls, and the marks of their ends. Points and lengths are in its own pixels. */
export interface Drawing {
  /** How dark each pixel is, where `WALL` is a usual wall. */
  readonly ink: Plane;
  readonly green?: Point;
  readonly red?: Point;
  /** Points that are part of the maze, though they may have no ink. */
  readonly corners?: readonly Point[];
  toPicture(point: Point): Point;
  fromPicture(point: Point): Point;
}

export interface MazeDrawing extends Drawing {
  /** All that lies within the outline, walls too. */
  readonly inside: Plane;
  /** The usual width between two walls, and of the way from one room to the next. */
  readonly corridor: number;
  readonly door: number;
  /** It has no outline, and so no gaps. */
  readonly isLoose?: boolean;
  /** Where an arrow leads in, and another out, of an outline that has no other gap. */
  readonly gates?: Gates["points"];
  readonly pair?: Omit<MarkPair, "dots">;
  /** Those about the outline, which may be arrows. */
  readonly glyphs: readonly SmallDrawing[];
}

/** Of 255: the darkness that the ink of a wall is scaled to. */
export const WALL = 200;
const MOST_DARKNESS = { wall: 255, doubtful: 0.8 * FIRM * WALL, stranger: 0 };
/** Finer than this is only slower. */
const CORRIDOR_PIXELS = 11;
/** In corridors: the radius of a ball that is too large for any gap in the outline. */
const BALL = 1.25;
/** The same for loose strokes, which are further apart. */
const LOOSE_BALL = 3;
/** In corridors: a patch of colour that is farther out is decoration. */
const BESIDE_OUTLINE = 1;
/** In corridors. */
const LONGEST_ARROW = 2.5;
/** Of the whole drawing: the shortest stroke that counts as outline between two arrows. */
const LEAST_OUTLINE = 0.25;
/** How far a stroke's soft edge reaches, in the units of a distance. */
const HALO = 3.5 * STEP;
/** A JPEG blurs colour more than it does darkness. */
const RIM = 2;

export function siteOf(photo: Photo, ink: Plane, strokes: Strokes, group: PieceGroup): MazeDrawing {
  const { pieces, nearest, distances } = strokes;
  const step = Math.max(1, Math.floor(group.corridor / CORRIDOR_PIXELS));
  const corridor = group.corridor / step;
  const ball = group.isLoose ? LOOSE_BALL : BALL;
  const box = grown(group.box, Math.ceil(ball * group.corridor) + 4 * step);
  const size = { width: Math.ceil(widthOf(box) / step), height: Math.ceil(heightOf(box) / step) };
  const place = ([x, y]: Point): Point => [(x - box.left) / step, (y - box.top) / step];
  const [green, red, tinted] = [GREEN, RED, OTHER_TINT].map((tint) => dotsOf(photo, tint, pieces, group));
  const undotted = withoutDots(ink, photo.pixels, [...green, ...red, ...tinted]);
  const levels = levelsOf(ink, strokes, group);

  /** Each piece at the most darkness that `mostFor` allows it, and what is too faint to be of any at `faint`. */
  const inkOf = (mostFor: (piece: Piece) => number, faint: number): Plane => {
    const kept = blankLike(size);
    const most = Uint8Array.from([0, ...pieces.list.map(mostFor)]);
    for (let y = Math.max(0, box.top); y <= Math.min(ink.height - 1, box.bottom); y++) {
      const row = Math.floor((y - box.top) / step) * size.width;
      for (let x = Math.max(0, box.left); x <= Math.min(ink.width - 1, box.right); x++) {
        const pixel = y * ink.width + x;
        const dark = Math.min(levels[undotted[pixel]], distances[pixel] <= HALO ? most[nearest[pixel]] : faint);
        const to = row + Math.floor((x - box.left) / step);
        if (dark > kept.values[to]) kept.values[to] = dark;
      }
    }
    return kept;
  };
  const maskOf = (test: (piece: Piece) => boolean): Plane =>
    reaching(
      inkOf((piece) => (group.ids.has(piece.id) && test(piece) ? 255 : 0), 0),
      FIRM * WALL,
    );

  const long = maskOf((piece) => !isSmall(piece, group));
  const clear = distancesFrom(long);
  const enclosed = enclosedBy(long, ball * corridor);
  const around: AmongWalls = {
    isEnclosed: (piece) => valueAt(enclosed, place(piece.centre)) > 0,
    roomAround: (piece) => clear[pixelAt(size, place(piece.centre))] / STEP / corridor,
    isFaintAt: (x, y) => levels[valueAt(ink, [x, y])] >= 0.3 * WALL,
  };
  const judge = judgeFor(photo, strokes, group, around);
  const verdicts = new Map(
    pieces.list.filter((piece) => pixelAt(size, place(piece.centre)) >= 0).map((piece) => [piece, judge(piece)]),
  );
  const outline = maskOf((piece) => verdicts.get(piece) === "wall" || !!group.isLoose);
  // With no outline to say so, a mark is part of the maze.
  for (const { pixels } of group.isLoose ? [...green, ...red, ...tinted] : [])
    for (const pixel of pixels) outline.values[pixelAt(size, place(pointOf(ink, pixel)))] = 1;
  const arrows = [...verdicts.keys()].flatMap((piece) => {
    const isSized = extentOf(piece) > 0.4 * group.corridor && extentOf(piece) < LONGEST_ARROW * group.corridor;
    const isNear = clear[pixelAt(size, place(piece.centre))] < (1.5 * STEP * extentOf(piece)) / step;
    const arrow = isSized && isNear && !group.isLoose && arrowOf(glyphOf(pieces, pixelsOf(pieces, piece), place));
    return arrow ? { ...arrow, piece } : [];
  });
  // The pictures that stand at the arrows are no part of the outline.
  const body = arrows.length > 1 && maskOf((piece) => extentOf(piece) > LEAST_OUTLINE * extentOf(group));
  const gates = body ? gatesOf(body, distancesFrom(body), arrows) : undefined;
  for (const { piece } of gates ? arrows : []) verdicts.set(piece, "stranger");
  const inside = gates?.inside ?? enclosedBy(outline, ball * corridor);
  const beyond = distancesFrom(inside);
  const isWithin = (piece: Piece): boolean =>
    group.ids.has(piece.id) ||
    (extentOf(piece) < extentOf(group) &&
      beyond[pixelAt(size, place(piece.centre))] <=
        (piece.girth < 1.8 * strokeOf(group.seed) + 1 ? 0.4 * corridor * STEP : 0));
  const beyondBy = ({ centre }: Dot | Piece): number =>
    (beyond[pixelAt(size, place(centre))] ?? Number.POSITIVE_INFINITY) / STEP / corridor;
  const colored = [...green, ...red, ...tinted].filter((dot) => beyondBy(dot) < BESIDE_OUTLINE);
  const within = [...verdicts].filter(([piece]) => beyondBy(piece) === 0);
  const inked = glyphsAmong(photo, pieces, group, within, around, colored);
  const holes =
    inked.length + colored.length < 2
      ? ringHolesIn(strokes.paper(), group.corridor).filter(
          (hole) => beyondBy(hole) === 0 && inked.every(({ centre }) => apart(centre, hole.centre) > group.corridor),
        )
      : [];
  const pair = pairAmong(colored, [...inked, ...holes], group.corridor);
  // A mark never blocks its own place.
  for (const glyph of inked) if (pair?.dots.includes(glyph)) verdicts.set(pieces.list[glyph.id - 1], "stranger");
  const mostFor = (piece: Piece): number => (isWithin(piece) ? MOST_DARKNESS[verdicts.get(piece) ?? "stranger"] : 0);
  const [greenMark, redMark] = [green, red].map((dots) => markAmong(dots, group.corridor));
  const glyphs = pieces.list.filter((piece) => {
    const [x, y] = place(piece.centre);
    const isAbout =
      Math.abs(x / size.width - 0.5) < 0.5 + (2 * corridor) / size.width &&
      Math.abs(y / size.height - 0.5) < 0.5 + (2 * corridor) / size.height;
    return (
      isAbout && mostFor(piece) < WALL && extentOf(piece) > 0.3 * group.corridor && extentOf(piece) < 5 * group.corridor
    );
  });
  const walls = inkOf(mostFor, 255);
  for (let pixel = 0; pixel < beyond.length; pixel++)
    if (beyond[pixel] > 0.6 * corridor * STEP) walls.values[pixel] = 0;
  // Filled in, a ring is left by its open side, and the wall that it touches stays whole.
  for (const { pixels } of holes.filter((hole) => pair?.dots.includes(hole)))
    for (const pixel of pixels) walls.values[pixelAt(size, place(pointOf(ink, pixel)))] = WALL;
  return {
    isLoose: group.isLoose,
    gates: gates?.points,
    ink: walls,
    inside,
    corridor,
    door: usualDoorOf(reaching(walls, FIRM * WALL), inside, corridor),
    green: greenMark && place(greenMark),
    red: redMark && place(redMark),
    pair: pair && { isColored: pair.isColored, points: [place(pair.points[0]), place(pair.points[1])] },
    glyphs: glyphs.map((piece) => glyphOf(pieces, pixelsOf(pieces, piece), place)),
    toPicture: ([x, y]) => [(box.left + x * step) / photo.scale, (box.top + y * step) / photo.scale],
    fromPicture: ([x, y]) => place([x * photo.scale, y * photo.scale]),
  };
}

/** A dot's blurred rim goes with it, by as much as it has of the dot's colour. A wall beside it stays. */
function withoutDots({ values, width }: Plane, picture: Pixels, dots: readonly Dot[]): Uint8Array {
  const left = values.slice();
  for (const { pixels, tint } of dots) {
    const median = medianOf(pixels.map((pixel) => values[pixel]));
    const chroma = medianOf(pixels.map((pixel) => chromaAt(picture, pixel, tint)));
    for (const pixel of pixels)
      for (let down = -3; down <= 3; down++)
        for (let near = pixel + down * width - 3; near <= pixel + down * width + 3; near++) {
          const share = (RIM * chromaAt(picture, near, tint)) / chroma;
          const isRim = share > 0.3 && values[near] < 1.15 * median;
          left[near] = isRim ? 0 : Math.max(0, values[near] - median * Math.min(1.15, share));
        }
  }
  return left;
}

/** What each darkness comes to, when the paper's grain is 0 and the group's usual wall is `WALL`. */
function levelsOf(ink: Plane, { pieces, distances }: Strokes, { box, ids, corridor }: PieceGroup): Uint8ClampedArray {
  const walls = new Float64Array(256);
  const paper = new Float64Array(256);
  for (let y = box.top; y <= box.bottom; y += 2)
    for (let pixel = y * ink.width + box.left; pixel <= y * ink.width + box.right; pixel++) {
      if (distances[pixel] > 0.3 * corridor * STEP) paper[ink.values[pixel]]++;
      else if (distances[pixel] === 0 && ids.has(pieces.ids[pixel]) && isCrest(ink, pixel)) walls[ink.values[pixel]]++;
    }
  const low = quantileOf(paper, 0.5);
  const high = quantileOf(walls, 0.5);
  return Uint8ClampedArray.from({ length: 256 }, (_, level) => (WALL * (level - low)) / Math.max(1, high - low));
}

/** All that a ball which rolls in from the edge cannot touch. */
function enclosedBy(walls: Plane, ball: number): Plane {
  const radius = ball * STEP;
  const clear = distancesFrom(walls);
  const open = blankLike(walls);
  for (let pixel = 0; pixel < clear.length; pixel++) open.values[pixel] = Number(clear[pixel] > radius);
  const { ids } = piecesOf(open);
  for (let pixel = 0; pixel < clear.length; pixel++) open.values[pixel] = Number(ids[pixel] === ids[0]);
  const swept = distancesFrom(open);
  for (let pixel = 0; pixel < clear.length; pixel++) open.values[pixel] = Number(swept[pixel] > radius);
  return open;
}
