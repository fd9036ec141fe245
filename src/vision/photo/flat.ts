// All the ink of a screenshot as one drawing, for a maze that has no outline to be found by.
import type { Point } from "../../maze/grid.js";
import { extentOf, piecesOf, pixelsOf } from "../raster/pieces.js";
import { type Plane, quantileOf } from "../raster/plane.js";
import { groundOf, histogramOf } from "./ink.js";
import { markAmong } from "./marks.js";
import { GREEN, type Photo, RED } from "./photo.js";
import { type Drawing, WALL } from "./site.js";

/** Of 255, between paper and ink. */
const LEAST_CONTRAST = 40;
/** A colour that covers more of the picture than this is no mark. */
const MOST_MARKED = 0.05;
/** A patch that spans more of the picture than this is a drawn route. */
const WIDEST_MARK = 0.25;

/** With dark ink, and with light. */
export function flatDrawingsOf({ pixels, tints, scale }: Photo): { drawing: Drawing; isLight: boolean }[] {
  const [green, red] = [GREEN, RED].map((tint) => {
    const patches = piecesOf({ ...tints, values: tints.values.map((pixelTint) => Number(pixelTint === tint)) });
    const dots = patches.list.map((patch) => ({ centre: patch.centre, pixels: pixelsOf(patches, patch), tint }));
    const area = dots.reduce((sum, dot) => sum + dot.pixels.length, 0);
    const isCompact = patches.list.every(
      (patch) => extentOf(patch) < WIDEST_MARK * Math.max(tints.width, tints.height),
    );
    return area > 20 && area < MOST_MARKED * tints.values.length
      ? { dots, point: isCompact ? markAmong(dots, Math.sqrt(area)) : undefined }
      : undefined;
  });
  return [false, true].flatMap((isLight) => {
    const ground = groundOf(pixels, isLight);
    const [dark, paper] = [0.02, 0.98].map((share) => quantileOf(histogramOf(ground), share));
    if (paper - dark < LEAST_CONTRAST) return [];
    const ink = {
      ...ground,
      values: ground.values.map((level) => Math.max(0, Math.min(WALL, (WALL * (paper - level)) / (paper - dark)))),
    };
    for (const dot of [green, red].flatMap((mark) => mark?.dots ?? []))
      for (const pixel of dot.pixels) ink.values[pixel] = 0;
    const drawing: Drawing = {
      ink,
      green: green?.point,
      red: red?.point,
      corners: cornersOf(ink),
      toPicture: ([x, y]) => [x / scale, y / scale],
      fromPicture: ([x, y]) => [x * scale, y * scale],
    };
    return { drawing, isLight };
  });
}

/** Where the ink runs off two sides of a picture, the maze fills it. */
function cornersOf({ width, height, values }: Plane): Point[] {
  const sides = [
    [0, 1, width],
    [0, width, height],
    [width - 1, width, height],
    [values.length - width, 1, width],
  ];
  const inked = sides.filter(([first, step, count]) =>
    Array.from({ length: count }, (_, at) => values[first + at * step]).some((level) => level > WALL / 2),
  );
  return inked.length >= 2
    ? [
        [0, 0],
        [width, height],
      ]
    : [];
}
