import type { Grade } from "../basics/grades.js";
import type { SpecialOptions } from "../jobs/generate/generate-special.js";
import type { DrawnBoard } from "../map/drawn-board.js";
import type { DrawnMaze } from "../map/drawn-maze.js";
import type { Shape } from "../maze/grid.js";
import type { KindId } from "../puzzles/board.js";
import type { BoardDifficulty } from "../puzzles/kind.js";
import type { Theme } from "../render/theme.js";
import type { Stock } from "./printer-rules.js";

export interface BookOptions extends LookOptions {
  readonly title?: string;
  readonly subtitle?: string;
  readonly author?: string;
  /** "8.5x11" (the default), "8x10", "6x9", "A4", "A5", or any like "7x10" or "170x240mm". */
  readonly trim?: string;
  readonly seed?: string;
  /** By default, as many as can be read. */
  readonly answersPerPage?: 4 | 6 | 9;
  /** One of those that `mazesheet themes` lists. */
  readonly theme?: string;
  /** In years. It sets the sizes that the sections leave open. */
  readonly age?: number;
  /** Exactly so many. The counts of the sections are then only proportions. */
  readonly pages?: number;
  readonly perPage?: 1 | 2 | 4 | 6;
  /** The back of each puzzle's page is blank. */
  readonly singleSided?: boolean;
  /** A page of its own opens each section. */
  readonly dividers?: boolean;
  /** The notice for a copyright page, or true for the usual one. */
  readonly copyright?: boolean | string;
  /** Adds a page with a line for the owner's name. */
  readonly belongsTo?: boolean;
  /** The author's own pages, before the puzzles and after the answers. */
  readonly front?: readonly TextPage[];
  readonly back?: readonly TextPage[];
  /** For the back of the cover. */
  readonly blurb?: string;
  readonly paper?: Stock;
  readonly sections: readonly Section[];
}

/** What books and worksheets share. */
export interface LookOptions {
  /** Keeps mazes of one size near each other in effort and in length of route. A theme turns it on. */
  readonly even?: boolean;
  /** Draws passages, with round bends, in place of walls. */
  readonly rounded?: boolean;
  /** Grey in place of solid black. */
  readonly lightInk?: boolean;
}

/** A blank line parts its paragraphs. It runs on over as many pages as it needs. */
export interface TextPage {
  readonly title?: string;
  readonly text: string;
}

/** Options whose theme has been loaded. */
export type Themed<Options> = Omit<Options, "theme"> & { readonly theme?: Theme };

/** One without a title is split by measured difficulty, and named for that. */
export type Section = MazeSection | BoardSection | OwnSection;

export interface MazeSection
  extends Omit<SpecialOptions, "seed" | "shape" | "place" | "record" | "age" | "isTopToBottom"> {
  readonly kind: "mazes";
  readonly title?: string;
  readonly count: number;
  /** Several shapes take turns. */
  readonly shape?: Shape | readonly Shape[];
  /** Without it or a size, the mazes spread over all four grades. */
  readonly difficulty?: Grade;
}

export interface BoardSection {
  readonly kind: KindId;
  readonly title?: string;
  readonly count: number;
  readonly size?: number;
  /** For stars: how many to a row. */
  readonly stars?: number;
  /** Without it, the boards spread over all four grades. */
  readonly difficulty?: BoardDifficulty;
}

export interface OwnSection {
  readonly kind: "own";
  readonly title?: string;
  readonly puzzles: readonly { readonly name: string; readonly puzzle: DrawnMaze | DrawnBoard }[];
}

/** A book file, in which the user's own puzzles, masks and font are still the names of files. */
export interface BookFile extends Omit<BookOptions, "sections"> {
  readonly font?: string;
  readonly sections: readonly ((MazeSection & { readonly mask?: string }) | BoardSection | FilesSection)[];
}

export interface FilesSection {
  readonly kind: "own";
  readonly title?: string;
  readonly mazes?: readonly string[];
  /** Of Puzzle X, and of stars. */
  readonly boards?: readonly string[];
  readonly stars?: readonly string[];
}

export const MOST_PUZZLES = 2000;
export const LONGEST_TEXT = 200;
export const MOST_PAGES_ASKED = 1000;
export const PER_PAGE = [1, 2, 4, 6] as const;

/** A first line such as "# Welcome" is its title. */
export function textPageOf(written: string): TextPage {
  const [, title, text] = /^\s*(?:#+ *(.*))?([\s\S]*)$/.exec(written.replace(/\r\n?/g, "\n")) as RegExpExecArray;
  return { title, text };
}
