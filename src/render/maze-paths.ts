import { type Grid, NO_CELL, type Point } from "../maze/grid.js";
import { FittedGrid } from "../maze/grids/fitted.js";
import { OUTSIDE } from "../maze/maze.js";
import { curveTo, lineTo, middleOf, moveTo, polyline, rectangle } from "../maze/paths.js";
import type { Frame } from "../maze/playback.js";
import { hasSide, NORTH, WEST } from "../maze/sides.js";
import { type Area, spotsIn } from "../sheet/address.js";

// Path data for the parts of a maze. `part` is the rows and columns to draw.

/** Calls back with each run of places along a line that have the same key, except for runs with none. */
function eachRun(
  from: number,
  to: number,
  keyAt: (place: number) => number | undefined,
  use: (key: number, start: number, length: number) => void,
): void {
  let start = from;
  let key = keyAt(from);
  for (let place = from + 1; place <= to + 1; place++) {
    const next = place > to ? undefined : keyAt(place);
    if (next === key) continue;
    if (key !== undefined) use(key, start, place - start);
    start = place;
    key = next;
  }
}

export function* cellsIn(grid: Grid, part: Area): Generator<number> {
  for (const { row, column } of spotsIn(part)) if (grid.cellAt(row, column) !== NO_CELL) yield grid.cellAt(row, column);
}

function sidePath(grid: Grid, cell: number, side: number): string {
  if (grid.lineOf)
    return grid
      .lineOf(cell, side)
      .slice(1)
      .map((point) => lineTo(point))
      .join("");
  return lineTo(grid.corner(cell, (side + 1) % grid.sideCount(cell)), grid.bend?.(cell, side));
}

/** One path for each colour, since separate shapes would show hairline seams between them. */
export function fillPaths(grid: Grid, part: Area, colorOf: (cell: number) => number | undefined): Map<number, string> {
  const paths = new Map<number, string>();
  const add = (color: number, path: string): void => void paths.set(color, (paths.get(color) ?? "") + path);
  for (let row = part.top; grid.shape === "square" && row <= part.bottom; row++) {
    eachRun(
      part.left,
      part.right,
      (column) => colorOf(grid.cellAt(row, column)),
      (color, start, length) => add(color, rectangle(start, row, length, 1)),
    );
  }
  for (const cell of grid.shape === "square" ? [] : cellsIn(grid, part)) {
    const color = colorOf(cell);
    if (color === undefined) continue;
    const sides = Array.from({ length: grid.sideCount(cell) }, (_, side) => sidePath(grid, cell, side));
    add(color, `${moveTo(grid.corner(cell, 0))}${sides.join("")}Z`);
  }
  return paths;
}

/** `doors` are outer sides to leave open, by cell. */
export function wallPath(frame: Frame, part: Area, doors: ReadonlyMap<number, number>): string {
  const { grid } = frame;
  const hasWall = (cell: number, side: number): boolean =>
    cell !== NO_CELL &&
    frame.kindAt(cell) !== OUTSIDE &&
    !hasSide(frame.openAt(cell), side) &&
    doors.get(cell) !== side;
  let path = "";
  if (grid.shape !== "square") {
    for (const cell of cellsIn(grid, part)) {
      for (let side = 0, isDrawing = false; side < grid.sideCount(cell); side++) {
        const other = hasSide(grid.innerSides(cell), side) ? grid.across(cell, side) : NO_CELL;
        // A fitted maze's outer wall is drawn apart, in a heavier line.
        const isOuter = grid instanceof FittedGrid && grid.cells[cell].sides[side].outer;
        const isOurs = !isOuter && hasWall(cell, side) && (other < cell || frame.kindAt(other) === OUTSIDE);
        if (isOurs) path += (isDrawing ? "" : moveTo(grid.corner(cell, side))) + sidePath(grid, cell, side);
        isDrawing = isOurs;
      }
    }
    return path;
  }
  const between = (cell: number, before: number, side: number): 1 | undefined =>
    hasWall(cell, side) || hasWall(before, side ^ 2) ? 1 : undefined;
  for (let row = part.top; row <= part.bottom + 1; row++) {
    eachRun(
      part.left,
      part.right,
      (column) => between(grid.cellAt(row, column), grid.cellAt(row - 1, column), NORTH),
      (_, start, length) => {
        path += `M${start} ${row}h${length}`;
      },
    );
  }
  for (let column = part.left; column <= part.right + 1; column++) {
    eachRun(
      part.top,
      part.bottom,
      (row) => between(grid.cellAt(row, column), grid.cellAt(row, column - 1), WEST),
      (_, start, length) => {
        path += `M${column} ${start}v${length}`;
      },
    );
  }
  return path;
}

