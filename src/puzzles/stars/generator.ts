// Regions grow round a chosen answer, a few cells at a time, for as long as the board can still be reasoned out.
import { GRADES, type Grade } from "../../basics/grades.js";
import type { Random } from "../../basics/random.js";
import { type Board, NO_REGION } from "../board.js";
import { type CellSet, columnOf, rowOf, spotsIn } from "./cells.js";
import { answersOf, randomStars } from "./exact.js";
import { stuckCells } from "./reasoning.js";
import { boardOfRegions, RegionMap } from "./regions.js";

/** For each cell of the board. */
const MOST_MENDINGS = 3;
/** Changes to the regions that are tried, for each cell of the board. */
const MOST_NUDGES = 12;
/** It gives up after this many passes that gain nothing. */
const MOST_STALLS = 3;
/** In cells. */
const DRIFT_NOISE = 24;
/** As a share of the board. */
const LARGEST_REGION = 0.4;

/** Undefined when this try came to nothing. */
export function tryBoard(size: number, quota: number, grade: Grade, random: Random): Board | undefined {
  const map = new RegionMap(size, randomStars(size, quota, random));
  const garden = new Garden(map, quota, random);
  const isMade = map.joinStars(quota, random) && garden.fill(grade) && garden.harden(grade);
  return isMade ? boardOfRegions(map.regions, quota) : undefined;
}

class Garden {
  private readonly map: RegionMap;
  private readonly random: Random;
  /** It follows the map as that changes. A cell with no region yet counts as blocked. */
  private readonly board: Board;

  constructor(map: RegionMap, quota: number, random: Random) {
    this.map = map;
    this.random = random;
    const { size, regions } = map;
    this.board = { kind: "stars", size, quota, regions, white: new Uint8Array(size * size).fill(1), given: [] };
  }

  /** Gives every cell a region. The harder techniques are slow to fail, so it is `harden` that brings those in. */
  fill(wanted: Grade): boolean {
    const grade = wanted === "easy" ? wanted : "medium";
    if (!this.isReasonedOut(grade)) return false;
    for (let left = Number.POSITIVE_INFINITY, stalls = 0; ; this.ease(grade)) {
      this.grow(grade);
      const bare = this.map.regions.filter((region) => region === NO_REGION).length;
      if (bare === 0 || (bare === left && ++stalls === MOST_STALLS)) break;
      left = bare;
    }
    for (let next = this.nextCell(); next; next = this.nextCell()) this.map.regions[next.cell] = next.region;
    return this.mend(grade) && this.faults() === 0;
  }

  private isReasonedOut(grade: Grade): boolean {
    return stuckCells(this.board, grade).length <= GRADES.indexOf(grade);
  }

  /** Makes room to grow. Small regions are what a solver starts from, so cells drift to the larger ones. */
  private ease(grade: Grade): void {
    const { map, random } = this;
    for (let tries = map.size ** 2; tries > 0; tries--) {
      const cell = random.below(map.regions.length);
      const sizes = map.sizes();
      const faults = this.faults();
      const from = map.regions[cell];
      const undo = this.nudge(cell);
      if (!undo) continue;
      const drift = sizes[map.regions[cell]] - sizes[from] + DRIFT_NOISE * (random.fraction() - 0.5);
      if ((faults - this.faults() || drift) < 0 || !this.isReasonedOut(grade)) undo();
    }
  }

  /** The last cells may have spoilt the board. This moves those that stay open to other regions, until none does. */
  private mend(grade: Grade): boolean {
    const { map, random } = this;
    const openNow = (): number[] => spotsIn(stuckCells(this.board, grade)[GRADES.indexOf(grade)] ?? []);
    let open = openNow();
    let faults = this.faults();
    for (let tries = MOST_MENDINGS * map.size ** 2; open.length + faults > 0 && tries > 0; tries--) {
      const spot = open[random.below(open.length)];
      const isAimed = open.length > 0 && random.below(3) > 0;
      const undo = this.nudge(isAimed ? rowOf(spot) * map.size + columnOf(spot) : random.below(map.regions.length));
      if (!undo) continue;
      const next = this.faults() <= faults && openNow();
      if (next && next.length <= open.length) {
        open = next;
        faults = this.faults();
      } else undo();
    }
    return open.length === 0;
  }

