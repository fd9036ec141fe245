// A fitted maze's picture and outline.
import { BLACK, brightness, mixed, type Rgb, WHITE } from "../basics/colors.js";
import type { Point } from "../maze/grid.js";
import type { ArtPart, FittedGrid } from "../maze/grids/fitted.js";
import { lengthOf, polyline, stretchOf } from "../maze/paths.js";
import { facing } from "./maze-paths.js";
import type { Item, PathItem } from "./scene.js";

/** From 0 to 1. A darker part is printed solid, as an eye is. */
const DARK = 0.3;
/** Times the width of an inner wall. */
const OUTLINE_WEIGHT = 1.9;
const DRAWING_WEIGHT = 1.25;
/** In cells. */
const GATE_WIDTH = 0.8;

interface Look {
  readonly ink: Rgb;
  readonly lineWidth: number;
  /** Lines to colour in, in place of the picture's own colours. */
  readonly isForPrint?: boolean;
}

/** A picture in colour as its outlines. Its dark parts stay solid, unless they have its main colour, `tint`. */
function toColourIn(parts: readonly ArtPart[], width: number, ink: Rgb, tint: Rgb): PathItem[] {
  return parts.map(({ path, fill = BLACK, isEvenOdd }) => {
    return { path, isEvenOdd, fill: brightness(fill) < DARK && fill !== tint ? ink : WHITE, stroke: ink, width };
  });
}

/** A book draws each grid many times. */
const FLOOR_PATHS = new WeakMap<FittedGrid, string>();

function floorPathOf(grid: FittedGrid): string {
  const path = FLOOR_PATHS.get(grid) ?? grid.outlines.map((loop) => `${polyline(...loop)}Z`).join("");
  FLOOR_PATHS.set(grid, path);
  return path;
}

/** How much wall stands at each side of a gate. */
const jambOf = (line: readonly Point[]): number => Math.max(0, lengthOf(line) - GATE_WIDTH) / 2;

/** What goes under the maze: the picture, and the floor that covers part of it. */
export function backdropItems(
  grid: FittedGrid,
  doors: ReadonlyMap<number, number>,
  { ink, lineWidth, isForPrint }: Look,
): Item[] {
  const { at, scale, parts, tint = WHITE } = grid.fitting.art;
  const width = (DRAWING_WEIGHT * lineWidth) / scale;
  const items = isForPrint
    ? toColourIn(parts, width, ink, tint)
    : parts.map((part) => ({ ...part, stroke: ink, width }));
  const floor = isForPrint ? WHITE : mixed(tint, WHITE, 0.72);
  const gates = Array.from(doors, ([cell, side]) => {
    const line = grid.lineOf(cell, side);
    // The round ends of the stroke reach to the jambs.
    const jamb = Math.min(jambOf(line) + 1.6 * lineWidth, lengthOf(line) / 2 - 0.01);
    return polyline(...stretchOf(line, jamb, lengthOf(line) - jamb));
  });
  const thresholds = Array.from(doors, ([cell, side]) => {
    const way = facing(grid, cell, side);
    return polyline(way.at(way.reach + 0.1, 0), way.at(way.reach + 0.3, 0));
  });
  return [
    { scene: { width: 0, height: 0, items }, at, scale },
    // At a pointed end, the picture reaches a little beyond the floor.
    { path: thresholds.join(""), stroke: WHITE, width: 0.75 * GATE_WIDTH },
    { path: floorPathOf(grid), fill: floor, isEvenOdd: true },
    // The picture's own line must not bar a gate.
    { path: gates.join(""), stroke: floor, width: 3.2 * lineWidth },
  ];
}

/** The outer wall, with a gap in the middle of each side that `doors` names. */
export function outlineItem(grid: FittedGrid, doors: ReadonlyMap<number, number>, { ink, lineWidth }: Look): Item {
  const lines = grid.cells.flatMap(({ sides }, cell) =>
    sides.flatMap(({ outer }, side) => {
      const line = grid.lineOf(cell, side);
      if (doors.get(cell) !== side) return outer ? [line] : [];
      const jamb = jambOf(line);
      return [stretchOf(line, 0, jamb), stretchOf(line.toReversed(), 0, jamb)];
    }),
  );
  return { path: lines.map((line) => polyline(...line)).join(""), stroke: ink, width: OUTLINE_WEIGHT * lineWidth };
}
