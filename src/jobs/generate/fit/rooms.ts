// Shares a field out among rooms of one size, by Lloyd's relaxation of a Voronoi diagram.
import { IntList } from "../../../basics/int-list.js";
import { Random } from "../../../basics/random.js";
import type { Point } from "../../../maze/grid.js";
import { areaOf, type Field } from "./field.js";

export interface Rooms {
  /** In pixels. */
  readonly centres: readonly Point[];
  /** For each pixel its room, or `NO_ROOM`. Each room is in one piece. */
  readonly owners: Int32Array;
}

export const NO_ROOM = -1;
const ROUNDS = 24;
/** While the rooms are being evened out, the floor is looked at only this many times to a cell's width. */
const SAMPLES = 5;
/** In cells. No point of the floor is further than this from a centre, once they have spread. */
const REACH = 1.3;
/** A centre goes this many times as far as to the middle of its room, which evens them out sooner. */
const HASTE = 1.6;

export function roomsIn(field: Field): Rooms {
  const step = Math.max(1, Math.round(field.scale / SAMPLES));
  let centres = scattered(field, Math.max(2, Math.round(areaOf(field))));
  for (let round = 1; round <= ROUNDS; round++) centres = relaxed(field, centres, step, round < ROUNDS - 1 ? HASTE : 1);
  return { centres, owners: grownFrom(field, centres) };
}

/** Evenly along a line that sweeps the floor band by band, and shaken a little, so that no rows show. */
function scattered({ floor, scale }: Field, count: number): Point[] {
  const { width, height, values } = floor;
  const band = Math.round(scale);
  const swept: number[] = [];
  for (let top = 0; top < height; top += band)
    for (let x = 0; x < width; x++)
      for (let y = top; y < Math.min(height, top + band); y++) if (values[y * width + x]) swept.push(y * width + x);
  const random = new Random("rooms");
  return Array.from({ length: count }, (_, room) => {
    const pixel = swept[Math.floor(((room + random.fraction()) * swept.length) / count)];
    return [pixel % width, Math.floor(pixel / width)];
  });
}

/** Each centre moves towards the middle of the floor that is nearest to it. */
function relaxed({ floor, scale }: Field, centres: readonly Point[], step: number, haste: number): Point[] {
  const across = Math.ceil(floor.width / step);
  const down = Math.ceil(floor.height / step);
  const least = new Float32Array(across * down).fill(Number.POSITIVE_INFINITY);
  const owners = new Int32Array(across * down).fill(NO_ROOM);
  const reach = (REACH * scale) / step;
  for (const [room, centre] of centres.entries()) {
    const middleX = centre[0] / step;
    const middleY = centre[1] / step;
    const right = Math.min(across - 1, middleX + reach);
    for (let y = Math.max(0, Math.ceil(middleY - reach)); y <= Math.min(down - 1, middleY + reach); y++)
      for (let x = Math.max(0, Math.ceil(middleX - reach)), at = y * across + x; x <= right; x++, at++) {
        const distance = (x - middleX) * (x - middleX) + (y - middleY) * (y - middleY);
        if (distance >= least[at]) continue;
        least[at] = distance;
        owners[at] = room;
      }
  }
  const sums = new Float64Array(3 * centres.length);
  for (let y = 0, at = 0; y < down; y++)
    for (let x = 0; x < across; x++, at++) {
      if (owners[at] === NO_ROOM || !floor.values[(y * floor.width + x) * step]) continue;
      sums[3 * owners[at]] += x * step;
      sums[3 * owners[at] + 1] += y * step;
      sums[3 * owners[at] + 2]++;
    }
  return centres.map(([x, y], room) => {
    const sumX = sums[3 * room];
    const sumY = sums[3 * room + 1];
    const count = sums[3 * room + 2];
    const next: Point = [x + haste * (sumX / count - x), y + haste * (sumY / count - y)];
    return floor.values[Math.round(next[1]) * floor.width + Math.round(next[0])] ? next : [x, y];
  });
}

/** Each room spreads over the floor for as long as its centre is the nearest, and so never leaps a gap. */
function grownFrom({ floor: { width, values } }: Field, centres: readonly Point[]): Int32Array {
  const owners = new Int32Array(values.length).fill(NO_ROOM);
  // Pixels wait their turn by how far they are from the centre that has reached them.
  const queues: IntList[] = [];
  const offer = (pixel: number, room: number, now: number): void => {
    if (!values[pixel] || owners[pixel] !== NO_ROOM) return;
    const across = (pixel % width) - centres[room][0];
    const down = Math.floor(pixel / width) - centres[room][1];
    const turn = Math.max(now, Math.round(2 * Math.sqrt(across * across + down * down)));
    queues[turn] ??= new IntList();
    queues[turn].push(pixel);
    queues[turn].push(room);
  };
  for (const [room, [x, y]] of centres.entries()) offer(Math.round(y) * width + Math.round(x), room, 0);
  for (let now = 0; now < queues.length; now++)
    for (let at = 0; at < (queues[now]?.length ?? 0); at += 2) {
      const pixel = queues[now].get(at);
      const room = queues[now].get(at + 1);
      if (owners[pixel] !== NO_ROOM) continue;
      owners[pixel] = room;
      offer(pixel - 1, room, now);
      offer(pixel + 1, room, now);
      offer(pixel - width, room, now);
      offer(pixel + width, room, now);
    }
  return owners;
}
