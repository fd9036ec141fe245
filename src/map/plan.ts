// A map whose places have names, as a floor plan has. It is shown in its own colours, with those names.

import type { Rgb } from "../basics/colors.js";
import { type Area, boxOf } from "../sheet/address.js";
import { isPaper } from "../sheet/looks.js";
import type { DrawnMaze } from "./drawn-maze.js";
import type { Label } from "./labels.js";
import { looksOf, tileOf } from "./map-cells.js";
import { Places } from "./places.js";

export interface Thing extends Label {
  /** In the rows and columns of the grid. */
  readonly box: Area;
  /** It cannot be walked into. */
  readonly isRack: boolean;
}

export interface Plan {
  /** In reading order. */
  readonly things: readonly Thing[];
  thingAt(cell: number): Thing | undefined;
  /** Nothing for bare floor, and for a wall that has no colour. */
  fillAt(cell: number): Rgb | undefined;
}

/** Fewer names than this may be no more than the ends and a key of a maze. */
const LEAST_NAMES = 5;
/** For a rack that has no colour of its own. */
const RACK_COLOR = 0xd9d9d9;

const PLANS = new WeakMap<object, Plan | undefined>();

/** Nothing for a map with hardly any names. */
export function planOf(drawn: DrawnMaze): Plan | undefined {
  const { maze } = drawn.placed;
  if (!PLANS.has(maze)) {
    const names = looksOf(drawn).filter(({ value }) => typeof value === "string" && /\p{L}./u.test(value));
    PLANS.set(maze, new Set(names.map(({ value }) => value)).size < LEAST_NAMES ? undefined : asPlan(drawn));
  }
  return PLANS.get(maze);
}

/** Any map, as a plan. */
export function asPlan(drawn: DrawnMaze): Plan {
  const { grid } = drawn.placed.maze;
  const places = new Places(drawn);
  const byCell = new Map<number, Thing>();
  const things = places.labels().map((label) => {
    const box = boxOf(label.cells.map((cell) => ({ row: grid.rowOf(cell), column: grid.columnOf(cell) })));
    const thing = { ...label, box, isRack: places.isRack(label) };
    for (const cell of label.cells) byCell.set(cell, thing);
    return thing;
  });
  const fillAt = (cell: number): Rgb | undefined => {
    const fill = tileOf(drawn.placed, cell)?.fill ?? null;
    if (!isPaper(fill)) return fill as Rgb;
    return byCell.get(cell)?.isRack ? RACK_COLOR : undefined;
  };
  return { things, thingAt: (cell) => byCell.get(cell), fillAt };
}
