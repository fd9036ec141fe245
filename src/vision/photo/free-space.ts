// Where there is room to pass in a site, and where that opens to the outside.
import type { Point } from "../../maze/grid.js";
import { distancesFrom } from "../raster/distance.js";
import { type Piece, type Pieces, piecesOf } from "../raster/pieces.js";
import { apart, type Plane, pointOf, reaching } from "../raster/plane.js";
import { roomFor } from "./doors.js";
import { type MazeDrawing, WALL } from "./site.js";
import { FIRM } from "./strokes.js";

/** How careful to be. */
export interface Caution {
  /** The share of a wall's darkness that counts as wall. */
  readonly level: number;
  /** The narrowest opening that is a door, as a share of a usual one. */
  readonly door: number;
}

/**
 * The most careful first. The first that joins the ends is taken, so a route goes over a faint line, or through a
 * narrow break, only where there is no other way.
 */
export const CAUTIONS: readonly Caution[] = [0.17, 0.3, FIRM]
  .flatMap((level) => [0.75, 0.52].map((door) => ({ level, door })))
  .concat({ level: FIRM, door: 0.3 });
export const PLAIN_CAUTION = CAUTIONS[5];

export interface Gap {
  readonly pixel: number;
  readonly point: Point;
}

/** Mouths nearer than this many corridors are one gap. */
const ONE_GAP = 1.6;

export class FreeSpace {
  readonly site: MazeDrawing;
  readonly caution: Caution;
  readonly walls: Plane;
  /** How far each pixel is from a wall. */
  readonly clearance: Uint16Array;
  readonly parts: Pieces;
  /** The largest first. */
  readonly ranked: readonly Piece[];
  private readonly area: number;

  constructor(site: MazeDrawing, caution: Caution) {
    this.site = site;
    this.caution = caution;
    this.walls = reaching(site.ink, caution.level * WALL);
    this.clearance = distancesFrom(this.walls);
    this.parts = piecesOf(roomFor(caution.door * site.door, this.clearance, site.inside));
    this.ranked = this.parts.list.toSorted((a, b) => b.area - a.area);
    this.area = this.ranked.reduce((sum, { area }) => sum + area, 0);
  }

  shareOf(part: Piece | undefined): number {
    return part ? part.area / this.area : 0;
  }

  /** The widest place in each opening of a part, from the top. */
  gapsOf({ id, box }: Piece): Gap[] {
    const { ids, width } = this.parts;
    const inside = this.site.inside.values;
    // The widest place in each small square stands for it, since a rim may be very long.
    const rim = new Map<string, number>();
    const square = this.site.corridor / 4;
    for (let y = box.top; y <= box.bottom; y++)
      for (let x = box.left, pixel = y * width + x; x <= box.right; x++, pixel++) {
        if (ids[pixel] !== id) continue;
        if (inside[pixel - 1] && inside[pixel + 1] && inside[pixel - width] && inside[pixel + width]) continue;
        const key = `${Math.floor(x / square)} ${Math.floor(y / square)}`;
        const widest = rim.get(key);
        if (widest === undefined || this.clearance[pixel] > this.clearance[widest]) rim.set(key, pixel);
      }
    const left = new Set(rim.values());
    return Array.from(left, (first): Gap => {
      const mouth = [first];
      left.delete(first);
      for (const pixel of mouth)
        for (const other of left)
          if (
            apart(pointOf(this.parts, pixel), pointOf(this.parts, other)) < ONE_GAP * this.site.corridor &&
            left.delete(other)
          )
            mouth.push(other);
      const pixel = mouth.reduce((best, candidate) =>
        this.clearance[candidate] > this.clearance[best] ? candidate : best,
      );
      return { pixel, point: pointOf(this.parts, pixel) };
    }).sort((a, b) => (Math.abs(a.point[1] - b.point[1]) > 2 ? a.point[1] - b.point[1] : a.point[0] - b.point[0]));
  }
}

const MADE = new WeakMap<MazeDrawing, Map<Caution, FreeSpace>>();

export function freeSpaceOf(site: MazeDrawing, caution: Caution): FreeSpace {
  const made = MADE.get(site) ?? new Map<Caution, FreeSpace>();
  MADE.set(site, made.set(caution, made.get(caution) ?? new FreeSpace(site, caution)));
  return made.get(caution) as FreeSpace;
}
