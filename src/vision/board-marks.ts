// What a player has put in the cells of a pictured board: stars and crowns, or crosses and dots.

import type { Point } from "../maze/grid.js";
import { medianOf } from "./raster/plane.js";

/** Whether a point of one cell, from 0 to 1 each way, has ink. */
export type InkTest = (x: number, y: number) => boolean;

/** Fine enough to meet the thin lines of an outlined crown. */
const PLACES = Array.from({ length: 33 }, (_, step) => 0.18 + step * 0.02);
const LEAST_POINTS = 5;
/** In cells: anything smaller is a dot, and so is a round thing up to the second size. */
const SPECK = 0.18;
const LARGEST_DOT = 0.33;
/** Where this share of the cells have something other than a cross, those are the regions' letters. */
const LETTERED = 0.6;
/** A star on a lettered board has this many times the ink of a letter. */
const HEAVIER = 2;

/** "*", "x" or null for each cell. */
export function marksOf(cells: readonly InkTest[]): (string | null)[] {
  const inks = cells.map((hasInk) =>
    PLACES.flatMap((y) => PLACES.flatMap((x): Point[] => (hasInk(x, y) ? [[x, y]] : []))),
  );
  const shapes = inks.map(shapeOf);
  const others = inks.filter((_, cell) => shapes[cell] === "figure" || shapes[cell] === "bar");
  const letterInk = others.length > LETTERED * cells.length ? medianOf(others.map((ink) => ink.length)) : undefined;
  return shapes.map((shape, cell) => {
    if (shape === "cross") return "x";
    if (letterInk !== undefined) return inks[cell].length > HEAVIER * letterInk ? "*" : null;
    return shape && (shape === "figure" ? "*" : "x");
  });
}

function shapeOf(ink: readonly Point[]): "cross" | "dot" | "bar" | "figure" | null {
  if (ink.length < LEAST_POINTS) return null;
  const [[left, width], [top, height]] = [0, 1].map((axis) => {
    const places = ink.map((point) => point[axis]);
    return [Math.min(...places), Math.max(...places) - Math.min(...places)];
  });
  if (Math.max(width, height) < SPECK) return "dot";
  if (Math.min(width, height) < SPECK) return "bar";
  /** Near a point of the ink's own box. */
  const isInked = (across: number, down: number, within: number): boolean =>
    ink.some(([x, y]) => Math.hypot((x - left) / width - across, (y - top) / height - down) < within);
  const middlesOfSides: Point[] = [
    [0.5, 0],
    [1, 0.5],
    [0.5, 1],
    [0, 0.5],
  ];
  if (isInked(0.5, 0.5, 0.15) && !middlesOfSides.some(([x, y]) => isInked(x, y, 0.15))) return "cross";
  // A star has feet, and a crown a base.
  const isRound = !isInked(0, 1, 0.17) && !isInked(1, 1, 0.17) && isInked(0.5, 1, 0.1);
  return isRound && Math.max(width, height) < LARGEST_DOT ? "dot" : "figure";
}
