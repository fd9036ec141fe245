// The part of a mask that a maze can fill: all that is wide enough for a corridor, in one piece.
import type { Mask } from "../../../maze/mask.js";
import { evenly } from "../../../maze/paths.js";
import { Sets } from "../../../maze/sets.js";
import { distancesFrom, STEP } from "../../../vision/raster/distance.js";
import { extentOf, piecesOf } from "../../../vision/raster/pieces.js";
import { blankLike, type Plane, paintDisc, pointOf } from "../../../vision/raster/plane.js";

/** Masks of pixels, with a margin all round. */
export interface Field {
  /** Pixels to a cell. */
  readonly scale: number;
  /** In pixels. */
  readonly margin: number;
  /** All of the picture. */
  readonly whole: Plane;
  readonly floor: Plane;
}

/** In cells, as are the sizes below. A narrower part is left as drawing. */
const NARROWEST = 0.82;
/** How far the floor reaches on into a pointed corner. */
const INTO_CORNERS = 0.3;
/** The radius of the room that a small eye gets. A cell could close round a smaller one. */
const LEAST_HOLE = 0.42;
const BRIDGE = 1.05;
/** A smaller island gets no bridge. */
const LEAST_ISLAND = 0.8;

function where(size: Plane, test: (pixel: number) => boolean): Plane {
  const mask = blankLike(size);
  for (let pixel = 0; pixel < mask.values.length; pixel++) mask.values[pixel] = Number(test(pixel));
  return mask;
}

/** `rows` is the mask's height in cells. */
export function fieldOf(mask: Mask, rows: number, scale: number): Field {
  const height = Math.round(rows * scale);
  const width = Math.round((height * mask.columns) / mask.rows);
  const margin = Math.ceil(scale);
  const whole = blankLike({ width: width + 2 * margin, height: height + 2 * margin });
  const plain = blankLike(whole);
  for (let y = 0; y < height; y++)
    for (let x = 0, pixel = (y + margin) * whole.width + margin; x < width; x++, pixel++) {
      const across = (x + 0.5) / width;
      const down = (y + 0.5) / height;
      whole.values[pixel] = Number(mask.covers(across, down));
      plain.values[pixel] = whole.values[pixel] && Number(mask.figure?.isPlain(across, down) ?? true);
    }
  const roomy = wideParts(withRoomForHoles(plain, scale), scale);
  // A bridge would hide part of a picture, but the letters of a word must all be in the maze.
  return { scale, margin, whole, floor: largestOf(mask.figure ? roomy : bridged(roomy, scale)) };
}

function withRoomForHoles(plain: Plane, scale: number): Plane {
  const holes = piecesOf(where(plain, (pixel) => plain.values[pixel] === 0)).list;
  for (const hole of holes)
    if (extentOf(hole) < 2 * LEAST_HOLE * scale) paintDisc(plain, hole.centre, LEAST_HOLE * scale, 0);
  return plain;
}

function wideParts(plain: Plane, scale: number): Plane {
  const radius = (NARROWEST / 2) * scale * STEP;
  const depths = distancesFrom(where(plain, (pixel) => plain.values[pixel] === 0));
  const cores = piecesOf(where(plain, (pixel) => depths[pixel] > radius));
  const nearest = cores.ids.slice();
  const fromCore = distancesFrom(
    where(plain, (pixel) => nearest[pixel] > 0),
    nearest,
  );
  // Two parts that only a thin neck joins must not grow together through it.
  const steps = cores.list.length > 1 ? [1, plain.width - 1, plain.width, plain.width + 1] : [];
  const isSeam = (pixel: number): boolean => steps.some((step) => nearest[pixel + step] !== nearest[pixel]);
  const reach = radius + INTO_CORNERS * scale * STEP;
  return where(plain, (pixel) => plain.values[pixel] > 0 && fromCore[pixel] <= reach && !isSeam(pixel));
}

function largestOf(mask: Plane): Plane {
  const { ids, list } = piecesOf(mask);
  const [largest] = list.toSorted((a, b) => b.area - a.area);
  return where(mask, (pixel) => ids[pixel] === largest?.id);
}

/** Joins each island to the rest where the gap is least. */
function bridged(mask: Plane, scale: number): Plane {
  const pieces = piecesOf(mask);
  const isIsland = (id: number): boolean => id > 0 && pieces.list[id - 1].area >= LEAST_ISLAND * scale ** 2;
  if (pieces.list.filter(({ id }) => isIsland(id)).length < 2) return mask;
  // Each pixel learns the nearest pixel of any island.
  const nearest = pieces.ids.map((id, pixel) => (isIsland(id) ? pixel : 0));
  const distances = distancesFrom(
    where(mask, (pixel) => isIsland(pieces.ids[pixel])),
    nearest,
  );
  const crossings: { from: number; to: number; length: number }[] = [];
  for (let pixel = 0; pixel < nearest.length - mask.width; pixel++)
    for (const next of [pixel + 1, pixel + mask.width])
      if (pieces.ids[nearest[pixel]] !== pieces.ids[nearest[next]] && (pixel + 1) % mask.width > 0)
        crossings.push({ from: nearest[pixel], to: nearest[next], length: distances[pixel] + distances[next] });
  const joined = new Sets(pieces.list.length + 1);
  for (const { from, to } of crossings.sort((a, b) => a.length - b.length))
    if (joined.join(pieces.ids[from], pieces.ids[to]))
      for (const point of evenly([pointOf(mask, from), pointOf(mask, to)], 1))
        paintDisc(mask, point, (BRIDGE * scale) / 2, 1);
  return mask;
}

/** In cells. */
export function areaOf({ floor, scale }: Field): number {
  let pixels = 0;
  for (const isFloor of floor.values) pixels += isFloor;
  return pixels / scale ** 2;
}
