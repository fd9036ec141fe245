// Rows and columns that are laid over a drawing, however it is tilted.
import type { Point } from "../../maze/grid.js";
import { type Plane, pointOf, valueAt } from "../raster/plane.js";
import { type Comb, combOf, shareOn } from "./comb.js";
import { edgesOf, straightening } from "./straighten.js";

/** Places are counted in cells, and whole numbers lie on the lines between them. */
export interface Mesh {
  readonly rows: number;
  readonly columns: number;
  /** Walls are whole cells, and not lines. */
  readonly isBlocks: boolean;
  /** A line's thickness, in cells. */
  readonly line: number;
  pointAt(row: number, column: number): Point;
  placeOf(point: Point): readonly [row: number, column: number];
}

/** Where the lines between cells lie along one axis. */
interface Ruler {
  readonly first: number;
  readonly pitch: number;
}

/** The share of the walls that must lie on the grid's lines. */
const LEAST_ON = 0.9;
/** How near a line a wall must be, as a share of a cell. */
const WITHIN = 0.2;
/** Along each side. */
const LEAST_CELLS = 3;
/** The ratio of a cell's longer side to its shorter. */
const MOST_OBLONG = 2.6;

/** Undefined unless nearly all the ink lies on a square or oblong lattice. It covers the ink, and the points of `also`. */
export function meshOver(ink: Plane, level: number, also: readonly Point[]): Mesh | undefined {
  const edges = edgesOf(ink, level);
  const straightened = edges.length > 0 ? straightening(edges) : undefined;
  if (!straightened) return undefined;
  const crossings = straightened.families.map((family, axis) =>
    family.map(({ point, isRising }) => ({ at: point[axis], isRising })),
  );
  const combs = crossings.flatMap((list) => combOf(list) ?? []);
  if (combs.length < 2 || combs.some((comb, axis) => shareOn(comb, crossings[axis], WITHIN) < LEAST_ON))
    return undefined;
  if (Math.abs(Math.log(combs[0].pitch / combs[1].pitch)) > Math.log(MOST_OBLONG)) return undefined;

  const shares = combs.map(({ pitch, thickness }) => thickness / pitch);
  const isHalved = shares.every((share) => Math.abs(share - 0.5) < 0.15);
  const line = isHalved || Math.max(...shares) > 0.85 ? 0 : (shares[0] + shares[1]) / 2;
  const rulerOf = ({ first, pitch, thickness }: Comb): Ruler =>
    isHalved
      ? { first: first + thickness / 2 - pitch / 4, pitch: pitch / 2 }
      : { first: first + (thickness > 0.85 * pitch ? thickness - pitch : thickness) / 2, pitch };
  const rulers = combs.map(rulerOf);
  const placesOf = (point: Point): number[] =>
    straightened.straight(point).map((at, axis) => (at - rulers[axis].first) / rulers[axis].pitch);
  const covered = [...edges.map(({ point }) => point), ...also].map(placesOf);
  const [[left, right], [top, bottom]] = [0, 1].map((axis) => [
    Math.round(covered.reduce((least, places) => Math.min(least, places[axis]), Number.POSITIVE_INFINITY) + line / 2),
    Math.round(covered.reduce((most, places) => Math.max(most, places[axis]), Number.NEGATIVE_INFINITY) - line / 2),
  ]);
  const mesh: Mesh = {
    rows: bottom - top,
    columns: right - left,
    isBlocks: isHalved,
    line,
    pointAt: (row, column) =>
      straightened.bent([
        rulers[0].first + (left + column) * rulers[0].pitch,
        rulers[1].first + (top + row) * rulers[1].pitch,
      ]),
    placeOf: (point) => [placesOf(point)[1] - top, placesOf(point)[0] - left],
  };
  const isSolid = (row: number, column: number): boolean =>
    valueAt(ink, mesh.pointAt(row + 0.5, column + 0.5)) >= level;
  const trimmed = withoutSolidRim(mesh, isSolid, 0);
  const { rows, columns } = trimmed;
  const cells = Array.from({ length: rows * columns }, (_, cell) => pointOf({ width: columns, height: rows }, cell));
  const isBlocks =
    isHalved || cells.filter(([x, y]) => valueAt(ink, trimmed.pointAt(y, x)) >= level).length > 0.15 * cells.length;
  if (Math.min(rows, columns) < LEAST_CELLS) return undefined;
  return isBlocks ? { ...withoutSolidRim(mesh, isSolid, 1), isBlocks, line: 0 } : trimmed;
}

/** Takes off the outer rows and columns that are ink all along, as in a thick surround, but for `kept` of them. */
function withoutSolidRim(mesh: Mesh, isSolid: (row: number, column: number) => boolean, kept: number): Mesh {
  const bounds = (count: number, length: number, isSolidAt: (line: number, place: number) => boolean): number[] => {
    const isOpen = Array.from({ length: count }, (_, line) =>
      [...Array(length).keys()].some((place) => !isSolidAt(line, place)),
    );
    return [Math.max(0, isOpen.indexOf(true) - kept), Math.min(count, isOpen.lastIndexOf(true) + 1 + kept)];
  };
  const [top, bottom] = bounds(mesh.rows, mesh.columns, isSolid);
  const [left, right] = bounds(mesh.columns, mesh.rows, (column, row) => isSolid(row, column));
  return {
    ...mesh,
    rows: bottom - top,
    columns: right - left,
    pointAt: (row, column) => mesh.pointAt(top + row, left + column),
    placeOf: (point) => [mesh.placeOf(point)[0] - top, mesh.placeOf(point)[1] - left],
  };
}
