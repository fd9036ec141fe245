import { batchesOf } from "../basics/batches.js";
import { generateBoards } from "../jobs/boards/generate-boards.js";
import { generate } from "../jobs/generate/generate.js";
import { KINDS } from "../puzzles/index.js";
import { artAt } from "../render/errand.js";
import type { Item } from "../render/scene.js";
import type { Theme } from "../render/theme.js";
import {
  bodyOf,
  cellsOf,
  centred,
  heading,
  type Page,
  paragraph,
  placed,
  quietText,
  rule,
  stars,
  text,
} from "./page-parts.js";
import { type Box, inset } from "./paper.js";
import { boardPuzzle, mazePuzzle, type Puzzle } from "./puzzle.js";
import type { LookOptions, TextPage } from "./spec.js";
import { plainText, type Typeface } from "./typeface.js";

export interface Titles {
  readonly title: string;
  readonly subtitle: string;
  readonly author?: string;
}

export interface ContentsEntry {
  readonly title: string;
  readonly page: number;
}

/** Of a line of the contents, in points. */
export const ENTRY_HEIGHT = 24;
/** In characters. */
const LONGEST_PARAGRAPH = 10_000;

export function howTo(
  id: Puzzle["kind"],
  look?: LookOptions,
): { title: string; paragraphs: string[]; example(): Puzzle } {
  if (id === "maze")
    return {
      title: "How to solve a maze",
      paragraphs: [
        "Go in at one arrow and come out at the other, without crossing a wall. In a maze with no arrows, go from the dot to the ring.",
        "Use a pencil, and press lightly. If you are stuck, try working back from the end, or shade in each dead end that you find.",
      ],
      example: () => mazePuzzle(generate({ rows: 6, seed: "example" }), look),
    };
  const kind = KINDS[id];
  return {
    title: `How to play ${kind.title}`,
    paragraphs: [`${kind.rules()} Every board has one answer, and you never need to guess.`, kind.howTo],
    example: () => boardPuzzle(generateBoards({ kind: id, size: 5, seed: "example" }).boards[0], look),
  };
}

export function titlePage(
  typeface: Typeface,
  { title, subtitle, author }: Titles,
  showpiece: Puzzle,
  box: Box,
  theme?: Theme,
): Item[] {
  const [titleLines, rest] = centred(typeface, title, inset(box, box.height * 0.12, 0), box.width / 10, 0.3, {
    isBold: true,
  });
  const [subtitleLines, below] = centred(typeface, subtitle, rest, box.width / 28, 0.2);
  const side = Math.min(box.width * 0.62, below.height * (theme ? 0.55 : 0.6));
  const emblem = { x: box.x + (box.width - side) / 2, y: below.y + below.height * 0.08, width: side, height: side };
  const [authorLines] = author
    ? centred(typeface, author, inset(below, below.height * 0.78, 0), box.width / 26, 0.8)
    : [[]];
  return [
    ...titleLines,
    ...subtitleLines,
    placed(showpiece, emblem, false),
    ...(theme?.lettering === "playful"
      ? pictureRow(theme, { ...emblem, y: emblem.y + side + 6, height: below.height * 0.09 })
      : []),
    ...authorLines,
  ];
}

/** A few of a theme's pictures, side by side. */
export function pictureRow({ pictures }: Theme, box: Box, from = 0): Item[] {
  return cellsOf(box, 5, 1, 0).map(({ x, y, width, height }, at) => {
    const side = Math.min(0.8 * width, height);
    return artAt(pictures[(from + at) % pictures.length].ink, x + (width - side) / 2, y, side);
  });
}

export function belongsToPage(typeface: Typeface, box: Box, theme?: Theme): Item[] {
  const [lines, rest] = centred(
    typeface,
    "This book belongs to",
    inset(box, box.height * 0.3, 0),
    box.width / 15,
    0.3,
    { isBold: true },
  );
  const row = {
    x: box.x + box.width * 0.15,
    y: rest.y + 0.28 * rest.height,
    width: box.width * 0.7,
    height: 0.2 * rest.height,
  };
  return [...lines, rule(row.x, rest.y + 0.17 * rest.height, row.width), ...(theme ? pictureRow(theme, row, 5) : [])];
}

