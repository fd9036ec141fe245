import { generate } from "../jobs/generate.js";
import { generateBoards } from "../jobs/generate-boards.js";
import type { Item } from "../picture/scene.js";
import { KINDS } from "../puzzles/index.js";
import { bodyOf, heading, paragraph, placed, quietText, rule, stars, text } from "./page-parts.js";
import { type Box, inset } from "./paper.js";
import { boardPuzzle, mazePuzzle, type Puzzle } from "./puzzle.js";
import type { Typeface } from "./typeface.js";

export interface Cover {
  readonly title: string;
  readonly subtitle: string;
  readonly author?: string;
}

export interface Entry {
  readonly title: string;
  readonly page: number;
}

export const ENTRY_HEIGHT = 24;

export function howTo(id: Puzzle["kind"]): { title: string; paragraphs: string[]; example(): Puzzle } {
  if (id === "maze")
    return {
      title: "How to solve a maze",
      paragraphs: [
        "Go in at one arrow and come out at the other, without crossing a wall. In a maze with no arrows, go from the dot to the ring.",
        "Use a pencil, and press lightly. If you are stuck, try working back from the end, or shade in each dead end that you find.",
      ],
      example: () => mazePuzzle(generate({ rows: 6, seed: "example" })),
    };
  const kind = KINDS[id];
  return {
    title: `How to play ${kind.title}`,
    paragraphs: [`${kind.rules()} Every board has one answer, and you never need to guess.`, kind.howTo],
    example: () => boardPuzzle(generateBoards({ kind: id, size: 5, seed: "example" }).boards[0]),
  };
}

/** The largest size at which a text keeps its words whole and takes no more than a height. */
function sizeToFit(
  typeface: Typeface,
  words: string,
  { width, height }: Box,
  largest: number,
  isBold: boolean,
): number {
  const longest = Math.max(...words.split(" ").map((word) => typeface.widthOf(word, 1, isBold)));
  let size = Math.min(largest, Math.max(largest / 2, (width - 2) / longest));
  while (size > 8 && typeface.wrap(words, width - 2, size, isBold).length * 1.45 * size > height) size--;
  return Math.floor(size);
}

function centred(
  typeface: Typeface,
  words: string,
  box: Box,
  largest: number,
  share: number,
  isBold = false,
): [Item[], Box] {
  const size = sizeToFit(typeface, words, { ...box, height: box.height * share }, largest, isBold);
  return paragraph(typeface, words, box, size, { align: "center", isBold });
}

export function titlePage(typeface: Typeface, { title, subtitle, author }: Cover, box: Box): Item[] {
  const [titleLines, rest] = centred(typeface, title, inset(box, box.height * 0.12, 0), box.width / 10, 0.3, true);
  const [subtitleLines, below] = centred(typeface, subtitle, rest, box.width / 28, 0.2);
  const side = Math.min(box.width * 0.62, below.height * 0.6);
  const emblem = { x: box.x + (box.width - side) / 2, y: below.y + below.height * 0.08, width: side, height: side };
  const [authorLines] = author
    ? centred(typeface, author, inset(below, below.height * 0.78, 0), box.width / 26, 0.8)
    : [[]];
  return [
    ...titleLines,
    ...subtitleLines,
    placed(mazePuzzle(generate({ shape: "circle", rows: 6, seed: title })), emblem, false),
    ...authorLines,
  ];
}

export function contentsPage(typeface: Typeface, entries: readonly Entry[], box: Box): Item[] {
  const { x, y, width } = bodyOf(box);
  return [
    ...heading("Contents", box),
    ...entries.flatMap(({ title, page }, index) => {
      const [line, baseline] = [typeface.clip(title, width - 60, 12), y + (index + 0.8) * ENTRY_HEIGHT];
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

export function howToPage(typeface: Typeface, kind: Puzzle["kind"], box: Box): Item[] {
  const { title, paragraphs, example } = howTo(kind);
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
  const [lines, rest] = centred(typeface, title, inset(box, box.height * 0.33, 0), box.width / 13, 0.45, true);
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
