// A grid whose cells are fitted to the outline of a mask.
import { WHITE } from "../../../basics/colors.js";
import { MazesheetError } from "../../../basics/errors.js";
import { byGiving } from "../../../basics/notes.js";
import { remembering } from "../../../basics/remembering.js";
import { grouped } from "../../../basics/words.js";
import { ANY_SHAPE_GENERATORS } from "../../../maze/generators/index.js";
import type { Point } from "../../../maze/grid.js";
import { type FittedCell, FittedGrid, type Fitting } from "../../../maze/grids/fitted.js";
import { coverOf, type Mask } from "../../../maze/mask.js";
import { polyline } from "../../../maze/paths.js";
import { outlinesOf, smoothed } from "../../../vision/raster/loops.js";
import type { GenerateOptions } from "../options.js";
import { areaOf, type Field, fieldOf } from "./field.js";
import { roomsIn } from "./rooms.js";
import { areSound, cellsOf } from "./sides.js";

/** For a fitted maze with no mask. */
export const OVAL: Mask = {
  rows: 12,
  columns: 17,
  isScalable: true,
  covers: (x, y) => Math.hypot(x - 0.5, y - 0.5) <= 0.5,
};

/** Rows times columns. */
const MOST_CELLS = 40_000;
const FEWEST_ROOMS = 4;
/** Pixels to a cell, and along the longer side of the mask. */
const LEAST_SCALE = 8;
const LEAST_PIXELS = 200;
/** Pixels to a cell, for only measuring a field. */
const ROUGH_SCALE = 5;
/** A try that comes out unsound is followed by one with cells this much smaller. */
const NUDGE = 1.02;
const MOST_TRIES = 12;
const remedies = [byGiving("choose another", "size")];

/** A book carves each shape many times at each size. */
const GRIDS = new WeakMap<Mask, (rows: number) => FittedGrid | null>();
const HEIGHTS = new WeakMap<Mask, (rooms: number) => number>();

function keptFor<Result>(
  kept: WeakMap<Mask, (key: number) => Result>,
  mask: Mask,
  work: (key: number) => Result,
): (key: number) => Result {
  const known = kept.get(mask) ?? remembering(work);
  kept.set(mask, known);
  return known;
}

/** The height in cells at which a mask holds about so many rooms. Its thin parts count for more as the cells get smaller. */
export function rowsToHold(mask: Mask, wanted: number): number {
  return keptFor(HEIGHTS, mask, (rooms) => {
    let rows = Math.sqrt(((rooms / coverOf(mask)) * mask.rows) / mask.columns);
    for (let round = 0; round < 3; round++) {
      const share = areaOf(fieldOf(mask, rows, ROUGH_SCALE)) / rooms;
      if (Math.abs(share - 1) < 0.06) break;
      rows /= Math.max(share, 0.3) ** 0.42;
    }
    return rows;
  })(wanted);
}

/** `rows` is the mask's height in cells. The same mask and height always give the same cells. */
export function fittedGrid(mask: Mask, rows: number): FittedGrid {
  const grid = keptGrid(mask, rows);
  if (grid) return grid;
  throw new MazesheetError("bad-option", "At this size the mask is too thin to hold fitted corridors.", { remedies });
}

export function canFit(mask: Mask, rows: number): boolean {
  return keptGrid(mask, rows) !== null;
}

/** Whether a theme's maze can be fitted to its picture, with all else that is asked of it. */
export function suitsFitting(options: Pick<GenerateOptions, "weave" | "style" | "algorithm" | "message">): boolean {
  const { weave, style, message, algorithm = "backtracker" } = options;
  return !weave && style !== "blocks" && message === undefined && ANY_SHAPE_GENERATORS.includes(algorithm);
}

function keptGrid(mask: Mask, rows: number): FittedGrid | null {
  return keptFor(GRIDS, mask, (height) => gridOf(mask, height))(rows);
}

function gridOf(mask: Mask, wantedRows: number): FittedGrid | null {
  const ratio = mask.columns / mask.rows;
  if (wantedRows ** 2 * ratio > MOST_CELLS)
    throw new MazesheetError("too-large", `A fitted maze may span at most ${grouped(MOST_CELLS)} cells.`, { remedies });
  for (let tries = 0, rows = wantedRows; tries < MOST_TRIES; tries++, rows *= NUDGE) {
    const field = fieldOf(mask, rows, Math.max(LEAST_SCALE, LEAST_PIXELS / (rows * Math.max(1, ratio))));
    if (areaOf(field) < FEWEST_ROOMS) break;
    const cells = cellsOf(field, roomsIn(field));
    const gates = cells.filter(({ sides }) => sides.some(({ outer }) => outer === "gate"));
    if (!areSound(cells) || gates.length < 2) continue;
    const [width, height] = [field.floor.width, field.floor.height].map(
      (pixels) => (pixels - 2 * field.margin) / field.scale,
    );
    return new FittedGrid({ width, height, rows: inRows(cells), art: artOf(mask, field, width) });
  }
  return null;
}

/** Cells are numbered afresh, so that each has an address. */
function inRows(cells: readonly FittedCell[]): FittedCell[][] {
  const bandOf = (cell: number): number => Math.floor(cells[cell].centre[1]);
  const order = [...cells.keys()].sort((a, b) => bandOf(a) - bandOf(b) || cells[a].centre[0] - cells[b].centre[0]);
  const numberOf = new Map(order.map((cell, at) => [cell, at]));
  const rows: FittedCell[][] = [];
  for (const [at, cell] of order.entries()) {
    if (at === 0 || bandOf(cell) > bandOf(order[at - 1])) rows.push([]);
    const sides = cells[cell].sides.map((side) =>
      side.to === undefined ? side : { ...side, to: numberOf.get(side.to) },
    );
    rows[rows.length - 1].push({ centre: cells[cell].centre, sides });
  }
  return rows;
}

/** A mask that is no picture has its own outline, which shows where it is too thin for the maze. */
function artOf({ figure }: Mask, { whole, scale, margin }: Field, width: number): Fitting["art"] {
  if (figure) {
    const { view, parts, tint } = figure;
    const unit = width / view.width;
    return { at: [-view.x * unit, -view.y * unit], scale: unit, parts, ...(tint !== undefined && { tint }) };
  }
  const loops = outlinesOf(whole).map((loop) => smoothed(loop, 0.3 * scale).filter((_, at) => at % 2 === 0));
  const path = loops
    .map((loop) => `${polyline(...loop.map(([x, y]): Point => [Math.round(10 * x) / 10, Math.round(10 * y) / 10]))}Z`)
    .join("");
  return { at: [-margin / scale, -margin / scale], scale: 1 / scale, parts: [{ path, fill: WHITE, isEvenOdd: true }] };
}
