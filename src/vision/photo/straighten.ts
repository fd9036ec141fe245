// Undoes tilt and perspective, by finding the two families of straight lines in a drawing.
import type { Point } from "../../maze/grid.js";
import { type Plane, softened } from "../raster/plane.js";
import { meanOf } from "./marks.js";

/** A point on the edge of some ink, and the angle at which the ink lies from it. */
export interface EdgePoint {
  readonly point: Point;
  readonly angle: number;
}

/** In a straight drawing, one family of lines is upright and the other level. Units stay about a pixel. */
export interface Straightening {
  straight(point: Point): Point;
  bent(point: Point): Point;
  /** The edges that run along upright lines, and along level ones. `isRising` says that ink lies further along the axis. */
  readonly families: readonly (readonly { readonly point: Point; readonly isRising: boolean }[])[];
}

/** Lines that meet at a point. `fan` is how fast they spread, per pixel along them. */
interface Pencil {
  readonly angle: number;
  readonly fan: number;
}

/** Points on edges are sampled down to this many. */
const MOST_EDGES = 16_000;
/** Of those, this many are used to compare two angles. */
const MOST_TRIED = 2500;
/** Radians. */
const FAMILY_SPREAD = 0.5;
/** In radians: how far from its first guess the direction of the lines is searched. */
const MOST_TURN = 0.12;
const LEAST_SQUARENESS = 0.3;
const MOST_FAN = 0.25;

export function edgesOf(ink: Plane, level: number): EdgePoint[] {
  const { width, values } = ink;
  const soft = softened(ink).values;
  const found: number[] = [];
  for (let pixel = 2 * width; pixel < values.length - 2 * width; pixel++) {
    const isInk = values[pixel] >= level;
    if (isInk !== values[pixel + 1] >= level) found.push(2 * pixel);
    if (isInk !== values[pixel + width] >= level) found.push(2 * pixel + 1);
  }
  // Steps of the golden ratio never fall in with the maze's own rhythm.
  const taken = found.filter((_, at) => (at * 0.6180339887) % 1 < MOST_EDGES / found.length);
  return taken.map((code): EdgePoint => {
    const pixel = code >> 1;
    const isDown = code & 1;
    const next = pixel + (isDown ? width : 1);
    const slope = (step: number): number =>
      soft[pixel + step] - soft[pixel - step] + soft[next + step] - soft[next - step];
    const share = (level - values[pixel]) / (values[next] - values[pixel]);
    return {
      point: [(pixel % width) + 0.5 + share * (1 - isDown), Math.floor(pixel / width) + 0.5 + share * isDown],
      angle: Math.atan2(slope(width), slope(1)),
    };
  });
}

/** The angle about which some edges gather when turns of 2π / `folds` count as none, and how closely, from 0 to 1. */
function gathering(edges: readonly EdgePoint[], folds: number): [angle: number, strength: number] {
  const [x, y] = meanOf(edges.map(({ angle }) => [Math.cos(folds * angle), Math.sin(folds * angle)]));
  return [Math.atan2(y, x) / folds, Math.hypot(x, y)];
}

/** Undefined for a drawing whose lines do not run two ways. */
export function straightening(edges: readonly EdgePoint[]): Straightening | undefined {
  const [tilt, squareness] = gathering(edges, 4);
  if (!(squareness > LEAST_SQUARENESS)) return undefined;
  const [x0, y0] = meanOf(edges.map(({ point }) => point));
  const radius = edges.reduce((most, { point }) => Math.max(most, Math.hypot(point[0] - x0, point[1] - y0)), 1);
  const normals = [tilt, tilt + Math.PI / 2];
  const families = normals.map((normal) =>
    edges.filter(({ angle }) => Math.abs(Math.sin(angle - normal)) < FAMILY_SPREAD),
  );
  if (families.some(({ length }) => length < 0.1 * edges.length)) return undefined;
  const [a, b] = families.map((family, axis) => {
    const turned = family.map((edge) => ({ ...edge, angle: edge.angle - normals[axis] }));
    const tried = family.filter((_, at) => (at * 0.7548776662) % 1 < MOST_TRIED / family.length);
    return sharpestPencil(
      tried.map(({ point }) => [point[0] - x0, point[1] - y0]),
      normals[axis] + gathering(turned, 2)[0],
      radius,
    );
  });
  // The line through both vanishing points is sent to infinity.
  const ax = Math.cos(a.angle);
  const ay = Math.sin(a.angle);
  const bx = Math.cos(b.angle);
  const by = Math.sin(b.angle);
  const cross = ax * by - ay * bx;
  const gx = (a.fan * bx - b.fan * ax) / cross;
  const gy = (a.fan * by - b.fan * ay) / cross;
  const straight = ([px, py]: Point): Point => {
    const x = px - x0;
    const y = py - y0;
    const depth = 1 + gx * x + gy * y;
    return [(ax * x + ay * y) / depth, (bx * x + by * y) / depth];
  };
  return {
    straight,
    bent([u, v]) {
      const x = (by * u - ay * v) / cross;
      const y = (ax * v - bx * u) / cross;
      const depth = 1 - gx * x - gy * y;
      return [x0 + x / depth, y0 + y / depth];
    },
    families: families.map((family, axis) =>
      family.map(({ point, angle }) => ({ point: straight(point), isRising: Math.cos(angle - normals[axis]) > 0 })),
    ),
  };
}

/** The pencil along which some points pile up most: by a coarse search, and then ever finer ones round the best. */
function sharpestPencil(points: readonly Point[], angle: number, radius: number): Pencil {
  const [xs, ys] = [0, 1].map((axis) => Float64Array.from(points, (point) => point[axis]));
  const sharpness = (pencil: Pencil, bin: number): number => {
    const cos = Math.cos(pencil.angle);
    const sin = Math.sin(pencil.angle);
    const piles = new Float32Array(Math.ceil((4 * radius) / bin) + 2);
    for (let at = 0; at < xs.length; at++) {
      const place =
        ((xs[at] * cos + ys[at] * sin) / (1 + pencil.fan * (ys[at] * cos - xs[at] * sin)) + 2 * radius) / bin;
      const pile = Math.floor(place);
      piles[pile] += 1 - (place - pile);
      piles[pile + 1] += place - pile;
    }
    // A pile counts by how much it stands above the next.
    let sum = 0;
    for (let at = 1; at < piles.length - 3; at++)
      sum += (piles[at] + piles[at - 1]) * (piles[at] + piles[at - 1] - piles[at + 2] - piles[at + 3]);
    return sum;
  };
  let best: Pencil = { angle, fan: 0 };
  for (
    let turn = MOST_TURN, fan = MOST_FAN, steps = 14;
    turn * radius > 0.3;
    [turn, fan, steps] = [(1.5 * turn) / steps, (1.5 * fan) / steps, 3]
  ) {
    const around = best;
    const bin = Math.max(1, (0.6 * turn * radius) / steps);
    let most = Number.NEGATIVE_INFINITY;
    for (let i = -steps; i <= steps; i++)
      for (let j = -steps; j <= steps; j++) {
        const pencil = { angle: around.angle + (i * turn) / steps, fan: around.fan + (j * fan) / steps / radius };
        const sharpnessHere = sharpness(pencil, bin);
        if (sharpnessHere > most) {
          best = pencil;
          most = sharpnessHere;
        }
      }
  }
  return best;
}
