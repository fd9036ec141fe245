// A photographed board, as a scanner would have shown it.
import type { Pixels } from "../../map/picture.js";
import type { Point } from "../../maze/grid.js";
import { extentOf, pixelsOf } from "../raster/pieces.js";
import { blankLike, pointOf, roughlyClosed, softened } from "../raster/plane.js";
import { warped } from "../raster/resample.js";
import { groundOf, likelyLevelsOf, Tone } from "./ink.js";
import type { Photo } from "./photo.js";
import { edgesOf, straightening } from "./straighten.js";
import { Strokes } from "./strokes.js";

/** In pixels: the side of a board once it is straightened. */
const SIDE = 900;
/** In pixels, round that. */
const MARGIN = 24;
/** The largest pieces of ink that are tried as the board. */
const MOST_TRIED = 3;
/** As a share of the board. It spans any run of black cells but the longest. */
const PAPER_REACH = 0.2;

/** Each large drawing of level and upright lines, square on and evenly lit. The likeliest comes first. */
export function* uprightBoardsIn(photo: Photo): Generator<{ pixels: Pixels; toPicture(point: Point): Point }> {
  const ink = new Tone(photo, false).usual();
  // A board's thin lines are much paler than its black cells or its borders.
  for (const level of likelyLevelsOf(ink).slice(0, 2)) {
    const { pieces } = new Strokes(ink, level);
    const large = pieces.list.filter((piece) => extentOf(piece) > ink.width / 8).sort((a, b) => b.edge - a.edge);
    for (const piece of large.slice(0, MOST_TRIED)) {
      const mask = blankLike(ink);
      const pixels = pixelsOf(pieces, piece);
      for (const pixel of pixels) mask.values[pixel] = 255;
      const found = straightening(edgesOf(softened(mask), 128));
      if (!found) continue;
      const points = pixels.map((pixel) => found.straight(pointOf(ink, pixel)));
      const [[left, right], [top, bottom]] = [0, 1].map((axis) => {
        const sorted = Float32Array.from(points, (point) => point[axis]).sort();
        return [sorted[Math.floor(0.002 * sorted.length)], sorted[Math.floor(0.998 * sorted.length)]];
      });
      const sourceOf = (x: number, y: number): Point =>
        found.bent([left + ((x - MARGIN) / SIDE) * (right - left), top + ((y - MARGIN) / SIDE) * (bottom - top)]);
      yield {
        pixels: evenlyLit(warped(photo.pixels, { width: SIDE + 2 * MARGIN, height: SIDE + 2 * MARGIN }, sourceOf)),
        toPicture: (point) => [sourceOf(...point)[0] / photo.scale, sourceOf(...point)[1] / photo.scale],
      };
    }
  }
}

function evenlyLit(pixels: Pixels): Pixels {
  const ground = softened(softened(groundOf(pixels, false)));
  const [near, wide] = [0.015, PAPER_REACH].map((reach) => roughlyClosed(ground, reach * SIDE).values);
  const data = new Uint8ClampedArray(pixels.data);
  for (let pixel = 0; pixel < near.length; pixel++) {
    // The narrow reach follows a shadow's edge, and the wide one tells a black cell from a shadow.
    const paper = near[pixel] > 0.4 * wide[pixel] ? near[pixel] : wide[pixel];
    for (let at = 4 * pixel; at < 4 * pixel + 3; at++) data[at] = (270 * data[at]) / (paper + 1);
  }
  return { ...pixels, data };
}
