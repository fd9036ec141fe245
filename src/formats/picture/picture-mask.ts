import { colorDistance } from "../../basics/colors.js";
import { MazesheetError } from "../../basics/errors.js";
import type { Pixels } from "../../map/picture.js";
import { type Mask, maskOfRows } from "../../maze/mask.js";
import { silhouetteOf } from "../../render/silhouette.js";
import { ringOf } from "../../sheet/address.js";
import { DARK, LIGHT, twoTone } from "../../vision/pixels.js";
import { blankLike, medianOf, type Plane, spread } from "../../vision/raster/plane.js";
import { shrunk } from "../../vision/raster/resample.js";

/** Rooms along the longer side of a picture that has more pixels than that. */
const USUAL_ROOMS = 44;
/** Along the longer side. A larger picture is scaled down first. */
const SILHOUETTE_PIXELS = 300;
/** The distance from which a colour is no longer the background's. */
const APART = 45;
/** Ink that fills less of its silhouette than this is an outline, or a face on a pale shape. */
const SOLID = 0.55;

/** The shape in a picture, cropped to fit: its ink where that is solid, and otherwise its whole silhouette. */
export function pictureMask(pixels: Pixels): Mask {
  const ink = inkIn(pixels);
  const whole = silhouetteIn(pixels);
  const isFine = Math.max(pixels.width, pixels.height) > USUAL_ROOMS;
  if (!ink) throw new MazesheetError("bad-option", "The mask's picture is blank. Draw a dark shape on a light ground.");
  const { rows, columns, covers } = isFine && whole && (ink.isGround || ink.share < SOLID * whole.share) ? whole : ink;
  const scale = isFine ? USUAL_ROOMS / Math.max(rows, columns, USUAL_ROOMS) : 1;
  return { rows: Math.ceil(rows * scale), columns: Math.ceil(columns * scale), isScalable: true, covers };
}

/** `share` is of the whole picture. `isGround` says that it runs round the edge, so is no figure. */
type Shape = Mask & { readonly share: number; readonly isGround?: boolean };

function inkIn(pixels: Pixels): Shape | undefined {
  const { width, height, tones } = twoTone(pixels);
  const ring = ringOf({ top: 0, left: 0, bottom: height - 1, right: width - 1 });
  const background =
    ring.every(({ row, column }) => tones[row * width + column] === DARK) && tones.includes(LIGHT) ? DARK : LIGHT;
  let top = height;
  let left = width;
  let bottom = -1;
  let right = -1;
  let count = 0;
  for (let pixel = 0; pixel < tones.length; pixel++) {
    if (tones[pixel] === background) continue;
    count++;
    bottom = Math.floor(pixel / width);
    top = Math.min(top, bottom);
    left = Math.min(left, pixel % width);
    right = Math.max(right, pixel % width);
  }
  const rows = bottom - top + 1;
  const columns = right - left + 1;
  const covers: Mask["covers"] = (across, down) =>
    tones[(top + Math.floor(down * rows)) * width + left + Math.floor(across * columns)] !== background;
  const isGround =
    ring.filter(({ row, column }) => tones[row * width + column] !== background).length > 0.75 * ring.length;
  return count > 0 ? { rows, columns, covers, isGround, share: count / tones.length } : undefined;
}

/** What differs from the colour round a picture's edge, at a handy size. Undefined when the edge has no one colour. */
export function figureIn(given: Pixels): Plane | undefined {
  const pixels = shrunk(
    given,
    Math.min(given.width, given.height, Math.ceil(Math.max(given.width, given.height) / SILHOUETTE_PIXELS)),
  );
  const { width, height, data } = pixels;
  const colorAt = (pixel: number): number => (data[4 * pixel] << 16) | (data[4 * pixel + 1] << 8) | data[4 * pixel + 2];
  const ring = ringOf({ top: 0, left: 0, bottom: height - 1, right: width - 1 }).map(({ row, column }) =>
    colorAt(row * width + column),
  );
  const ground = medianOf(ring);
  if (ring.filter((color) => colorDistance(color, ground) < APART).length < 0.75 * ring.length) return undefined;
  const values = blankLike(pixels).values.map((_, pixel) => Number(colorDistance(colorAt(pixel), ground) >= APART));
  return values.includes(1) ? { width, height, values } : undefined;
}

export function rowsOf({ width, height, values }: Plane): string[] {
  return Array.from({ length: height }, (_, y) =>
    Array.from(values.subarray(y * width, (y + 1) * width), (isInside) => (isInside ? "#" : ".")).join(""),
  );
}

function silhouetteIn(pixels: Pixels): Shape | undefined {
  const figure = figureIn(pixels);
  if (!figure) return undefined;
  // A pen leaves small gaps in an outline.
  const rows = silhouetteOf(rowsOf(spread(figure, 1)));
  return { ...maskOfRows(rows), share: rows.join("").replaceAll(".", "").length / figure.values.length };
}
