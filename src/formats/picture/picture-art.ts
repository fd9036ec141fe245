// A user's picture as paths, so that it prints as sharply as the rest of a page.
import { BLACK, fromChannels } from "../../basics/colors.js";
import { MazesheetError } from "../../basics/errors.js";
import type { Pixels } from "../../map/picture.js";
import type { Point } from "../../maze/grid.js";
import { curveTo, moveTo } from "../../maze/paths.js";
import type { PathItem } from "../../render/scene.js";
import { ART_SIZE, type ArtData } from "../../render/theme.js";
import { meanOf } from "../../vision/photo/marks.js";
import { lightnessOf } from "../../vision/pixels.js";
import { outlinesOf } from "../../vision/raster/loops.js";
import { inverted, type Plane, spread } from "../../vision/raster/plane.js";
import { shrunk } from "../../vision/raster/resample.js";
import { figureIn, rowsOf } from "./picture-mask.js";

/** Of 255. A darker pixel is printed in black ink. */
const DARK = 100;
/** Each colour becomes a shape of its own. */
const MOST_COLOURS = 12;
/** An outline keeps one point for this many pixels. */
const STRIDE = 3;

/** In ink it is its dark parts and its outline, and in colour its commonest colours. */
export function artOf(given: Pixels): ArtData {
  const figure = figureIn(given);
  if (!figure)
    throw new MazesheetError(
      "bad-option",
      "The picture has no figure on a plain ground. Use clip art, or a drawing on white.",
    );
  const pixels = shrunk(given, Math.floor(given.width / figure.width));
  const lightness = lightnessOf(pixels);
  const inner = spread({ ...figure, values: inverted(figure).values.map((bit) => bit & 1) }, 4).values;
  const partOf = (test: (pixel: number) => boolean, fill: number): PathItem => ({
    path: outlineOf({ ...figure, values: figure.values.map((isInside, pixel) => isInside & Number(test(pixel))) }),
    fill,
    isEvenOdd: true,
  });
  const colourAt = (pixel: number): number =>
    fromChannels([0, 1, 2].map((channel) => 51 * Math.round(pixels.data[4 * pixel + channel] / 51)));
  const counts = new Map<number, number>();
  for (const [pixel, isInside] of figure.values.entries())
    counts.set(colourAt(pixel), (counts.get(colourAt(pixel)) ?? 0) + isInside);
  const [first, ...colours] = [...counts]
    .sort((a, b) => b[1] - a[1])
    .slice(0, MOST_COLOURS)
    .filter(([, count], at) => at === 0 || count > figure.values.length / 400)
    .map(([colour]) => colour);
  return {
    ink: [partOf((pixel) => lightness[pixel] < DARK || inner[pixel] > 0, BLACK)],
    colour: [
      partOf(() => true, first),
      ...colours.map((colour) => partOf((pixel) => colourAt(pixel) === colour, colour)),
    ],
    rows: rowsOf(spread(figure, 1)),
  };
}

/** Each loop of edges between set and clear pixels, smoothed, in the middle of a square of `ART_SIZE`. */
function outlineOf(plane: Plane): string {
  const { width, height } = plane;
  const side = Math.max(width, height);
  const placeOf = ([x, y]: Point): Point => [
    ((x + (side - width) / 2) * ART_SIZE) / side,
    ((y + (side - height) / 2) * ART_SIZE) / side,
  ];
  let path = "";
  for (const corners of outlinesOf(plane)) {
    const loop = corners.map(placeOf);
    const points = loop.flatMap((_, at) => (at % STRIDE ? [] : [meanOf(loop.slice(at, at + STRIDE))]));
    const between = (at: number): Point => meanOf([points[at], points[(at + 1) % points.length]]);
    if (points.length > 3)
      path += `${moveTo(between(points.length - 1))}${points.map((point, at) => curveTo(point, between(at))).join("")}Z`;
  }
  return path;
}
