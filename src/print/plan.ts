import { batchesOf } from "../batches.js";
import { MazesheetError } from "../errors.js";
import { GRADES } from "../maze/difficulty.js";
import type { Item, Scene } from "../picture/scene.js";
import { KINDS } from "../puzzles/index.js";
import { pickSeed } from "../random.js";
import { capitalised, counted, grouped, listed } from "../words.js";
import { Dealer } from "./dealer.js";
import {
  type Cover,
  contentsPage,
  dividerPage,
  ENTRY_HEIGHT,
  type Entry,
  howTo,
  howToPage,
  titlePage,
} from "./front-matter.js";
import { type Answer, answerPage, answersFit, bodyOf, heading, placed, quietText, stars, text } from "./page-parts.js";
import { type Box, boxOf, FEWEST_PAGES, inset, MOST_PAGES, type Paper, paperFor } from "./paper.js";
import type { Puzzle } from "./puzzle.js";
import { type BookOptions, MOST_PUZZLES, type Section } from "./spec.js";
import { plainText, type Typeface } from "./typeface.js";

/** Everything about a printed work but its ink. A page is drawn only when it is asked for. */
export interface Plan {
  readonly title: string;
  readonly author?: string;
  readonly seed: string;
  readonly paper: Paper;
  readonly pages: readonly Page[];
  readonly puzzles: readonly ListedPuzzle[];
  readonly warnings: readonly string[];
}

export type Page = (box: Box) => Item[];

/** Where a puzzle and its answer are. */
export interface ListedPuzzle extends Pick<Puzzle, "kind" | "grade"> {
  readonly number: number;
  readonly page: number;
  readonly answerPage: number;
}

/** `share` runs from 0 to 1. */
export type OnProgress = (task: string, share: number) => void;

interface Chapter {
  readonly title: string;
  readonly puzzles: readonly Puzzle[];
}

const KIND_NAMES = [["maze", "Mazes"], ...Object.values(KINDS).map(({ id, title }) => [id, title])];

export function sceneOf({ paper, pages }: Plan, index: number): Scene {
  return { width: paper.width, height: paper.height, items: pages[index](boxOf(paper, index + 1)) };
}

export function countOf(sections: readonly Section[]): number {
  const counts = sections.map((section) => (section.kind === "own" ? section.puzzles.length : section.count));
  const total = counts.reduce((sum, count) => sum + count, 0);
  if (counts.every((count) => Number.isInteger(count) && count >= 0) && total >= 1 && total <= MOST_PUZZLES)
    return total;
  throw new MazesheetError("bad-option", `There must be 1 to ${grouped(MOST_PUZZLES)} puzzles, not ${grouped(total)}.`);
}

/** As asked, if the answers can be read at that size. Otherwise six to a page, or else four. */
export function answersPerPageFor(puzzles: readonly Puzzle[], box: Box, asked?: number): number {
  if (asked === undefined) return answersFit(puzzles, box, 6) ? 6 : 4;
  if (![4, 6, 9].includes(asked))
    throw new MazesheetError("bad-option", `Answers go 4, 6 or 9 to a page, not ${asked}.`);
  if (asked === 4 || answersFit(puzzles, box, asked)) return asked;
  throw new MazesheetError(
    "too-large",
    `At ${asked} to a page, the finest answers would be too small to read. Choose ${answersPerPageFor(puzzles, box)}.`,
  );
}

function chaptersOf(section: Section, dealt: readonly Puzzle[]): Chapter[] {
  const puzzles = dealt.toSorted((a, b) => GRADES.indexOf(a.grade) - GRADES.indexOf(b.grade) || a.effort - b.effort);
  const title = plainText(section.title, "section's title");
  const chapters = title
    ? [{ title, puzzles }]
    : KIND_NAMES.flatMap(([kind, name]) =>
        GRADES.map((grade) => ({
          title: `${name}: ${capitalised(grade)}`,
          puzzles: puzzles.filter((puzzle) => puzzle.kind === kind && puzzle.grade === grade),
        })),
      );
  return chapters.filter((chapter) => chapter.puzzles.length > 0);
}

function footer(box: Box, page: number, note?: string): Item[] {
  const [y, isRightHand] = [box.y + box.height - 4, page % 2 === 1];
  const [outer, inner] = isRightHand ? [box.x + box.width - 1, box.x + 1] : [box.x + 1, box.x + box.width - 1];
  const number = text(String(page), [outer, y], 10, { align: isRightHand ? "right" : "left", isBold: true });
  return note ? [number, quietText(note, [inner, y], 9, isRightHand ? "left" : "right")] : [number];
}

