import { BLACK, brightness, channels, type Rgb } from "../basics/colors.js";
import { MazesheetError } from "../basics/errors.js";
import { declaredSheet } from "../map/grid-sheet.js";
import type { Pixels } from "../map/picture.js";
import { Sets } from "../maze/sets.js";
import { EAST, SOUTH } from "../maze/sides.js";
import { MOST_SIZE } from "../puzzles/stars/regions.js";
import { heightOf, widthOf } from "../sheet/address.js";
import { marksOf } from "./board-marks.js";
import { gridsIn, type PixelGrid } from "./find-grid.js";
import { medianOf } from "./raster/plane.js";
import { pointsIn, type SeenBoard } from "./seen-board.js";

/** A colour at a point, in cells from the board's top left. */
type Sampler = (x: number, y: number) => Rgb;

/** On a smaller board, stars that do not touch cannot fill the rows. */
const LEAST_SIZE = 4;
/** Of 255, in any one channel: the least difference that can part two regions. */
const LEAST_APART = 5;
/** Of 255, in any one channel: the difference that parts two regions when the picture itself suggests none. */
const USUALLY_APART = 12;
/** Of 255, in any one channel: how far ink is from the colour of its cell. */
const INK = 60;
/** Of 255: a cell with no channel above this is black. Navy is as dark, but has more blue. */
const BLACKEST = 45;
/** From 0 to 1: a darker cell is taken to have this much light, for a line to take away. */
const LEAST_LIGHT = 0.12;
/** Places along a cell's side. A mark in its middle covers few of those near its corners. */
const ALONG = [0.2, 0.26, 0.38, 0.5, 0.62, 0.74, 0.8];

/** A picture of a board of regions, shown by colours or by thick lines, with any stars and crosses on it. */
export function readRegionPicture(pixels: Pixels): SeenBoard {
  const [grid] = gridsIn(pixels, LEAST_SIZE, MOST_SIZE);
  if (!grid)
    throw new MazesheetError(
      "no-board",
      "There is no star board in the picture: a square of equal cells. Use a screenshot or a sharp photo, or crop it to the board.",
    );
  const { size } = grid;
  const at = samplerOf(pixels, grid);
  const cells = Array.from({ length: size * size }, (_, cell) => [cell % size, Math.floor(cell / size)]);
  const colors = cells.map(([x, y]) =>
    medianColorOf(
      ALONG.flatMap((along) => [0.2, 0.8].flatMap((rim) => [at(x + along, y + rim), at(x + rim, y + along)])),
    ),
  );
  const steps = Math.ceil((0.3 * widthOf(grid.box)) / size);
  const weights = cells.map(([x, y], cell) => [
    x + 1 < size
      ? lineWeight((along, across) => at(x + 1 + across, y + along), colors[cell], colors[cell + 1], steps)
      : 0,
    y + 1 < size
      ? lineWeight((along, across) => at(x + along, y + 1 + across), colors[cell], colors[cell + size], steps)
      : 0,
  ]);
  const isBlocked = colors.map((color) => apart(color, BLACK) < BLACKEST);
  const inner = weights.flatMap(([east, south], cell) => [
    ...(cells[cell][0] + 1 < size && !isBlocked[cell] && !isBlocked[cell + 1] ? [east] : []),
    ...(cells[cell][1] + 1 < size && !isBlocked[cell] && !isBlocked[cell + size] ? [south] : []),
  ]);
  const thick = splitOf(inner);
  const fills = evened(colors, isBlocked, size);
  const marks = marksOf(
    cells.map(
      ([x, y], cell) =>
        (across, down) =>
          apart(at(x + across, y + down), colors[cell]) > INK,
    ),
  );
  const sheet = declaredSheet(
    { rows: size, columns: size, walls: ["borders"], words: "the thick lines" },
    (row, column) => {
      const cell = row * size + column;
      const [east, south] = weights[cell].map((weight) => Number(weight > thick));
      return {
        fill: fills[cell],
        lines: (east << EAST) | (south << SOUTH),
        value: marks[cell],
      };
    },
  );
  return { sheet, pointAt: pointsIn(grid.box, size) };
}

