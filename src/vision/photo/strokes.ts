// Which pieces of ink are the walls of one maze, and which are titles, letters, dust or clip art.
import { lazily } from "../../basics/remembering.js";
import { type Area, contains, encloses, grown, heightOf, overlap, union, widthOf } from "../../sheet/address.js";
import { distancesFrom, peaksOf, STEP } from "../raster/distance.js";
import { extentOf, type Piece, type Pieces, piecesOf, strokeOf } from "../raster/pieces.js";
import { medianOf, type Plane, quantileOf, reaching } from "../raster/plane.js";
import { isCrest } from "./ink.js";

/** Pieces that belong together. */
export interface PieceGroup {
  readonly seed: Piece;
  readonly ids: ReadonlySet<number>;
  readonly box: Area;
  /** The usual width between two walls, in pixels. */
  readonly corridor: number;
  /** They have no outline. */
  readonly isLoose?: boolean;
}

/** The share of a wall's darkness from which a pixel is surely ink. */
export const FIRM = 0.45;
/** Pieces of ink from which a drawing is grown, largest first. */
const MOST_SEEDS = 5;
/** The extent of the smallest such piece. */
const LEAST_SEED_PIXELS = 40;
/** In pixels. Narrower gaps are hatching or text. */
const LEAST_CORRIDOR = 3;
/** The widest break in a line, in corridors. */
const BREAK = 0.55;
/** How near the two sides of a route come, in corridors. */
const ACROSS = 1.7;
const MOST_SPECK_PIXELS = 5;

/** The firm ink of a picture, in pieces. */
export class Strokes {
  readonly pieces: Pieces;
  /** For each pixel, the id of the nearest piece and how far that is. */
  readonly nearest: Int32Array;
  readonly distances: Uint16Array;
  /** The areas between the strokes. */
  readonly paper: () => Pieces;
  private readonly peaks: readonly number[];
  /** For each piece, the least gap to each of its neighbours. */
  private readonly gaps = new Map<number, Map<number, number>>();

  constructor(ink: Plane, level: number) {
    const mask = reaching(ink, FIRM * level);
    this.pieces = piecesOf(mask);
    const { ids, list, width } = this.pieces;
    for (let pixel = 0; pixel < ids.length; pixel++)
      if (ids[pixel] > 0 && list[ids[pixel] - 1].area <= MOST_SPECK_PIXELS) mask.values[pixel] = 0;
    this.paper = lazily(() => piecesOf({ ...mask, values: mask.values.map((isInk) => 1 - isInk) }));
    this.nearest = ids.slice();
    this.distances = distancesFrom(mask, this.nearest);
    this.peaks = peaksOf(mask, this.distances);
    for (let pixel = 0; pixel < ids.length - width; pixel++) {
      if (this.nearest[pixel] !== this.nearest[pixel + width]) this.noteGap(pixel, pixel + width);
      if (this.nearest[pixel] !== this.nearest[pixel + 1] && (pixel + 1) % width > 0) this.noteGap(pixel, pixel + 1);
    }
  }

  /** A group round each of the pieces with the longest outlines. A border round the page comes last. */
  *groups(): Generator<PieceGroup> {
    const seeds = this.pieces.list
      .filter((piece) => extentOf(piece) >= LEAST_SEED_PIXELS)
      .sort((a, b) => Number(isRing(a)) - Number(isRing(b)) || b.edge - a.edge);
    const made: PieceGroup[] = [];
    for (const seed of seeds) {
      if (made.length === MOST_SEEDS) return;
      if (12 * seed.edge < seeds[0].edge || made.some((group) => group.ids.has(seed.id) && !isRing(group.seed)))
        continue;
      made.push(this.groupAround(seed));
      if (made[made.length - 1].corridor >= LEAST_CORRIDOR) yield made[made.length - 1];
    }
  }

  /** One group of every piece. */
  all(): PieceGroup | undefined {
    const pieces = this.pieces.list.filter(({ area }) => area > MOST_SPECK_PIXELS);
    const corridor = this.corridorAt(this.peaks);
    if (pieces.length === 0 || corridor < LEAST_CORRIDOR) return undefined;
    return {
      seed: pieces.reduce((longest, piece) => (piece.edge > longest.edge ? piece : longest)),
      ids: new Set(pieces.map(({ id }) => id)),
      box: pieces.map(({ box }) => box).reduce(union),
      corridor,
      isLoose: true,
    };
  }

