// Finds the answers of a board by search, and proves that there are no more.
import { MazesheetError } from "../../basics/errors.js";
import type { Random } from "../../basics/random.js";
import { grouped } from "../../basics/words.js";
import { type Board, cellOf } from "../board.js";
import { FALSE, type Literal, Sat, TRUE } from "./sat.js";

/** Dead ends of the search. It is a count and not a clock, so the outcome is always the same. */
const MOST_CONFLICTS = 300_000;

/** Up to two answers, each as its cells in reading order. They hold the board's given stars. */
export function answersOf(board: Board): number[][] {
  const { sat, cells } = encoded(board);
  const answers: number[][] = [];
  while (answers.length < 2 && isSatisfied(sat)) {
    const answer = [...cells.keys()].filter((cell) => sat.isTrue(cells[cell]));
    answers.push(answer);
    sat.add(...answer.map((cell) => cells[cell] ^ 1));
  }
  return answers;
}

/** Any stars that keep the rule on a board with no regions. */
export function randomStars(size: number, quota: number, random: Random): number[] {
  const { sat, cells } = encoded({ size, quota, white: new Uint8Array(size * size).fill(1), given: [] });
  isSatisfied(sat, random.shuffle([...cells]));
  return [...cells.keys()].filter((cell) => sat.isTrue(cells[cell]));
}

function isSatisfied(sat: Sat, first?: readonly Literal[]): boolean {
  const outcome = sat.solve(MOST_CONFLICTS, first);
  if (outcome !== undefined) return outcome;
  const text = `The search gave up at its limit of ${grouped(MOST_CONFLICTS)} dead ends, so it is not known whether the board has exactly one answer. Check its regions, or mark some stars that you are sure of.`;
  throw new MazesheetError("too-large", text);
}

function encoded(board: Omit<Board, "kind">): { sat: Sat; cells: Literal[] } {
  const { size, quota, white, regions, given } = board;
  const sat = new Sat();
  const cells = Array.from(white, (isWhite) => (isWhite ? sat.variable() : FALSE));
  for (const square of given) sat.add(cells[cellOf(board, square)]);
  const places = [...Array(size).keys()];
  for (const [along, across] of [
    [1, size],
    [size, 1],
  ]) {
    const lines = places.map((line) => places.map((place) => cells[line * across + place * along]));
    for (const line of lines) exactly(sat, quota, line, 2);
    // Two lines side by side are one line of pairs, in which stars keep apart. That counts 2 by 2 blocks for free.
    for (let line = 1; line < size; line++)
      exactly(
        sat,
        2 * quota,
        places.map((place) => anyOf(sat, [lines[line - 1][place], lines[line][place]])),
        2,
      );
  }
  for (const region of regions ? places : []) {
    const regionCells = [...cells.keys()].filter((cell) => regions?.[cell] === region);
    exactly(
      sat,
      quota,
      blocksOf(regionCells, size).map((block) =>
        anyOf(
          sat,
          block.map((cell) => cells[cell]),
        ),
      ),
      1,
    );
  }
  return { sat, cells };
}

/** Parts some cells, in reading order, into groups that each fit a 2 by 2 block. */
function blocksOf(cells: readonly number[], size: number): number[][] {
  const left = new Set(cells);
  return Array.from(left, (cell) => {
    const column = cell % size;
    const [right, leftward] = [
      column + 1 < size ? [cell + 1, cell + size + 1] : [],
      column > 0 ? [cell + size - 1] : [],
    ].map((beside) => beside.filter((other) => left.has(other)));
    return [cell, cell + size, ...(right.length >= leftward.length ? right : leftward)].filter((member) =>
      left.delete(member),
    );
  });
}

/** A literal that is true when one of these is. At most one may be. */
function anyOf(sat: Sat, literals: readonly Literal[]): Literal {
  const open = literals.filter((literal) => literal !== FALSE);
  if (open.length < 2) return open[0] ?? FALSE;
  const any = sat.variable();
  sat.add(any ^ 1, ...open);
  for (const [at, literal] of open.entries()) {
    sat.add(literal ^ 1, any);
    for (let other = 0; other < at; other++) sat.add(literal ^ 1, open[other] ^ 1);
  }
  return any;
}

/** So many of the items are true, each at least `gap` places after the last. */
function exactly(sat: Sat, count: number, items: readonly Literal[], gap: number): void {
  const slack = items.length - 1 - (count - 1) * gap;
  if (slack < 0) sat.add(FALSE);
  const variables: Literal[] = [];
  for (let made = 0; made < count * slack; made++) variables.push(sat.variable());
  /** The nth true item, from 0, comes at or before a place. */
  const isBy = (nth: number, place: number): Literal => {
    const late = place - nth * gap;
    return nth < 0 ? TRUE : nth === count || late < 0 ? FALSE : late >= slack ? TRUE : variables[nth * slack + late];
  };
  for (let nth = 0; nth <= count; nth++) {
    for (let place = Math.max(0, (nth - 1) * gap); place < items.length; place++) {
      const now = isBy(nth, place);
      const sooner = isBy(nth, place - 1);
      if (sooner === TRUE) break;
      sat.add(items[place] ^ 1, isBy(nth - 1, place - 1) ^ 1, now);
      if (now === FALSE) continue;
      sat.add(sooner ^ 1, now);
      sat.add(now ^ 1, isBy(nth - 1, place - gap));
      sat.add(now ^ 1, sooner, items[place]);
    }
  }
}