/** The stretches of a route that are walked. `jumps` are the steps that land from a jump. */
export function walkedPath(grid: Grid, cells: Int32Array, jumps: readonly number[] = []): string {
  return [0, ...jumps].map((first, at) => routePath(grid, cells.subarray(first, jumps[at]))).join("");
}

/** Through the middles of the cells. */
export function routePath(grid: Grid, cells: ArrayLike<number>): string {
  if (grid.shape === "circle") return ringRoutePath(grid, cells);
  if (grid.lineOf) return curvedRoutePath(grid, cells);
  let path = moveTo(grid.centre(cells[0]));
  for (let step = 1; step < cells.length; step++) {
    const goesStraightOn = grid.shape === "square" && cells[step] - cells[step - 1] === cells[step + 1] - cells[step];
    if (!goesStraightOn) path += lineTo(grid.centre(cells[step]));
  }
  return path;
}

/** From the middle of each door to that of the next, since a line between two centres may graze a wall. */
function curvedRoutePath(grid: Grid, cells: ArrayLike<number>): string {
  let path = moveTo(grid.centre(cells[0]));
  for (let step = 1; step < cells.length; step++) {
    const from = cells[step - 1];
    const side = [...Array(grid.sideCount(from)).keys()].find((each) => grid.across(from, each) === cells[step]);
    path += curveTo(grid.centre(from), side === undefined ? grid.centre(cells[step]) : middleOfSide(grid, from, side));
  }
  return path + lineTo(grid.centre(cells[cells.length - 1]));
}

/** For an arc, it is the middle of its chord. */
export function middleOfSide(grid: Grid, cell: number, side: number): Point {
  const ends = [side, (side + 1) % grid.sideCount(cell)].map((corner) => grid.corner(cell, corner));
  return middleOf(grid.lineOf?.(cell, side) ?? ends);
}

/** Round with the rings, and straight in or out in line with the narrower cell. */
function ringRoutePath(grid: Grid, cells: ArrayLike<number>): string {
  const hub = grid.width / 2;
  let path = "";
  let last = [0, 0];
  let lastRing = -1;
  for (let step = 0; step < cells.length; step++) {
    const ring = grid.rowOf(cells[step]);
    const outer = [cells[step - 1], cells[step + 1]].filter((cell) => cell !== undefined && grid.rowOf(cell) > ring);
    const isEnd = step === 0 || step === cells.length - 1;
    const guides =
      ring === 0 || outer.length === 0
        ? [cells[step]]
        : !isEnd
          ? outer
          : step === 0
            ? [cells[step], ...outer]
            : [...outer, cells[step]];
    for (const guide of guides) {
      const [x, y] = grid.centre(guide).map((at) => ((at - hub) * (ring + 0.5)) / (grid.rowOf(guide) + 0.5));
      const bend = ring === lastRing ? (ring + 0.5) * Math.sign(Math.round(1e6 * (last[0] * y - last[1] * x))) : 0;
      path += path === "" ? moveTo([hub + x, hub + y]) : lineTo([hub + x, hub + y], bend);
      last = [x, y];
      lastRing = ring;
    }
  }
  return path;
}

/** Points placed by a side of a cell: `out` from the cell's middle towards the side, and `aside` to the right. */
export function facing(
  grid: Grid,
  cell: number,
  side: number,
): { reach: number; at(out: number, aside: number): Point } {
  const [x, y] = grid.centre(cell);
  const [doorX, doorY] = middleOfSide(grid, cell, side);
  const towardsX = doorX - x;
  const towardsY = doorY - y;
  const reach = Math.hypot(towardsX, towardsY);
  return {
    reach,
    at: (out, aside) => [
      x + (out * towardsX - aside * towardsY) / reach,
      y + (out * towardsY + aside * towardsX) / reach,
    ],
  };
}

/** An arrow just outside a door, pointing in or out. */
export function doorArrow(grid: Grid, cell: number, side: number, isInwards: boolean): string {
  const { reach, at } = facing(grid, cell, side);
  const along = (share: number): number => reach + (isInwards ? 0.12 + 0.76 * share : 0.88 - 0.76 * share);
  const outline = [
    [0.5, 0.27],
    [0.5, 0.085],
    [1, 0.085],
  ];
  const half = (way: number): Point[] => outline.map(([share, aside]) => at(along(share), way * aside));
  return `${polyline(at(along(0), 0), ...half(1), ...half(-1).reverse())}Z`;
}
