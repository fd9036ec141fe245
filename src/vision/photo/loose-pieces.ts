// What a small piece of ink is: part of a wall, or a letter, an arrow or dust.
import { grown, heightOf, ringOf, widthOf } from "../../sheet/address.js";
import { extentOf, type Piece, pixelsOf, sampleOf, strokeOf } from "../raster/pieces.js";
import { pointOf } from "../raster/plane.js";
import { arrowOf } from "./arrows.js";
import type { Photo } from "./photo.js";
import type { PieceGroup, Strokes } from "./strokes.js";

/** What is "doubtful" is drawn as the walls are, so a route crosses it only where it must. */
export type Verdict = "wall" | "doubtful" | "stranger";

/** How a piece lies among the long walls. */
export interface AmongWalls {
  isEnclosed(piece: Piece): boolean;
  /** From its middle to the nearest of them, in corridors. */
  roomAround(piece: Piece): number;
  isFaintAt(x: number, y: number): boolean;
}

export function isSmall(piece: Piece, { corridor }: PieceGroup): boolean {
  return extentOf(piece) < 3 * corridor;
}

export function judgeFor(
  { tints }: Photo,
  strokes: Strokes,
  group: PieceGroup,
  around: AmongWalls,
): (piece: Piece) => Verdict {
  const { pieces } = strokes;
  const tintedShareOf = (piece: Piece): number => {
    const sample = sampleOf(pieces, piece);
    return sample.filter((pixel) => tints.values[pixel] > 0).length / sample.length;
  };
  const stroke = strokeOf(group.seed);
  const isPlain = tintedShareOf(group.seed) < 0.2;
  return (piece) => {
    const extent = extentOf(piece) / group.corridor;
    const gap = strokes.gapFrom(piece) / group.corridor;
    if (isPlain && tintedShareOf(piece) > 0.6) return "stranger";
    if (extentOf(piece) < 2 * stroke + 2 && extent < 0.3)
      return gap > 0.3 && !ringOf(grown(piece.box, 3)).some(({ row, column }) => around.isFaintAt(column, row))
        ? "stranger"
        : "wall";
    // Among blocks, no wall is smaller than its own thickness.
    if (extentOf(piece) < 0.8 * stroke && extent < 0.9 && gap > 0.1) return "stranger";
    if (!isSmall(piece, group) || piece.girth < 1.8 * stroke + 1) return "wall";
    // A letter or an arrow sits between walls or beyond them, where a loose bit of wall runs on from the rest.
    const isEnclosed = around.isEnclosed(piece);
    if (isEnclosed && !(extent < 1.1 && around.roomAround(piece) < 0.75)) return "wall";
    if (strokeOf(piece) > 1.6 * stroke) return "stranger";
    if (gap < (extent < 1.5 ? 0.12 : 0.25) + 1 / group.corridor) return "wall";
    const isLetter = extent < 1.5 && piece.edge > 2.7 * (widthOf(piece.box) + heightOf(piece.box));
    return isEnclosed || isLetter || arrowOf(pixelsOf(pieces, piece).map((pixel) => pointOf(pieces, pixel)))
      ? "doubtful"
      : "wall";
  };
}
