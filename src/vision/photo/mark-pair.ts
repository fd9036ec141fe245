// Two marks that stand out are a maze's ends, whether or not we can read them: rings, letters, words, balls or squares.

import type { Point } from "../../maze/grid.js";
import { heightOf, widthOf } from "../../sheet/address.js";
import { extentOf, type Piece, type Pieces, pixelsOf, sampleOf } from "../raster/pieces.js";
import { apart, medianOf } from "../raster/plane.js";
import type { AmongWalls, Verdict } from "./loose-pieces.js";
import { type Dot, meanOf } from "./marks.js";
import { GREEN, type Photo, RED } from "./photo.js";
import type { PieceGroup } from "./strokes.js";

export interface MarkPair {
  /** The start first: the green one, or the one that is not red, or else the upper. */
  readonly points: readonly [Point, Point];
  /** Both have a colour, which says more than a gap in the outline does. */
  readonly isColored: boolean;
  /** The pieces of ink that they are made of. */
  readonly dots: readonly Dot[];
}

/** In corridors: the sizes of a ring or a letter, and how far apart the letters of a word are. */
const LEAST_GLYPH = 0.2;
const LARGEST_GLYPH = 2.2;
const ONE_WORD = 2;
const LARGEST_HOLE = 0.8;
const LEAST_HOLE_PIXELS = 6;
/** The share of the square round it that a disc or a square fills. */
const SOLID = 0.6;
/** In corridors: marks that are nearer than this are not the two ends of a maze. */
const LEAST_APART = 4;
/** In corridors: ink that is this far from every long wall stands in a room. */
const ROOMY = 0.9;
/** The smaller of two marks has this many times the ink of any third. */
const STANDS_OUT = 2.5;
/** Of 255, in any one channel: a piece that is this far from the colour of the walls is no wall. */
const OTHER_COLOR = 90;

/** The loose pieces of ink that are shaped or coloured otherwise than a bit of wall. */
export function glyphsAmong(
  { pixels: { data } }: Photo,
  pieces: Pieces,
  { seed, corridor }: PieceGroup,
  verdicts: readonly (readonly [Piece, Verdict])[],
  { roomAround }: AmongWalls,
  colored: readonly Dot[],
): (Dot & { readonly id: number })[] {
  const colorOf = (piece: Piece): number[] => {
    const sample = sampleOf(pieces, piece);
    return [0, 1, 2].map((channel) => medianOf(sample.map((pixel) => data[4 * pixel + channel])));
  };
  const wallColor = colorOf(seed);
  const sized = verdicts.filter(
    ([piece]) => extentOf(piece) >= LEAST_GLYPH * corridor && extentOf(piece) <= LARGEST_GLYPH * corridor,
  );
  const inRooms = sized.flatMap(([piece]) => (roomAround(piece) > ROOMY ? piece : []));
  // One stroke in a room may be a bit of wall, but three side by side are writing.
  const isWritten = (piece: Piece): boolean =>
    inRooms.includes(piece) && inRooms.filter((other) => isInLine(piece, other)).length >= 3;
  // In poor light a dark blue square is as black as the walls, but it is the size of the red one.
  const isTwin = ({ area, box }: Piece): boolean =>
    colored.length === 1 &&
    area > SOLID * extentOf({ box }) ** 2 &&
    Math.abs(Math.log(area / colored[0].pixels.length)) < Math.LN2;
  return sized.flatMap(([piece, verdict]) => {
    const isLetter = isWritten(piece);
    if (!isLetter && piece.girth < 0.35 * extentOf(piece)) return [];
    const isCurled = piece.edge > 2.7 * (widthOf(piece.box) + heightOf(piece.box));
    const isOddColor = colorOf(piece).some((level, channel) => Math.abs(level - wallColor[channel]) > OTHER_COLOR);
    return verdict !== "wall" || isLetter || isCurled || isOddColor || isTwin(piece)
      ? { id: piece.id, centre: piece.centre, pixels: pixelsOf(pieces, piece), tint: 0 }
      : [];
  });
}

/** As two letters of a word are, whether it runs across or down. */
function isInLine(a: Piece, b: Piece): boolean {
  const size = Math.max(extentOf(a), extentOf(b));
  const offsets = [0, 1].map((axis) => Math.abs(a.centre[axis] - b.centre[axis]));
  return Math.min(...offsets) < 0.5 * size && Math.max(...offsets) < 3 * size;
}

/** The holes of rings that touch a wall, and so are no pieces of their own. Nothing else in a maze is shut and round. */
export function ringHolesIn(paper: Pieces, corridor: number): Dot[] {
  const isRound = ({ area, box, girth }: Piece): boolean =>
    extentOf({ box }) > Math.max(LEAST_HOLE_PIXELS, LEAST_GLYPH * corridor) &&
    extentOf({ box }) < LARGEST_HOLE * corridor &&
    girth > 0.6 * extentOf({ box }) &&
    Math.abs(area / (widthOf(box) * heightOf(box)) - Math.PI / 4) < 0.07;
  return paper.list.filter(isRound).map((hole) => ({ centre: hole.centre, pixels: pixelsOf(paper, hole), tint: 0 }));
}

/** Colours come first, so that black treasure between two coloured ends does no harm. */
export function pairAmong(colored: readonly Dot[], inked: readonly Dot[], corridor: number): MarkPair | undefined {
  const colors = wordsOf(colored, corridor / 2);
  const isApart = (glyph: Dot): boolean => colored.every(({ centre }) => apart(centre, glyph.centre) > corridor);
  const wanted = 2 - Math.min(2, colors.length);
  const ranked = wanted === 0 ? colors : wordsOf(inked.filter(isApart), corridor);
  const taken = ranked.slice(0, wanted || 2);
  const rival = ranked.at(taken.length);
  const marks = wanted === 0 ? taken : [...colors, ...taken];
  if (marks.length < 2 || (rival && STANDS_OUT * inkIn(rival) > inkIn(taken[taken.length - 1]))) return undefined;
  const rankOf = ([{ tint }]: readonly Dot[]): number => Number(tint === RED) - Number(tint === GREEN);
  const [start, end] = marks.toSorted((a, b) => rankOf(a) - rankOf(b) || middleOf(a)[1] - middleOf(b)[1]).map(middleOf);
  if (apart(start, end) < LEAST_APART * corridor) return undefined;
  return { points: [start, end], isColored: wanted === 0, dots: marks.flat() };
}

/** Dots that lie close together are one mark. The largest comes first, as does the largest dot of each. */
function wordsOf(dots: readonly Dot[], corridor: number): Dot[][] {
  const left = new Set(dots.toSorted((a, b) => b.pixels.length - a.pixels.length));
  const words = Array.from(left, (first) => {
    const word = [first];
    left.delete(first);
    for (const dot of word)
      for (const other of left)
        if (apart(dot.centre, other.centre) < ONE_WORD * corridor && left.delete(other)) word.push(other);
    return word;
  });
  return words.sort((a, b) => inkIn(b) - inkIn(a));
}

function inkIn(word: readonly Dot[]): number {
  return word.reduce((sum, { pixels }) => sum + pixels.length, 0);
}

function middleOf(word: readonly Dot[]): Point {
  return meanOf(word.map(({ centre }) => centre));
}
