// The cost between any two of many cells, without a search from each.
//
// A line of cells across the map cuts it in two, and every route from one half to the other passes through one of those
// hubs. A search from each hub gives the cost of all such routes. Then each half is cut in the same way. A map of n by n
// cells takes the work of about 3n searches in all, however many cells are asked about.

import { MazesheetError } from "../../basics/errors.js";
import { grouped } from "../../basics/words.js";
import type { Grid } from "../grid.js";
import type { Space } from "../space/space.js";
import { type CostsFrom, checkWork } from "./costs.js";
import { type Cut, cutOf } from "./cut.js";
import { Heap } from "./heap.js";
import { backwards, listMoves, type MoveList } from "./move-list.js";

/** Costs that are kept, at four or eight bytes each. */
const MOST_KEPT = 200_000_000;
/** A part with this few wanted cells for each hub is done sooner with those cells as its hubs. */
const FEW_WANTED = 2;
const UNREACHED = Number.POSITIVE_INFINITY;
/** No search enters a cell with this cost. */
const TAKEN_OUT = -1;

type Table = Float32Array | Float64Array;

/** A wanted cell's row in the two tables of a part: its costs to that part's hubs, and from them. */
interface Row {
  readonly toHubs: Table;
  readonly fromHubs: Table;
  readonly first: number;
  readonly hubs: number;
}

/** It may be asked about the `wanted` cells alone. Nothing for a space whose moves cannot be listed. */
export function hubCostsOn(space: Space, grid: Grid, wanted: Iterable<number>): CostsFrom | undefined {
  const moves = listMoves(space);
  if (!moves) return undefined;
  const { rows } = new Dissection(moves, grid, wanted);
  return (start, targets) => {
    const from = start.map((cell) => rows.get(cell) as Row[]);
    return targets.map((target) => {
      let least = UNREACHED;
      for (const cell of target)
        for (const own of from) least = Math.min(least, costBetween(own, rows.get(cell) as Row[]));
      return least;
    });
  };
}

/** A cell has a row for each part that it is in, the largest first. */
function costBetween(from: readonly Row[], to: readonly Row[]): number {
  if (from === to) return 0;
  let least = UNREACHED;
  for (let depth = 0; depth < from.length && from[depth].toHubs === to[depth]?.toHubs; depth++) {
    const { toHubs, fromHubs, first, hubs } = from[depth];
    const offset = to[depth].first - first;
    for (let at = first; at < first + hubs; at++) {
      const cost = toHubs[at] + fromHubs[at + offset];
      if (cost < least) least = cost;
    }
  }
  return least;
}

class Dissection {
  readonly rows = new Map<number, Row[]>();
  private readonly moves: MoveList;
  private readonly back: MoveList;
  private readonly grid: Grid;
  private readonly costs: Float64Array;
  /** The cells that the last search reached. */
  private readonly reached: Int32Array;
  private readonly isWanted: Uint8Array;
  private readonly heap = new Heap();
  private kept = 0;

  constructor(moves: MoveList, grid: Grid, wanted: Iterable<number>) {
    this.moves = moves;
    this.back = backwards(moves);
    this.grid = grid;
    this.costs = new Float64Array(grid.size).fill(UNREACHED);
    this.reached = new Int32Array(grid.size);
    this.isWanted = new Uint8Array(grid.size);
    for (const cell of wanted) {
      this.isWanted[cell] = 1;
      this.rows.set(cell, []);
    }
    const hasMoves = ({ firsts }: MoveList, cell: number): boolean => firsts[cell] < firsts[cell + 1];
    const cells: number[] = [];
    for (let cell = 0; cell < grid.size; cell++)
      if (hasMoves(moves, cell) || hasMoves(this.back, cell)) cells.push(cell);
    this.dissect(cells);
  }

  private dissect(part: readonly number[]): void {
    const wanted = part.filter((cell) => this.isWanted[cell]);
    if (wanted.length < 2) return;
    const cut: Cut = cutOf(part, this.grid, [this.moves, this.back]);
    const isLast = wanted.length <= FEW_WANTED * cut.hubs.length;
    const hubs = isLast ? wanted : cut.hubs;
    checkWork(hubs.length, part.length);
    this.searchFrom(hubs, wanted);
    for (const half of isLast ? [] : cut.halves) this.dissect(half);
  }

  /** The hubs of larger parts have been taken out, so no search leaves the part. */
  private searchFrom(hubs: readonly number[], wanted: readonly number[]): void {
    const fromHubs = this.newTable(hubs.length * wanted.length);
    const toHubs = this.back === this.moves ? fromHubs : this.newTable(fromHubs.length);
    for (const [at, cell] of wanted.entries())
      this.rows.get(cell)?.push({ toHubs, fromHubs, first: at * hubs.length, hubs: hubs.length });
    const { costs, reached } = this;
    const fill = (table: Table, moves: MoveList, column: number): void => {
      const count = moves.lengths ? this.cheapestFirst(moves, hubs[column]) : this.inWaves(moves, hubs[column]);
      for (let row = 0; row < wanted.length; row++) {
        const cost = costs[wanted[row]];
        table[row * hubs.length + column] = cost === TAKEN_OUT ? UNREACHED : cost;
      }
      for (let at = 0; at < count; at++) costs[reached[at]] = UNREACHED;
    };
    for (const [column, hub] of hubs.entries()) {
      fill(fromHubs, this.moves, column);
      if (toHubs !== fromHubs) fill(toHubs, this.back, column);
      // Every route through it is known now.
      costs[hub] = TAKEN_OUT;
    }
  }

  private newTable(size: number): Table {
    this.kept += size;
    if (this.kept > MOST_KEPT)
      throw new MazesheetError(
        "too-large",
        `The distances among ${grouped(this.rows.size)} cells of this map would not fit in memory. Split the list.`,
      );
    // Four bytes hold any count of steps exactly, since no more moves than that are listed.
    return this.moves.lengths ? new Float64Array(size) : new Float32Array(size);
  }

  /** Both searches give how many cells they reached. */
  private inWaves({ firsts, next }: MoveList, start: number): number {
    const { costs, reached } = this;
    let count = 0;
    costs[start] = 0;
    reached[count++] = start;
    for (let at = 0; at < count; at++) {
      const cell = reached[at];
      const cost = costs[cell] + 1;
      for (let move = firsts[cell], stop = firsts[cell + 1]; move < stop; move++) {
        const other = next[move];
        if (costs[other] <= cost) continue;
        costs[other] = cost;
        reached[count++] = other;
      }
    }
    return count;
  }

  private cheapestFirst({ firsts, next, lengths }: MoveList, start: number): number {
    const { costs, reached, heap } = this;
    let count = 0;
    costs[start] = 0;
    reached[count++] = start;
    for (heap.push(start, 0); heap.length > 0; ) {
      const cell = heap.pop();
      for (let move = firsts[cell], stop = firsts[cell + 1]; move < stop; move++) {
        const other = next[move];
        const cost = costs[cell] + (lengths as Float64Array)[move];
        if (costs[other] <= cost) continue;
        if (costs[other] === UNREACHED) reached[count++] = other;
        costs[other] = cost;
        heap.push(other, cost);
      }
    }
    return count;
  }
}
