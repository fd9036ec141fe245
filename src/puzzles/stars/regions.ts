import type { Random } from "../../basics/random.js";
import { type Board, NO_REGION } from "../board.js";

/** Each region has a letter, from A to Y. */
export const MOST_SIZE = 25;

/** A board whose regions are given by any keys, with nothing for a blocked cell. They are numbered in reading order. */
export function boardOfRegions(keys: ArrayLike<unknown>, quota: number): Board {
  const numbers = new Map<unknown, number>([
    [undefined, NO_REGION],
    [NO_REGION, NO_REGION],
  ]);
  const regions = Int8Array.from(keys, (key) => numbers.get(key) ?? numbers.set(key, numbers.size - 2).size - 3);
  const white = Uint8Array.from(regions, (region) => Number(region !== NO_REGION));
  return { kind: "stars", size: Math.sqrt(keys.length), quota, white, regions, given: [] };
}

export function neighboursOn(size: number): number[][] {
  return Array.from({ length: size * size }, (_, cell) => [
    ...(cell >= size ? [cell - size] : []),
    ...(cell % size < size - 1 ? [cell + 1] : []),
    ...(cell < size * (size - 1) ? [cell + size] : []),
    ...(cell % size > 0 ? [cell - 1] : []),
  ]);
}

/** Regions in the making, round the stars of an answer. Each stays in one piece. */
export class RegionMap {
  readonly size: number;
  readonly regions: Int8Array;
  readonly neighbours: readonly (readonly number[])[];
  private readonly stars: ReadonlySet<number>;

  constructor(size: number, stars: readonly number[]) {
    this.size = size;
    this.stars = new Set(stars);
    this.neighbours = neighboursOn(size);
    this.regions = new Int8Array(size * size).fill(NO_REGION);
  }

  /** Starts each region as a thin path through so many stars. False if the paths cut some star off. */
  joinStars(quota: number, random: Random): boolean {
    const { regions, size } = this;
    const corner = [0, size - 1, size * (size - 1), size * size - 1][random.below(4)];
    // Working out from a corner leaves the rest of the board in one piece.
    const stars = [...this.stars].sort((a, b) => this.distance(a, corner) - this.distance(b, corner));
    for (let region = 0; region < size; region++) {
      regions[stars.find((star) => regions[star] === NO_REGION) as number] = region;
      for (let count = 1; count < quota; count++) if (!this.reachNearestStar(region, random)) return false;
    }
    return true;
  }

  sizes(): number[] {
    const sizes: number[] = Array(this.size).fill(0);
    for (const region of this.regions) if (region !== NO_REGION) sizes[region]++;
    return sizes;
  }

  distance(a: number, b: number): number {
    const { size } = this;
    return Math.abs(Math.floor(a / size) - Math.floor(b / size)) + Math.abs((a % size) - (b % size));
  }

  /** Whether a cell's region would keep its stars, and stay in one piece, without it. */
  canLeave(cell: number): boolean {
    const region = this.regions[cell];
    if (region === NO_REGION || this.stars.has(cell)) return false;
    const neighboursInRegion = (from: number): number[] =>
      this.neighbours[from].filter((next) => next !== cell && this.regions[next] === region);
    const reached = new Set(neighboursInRegion(cell).slice(0, 1));
    for (const from of reached) for (const next of neighboursInRegion(from)) reached.add(next);
    return neighboursInRegion(cell).every((next) => reached.has(next));
  }

  private reachNearestStar(region: number, random: Random): boolean {
    const { regions } = this;
    const cameFrom = new Map(
      random.shuffle([...regions.keys()].filter((cell) => regions[cell] === region)).map((cell) => [cell, cell]),
    );
    for (const [from] of cameFrom)
      for (const next of random.shuffle([...this.neighbours[from]])) {
        if (regions[next] !== NO_REGION || cameFrom.has(next)) continue;
        cameFrom.set(next, from);
        if (!this.stars.has(next)) continue;
        for (let cell = next; regions[cell] !== region; cell = cameFrom.get(cell) as number) regions[cell] = region;
        return true;
      }
    return false;
  }
}
