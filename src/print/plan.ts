import { MazesheetError } from "../basics/errors.js";
import { GRADES } from "../basics/grades.js";
import { pickSeed } from "../basics/random.js";
import { capitalised, counted, grouped, listed } from "../basics/words.js";
import { KINDS } from "../puzzles/index.js";
import type { Scene } from "../render/scene.js";
import { coverScene } from "./cover.js";
import { Dealer } from "./dealer.js";
import { countsToFill, thinned } from "./length.js";
import { MOST_PUZZLES, PER_PAGE } from "./options.js";
import type { Page } from "./page-parts.js";
import { type Binding, type Chapter, type ListedPuzzle, paginate } from "./paginate.js";
import { boxOf, type Paper, paperFor } from "./paper.js";
import { warningsFor } from "./printer-rules.js";
import { byHardness, type Puzzle } from "./puzzle.js";
import { roomOn } from "./puzzle-pages.js";
import { showpieceOf } from "./showpiece.js";
import type { BookOptions, Section, Themed } from "./spec.js";
import { plainText, type Typeface } from "./typeface.js";

/** Everything about a printed work but its ink. A page is drawn only when it is asked for. */
export interface Plan {
  readonly title: string;
  readonly author?: string;
  readonly seed: string;
  readonly paper: Paper;
  readonly pages: readonly Page[];
  readonly puzzles: readonly ListedPuzzle[];
  /** The puzzles themselves, in the same order. */
  readonly dealt: readonly Puzzle[];
  readonly warnings: readonly string[];
  /** For a book. The typeface needs a display font. */
  cover?(typeface: Typeface): Scene;
}

/** `share` runs from 0 to 1. */
export type OnProgress = (task: string, share: number) => void;

const KIND_NAMES = [["maze", "Mazes"], ...Object.values(KINDS).map(({ id, title }) => [id, title])];
/** In characters, for a paragraph. */
const LONGEST_BLURB = 1200;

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

/** By grade, and then by effort among those of their own shape, so that shapes go on taking turns. */
function inRisingOrder(dealt: readonly Puzzle[]): Puzzle[] {
  // A theme's mazes were dealt in rising size, and no scene comes again before all have come.
  if (dealt[0]?.dressed) return dealt.toSorted((a, b) => GRADES.indexOf(a.grade) - GRADES.indexOf(b.grade));
  const sorted = dealt.toSorted(byHardness);
  const groups = new Map<string, Puzzle[]>();
  for (const puzzle of sorted)
    groups.set(`${puzzle.grade} ${puzzle.sort}`, [...(groups.get(`${puzzle.grade} ${puzzle.sort}`) ?? []), puzzle]);
  const ranks = new Map(
    [...groups.values()].flatMap((group) =>
      group.map((puzzle, at) => [puzzle, GRADES.indexOf(puzzle.grade) + (at + 0.5) / group.length] as const),
    ),
  );
  return sorted.sort((a, b) => (ranks.get(a) as number) - (ranks.get(b) as number));
}

function chaptersOf(
  section: Section,
  puzzles: readonly Puzzle[],
  { theme, perPage = 1 }: Themed<BookOptions>,
): Chapter[] {
  // A new page for each grade would leave small puzzles standing alone.
  const kindName =
    perPage > 1
      ? (KIND_NAMES.find(([kind]) => puzzles.every((puzzle) => puzzle.kind === kind))?.[1] ?? "Puzzles")
      : undefined;
  const title = plainText(section.title, "section's title") ?? kindName;
  const chapters = title
    ? [{ title, puzzles }]
    : KIND_NAMES.flatMap(([kind, name]) =>
        GRADES.map((grade, level) => ({
          title: `${name}: ${plainText(theme?.headings[level], "heading") ?? capitalised(grade)}`,
          puzzles: puzzles.filter((puzzle) => puzzle.kind === kind && puzzle.grade === grade),
        })),
      );
  return chapters.filter((chapter) => chapter.puzzles.length > 0);
}

function amountsOf(puzzles: readonly Puzzle[]): string {
  const kinds = [...new Set(puzzles.map(({ kind }) => kind))];
  return listed(
    kinds.map((kind) =>
      counted(puzzles.filter((puzzle) => puzzle.kind === kind).length, kind === "maze" ? kind : KINDS[kind].noun),
    ),
  );
}