  /** How dark most of the ink is, by the length of its strokes. */
  mainLevel(ink: Plane): number {
    const weights = new Float64Array(256);
    const { ids } = this.pieces;
    for (let pixel = 0; pixel < ids.length; pixel++) {
      const piece = ids[pixel] > 0 && this.pieces.list[ids[pixel] - 1];
      if (piece && extentOf(piece) >= LEAST_SEED_PIXELS && isCrest(ink, pixel))
        weights[ink.values[pixel]] += piece.edge / piece.area;
    }
    return quantileOf(weights, 0.5);
  }

  /** How far a piece is from the nearest other. */
  gapFrom({ id }: Piece): number {
    return Math.min(...(this.gaps.get(id)?.values() ?? []));
  }

  private noteGap(a: number, b: number): void {
    const gap = (this.distances[a] + this.distances[b]) / STEP;
    for (let turn = 0; turn < 2; turn++) {
      const nearestHere = this.nearest[turn ? a : b];
      const other = this.nearest[turn ? b : a];
      const known = this.gaps.get(nearestHere) ?? new Map<number, number>();
      if (gap < (known.get(other) ?? Number.POSITIVE_INFINITY)) this.gaps.set(nearestHere, known.set(other, gap));
    }
  }

  private corridorAt(peaks: readonly number[]): number {
    return (2 * medianOf(peaks.map((pixel) => this.distances[pixel]))) / STEP - 0.5;
  }

  private groupAround(seed: Piece): PieceGroup {
    const { list, width } = this.pieces;
    const peaks = this.peaks.filter(
      (pixel) => this.nearest[pixel] === seed.id && contains(seed.box, Math.floor(pixel / width), pixel % width),
    );
    const corridor = this.corridorAt(peaks);
    const belongs = (piece: Piece, gap: number): boolean => {
      // The walls on one side of the route may have a picture's solid black among them.
      const isOtherHalf = piece.edge > 0.3 * seed.edge && overlap(piece.box, seed.box) !== undefined;
      const isAlike = Math.abs(Math.log(strokeOf(piece) / strokeOf(seed))) < (isOtherHalf ? 1.8 : 1);
      const isLarge = extentOf(piece) >= Math.max(2.5 * corridor, 0.15 * extentOf(seed));
      const isBorder = isRing(piece) && encloses(piece.box, grown(seed.box, corridor / 2));
      return isAlike && !isBorder && !isRuleBeside(piece, seed) && gap <= (isLarge ? ACROSS : BREAK) * corridor;
    };
    const ids = new Set([seed.id]);
    // Bits of a broken line lead on to more. An arrow or a picture may lead on to the title.
    const leadsOn = (piece: Piece): boolean =>
      extentOf(piece) >= 3 * corridor ||
      (strokeOf(piece) < 1.3 * strokeOf(seed) && piece.edge < 2.7 * (widthOf(piece.box) + heightOf(piece.box)));
    for (const id of ids)
      if (id === seed.id || leadsOn(list[id - 1]))
        for (const [other, gap] of this.gaps.get(id) ?? []) if (belongs(list[other - 1], gap)) ids.add(other);
    return { seed, ids, corridor, box: [...ids].map((id) => list[id - 1].box).reduce(union) };
  }
}

/** It has hardly more outline than a frame round its box would. */
function isRing({ edge, box }: Piece): boolean {
  return edge < 5.2 * (widthOf(box) + heightOf(box));
}

/** A line under a heading is straight, and is longer than the maze or thinner than its walls. */
function isRuleBeside(piece: Piece, seed: Piece): boolean {
  const isStraight = piece.girth < 2 * strokeOf(piece) + 0.01 * extentOf(piece);
  const isLonger = piece.box.left < seed.box.left && piece.box.right > seed.box.right;
  const isThinner = strokeOf(piece) < 0.6 * strokeOf(seed);
  return isStraight && !overlap(piece.box, seed.box) && (isLonger || isThinner);
}
