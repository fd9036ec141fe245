import type { Grade } from "../basics/grades.js";
import type { Options } from "../basics/options.js";
import type { GenerateOptions } from "../jobs/generate/options.js";
import type { DrawnBoard } from "../map/drawn-board.js";
import type { DrawnMaze } from "../map/drawn-maze.js";
import type { CarvedShape } from "../maze/grid.js";
import type { KindId } from "../puzzles/board.js";
import type { BoardDifficulty } from "../puzzles/kind.js";
import type { Theme } from "../render/theme.js";
import type { BOOK_OPTIONS } from "./options.js";

export interface BookOptions extends Options<typeof BOOK_OPTIONS> {
  readonly sections: readonly Section[];
}

export type LookOptions = Pick<BookOptions, "even" | "rounded" | "lightInk">;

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
  extends Omit<GenerateOptions, "seed" | "shape" | "place" | "record" | "age" | "isTopToBottom"> {
  readonly kind: "mazes";
  readonly title?: string;
  readonly count: number;
  /** Several shapes take turns. A theme's mazes are fitted to its pictures, unless this says otherwise. */
  readonly shape?: CarvedShape | readonly CarvedShape[];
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

/** In characters, for a title or a name. */
export const LONGEST_TEXT = 200;

/** A first line such as "# Welcome" is its title. */
export function textPageOf(written: string): TextPage {
  const [, title, text] = /^\s*(?:#+ *(.*))?([\s\S]*)$/.exec(written.replace(/\r\n?/g, "\n")) as RegExpExecArray;
  return { title, text };
}
