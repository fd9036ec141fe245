// The options of books and worksheets, for the command, the library and a book file alike.

import { choiceOf, either, fieldsOf, listOf, SWITCH, TEXT, wholeFrom } from "../basics/kinds.js";
import type { OptionTable } from "../basics/options.js";
import { AGE_OPTION, SEED_OPTION } from "../jobs/generate/options.js";
import { ROUNDED_OPTION } from "../render/picture-options.js";
import { STOCKS } from "./printer-rules.js";

/** In one book or one set of worksheets. */
export const MOST_PUZZLES = 2000;
export const MOST_PAGES_ASKED = 1000;
export const PER_PAGE = [1, 2, 4, 6] as const;

/** What books and worksheets share. */
export const LOOK_OPTIONS = {
  title: { kind: TEXT, placeholder: "text", help: "the title on the page" },
  trim: { kind: TEXT, placeholder: "size", help: "8.5x11 (default), 8x10, 6x9, A4, A5, or any like 7x10 or 170x240mm" },
  lightInk: { kind: SWITCH, help: "grey in place of solid black" },
} as const satisfies OptionTable;

/** How the mazes of a book or a class are drawn and chosen. */
export const MAZE_LOOK_OPTIONS = {
  theme: {
    kind: TEXT,
    placeholder: "name",
    help: 'shapes, and pictures at the ends: one that "themes" lists, several with commas between, or a folder of your own',
  },
  ...ROUNDED_OPTION,
  even: { kind: SWITCH, help: "keep mazes of one size about as hard as each other (default: with a theme)" },
} as const satisfies OptionTable;

const TEXT_PAGES = listOf(fieldsOf({ text: TEXT }, { title: TEXT }, true));

export const PAGE_OPTIONS = {
  subtitle: { kind: TEXT, placeholder: "text", help: "under the title" },
  author: { kind: TEXT, placeholder: "text", help: "on the title page" },
  pages: {
    kind: wholeFrom(1, MOST_PAGES_ASKED),
    placeholder: "n",
    help: "fill exactly so many, keeping the proportions of the puzzles",
  },
  perPage: { kind: choiceOf(PER_PAGE), placeholder: "n", help: "puzzles to a page (default: 1)" },
  answersPerPage: { kind: choiceOf([4, 6, 9]), placeholder: "n", help: "in the key (default: as many as can be read)" },
  singleSided: { kind: SWITCH, help: "leave the back of each puzzle's page blank" },
  dividers: { kind: SWITCH, help: "open each section with a page of its own" },
  copyright: {
    kind: either(SWITCH, TEXT),
    placeholder: "notice",
    help: "a copyright page, with the usual notice or yours",
  },
  belongsTo: { kind: SWITCH, help: 'a page that says "This book belongs to"' },
  certificate: { kind: SWITCH, help: "end with a certificate (default: with a theme or an age)" },
} as const satisfies OptionTable;

export const COVER_OPTIONS = {
  blurb: { kind: TEXT, placeholder: "text", help: "for the back of the cover" },
  paper: { kind: choiceOf(STOCKS), placeholder: "stock", help: "it sets the width of the spine (default: white)" },
} as const satisfies OptionTable;

export const WORKSHEET_OPTIONS = {
  ...LOOK_OPTIONS,
  ...MAZE_LOOK_OPTIONS,
  ...AGE_OPTION,
  seed: { ...SEED_OPTION.seed, kind: TEXT },
} as const satisfies OptionTable;

export const BOOK_OPTIONS = {
  ...WORKSHEET_OPTIONS,
  ...PAGE_OPTIONS,
  ...COVER_OPTIONS,
  front: {
    kind: TEXT_PAGES,
    isLibraryOnly: true,
    help: "pages of `text`, each with a `title` if you like, before the puzzles",
  },
  back: { kind: TEXT_PAGES, isLibraryOnly: true, help: "the same, after the answers" },
} as const satisfies OptionTable;
