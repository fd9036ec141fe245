// A maze drawn as its passages, with round bends, and with bridges where they cross.
import { type Rgb, WHITE } from "../basics/colors.js";
import type { Grid, Point } from "../maze/grid.js";
import { WeaveGrid } from "../maze/grids/weave.js";
import { FLOOR, type Maze } from "../maze/maze.js";
import { curveTo, lineTo, moveTo, polyline } from "../maze/paths.js";
import { hasSide } from "../maze/sides.js";
import { facing, middleOfSide } from "./maze-paths.js";
import type { Item } from "./scene.js";

export interface CorridorLook {
  readonly ink: Rgb;
  readonly lineWidth: number;
  /** Outer sides to leave open, by cell. */
  readonly doors: ReadonlyMap<number, number>;
  readonly route?: Int32Array | null;
  readonly routeColor: Rgb;
}

/** From the middle of one wall to that of the other, in cells. */
const WIDTHS = { square: 0.78, weave: 0.66, hex: 0.6, triangle: 0.46, circle: 0.68, fitted: 0.5 };

function doorwayOf(grid: Grid, cell: number, side: number): Point {
  const [x, y] = middleOfSide(grid, cell, side);
  // The middle of an arc lies a little further from the hub than that of its chord.
  const hub = grid.width / 2;
  const radius = Math.abs(grid.bend?.(cell, side) ?? 0);
  const stretch = radius > 0 ? radius / Math.hypot(x - hub, y - hub) : 1;
  return [hub + (x - hub) * stretch, hub + (y - hub) * stretch];
}

/** Where a passage leaves a cell. From a tunnel's mouth it runs on to the middle of the bridge. */
function wayOut(grid: Grid, cell: number, side: number): string {
  const isUnder = grid instanceof WeaveGrid && hasSide(grid.innerSides(cell), side) && spanOf(grid, cell, side) > 1;
  return isUnder ? lineTo(facing(grid, cell, side).at(1, 0)) : "";
}

function spanOf(grid: Grid, cell: number, side: number): number {
  const next = grid.across(cell, side);
  return Math.abs(grid.rowOf(next) - grid.rowOf(cell) + grid.columnOf(next) - grid.columnOf(cell));
}

/** Through a cell from one side to another, or from its middle. */
function bendPath(grid: Grid, cell: number, from: number | undefined, to: number): string {
  const centre = grid.centre(cell);
  const exit = doorwayOf(grid, cell, to);
  const path =
    from === undefined ? moveTo(centre) + lineTo(exit) : moveTo(doorwayOf(grid, cell, from)) + curveTo(centre, exit);
  const before =
    from === undefined || wayOut(grid, cell, from) === ""
      ? ""
      : moveTo(doorwayOf(grid, cell, from)) + wayOut(grid, cell, from);
  return before + path + wayOut(grid, cell, to);
}

function sidesOf(grid: Grid, cell: number, test: (side: number) => boolean): number[] {
  return [...Array(grid.sideCount(cell)).keys()].filter(test);
}

/** The middle of a cell's passage, which at a bend cuts the corner. */
export function passageMiddle({ grid, open }: Maze, cell: number): Point {
  const doorways = sidesOf(grid, cell, (side) => hasSide(open[cell], side)).map((side) => doorwayOf(grid, cell, side));
  const [x, y] = grid.centre(cell);
  return doorways.length === 2
    ? [x / 2 + (doorways[0][0] + doorways[1][0]) / 4, y / 2 + (doorways[0][1] + doorways[1][1]) / 4]
    : [x, y];
}

export function corridorItems(
  { grid, open, kinds }: Maze,
  { ink, lineWidth, doors, route, routeColor }: CorridorLook,
): Item[] {
  const width = WIDTHS[grid.shape];
  let path = "";
  for (let cell = 0; cell < grid.size; cell++) {
    const sides =
      kinds[cell] === FLOOR ? sidesOf(grid, cell, (side) => hasSide(open[cell], side) || doors.get(cell) === side) : [];
    if (sides.length === 1) path += bendPath(grid, cell, undefined, sides[0]);
    for (const [at, from] of sides.entries())
      for (const to of sides.slice(at + 1)) path += bendPath(grid, cell, from, to);
  }
  const mouths = Array.from(doors, ([cell, side]) => {
    const { at, reach } = facing(grid, cell, side);
    return polyline(at(reach + width / 2 + lineWidth, 0), at(reach + width / 2 + lineWidth + 0.01, 0));
  });
  const steps = new Map(Array.from(route ?? [], (cell, step) => [cell, step]));
  const routeThrough = (cell: number): string => {
    const step = steps.get(cell) ?? Number.NaN;
    const [from, to] = [-1, 1].map((way) =>
      sidesOf(grid, cell, (side) => hasSide(open[cell], side) && steps.get(grid.across(cell, side)) === step + way).at(
        0,
      ),
    );
    return from === undefined && to === undefined
      ? ""
      : to === undefined
        ? bendPath(grid, cell, undefined, from as number)
        : bendPath(grid, cell, from, to);
  };
  const routeItem = (cells: Iterable<number>): Item => ({
    path: Array.from(cells, routeThrough).join(""),
    stroke: routeColor,
    width: 0.48 * width,
  });
  const bridges = grid instanceof WeaveGrid ? [...grid.bridges.keys()].filter((cell) => grid.bridges[cell]) : [];
  const along = (cell: number, aside: number, far: number): Point[] =>
    [-far, far].map((out) => facing(grid, cell, hasSide(open[cell], 0) ? 0 : 1).at(out, aside));
  return [
    { path, stroke: ink, width: width + lineWidth },
    { path, stroke: WHITE, width: width - lineWidth },
    { path: mouths.join(""), stroke: WHITE, width: width + 2 * lineWidth, isSharp: true },
    routeItem(steps.keys()),
    {
      path: bridges
        .map((cell) => `${polyline(...along(cell, -width / 2, 0.25), ...along(cell, width / 2, 0.25).reverse())}Z`)
        .join(""),
      fill: WHITE,
    },
    routeItem(bridges),
    {
      path: bridges
        .flatMap((cell) => [-width / 2, width / 2].map((aside) => polyline(...along(cell, aside, 0.45))))
        .join(""),
      stroke: ink,
      width: lineWidth,
    },
  ];
}
