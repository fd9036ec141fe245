// A maze cut out of its picture: its walls alone, and what they enclose.
import type { Pixels } from "../../../document/picture.js";
import type { Point } from "../../../maze/grid.js";
import { grown, heightOf, ringOf, widthOf } from "../../../sheet/address.js";
import { distancesFrom, STEP } from "../raster/distance.js";
import { extentOf, type Piece, piecesOf, pixelsOf, strokeOf } from "../raster/pieces.js";
import { blankLike, medianOf, type Plane, pixelAt, quantileOf, reaching, valueAt } from "../raster/plane.js";
import { usualDoorOf } from "./doors.js";
import { type Dot, dotsOf, type Glyph, glyphOf, isArrow, markAmong } from "./marks.js";
import { GREEN, isCrest, type Photo, RED } from "./photo.js";
import { FIRM, type Group, type Strokes } from "./strokes.js";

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

export interface Site extends Drawing {
  /** All that lies within the outline, walls too. */
  readonly inside: Plane;
  /** The usual width between two walls, and of the way from one room to the next. */
  readonly corridor: number;
  readonly door: number;
  /** Those about the outline, which may be arrows. */
  readonly glyphs: readonly Glyph[];
}

export const WALL = 200;
/** Finer than this is only slower. */
const CORRIDOR_PIXELS = 11;
/** In corridors: the radius of a ball that is too large for any gap in the outline. */
const BALL = 1.25;
/** How far a stroke's soft edge reaches, in the units of a distance. */
const HALO = 3.5 * STEP;
/** A JPEG blurs colour more than it does darkness. */
const RIM = 2;

export function siteOf(photo: Photo, ink: Plane, strokes: Strokes, group: Group): Site {
  const { pieces, nearest, distances } = strokes;
  const step = Math.max(1, Math.floor(group.corridor / CORRIDOR_PIXELS));
  const corridor = group.corridor / step;
  const box = grown(group.box, Math.ceil(BALL * group.corridor) + 4 * step);
  const size = { width: Math.ceil(widthOf(box) / step), height: Math.ceil(heightOf(box) / step) };
  const place = ([x, y]: Point): Point => [(x - box.left) / step, (y - box.top) / step];
  const [green, red] = [GREEN, RED].map((tint) => dotsOf(photo.tints, tint, pieces, group));
  const undotted = withoutDots(ink, photo.pixels, [...green, ...red]);
  const levels = levelsOf(ink, strokes, group);

  /** The ink of some pieces, and with `keepsFaint` all that is too faint to be of any. Each pixel is the darkest of its square. */
  const inkOf = (isWall: Uint8Array, keepsFaint: boolean): Plane => {
    const own = blankLike(size);
    for (let y = Math.max(0, box.top); y <= Math.min(ink.height - 1, box.bottom); y++)
      for (
        let x = Math.max(0, box.left), row = Math.floor((y - box.top) / step) * size.width;
        x <= Math.min(ink.width - 1, box.right);
        x++
      ) {
        const pixel = y * ink.width + x;
        if (!(distances[pixel] <= HALO ? isWall[nearest[pixel]] : keepsFaint)) continue;
        const to = row + Math.floor((x - box.left) / step);
        own.values[to] = Math.max(own.values[to], levels[undotted[pixel]]);
      }
    return own;
  };
  const marked = (test: (piece: Piece) => boolean): Uint8Array =>
    Uint8Array.from([0, ...pieces.list.map((piece) => Number(test(piece)))]);

  const stroke = strokeOf(group.seed);
  const isSmall = (piece: Piece): boolean => extentOf(piece) < 3 * group.corridor;
  const skeleton = reaching(
    inkOf(
      marked((piece) => group.ids.has(piece.id) && !isSmall(piece)),
      false,
    ),
    FIRM * WALL,
  );
  const [clear, enclosed] = [distancesFrom(skeleton), enclosedBy(skeleton, corridor)];
  const isPlain = tintedShareOf(photo, strokes, group.seed) < 0.2;
  /** A speck that has even faint ink beside it may be part of a line. */
  const isAlone = ({ box: own }: Piece): boolean =>
    ringOf(grown(own, 3)).every(({ row, column }) => levels[valueAt(ink, [column, row])] < 0.3 * WALL);
  /** A letter, an arrow or dust sits between walls or beyond them, where a loose bit of wall runs on from the rest. */
  const isGlyph = (piece: Piece): boolean => {
    const centre = pixelAt(size, place(piece.centre));
    const [extent, room] = [extentOf(piece) / group.corridor, clear[centre] / STEP / corridor];
    if (extentOf(piece) < 2 * stroke + 2 && extent < 0.3)
      return isAlone(piece) && strokes.gapFrom(piece) > 0.3 * group.corridor;
    if (!isSmall(piece) || piece.girth < 1.8 * stroke + 1) return false;
    if (strokes.gapFrom(piece) < 0.12 * group.corridor + 1 && strokeOf(piece) < 1.4 * stroke) return false;
    if (enclosed.values[centre] && extent < 1.1 && room < 0.75) return true;
    const isWinding = piece.edge > 2.7 * (widthOf(piece.box) + heightOf(piece.box));
    return (
      (!enclosed.values[centre] && (isWinding || strokeOf(piece) > 1.7 * stroke)) ||
      isArrow(glyphOf(pieces, pixelsOf(pieces, piece), place))
    );
  };
  const near = pieces.list.filter((piece) => pixelAt(size, place(piece.centre)) >= 0);
  const strangers = new Set(
    near.filter((piece) => isGlyph(piece) || (isPlain && tintedShareOf(photo, strokes, piece) > 0.6)),
  );
  const inside = enclosedBy(
    reaching(
      inkOf(
        marked((piece) => group.ids.has(piece.id) && !strangers.has(piece)),
        false,
      ),
      FIRM * WALL,
    ),
    corridor,
  );
  const isWithin = (piece: Piece): boolean => {
    const [[x, y], reach] = [place(piece.centre), piece.girth < 1.8 * stroke + 1 ? 0.4 * corridor : 0];
    const near: Point[] = [
      [x - reach, y],
      [x + reach, y],
      [x, y - reach],
      [x, y + reach],
    ];
    return extentOf(piece) < extentOf(group) && near.some((point) => valueAt(inside, point) > 0);
  };
  const isWall = marked((piece) => !strangers.has(piece) && (group.ids.has(piece.id) || isWithin(piece)));
  const [greenMark, redMark] = [green, red].map((dots) => markAmong(dots, group.corridor));
  const glyphs = pieces.list.filter((piece) => {
    const [x, y] = place(piece.centre);
    const isAbout =
      Math.abs(x / size.width - 0.5) < 0.5 + (2 * corridor) / size.width &&
      Math.abs(y / size.height - 0.5) < 0.5 + (2 * corridor) / size.height;
    return (
      isAbout && !isWall[piece.id] && extentOf(piece) > 0.3 * group.corridor && extentOf(piece) < 5 * group.corridor
    );
  });
  const walls = inkOf(isWall, true);
  return {
    ink: walls,
    inside,
    corridor,
    door: usualDoorOf(reaching(walls, FIRM * WALL), inside, corridor),
    green: greenMark && place(greenMark),
    red: redMark && place(redMark),
    glyphs: glyphs.map((piece) => glyphOf(pieces, pixelsOf(pieces, piece), place)),
    toPicture: ([x, y]) => [(box.left + x * step) / photo.scale, (box.top + y * step) / photo.scale],
    fromPicture: ([x, y]) => place([x * photo.scale, y * photo.scale]),
  };
}

