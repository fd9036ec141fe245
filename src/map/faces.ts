// The floor from which a rack, a desk or another labelled obstacle is reached.

import { NO_CELL } from "../maze/grid.js";
import { FLOOR } from "../maze/maze.js";
import { hasSide } from "../maze/sides.js";
import type { Mapped } from "./map-cells.js";
import { tileOf } from "./map-cells.js";

/** One side of a cell of an obstacle, with floor beyond it. */
interface Face {
  readonly cell: number;
  readonly side: number;
  readonly beyond: number;
  /** The weight of the wall line along it, or `NO_LINE`. */
  readonly line: number;
}

/** By side. */
export const FACE_NAMES = ["north", "east", "south", "west"] as const;
export type FaceName = (typeof FACE_NAMES)[number];

const NO_LINE = 0;
const SIDES = [0, 1, 2, 3];

/**
 * The floor beside some cells, but for what lies behind a wall. A border may be a wall or only the obstacle's own
 * outline. It is taken for an outline when no side is without one, it is no heavier than the others, and it stops
 * where the obstacles stop. `isRack` knows the labelled cells that are shut in, which are no floor to stand on.
 * @internal
 */
export function floorBeside(
  map: Mapped,
  cells: readonly number[],
  isRack: (cell: number) => boolean,
  allowed: readonly FaceName[] = FACE_NAMES,
): number[] {
  const { grid, kinds } = map.placed.maze;
  const inside = new Set(cells);
  const faces = cells.flatMap((cell) =>
    SIDES.filter((side) => hasSide(grid.innerSides(cell), side))
      .map((side): Face => ({ cell, side, beyond: grid.across(cell, side), line: lineAlong(map, cell, side) }))
      .filter(({ beyond }) => !inside.has(beyond) && kinds[beyond] === FLOOR && !isRack(beyond)),
  );
  const lightest = faces.reduce((least, { line }) => Math.min(least, line), Number.POSITIVE_INFINITY);
  const isOpen = (face: Face): boolean =>
    allowed.includes(FACE_NAMES[face.side]) &&
    face.line === lightest &&
    (face.line === NO_LINE || !runsOn(map, face, (cell) => inside.has(cell) || isRack(cell)));
  return [...new Set(faces.filter(isOpen).map(({ beyond }) => beyond))];
}

/** Whether the line along a face goes on past the obstacles that stand against it, between open floor on both sides. */
function runsOn(map: Mapped, { cell, side }: Face, isObstacle: (cell: number) => boolean): boolean {
  const { grid, kinds, open } = map.placed.maze;
  const next = (from: number, way: number): number =>
    hasSide(grid.innerSides(from), way) ? grid.across(from, way) : NO_CELL;
  const isOpenFloor = (other: number): boolean => kinds[other] === FLOOR && open[other] !== 0 && !isObstacle(other);
  return [(side + 1) % 4, (side + 3) % 4].some((way) => {
    for (let at = next(cell, way); at !== NO_CELL && lineAlong(map, at, side) !== NO_LINE; at = next(at, way))
      if (isOpenFloor(at) && isOpenFloor(next(at, side))) return true;
    return false;
  });
}

/** Either of the two cells may hold the line between them. */
function lineAlong({ placed }: Mapped, cell: number, side: number): number {
  const { grid } = placed.maze;
  const weightAt = (at: number, along: number): number => tileOf(placed, at)?.lines?.[along] ?? NO_LINE;
  const isInner = hasSide(grid.innerSides(cell), side);
  return Math.max(weightAt(cell, side), isInner ? weightAt(grid.across(cell, side), grid.back(cell, side)) : NO_LINE);
}