export function copyrightPage(typeface: Typeface, notices: readonly string[], box: Box): Item[] {
  const lines = notices.flatMap((notice) => [...typeface.wrap(notice, box.width - 2, 9), ""]);
  return lines.flatMap((line, at) =>
    line ? text(line, [box.x + 1, box.y + box.height - 13 * (lines.length - at)], 9) : [],
  );
}

/** An author's own text, over as many pages as it takes in a box of that size. */
export function textPages(typeface: Typeface, { title, text: words }: TextPage, rough: Box): Page[] {
  const size = 12;
  const leading = 18;
  const name = plainText(title, "page's title");
  // A new line is only a space, unless it begins an item of a list.
  const paragraphs = words
    .split(/\n\s*\n/)
    .map((block) =>
      block
        .split(/\n(?=\s*(?:[-*•]|\d+[.)]) )/)
        .flatMap((part) => plainText(part, "paragraph", LONGEST_PARAGRAPH) ?? []),
    );
  const lines = paragraphs
    .filter(({ length }) => length > 0)
    .flatMap((parts) => ["", ...parts.flatMap((part) => typeface.wrap(part, rough.width - 2, size))])
    .slice(1);
  return batchesOf(lines.length > 0 ? lines : [""], Math.floor(bodyOf(rough).height / leading)).map(
    (batch, page): Page =>
      (box) => [
        ...(name && page === 0 ? heading(typeface.clip(name, box.width - 2, 20, true), box) : []),
        ...batch.flatMap((line, at) =>
          line ? text(line, [box.x + 1, bodyOf(box).y + size + at * leading], size) : [],
        ),
      ],
  );
}

/** It fills a book out to the length that was asked for. */
export function notesPage(box: Box): Item[] {
  const { x, y, width, height } = bodyOf(box);
  return [
    ...heading("Notes", box),
    ...Array.from({ length: Math.floor(height / 28) }, (_, at) => rule(x, y + 28 * (at + 1) - 10, width)),
  ];
}

export function contentsPage(typeface: Typeface, entries: readonly ContentsEntry[], box: Box): Item[] {
  const { x, y, width } = bodyOf(box);
  return [
    ...heading("Contents", box),
    ...entries.flatMap(({ title, page }, index) => {
      const line = typeface.clip(title, width - 60, 12);
      const baseline = y + (index + 0.8) * ENTRY_HEIGHT;
      const dots = ". "
        .repeat(Math.max(0, Math.floor((width - 36 - typeface.widthOf(line, 12)) / typeface.widthOf(". ", 9))))
        .trim();
      return [
        text(line, [x + 1, baseline], 12),
        quietText(dots, [x + width - 30, baseline], 9, "right"),
        text(String(page), [x + width - 1, baseline], 12, { align: "right" }),
      ];
    }),
  ];
}

export function howToPage(typeface: Typeface, kind: Puzzle["kind"], box: Box, look: LookOptions): Item[] {
  const { title, paragraphs, example } = howTo(kind, look);
  const items = heading(title, box);
  let rest = bodyOf(box);
  for (const words of paragraphs) {
    const [lines, below] = paragraph(
      typeface,
      words,
      rest,
      Math.max(8, Math.min(14, Math.min(box.width, box.height) / 32)),
    );
    items.push(...lines);
    rest = below;
  }
  const side = Math.min(rest.width / 2 - 10, rest.height - 30);
  const examples = ["A puzzle", "Its answer"].flatMap((caption, index) => {
    const place = {
      x: rest.x + (rest.width * (1 + 2 * index)) / 4 - side / 2,
      y: rest.y + 28,
      width: side,
      height: side,
    };
    return [
      text(caption, [place.x + side / 2, place.y - 4], 11, { align: "center", isBold: true }),
      placed(example(), place, index === 1),
    ];
  });
  return [...items, ...examples];
}

export function dividerPage(
  typeface: Typeface,
  title: string,
  span: string,
  puzzles: readonly Puzzle[],
  box: Box,
): Item[] {
  const [lines, rest] = centred(typeface, title, inset(box, box.height * 0.33, 0), box.width / 13, 0.45, {
    isBold: true,
  });
  const middle = box.x + box.width / 2;
  const { grade } = puzzles[0];
  const isOneGrade = puzzles.every((puzzle) => puzzle.grade === grade);
  return [
    ...lines,
    rule(middle - 50, rest.y + 4, 100),
    quietText(span, [middle, rest.y + 30], 13, "center"),
    ...(isOneGrade ? stars(grade, [middle + 48, rest.y + 58], 10) : []),
  ];
}