export function planBook(options: Themed<BookOptions>, typeface: Typeface, onProgress?: OnProgress): Plan {
  const { trim = "8.5x11", seed = pickSeed(), theme, perPage = 1 } = options;
  if (!PER_PAGE.includes(perPage))
    throw new MazesheetError("bad-option", `Puzzles go 1, 2, 4 or 6 to a page, not ${perPage}.`);
  const stock = options.paper ?? "white";
  countOf(options.sections);
  const sections = options.pages === undefined ? options.sections : countsToFill(options, options.pages);
  const total = countOf(sections);
  const hasMazes = sections.some((section) => section.kind === "mazes" && section.count > 0);
  const title =
    plainText(options.title, "title") ?? (hasMazes ? plainText(theme?.title, "title") : undefined) ?? "Puzzle Book";
  const subtitle = plainText(options.subtitle, "subtitle");
  const author = plainText(options.author, "author's name");
  const blurb = options.blurb?.split(/\n\s*\n/).flatMap((passage) => plainText(passage, "blurb", LONGEST_BLURB) ?? []);
  for (const words of [
    title,
    subtitle,
    author,
    ...sections.map((section) => plainText(section.title, "section's title")),
  ])
    typeface.set(words ?? "");
  // Puzzles are sized for the widest gutter that this many could need. A released seed's sizes depend on this very sum.
  const parts = sections.filter((section) => section.kind !== "stars" || section.count > 0).length;
  const extra = [...(options.front ?? []), ...(options.back ?? [])].reduce(
    (sum, { text }) => sum + 1 + text.length / 500,
    0,
  );
  const most = options.pages ?? Math.ceil((options.singleSided ? 2.25 : 1.25) * total) + 8 * parts + 8 + extra;
  const rough = boxOf(paperFor(trim, most), 1);
  let count = 0;
  const onDealt = (): void => onProgress?.("Making puzzles", Math.min(1, ++count / total) / 2);
  const dealing = { ...options, seed, trim, box: roomOn(rough, perPage), onDealt };
  const laidOut = (lots: readonly (readonly Puzzle[])[]): ReturnType<typeof paginate> & { binding: Binding } => {
    const amounts = amountsOf(lots.flat());
    const titles = { title, author, subtitle: subtitle ?? `${amounts}, with answers` };
    const binding = { ...options, typeface, rough, titles, amounts, showpiece: showpieceOf(lots.flat(), theme, title) };
    const chapters = sections.flatMap((section, at) => chaptersOf(section, lots[at], options));
    return { binding, ...paginate(binding, chapters) };
  };
  const dealtToFit = (asked: readonly Section[]): { lots: Puzzle[][]; warnings: Set<string> } => {
    const dealer = new Dealer(dealing);
    const dealt = asked.map((section) => inRisingOrder(dealer.deal(section)));
    if (options.pages === undefined) return { lots: dealt, warnings: dealer.warnings };
    const lots = thinned(asked, dealt, options.pages, (selection) => laidOut(selection).pages.length);
    // Taking a theme's mazes out leaves gaps among its scenes, so it is dealt again with the counts that fit.
    return theme && lots.flat().length < dealt.flat().length
      ? dealtToFit(asked.map((section, at) => ({ ...section, count: lots[at].length })))
      : { lots, warnings: dealer.warnings };
  };
  const { lots, warnings } = dealtToFit(sections);
  const { pages, puzzles, dealt, binding } = laidOut(lots);
  const paper = paperFor(trim, pages.length);
  const facts = {
    ...binding.titles,
    theme,
    paper,
    stock,
    pages: pages.length,
    blurb,
    age:
      subtitle || sections.some((section) => "difficulty" in section && section.difficulty) ? undefined : options.age,
    amounts: binding.amounts,
    showpiece: binding.showpiece,
    lots,
  };
  return {
    title,
    author,
    seed,
    paper,
    pages,
    puzzles,
    dealt,
    warnings: [...warnings, ...warningsFor(paper, pages.length, stock)],
    cover: (coverTypeface) => coverScene(facts, coverTypeface),
  };
}
