// Which way a small drawing points, by how well its widths fit those of an arrow.
import type { Point } from "../../maze/grid.js";
import { meanOf, type SmallDrawing } from "./marks.js";

const SLICES = 10;
/** As shares of an arrow's length. */
const HEADS = [0.3, 0.4, 0.5, 0.6, 0.7];
/** As shares of its head's width. */
const SHAFTS = [0.1, 0.22, 0.35, 0.5, 0.65];
/** Blur rounds a head out. */
const BLUNTING = 0.75;
/** In the same shares, as a root mean square. */
const MOST_MISFIT = 0.13;
/** The wrong way round must fit this many times worse, which it does not for a diamond or a disc. */
const CLEARLY = 1.5;

/** Each arrow's widths from tail to tip. */
const ARROWS = HEADS.flatMap((head) =>
  SHAFTS.map((shaft) =>
    Array.from({ length: SLICES }, (_, slice) => {
      const fromTip = 1 - slice / SLICES;
      return fromTip > head + 0.01 ? shaft : (fromTip / head) ** BLUNTING;
    }),
  ),
);

/** 1 for an arrow that points along one of some directions, -1 for one that points against it, and otherwise 0. */
export function pointing(glyph: SmallDrawing, directions: readonly Point[]): number {
  const way = aimOf(glyph, directions);
  return way ? (directions.includes(way) ? 1 : -1) : 0;
}

/** The direction that it points in, or the opposite of one. */
function aimOf(glyph: SmallDrawing, directions: readonly Point[]): Point | undefined {
  const fits = directions.flatMap((direction) => {
    const widths = widthsAlong(glyph, direction);
    return widths ? { direction, forth: misfitOf(widths), back: misfitOf(widths.toReversed()) } : [];
  });
  const [best] = fits.sort((a, b) => Math.min(a.forth, a.back) - Math.min(b.forth, b.back));
  if (!best || Math.min(best.forth, best.back) > MOST_MISFIT) return undefined;
  const { direction, forth, back } = best;
  if (CLEARLY * forth < back) return direction;
  return CLEARLY * back < forth ? [-direction[0], -direction[1]] : undefined;
}

export interface Arrow {
  readonly tail: Point;
  readonly tip: Point;
}

/** Where a drawing begins and ends, if it is an arrow. */
export function arrowOf(glyph: SmallDrawing): Arrow | undefined {
  const angles = Array.from({ length: 30 }, (_, step) => (step * Math.PI) / 30);
  const way = aimOf(
    glyph,
    angles.map((angle): Point => [Math.cos(angle), Math.sin(angle)]),
  );
  if (!way) return undefined;
  const [x, y] = meanOf(glyph);
  const places = glyph.map((point) => (point[0] - x) * way[0] + (point[1] - y) * way[1]).sort((a, b) => a - b);
  const [tail, tip] = [places[0], places[places.length - 1]].map(
    (place): Point => [x + place * way[0], y + place * way[1]],
  );
  return { tail, tip };
}

function misfitOf(widths: readonly number[]): number {
  const sums = ARROWS.map((arrow) => arrow.reduce((sum, width, slice) => sum + (width - widths[slice]) ** 2, 0));
  return Math.sqrt(Math.min(...sums) / SLICES);
}

/** As shares of the widest. Undefined for a drawing that is too small to tell, lopsided, or hollow as a wall's corner is. */
function widthsAlong(glyph: SmallDrawing, direction: Point): number[] | undefined {
  const [dx, dy] = direction.map((part) => part / Math.hypot(...direction));
  const along = glyph.map(([x, y]) => x * dx + y * dy);
  const across = glyph.map(([x, y]) => y * dx - x * dy);
  const first = along.reduce((a, b) => Math.min(a, b));
  const length = along.reduce((a, b) => Math.max(a, b)) - first;
  if (length < SLICES / 2) return undefined;
  const slices = Array.from({ length: SLICES }, (): number[] => []);
  for (const [at, place] of along.entries())
    slices[Math.floor((SLICES * (place - first)) / (length + 1e-6))].push(across[at]);
  if (slices.some((slice) => slice.length === 0)) return undefined;
  const lows = slices.map((slice) => slice.reduce((a, b) => Math.min(a, b)));
  const widths = slices.map((slice, at) => slice.reduce((a, b) => Math.max(a, b)) - lows[at]);
  const middles = lows.map((low, at) => low + widths[at] / 2);
  const most = Math.max(...widths);
  const widest = widths.indexOf(most);
  const isEven = middles.every((middle) => Math.abs(middle - middles[widest]) < 0.22 * most);
  const hasSpine = slices[widest].some((place) => Math.abs(place - middles[widest]) < 0.15 * most);
  return isEven && hasSpine ? widths.map((width) => width / most) : undefined;
}