function samplerOf({ width, data }: Pixels, { box, size }: PixelGrid): Sampler {
  return (x, y) => {
    const pixel =
      4 * (Math.floor(box.top + (y * heightOf(box)) / size) * width + Math.floor(box.left + (x * widthOf(box)) / size));
    // Transparency shows white paper.
    const shown = (channel: number): number =>
      Math.round(255 - ((255 - data[pixel + channel]) * data[pixel + 3]) / 255);
    return (shown(0) << 16) | (shown(1) << 8) | shown(2);
  };
}

function medianColorOf(colors: readonly Rgb[]): Rgb {
  return [16, 8, 0].reduce((color, shift) => color | (medianOf(colors.map((rgb) => (rgb >> shift) & 255)) << shift), 0);
}

function apart(a: Rgb, b: Rgb): number {
  const other = channels(b);
  return Math.max(...channels(a).map((channel, at) => Math.abs(channel - other[at])));
}

/** How much ink lies across the line between two cells. */
function lineWeight(at: (along: number, across: number) => Rgb, before: Rgb, after: Rgb, steps: number): number {
  const [darker, lighter] = [before, after].map(brightness).sort((a, b) => a - b);
  const inkAt = (along: number, step: number): number => {
    const lightness = brightness(at(along, (0.3 * (step + 0.5)) / steps - 0.15));
    // Black shows as much on a dark cell as on a pale one, by the share of the light that it takes.
    return Math.max(
      0,
      (darker - lightness) / Math.max(darker, LEAST_LIGHT),
      (lightness - lighter) / Math.max(1 - lighter, 0.3),
    );
  };
  return medianOf(
    ALONG.map((along) => Array.from({ length: steps }, (_, step) => inkAt(along, step)).reduce((a, b) => a + b)),
  );
}

/** The weight that best parts thin lines from thick ones, by Otsu's method. Infinity where all are much alike. */
function splitOf(weights: number[]): number {
  weights.sort((a, b) => a - b);
  const total = weights.reduce((a, b) => a + b, 0);
  let best = 0;
  let cut = Number.POSITIVE_INFINITY;
  let sum = 0;
  for (let count = 1; count < weights.length; count++) {
    sum += weights[count - 1];
    const thin = sum / count;
    const thick = (total - sum) / (weights.length - count);
    const spread = count * (weights.length - count) * (thick - thin) ** 2;
    if (spread > best && thick > 1.5 * thin + 0.2) {
      best = spread;
      cut = (weights[count - 1] + weights[count]) / 2;
    }
  }
  return cut;
}

/** Gives cells of nearly one colour the very same. Where just `size` groups stand clear of each other, those are taken. */
function evened(colors: readonly Rgb[], isBlocked: readonly boolean[], size: number): Rgb[] {
  const distinct = [...new Set(colors.filter((_, cell) => !isBlocked[cell]))];
  const pairs = distinct.flatMap((a, first) =>
    distinct.slice(0, first).map((b, second) => [apart(a, b), first, second]),
  );
  const tree = new Sets(distinct.length);
  const links = pairs.sort((a, b) => a[0] - b[0]).filter(([, first, second]) => tree.join(first, second));
  const within = links.at(-size)?.[0] ?? 0;
  const between = links.at(1 - size)?.[0] ?? 0;
  const least = between >= Math.max(LEAST_APART, 2 * within) ? between : USUALLY_APART;
  const groups = new Sets(distinct.length);
  for (const [gap, first, second] of links) if (gap < least) groups.join(first, second);
  return colors.map((color, cell) => (isBlocked[cell] ? BLACK : distinct[groups.headOf(distinct.indexOf(color))]));
}
