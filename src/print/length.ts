// Makes a book a given number of pages: it deals a few puzzles too many, and takes some out again.
import { MazesheetError } from "../basics/errors.js";
import { grouped } from "../basics/words.js";
import { MOST_PAGES_ASKED, MOST_PUZZLES } from "./options.js";
import type { Puzzle } from "./puzzle.js";
import type { BookOptions, Section, Themed } from "./spec.js";

/** No page of the key holds more answers. */
const MOST_ANSWERS = 12;
/** No book has fewer pages before its puzzles. */
const LEAST_FRONT = 4;

/** The sections, in the same proportions, with at least as many puzzles as the pages can hold. The user's own stay as they are. */
export function countsToFill(
  { sections, perPage = 1, singleSided, answersPerPage }: Themed<BookOptions>,
  pages: number,
): Section[] {
  if (!Number.isInteger(pages) || pages < 1 || pages > MOST_PAGES_ASKED)
    throw new MazesheetError("bad-option", `A book has 1 to ${grouped(MOST_PAGES_ASKED)} pages, not ${pages}.`);
  const pagesEach = (singleSided ? 2 : 1) / perPage + 1 / (answersPerPage ?? MOST_ANSWERS);
  const sum = (countOf: (section: Section) => number): number =>
    sections.reduce((all, section) => all + countOf(section), 0);
  const ownPuzzles = sum((section) => (section.kind === "own" ? section.puzzles.length : 0));
  const asked = sum((section) => (section.kind === "own" ? 0 : section.count));
  const wanted = (pages - LEAST_FRONT) / pagesEach - ownPuzzles;
  if (wanted + ownPuzzles > MOST_PUZZLES - sections.length)
    throw new MazesheetError(
      "too-large",
      `${grouped(pages)} pages would take more than the limit of ${grouped(MOST_PUZZLES)} puzzles. Ask for fewer pages, or fewer to a page.`,
    );
  return sections.map((section) =>
    section.kind === "own" || section.count === 0
      ? section
      : { ...section, count: Math.max(1, Math.ceil((section.count * wanted) / asked)) },
  );
}

/** Takes puzzles out, evenly over the sections and their grades, until the book is short enough. */
export function thinned(
  sections: readonly Section[],
  dealt: readonly Puzzle[][],
  pages: number,
  lengthOf: (lots: Puzzle[][]) => number,
): Puzzle[][] {
  const counts = dealt.map(({ length }) => length);
  for (;;) {
    const lots = dealt.map((lot, at) =>
      Array.from({ length: counts[at] }, (_, nth) => lot[Math.floor(((nth + 0.5) * lot.length) / counts[at])]),
    );
    const length = lengthOf(lots);
    if (length <= pages) return lots;
    for (let left = Math.ceil((length - pages) / 3); left > 0; left--) {
      const shares = counts.map((count, at) =>
        count > 1 && sections[at].kind !== "own" ? (count - 0.5) / dealt[at].length : 0,
      );
      if (Math.max(...shares) > 0) counts[shares.indexOf(Math.max(...shares))]--;
      else if (String(counts) === String(lots.map((lot) => lot.length)))
        throw new MazesheetError(
          "bad-option",
          `That book needs at least ${length} pages, not ${pages}. Ask for more, or leave something out.`,
        );
    }
  }
}