function tintedShareOf({ tints }: Photo, { pieces }: Strokes, piece: Piece): number {
  return pixelsOf(pieces, piece).filter((pixel) => tints.values[pixel] > 0).length / piece.area;
}

/** A dot's blurred rim goes with it, by as much as it has of the dot's colour. A wall beside it stays. */
function withoutDots({ values, width }: Plane, { data }: Pixels, dots: readonly Dot[]): Uint8Array {
  const left = values.slice();
  const chromaAt = (pixel: number): number => Math.abs(data[4 * pixel] - data[4 * pixel + 1]);
  for (const { pixels } of dots) {
    const [own, chroma] = [medianOf(pixels.map((pixel) => values[pixel])), medianOf(pixels.map(chromaAt))];
    for (const pixel of pixels)
      for (let down = -3; down <= 3; down++)
        for (let near = pixel + down * width - 3; near <= pixel + down * width + 3; near++)
          left[near] = Math.max(0, values[near] - own * Math.min(1.15, (RIM * chromaAt(near)) / chroma));
  }
  return left;
}

/** What each darkness comes to, when the paper's grain is 0 and the group's usual wall is `WALL`. */
function levelsOf(ink: Plane, { pieces, distances }: Strokes, { box, ids, corridor }: Group): Uint8ClampedArray {
  const [walls, paper] = [new Float64Array(256), new Float64Array(256)];
  for (let y = box.top; y <= box.bottom; y += 2)
    for (let pixel = y * ink.width + box.left; pixel <= y * ink.width + box.right; pixel++) {
      if (distances[pixel] > 0.3 * corridor * STEP) paper[ink.values[pixel]]++;
      else if (distances[pixel] === 0 && ids.has(pieces.ids[pixel]) && isCrest(ink, pixel)) walls[ink.values[pixel]]++;
    }
  const [low, high] = [quantileOf(paper, 0.5), quantileOf(walls, 0.5)];
  return Uint8ClampedArray.from({ length: 256 }, (_, level) => (WALL * (level - low)) / Math.max(1, high - low));
}

/** All that a ball which rolls in from the edge cannot touch. */
function enclosedBy(walls: Plane, corridor: number): Plane {
  const [radius, clear, open] = [BALL * corridor * STEP, distancesFrom(walls), blankLike(walls)];
  for (let pixel = 0; pixel < clear.length; pixel++) open.values[pixel] = Number(clear[pixel] > radius);
  const { ids } = piecesOf(open);
  for (let pixel = 0; pixel < clear.length; pixel++) open.values[pixel] = Number(ids[pixel] === ids[0]);
  const swept = distancesFrom(open);
  for (let pixel = 0; pixel < clear.length; pixel++) open.values[pixel] = Number(swept[pixel] > radius);
  return open;
}
