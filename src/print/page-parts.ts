import { BLACK, WHITE } from "../colors.js";
import { GRADES, type Grade } from "../maze/difficulty.js";
import type { Point } from "../maze/grid.js";
import { type Item, polyline, star, type Text } from "../picture/scene.js";
import { type Box, inset } from "./paper.js";
import { cellSizeIn, type Puzzle } from "./puzzle.js";
import type { Typeface } from "./typeface.js";

/** Printers ask for 0.75 pt lines and 7 pt text. */
const THINNEST = 0.8;
const QUIET = 0x4d4d4d;
const LARGEST_CELL = 62;
const HEADING_ROOM = 44;
export const FOOTER_ROOM = 26;
const CAPTION_ROOM = 14;
const ANSWER_GAP = 10;
/** Smaller than this, an answer's route cannot be told from its walls. */
const LEAST_ANSWER_CELL = 3.2;

export function text(words: string, at: Point, size: number, style: Partial<Text> = {}): Text {
  return { text: words, at, size, color: BLACK, ...style };
}

export function quietText(words: string, at: Point, size: number, align: Text["align"] = "left"): Text {
  return text(words, at, size, { color: QUIET, align });
}

export function rule(x: number, y: number, length: number): Item {
  return { path: polyline([x + 1, y], [x + length - 1, y]), stroke: BLACK, width: THINNEST };
}

/** Wrapped lines from the top of a box, and the rest of the box. */
export function paragraph(
  typeface: Typeface,
  words: string,
  box: Box,
  size: number,
  style: Partial<Text> = {},
): [Item[], rest: Box] {
  const lines = typeface.wrap(words, box.width - 2, size, style.isBold);
  const x = box.x + (style.align === "center" ? box.width / 2 : 1);
  const leading = size * (style.isBold ? 1.2 : 1.45);
  return [
    lines.map((line, index) => text(line, [x, box.y + 1.1 * size + index * leading], size, style)),
    inset(box, lines.length * leading + size * 0.6, 0),
  ];
}

/** One to four of four stars filled in, ending at `right`. */
export function stars(grade: Grade, [right, y]: Point, radius: number): Item[] {
  return GRADES.map((_, index) => {
    const x = right - radius * (1.2 + 2.4 * (GRADES.length - 1 - index));
    return {
      path: star([x, y], radius),
      fill: index <= GRADES.indexOf(grade) ? BLACK : WHITE,
      stroke: BLACK,
      width: THINNEST,
    };
  });
}

/** A puzzle as large as a box allows, in the middle of it or at its top. */
export function placed(puzzle: Puzzle, box: Box, isSolved: boolean, drop = 0.5): Item {
  const scale = Math.min(LARGEST_CELL, cellSizeIn(box, puzzle));
  const points =
    puzzle.kind !== "maze" ? Math.max(THINNEST, Math.min(1.1, scale / 30)) : Math.max(THINNEST, Math.min(3, scale / 9));
  const at: Point = [
    box.x + (box.width - puzzle.width * scale) / 2,
    box.y + (box.height - puzzle.height * scale) * drop,
  ];
  return { scene: puzzle.scene(points / scale, isSolved), at, scale };
}

export function heading(title: string, { x, y, width }: Box): Item[] {
  return [text(title, [x + 1, y + 21], 20, { isBold: true }), rule(x, y + 31, width)];
}

/** What a page leaves between its heading and its footer. */
export function bodyOf(box: Box): Box {
  return inset(box, HEADING_ROOM, FOOTER_ROOM);
}

export interface Answer {
  readonly puzzle: Puzzle;
  readonly label: string;
  readonly page: number;
}

/** The places for some answers, each below its caption, in whichever grid shows them largest. */
function answerBoxes(puzzles: readonly Puzzle[], box: Box, perPage: number): { places: Box[]; cell: number } {
  const body = bodyOf(box);
  const grids = (perPage === 6 ? [2, 3] : [Math.sqrt(perPage)]).map((columns) => {
    const [width, height] = [
      (body.width + ANSWER_GAP) / columns - ANSWER_GAP,
      ((body.height + ANSWER_GAP) * columns) / perPage - ANSWER_GAP,
    ];
    const places = Array.from({ length: perPage }, (_, index) => {
      const [x, y] = [
        body.x + (index % columns) * (width + ANSWER_GAP),
        body.y + Math.floor(index / columns) * (height + ANSWER_GAP),
      ];
      return inset({ x, y, width, height }, CAPTION_ROOM, 0);
    });
    return { places, cell: Math.min(...puzzles.map((puzzle) => cellSizeIn(places[0], puzzle))) };
  });
  return grids.reduce((best, grid) => (grid.cell > best.cell ? grid : best));
}

export function answersFit(puzzles: readonly Puzzle[], box: Box, perPage: number): boolean {
  return answerBoxes(puzzles, box, perPage).cell >= LEAST_ANSWER_CELL;
}

export function answerPage(answers: readonly Answer[], box: Box, perPage: number): Item[] {
  const { places } = answerBoxes(
    answers.map(({ puzzle }) => puzzle),
    box,
    perPage,
  );
  const size = places[0].width < 110 ? 7 : 9;
  return [
    ...heading("Answers", box),
    ...answers.flatMap(({ puzzle, label, page }, index) => {
      const { x, y, width } = places[index];
      return [
        text(`${label}, page ${page}`, [x + width / 2, y - 3], size, { align: "center", isBold: true }),
        placed(puzzle, places[index], true, 0),
      ];
    }),
  ];
}
