// The order of a book's pages.
import { batchesOf } from "../basics/batches.js";
import type { Item } from "../render/scene.js";
import { answerPage, type KeyEntry, keyOf } from "./answers.js";
import { certificatePage } from "./certificate.js";
import {
  belongsToPage,
  type ContentsEntry,
  contentsPage,
  copyrightPage,
  dividerPage,
  ENTRY_HEIGHT,
  howTo,
  howToPage,
  notesPage,
  type Titles,
  textPages,
  titlePage,
} from "./front-matter.js";
import { bodyOf, type Page, quietText, text } from "./page-parts.js";
import type { Box } from "./paper.js";
import type { Puzzle } from "./puzzle.js";
import { puzzlePage } from "./puzzle-pages.js";
import type { BookOptions, TextPage, Themed } from "./spec.js";
import { plainText, type Typeface } from "./typeface.js";

export interface Chapter {
  readonly title: string;
  readonly puzzles: readonly Puzzle[];
}

/** Where a puzzle and its answer are. */
export interface ListedPuzzle extends Pick<Puzzle, "kind" | "grade"> {
  readonly number: number;
  readonly page: number;
  readonly answerPage: number;
}

/** All that a book's pages are made from but its puzzles. `rough` is a page's box at the widest gutter that it could need. */
export interface Binding extends Omit<Themed<BookOptions>, "sections"> {
  readonly typeface: Typeface;
  readonly rough: Box;
  readonly titles: Titles;
  /** Like "40 mazes". */
  readonly amounts: string;
  readonly showpiece: Puzzle;
}

/** In characters, for a line of the copyright page. */
const LONGEST_NOTICE = 1500;
/** With fewer lines, the contents would only name the rules, the puzzles and the answers. */
const FEWEST_ENTRIES = 4;

function footer(box: Box, page: number, note?: string): Item[] {
  const y = box.y + box.height - 4;
  const isRightHand = page % 2 === 1;
  const [outer, inner] = isRightHand ? [box.x + box.width - 1, box.x + 1] : [box.x + 1, box.x + box.width - 1];
  const number = text(String(page), [outer, y], 10, { align: isRightHand ? "right" : "left", isBold: true });
  return note ? [number, quietText(note, [inner, y], 9, isRightHand ? "left" : "right")] : [number];
}

function noticesOf({ copyright, titles, theme }: Binding): string[] {
  const usual = `Copyright © ${new Date().getFullYear()}${titles.author ? ` ${titles.author}` : ""}. All rights reserved.`;
  const noticeLines =
    typeof copyright === "string"
      ? copyright.split("\n").flatMap((line) => plainText(line, "copyright notice", LONGEST_NOTICE) ?? [])
      : [usual];
  // The pictures' licence asks for its notice in any case.
  return [...(copyright ? noticeLines : []), ...(theme?.credit ? [theme.credit] : [])];
}

const WRITTEN = new WeakMap<TextPage, Page[]>();

/** It adds pages for notes until there are `binding.pages`, if that is given. */
export function paginate(
  binding: Binding,
  chapters: readonly Chapter[],
): { pages: Page[]; puzzles: ListedPuzzle[]; dealt: Puzzle[] } {
  const { typeface, rough, titles, theme, perPage = 1, front = [], back = [] } = binding;
  const blank: Page = () => [];
  const notices: string[] = noticesOf(binding);
  const pages: Page[] = [
    (box) => titlePage(typeface, titles, binding.showpiece, box, theme),
    (box) => copyrightPage(typeface, notices, box),
  ];
  const add = (page: Page, note?: () => string): number => {
    const number = pages.length + 1;
    return pages.push((box) => [...page(box), ...footer(box, number, note?.())]);
  };
  const turnLeaf = (): void => void (binding.singleSided && pages.length % 2 === 1 && pages.push(blank));
  // Pages are drawn later, so they can tell of pages that come after them.
  const entries: ContentsEntry[] = [];
  const answers: KeyEntry[] = [];
  const answerPages: number[] = [];
  const addText = (textPage: TextPage): void => {
    if (textPage.title)
      entries.push({ title: plainText(textPage.title, "page's title") ?? "", page: pages.length + 1 });
    WRITTEN.set(textPage, WRITTEN.get(textPage) ?? textPages(typeface, textPage, rough));
    for (const page of WRITTEN.get(textPage) ?? []) add(page);
  };
  if (binding.belongsTo) pages.push((box) => belongsToPage(typeface, box, theme));
  turnLeaf();
  const kinds = [...new Set(chapters.flatMap(({ puzzles }) => puzzles.map(({ kind }) => kind)))];
  const entriesPerPage = Math.floor(bodyOf(rough).height / ENTRY_HEIGHT);
  const entryCount = kinds.length + chapters.length + 1 + [...front, ...back].filter(({ title }) => title).length;
  for (let first = 0; first < entryCount && entryCount >= FEWEST_ENTRIES; first += entriesPerPage)
    add((box) => contentsPage(typeface, entries.slice(first, first + entriesPerPage), box));
  for (const textPage of front) addText(textPage);
  for (const kind of kinds)
    entries.push({ title: howTo(kind).title, page: add((box) => howToPage(typeface, kind, box, binding)) });
  for (const { title, puzzles } of chapters) {
    turnLeaf();
    entries.push({ title, page: pages.length + 1 });
    const span =
      puzzles.length === 1
        ? `Puzzle ${answers.length + 1}`
        : `Puzzles ${answers.length + 1} to ${answers.length + puzzles.length}`;
    if (binding.dividers) add((box) => dividerPage(typeface, title, span, puzzles, box));
    for (const batch of batchesOf(puzzles, perPage)) {
      turnLeaf();
      const first = answers.length;
      const numbered = batch.map((puzzle, at) => ({
        puzzle,
        label: `Puzzle ${first + at + 1}`,
        page: pages.length + 1,
      }));
      const note = (): string => {
        const from = answerPages[first];
        const to = answerPages[first + batch.length - 1];
        return `${batch.length > 1 ? "Answers" : "Answer"} on ${from === to ? `page ${from}` : `pages ${from} to ${to}`}`;
      };
      add((box) => puzzlePage(typeface, numbered, title, box, perPage), note);
      answers.push(...numbered);
    }
  }
  turnLeaf();
  entries.push({ title: "Answers", page: pages.length + 1 });
  for (const slots of keyOf(
    answers.map(({ puzzle }) => puzzle),
    rough,
    binding.answersPerPage,
  )) {
    const page = add((box) => answerPage(typeface, slots, answers, box));
    answerPages.push(...slots.map(() => page));
  }
  for (const textPage of back) addText(textPage);
  const { certificate = (theme ?? binding.age) !== undefined } = binding;
  while (pages.length + Number(certificate) < (binding.pages ?? 0)) add(notesPage);
  if (certificate) pages.push((box) => certificatePage(typeface, titles.title, binding.amounts, box, theme));
  // The count of pages is made even, since each sheet of paper has two.
  if (binding.pages === undefined && pages.length % 2 === 1) pages.push(blank);
  return {
    pages,
    dealt: answers.map(({ puzzle }) => puzzle),
    puzzles: answers.map(({ puzzle: { kind, grade }, page }, index) => ({
      number: index + 1,
      kind,
      grade,
      page,
      answerPage: answerPages[index],
    })),
  };
}
