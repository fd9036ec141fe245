import type { Grade } from "../basics/grades.js";
import type { Random } from "../basics/random.js";
import type { Spot } from "../sheet/address.js";
import type { Board, KindId, Square } from "./board.js";

/** "classic" is Puzzle X's alone. */
export type BoardDifficulty = "classic" | Grade;

/** What to deal. */
export interface Order {
  readonly size: number;
  readonly difficulty: BoardDifficulty;
  /** The default suits the size. */
  readonly stars?: number;
}

/** One step of a solution, as a person would take it. */
export interface Deduction {
  readonly text: string;
  readonly marks: readonly Square[];
  readonly crosses: readonly Square[];
  /** The rows, columns and regions that the reason is about. */
  readonly units: readonly number[];
  /** It only notes a mark that was there already. */
  readonly isGiven?: boolean;
}

/** One part of a hint, and what the board shows with it. */
export interface Stage {
  readonly part: (typeof HINT_PARTS)[number];
  readonly text: string;
  readonly units: readonly number[];
  /** Cells that stand out. */
  readonly cells?: readonly Square[];
  /** What would follow from a supposition, so far. */
  readonly supposed?: Pick<Deduction, "marks" | "crosses">;
}

/** Where to look, why, and what to do. A chain of suppositions has a "why" for each of its links. */
export const HINT_PARTS = ["where", "why", "move"] as const;

/** A step, told a little at a time. */
export interface Lesson extends Deduction {
  readonly stages: readonly Stage[];
}

/** A step whose reason is one sentence or two. */
export function lessonOf(step: Deduction, { where, why, move }: Record<Stage["part"], string>): Lesson {
  const { units } = step;
  const cells = [...step.marks, ...step.crosses];
  const stages: Stage[] = [
    { part: "where", text: where, units },
    { part: "why", text: why, units },
    { part: "move", text: move, units, cells },
  ];
  return { ...step, stages: stages.filter(({ text }) => text !== "") };
}

export interface Rating {
  readonly grade: Grade;
  /** Rises with difficulty. */
  readonly effort: number;
}

/** Marks are in reading order. */
export type Solution =
  | { readonly status: "solved"; readonly marks: readonly Square[] }
  | { readonly status: "ambiguous"; readonly marks: readonly Square[]; readonly another: readonly Square[] }
  | { readonly status: "no-solution"; readonly reason: string };

/** A solution with the way to it. `rating` is there where it comes with the steps. */
export type Solved = Solution & { readonly steps: readonly Deduction[]; readonly rating?: Rating };

/** All that the command, a workbook, a picture, a page, the score table and a book know of a puzzle. */
export interface PuzzleKind {
  readonly id: KindId;
  readonly title: string;
  /** One of its boards, as in "3 Puzzle X boards". */
  readonly noun: string;
  readonly mark: { readonly noun: string; readonly symbol: string; readonly shape: "cross" | "star" };
  /** Boards differ in how many marks a row has, so that number is stated with each. */
  readonly statesQuota: boolean;
  /** Most cells are ruled out on the way, so a first press does that, and a second makes the mark. */
  readonly isRuledOutFirst: boolean;
  /** What a sheet calls wrong as it is played: any mark that is not in the answer, or only one that breaks the rule. */
  readonly sheetChecks: "answer" | "rule";
  /** How to play in a sheet, where the rules do not say. */
  readonly howToType?: string;
  /** It goes before the names under which a browser keeps this kind's games and times. */
  readonly storagePrefix: string;
  /** Advice for a newcomer, after the rules. */
  readonly howTo: string;
  readonly difficulties: readonly BoardDifficulty[];
  readonly sizes: { readonly least: number; readonly most: number };
  /** The most marks to a row that can be dealt at a size. */
  mostStars(size: number): number;
  readonly usual: Order;
  readonly ranked: {
    readonly sizes: readonly number[];
    readonly difficulty: BoardDifficulty;
    readonly stars?: number;
    /** Why times can be compared. */
    readonly fairness: string;
    /** Of the table for one size. */
    nameOf(size: number): string;
    /** What goes before that in a list of every kind's tables. */
    readonly prefix: string;
  };
  /** The size that a book gives each grade. */
  readonly bookSizes: Readonly<Record<Grade, number>>;
  /** The sizes that worksheets give the five bands of age. */
  readonly ageSizes: readonly number[];

  titleOf(board: Board): string;
  /** With no quota, for boards of any. */
  rules(quota?: number): string;
  /** A character for each cell, with `#` for black. It holds no marks. */
  encode(board: Board): string[];
  /** The characters that a white cell may have. */
  paints(size: number): string;
  /** It refuses rows that are no board. A `draft` takes them as they are, for showing. */
  decode(rows: readonly string[], quota?: number): Board;
  draft(rows: readonly string[], quota: number): Board;
  /** Different boards, each with exactly one answer. */
  deal(order: Order, count: number, random: Random): Board[];
  /** `origin` is where the board lies, for the addresses in its sentences. */
  solve(board: Board, origin: Spot): Solved;
  /** The same with no steps, which may be much quicker. */
  answer(board: Board, origin: Spot): Solution;
  /** The next step from marks and crosses that are right, on a board that has this one answer. */
  hint(board: Board, answer: readonly Square[], origin: Spot): Lesson;
  /** Of a board with one answer. */
  rate(board: Board): Rating;
}