  /** Hands a cell to a region beside it, if it can, and gives the way to take that back. */
  private nudge(cell: number): (() => void) | undefined {
    const { regions, neighbours } = this.map;
    const from = regions[cell];
    const others = neighbours[cell].filter((next) => regions[next] !== from && regions[next] !== NO_REGION);
    if (others.length === 0 || !this.map.canLeave(cell)) return undefined;
    regions[cell] = regions[others[this.random.below(others.length)]];
    return () => void regions.fill(from, cell, cell + 1);
  }

  private grow(grade: Grade): void {
    const { regions, size } = this.map;
    const barred = new Set<number>();
    // A check costs as much for many cells as for one, so the stride grows while all goes well.
    for (let stride = 1; ; ) {
      const added: number[] = [];
      for (let next = this.nextCell(barred); next; next = added.length < stride ? this.nextCell(barred) : undefined) {
        regions[next.cell] = next.region;
        added.push(next.cell);
      }
      if (added.length === 0) return;
      if (this.isReasonedOut(grade)) {
        stride = Math.min(size, stride + 1);
        continue;
      }
      if (added.length === 1) barred.add(added[0] * size + regions[added[0]]);
      for (const cell of added) regions[cell] = NO_REGION;
      stride = Math.max(1, added.length >> 1);
    }
  }

  /** Small regions grow first, and into their own hollows, which keeps them even and plump. */
  private nextCell(barred?: ReadonlySet<number>): { cell: number; region: number } | undefined {
    const { map, random } = this;
    const sizes = map.sizes();
    let best: { cell: number; region: number } | undefined;
    let bestScore: number = 0;
    for (let cell = map.regions.indexOf(NO_REGION); cell >= 0; cell = map.regions.indexOf(NO_REGION, cell + 1))
      for (const next of map.neighbours[cell]) {
        const region = map.regions[next];
        if (region === NO_REGION || barred?.has(cell * map.size + region)) continue;
        const score = (random.fraction() + 0.01) / Math.sqrt(sizes[region]);
        if (score > bestScore) {
          best = { cell, region };
          bestScore = score;
        }
      }
    return best;
  }

  /** How far the regions are from pleasing: none is a lone cell, and none swamps the board. */
  private faults(): number {
    const most = Math.floor(LARGEST_REGION * this.map.size ** 2);
    return this.map.sizes().reduce((sum, cells) => sum + Math.max(0, 2 - cells, cells - most), 0);
  }

  /** Moves cells about, keeping each move after which the easier grades get no further, until the board has its grade. */
  harden(grade: Grade): boolean {
    const { map, random, board } = this;
    const level = GRADES.indexOf(grade);
    const scoreOf = (stuck: readonly CellSet[]): number =>
      stuck.reduce((sum, open, at) => sum + 3 ** at * spotsIn(open).length, 0);
    let stuck = stuckCells(board, grade);
    for (let nudges = MOST_NUDGES * map.size ** 2; stuck.length < level && nudges > 0; nudges--) {
      const undo = this.nudge(random.below(map.regions.length));
      if (!undo) continue;
      // Trials are slow to fail, so the search says first whether they could succeed.
      let next = this.faults() === 0 ? stuckCells(board, grade === "expert" ? "hard" : grade) : undefined;
      if (grade === "expert" && next?.length === level)
        next = answersOf(board).length === 1 ? stuckCells(board, grade) : undefined;
      if (next && next.length <= level && (next.length === level || scoreOf(next) >= scoreOf(stuck))) stuck = next;
      else undo();
    }
    return stuck.length === level;
  }
}
