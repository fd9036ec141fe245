// Regions grow round a chosen answer, a few cells at a time, for as long as the board can still be reasoned out.
import { GRADES, type Grade } from "../../maze/difficulty.js";
import type { Random } from "../../random.js";
import { type Board, NO_REGION } from "../board.js";
import type { Rating } from "../kind.js";
import { answersOf, randomStars } from "./exact.js";
import { ratingWithin } from "./reasoning.js";
import { boardOfRegions, RegionMap } from "./regions.js";

const [MOST_RESHUFFLES, MOST_NUDGES_A_CELL] = [12, 3];
/** As a share of the board. */
const LARGEST_REGION = 0.4;

/** Undefined when this try came to nothing. */
export function tryBoard(size: number, quota: number, grade: Grade, random: Random): Board | undefined {
  const map = new RegionMap(size, randomStars(size, quota, random));
  const garden = new Garden(map, quota, random);
  const isMade =
    map.joinStars(quota, random) && garden.fill(grade === "easy" ? grade : "medium") && garden.harden(grade);
  return isMade ? boardOfRegions(map.regions, quota) : undefined;
}

class Garden {
  private readonly map: RegionMap;
  private readonly random: Random;
  /** It follows the map as that changes. A cell with no region yet counts as blocked. */
  private readonly board: Board;

  constructor(map: RegionMap, quota: number, random: Random) {
    [this.map, this.random] = [map, random];
    const { size, regions } = map;
    this.board = { kind: "stars", size, quota, regions, white: new Uint8Array(size * size).fill(1), given: [] };
  }

  /** Gives every cell a region. Where some can join none, it clears the ground near them and lets them go first. */
  fill(grade: Grade): boolean {
    const { map, random } = this;
    for (let round = 0, stuck: number[] = []; round < MOST_RESHUFFLES; round++) {
      this.grow(grade, new Set(stuck));
      stuck = [...map.regions.keys()].filter((cell) => map.regions[cell] === NO_REGION);
      if (stuck.length === 0) return this.isPleasing();
      const isInLine = (cell: number): boolean => stuck.some((own) => map.distance(own, cell) <= 2);
      for (const cell of random.shuffle([...map.regions.keys()]))
        if (random.fraction() < (isInLine(cell) ? 0.8 : 0.35) && map.canLeave(cell)) map.regions[cell] = NO_REGION;
    }
    return false;
  }

  private grow(grade: Grade, urgent: ReadonlySet<number>): void {
    const { regions, size } = this.map;
    const barred = new Set<number>();
    // A check costs as much for many cells as for one, so the stride grows while all goes well.
    for (let stride = 1; ; ) {
      const added: number[] = [];
      for (
        let next = this.nextCell(barred, urgent);
        next;
        next = added.length < stride ? this.nextCell(barred, urgent) : undefined
      ) {
        regions[next.cell] = next.region;
        added.push(next.cell);
      }
      if (added.length === 0) return;
      if (ratingWithin(this.board, grade)) {
        stride = Math.min(size, stride + 1);
        continue;
      }
      if (added.length === 1) barred.add(added[0] * size + regions[added[0]]);
      for (const cell of added) regions[cell] = NO_REGION;
      stride = Math.max(1, added.length >> 1);
    }
  }

  /** Small regions grow first, and into their own hollows, which keeps them even and plump. */
  private nextCell(
    barred: ReadonlySet<number>,
    urgent: ReadonlySet<number>,
  ): { cell: number; region: number } | undefined {
    const { map, random } = this;
    const sizes = map.sizes();
    let [best, bestScore]: [{ cell: number; region: number } | undefined, number] = [undefined, 0];
    for (let cell = map.regions.indexOf(NO_REGION); cell >= 0; cell = map.regions.indexOf(NO_REGION, cell + 1))
      for (const next of map.neighbours[cell]) {
        const region = map.regions[next];
        if (region === NO_REGION || barred.has(cell * map.size + region)) continue;
        const score = (urgent.has(cell) ? 1000 : 1) * ((random.fraction() + 0.01) / Math.sqrt(sizes[region]));
        if (score > bestScore) [best, bestScore] = [{ cell, region }, score];
      }
    return best;
  }

  private isPleasing(): boolean {
    const sizes = this.map.sizes();
    return Math.min(...sizes) > 1 && Math.max(...sizes) <= LARGEST_REGION * this.map.size ** 2;
  }

  /** Moves cells from region to region, keeping each move that makes the board no easier, until it has the grade. */
  harden(grade: Grade): boolean {
    const { map, random, board } = this;
    const below = GRADES[Math.min(GRADES.indexOf(grade), GRADES.indexOf("hard"))];
    let rating = ratingWithin(board, below) as Rating;
    for (let nudges = MOST_NUDGES_A_CELL * map.size ** 2; rating.grade !== grade && nudges > 0; nudges--) {
      const cell = random.below(map.regions.length);
      const [from, around] = [map.regions[cell], map.neighbours[cell]];
      const to = map.regions[around[random.below(around.length)]];
      if (to === from || !map.canLeave(cell)) continue;
      map.regions[cell] = to;
      // Trials are slow to fail, so the search says first whether they could succeed.
      const next =
        this.isPleasing() &&
        (ratingWithin(board, below) ??
          (grade === "expert" && answersOf(board).length === 1 && ratingWithin(board, grade)));
      if (next && (next.grade === grade || next.effort >= rating.effort)) rating = next;
      else map.regions[cell] = from;
    }
    return rating.grade === grade;
  }
}