export function planBook(options: BookOptions, typeface: Typeface, onProgress?: OnProgress): Plan {
  const { trim = "8.5x11", seed = pickSeed(), sections } = options;
  const total = countOf(sections);
  const title = plainText(options.title, "title") ?? "Puzzle Book";
  const [subtitle, author] = [plainText(options.subtitle, "subtitle"), plainText(options.author, "author's name")];
  for (const words of [
    title,
    subtitle,
    author,
    ...sections.map((section) => plainText(section.title, "section's title")),
  ])
    typeface.faceFor(words ?? "");
  // Puzzles are sized for the widest gutter that this many could need.
  const roughBox = boxOf(paperFor(trim, Math.ceil(1.25 * total) + 8 * sections.length + 8), 1);
  let dealt = 0;
  const dealer = new Dealer({
    seed,
    trim,
    box: bodyOf(roughBox),
    onDealt: () => onProgress?.("Making puzzles", ++dealt / total / 2),
  });
  const chapters = sections.flatMap((section) => chaptersOf(section, dealer.deal(section)));
  const all = chapters.flatMap(({ puzzles }) => puzzles);
  const kinds = [...new Set(all.map(({ kind }) => kind))];
  const amounts = kinds.map((kind) =>
    counted(all.filter((puzzle) => puzzle.kind === kind).length, kind === "maze" ? kind : KINDS[kind].noun),
  );
  const cover = { title, subtitle: subtitle ?? `${listed(amounts)}, with answers`, author };
  const { pages, puzzles } = paginate(
    cover,
    chapters,
    answersPerPageFor(all, roughBox, options.answersPerPage),
    roughBox,
    typeface,
  );
  const isPrintable = pages.length >= FEWEST_PAGES && pages.length <= MOST_PAGES;
  const length = `The book has ${grouped(pages.length)} pages, and print-on-demand services take ${FEWEST_PAGES} to ${MOST_PAGES}.`;
  return {
    title,
    author,
    seed,
    paper: paperFor(trim, pages.length),
    pages,
    puzzles,
    warnings: [...dealer.warnings, ...(isPrintable ? [] : [length])],
  };
}

function paginate(
  cover: Cover,
  chapters: readonly Chapter[],
  perPage: number,
  roughBox: Box,
  typeface: Typeface,
): Pick<Plan, "pages" | "puzzles"> {
  const blank: Page = () => [];
  const pages: Page[] = [(box) => titlePage(typeface, cover, box), blank];
  const add = (page: Page, note?: () => string): number => {
    const number = pages.length + 1;
    return pages.push((box) => [...page(box), ...footer(box, number, note?.())]);
  };
  const kinds = [...new Set(chapters.flatMap(({ puzzles }) => puzzles.map(({ kind }) => kind)))];
  // Pages are drawn later, so they can tell of pages that come after them.
  const [entries, answers, answerPages]: [Entry[], Answer[], number[]] = [[], [], []];
  const entriesPerPage = Math.floor(bodyOf(roughBox).height / ENTRY_HEIGHT);
  for (let first = 0; first < kinds.length + chapters.length + 1; first += entriesPerPage) {
    add((box) => contentsPage(typeface, entries.slice(first, first + entriesPerPage), box));
  }
  for (const kind of kinds)
    entries.push({ title: howTo(kind).title, page: add((box) => howToPage(typeface, kind, box)) });
  for (const { title, puzzles } of chapters) {
    const span =
      puzzles.length === 1
        ? `Puzzle ${answers.length + 1}`
        : `Puzzles ${answers.length + 1} to ${answers.length + puzzles.length}`;
    entries.push({ title, page: add((box) => dividerPage(typeface, title, span, puzzles, box)) });
    for (const puzzle of puzzles) {
      const index = answers.length;
      const label = `Puzzle ${index + 1}`;
      const draw: Page = (box) => [
        ...heading(label, box),
        ...stars(puzzle.grade, [box.x + box.width, box.y + 15], 6.5),
        ...(puzzle.remark ? [text(puzzle.remark, [box.x + 1, box.y + 48], 11)] : []),
        placed(puzzle, inset(bodyOf(box), puzzle.remark ? 12 : 0, 0), false, 0.4),
      ];
      answers.push({ puzzle, label, page: add(draw, () => `Answer on page ${answerPages[index]}`) });
    }
  }
  entries.push({ title: "Answers", page: pages.length + 1 });
  for (const group of batchesOf(answers, perPage)) {
    const page = add((box) => answerPage(group, box, perPage));
    answerPages.push(...group.map(() => page));
  }
  // A leaf has two sides.
  if (pages.length % 2 === 1) pages.push(blank);
  return {
    pages,
    puzzles: answers.map(({ puzzle: { kind, grade }, page }, index) => ({
      number: index + 1,
      kind,
      grade,
      page,
      answerPage: answerPages[index],
    })),
  };
}
