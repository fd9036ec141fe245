// Walls that a person drew or rubbed out with a finger, put into what was read.
import { BLACK } from "../../basics/colors.js";
import { declaredSheet } from "../../map/grid-sheet.js";
import { RUBBER_WIDTH, type TouchUp } from "../../map/picture.js";
import type { Point } from "../../maze/grid.js";
import { evenly } from "../../maze/paths.js";
import { EAST, NORTH, SOUTH, sideSet, WEST } from "../../maze/sides.js";
import { heightOf, widthOf } from "../../sheet/address.js";
import type { Sheet } from "../../sheet/sheet.js";
import { type MazeDrawing, WALL } from "../photo/site.js";
import { pixelAt } from "../raster/plane.js";

/** In corridors. */
const PEN_WIDTH = 0.2;
/** In cells: a finger that comes no nearer than this to a side's middle does not mean that side. */
const NEAR_MIDDLE = 0.3;

export function touchedSite(site: MazeDrawing, touchUps: readonly TouchUp[]): MazeDrawing {
  const ink = { ...site.ink, values: site.ink.values.slice() };
  for (const { tool, points } of touchUps) {
    // A tap with the pen plugs the corridor.
    const width = tool === "rub" || points.length === 1 ? RUBBER_WIDTH : PEN_WIDTH;
    const radius = Math.max(1, (width * site.corridor) / 2);
    for (const [x, y] of evenly(points.map(site.fromPicture), radius / 2))
      for (let down = -radius; down <= radius; down++)
        for (let across = -radius; across <= radius; across++)
          if (Math.hypot(across, down) <= radius)
            ink.values[pixelAt(ink, [x + across, y + down])] = tool === "rub" ? 0 : WALL;
  }
  return { ...site, ink };
}

/** `placeOf` gives a point's row and column, with their fractions. */
export function touchedSheet(
  sheet: Sheet,
  placeOf: (point: Point) => readonly number[],
  touchUps: readonly TouchUp[],
): Sheet {
  const { area, ...facts } = sheet.declared as NonNullable<Sheet["declared"]>;
  const isBlocks = facts.walls[0] === "black";
  const isWallAt = new Map<string, boolean>();
  for (const { tool, points } of touchUps) {
    const line = points.map((point) => placeOf(point).toReversed() as unknown as Point);
    const samples = evenly(line, NEAR_MIDDLE / 2);
    for (const [at, [x, y]] of samples.entries()) {
      const isAlong = tool === "draw" && samples.length > 2;
      const key = isBlocks
        ? keyOf(Math.floor(y), Math.floor(x))
        : sideNear([x, y], isAlong ? isLevel(samples, at) : fromLine(y) < fromLine(x));
      if (key) isWallAt.set(key, tool === "draw");
    }
  }
  const touched = declaredSheet({ rows: heightOf(area), columns: widthOf(area), ...facts }, (row, column) => {
    const { fill, borders } = sheet.styles[sheet.styleIdAt(row, column)];
    const isBlock = isWallAt.get(keyOf(row, column));
    const keys = {
      [NORTH]: keyOf(row, column, NORTH),
      [EAST]: keyOf(row, column + 1, WEST),
      [SOUTH]: keyOf(row + 1, column, NORTH),
      [WEST]: keyOf(row, column, WEST),
    } as Record<number, string>;
    return {
      fill: isBlock === undefined ? fill : isBlock ? BLACK : null,
      lines: sideSet(borders.map((border, side) => isWallAt.get(keys[side]) ?? border !== null)),
    };
  });
  touched.notes.push(...sheet.notes);
  return touched;
}

/** Of a cell, or of its top or left side. */
function keyOf(row: number, column: number, side?: number): string {
  return `${row} ${column} ${side}`;
}

function fromLine(place: number): number {
  return Math.abs(place - Math.round(place));
}

function isLevel(samples: readonly Point[], at: number): boolean {
  const before = samples[Math.max(0, at - 2)];
  const after = samples[Math.min(samples.length - 1, at + 2)];
  return Math.abs(after[0] - before[0]) > Math.abs(after[1] - before[1]);
}

/** The nearest level side, or upright one. */
function sideNear([x, y]: Point, isLevelSide: boolean): string | undefined {
  if (0.5 - fromLine(isLevelSide ? x : y) > NEAR_MIDDLE) return undefined;
  return isLevelSide ? keyOf(Math.round(y), Math.floor(x), NORTH) : keyOf(Math.floor(y), Math.round(x), WEST);
}
