import type { Options } from "../basics/options.js";
import { pickSeed } from "../basics/random.js";
import { bandOf } from "../jobs/generate/ages.js";
import { sizeFor } from "../jobs/generate/sizes.js";
import { KINDS } from "../puzzles/index.js";
import { answerPage, keyOf } from "./answers.js";
import { Dealer } from "./dealer.js";
import type { WORKSHEET_OPTIONS } from "./options.js";
import { FOOTER_ROOM, type Page, paragraph, quietText, rule, text } from "./page-parts.js";
import { type Box, boxOf, inset, paperFor } from "./paper.js";
import { countOf, type OnProgress, type Plan } from "./plan.js";
import { puzzleItems } from "./puzzle-pages.js";
import type { BoardSection, MazeSection, Themed } from "./spec.js";
import { plainText, type Typeface } from "./typeface.js";

export interface WorksheetOptions extends Options<typeof WORKSHEET_OPTIONS> {
  /** A different one for each pupil. */
  readonly puzzles: MazeSection | BoardSection;
}

/** In points, for the name line and the title. */
const HEADER_ROOM = 100;
/** In points, for the sheet's number. */
const LABEL_ROOM = 55;
const CREDIT_SIZE = 7;
/** It sets the size when nothing else does. */
const USUAL_AGE = 9;

/** Every pupil gets the same size and grade. */
function withPreset({ puzzles, age, theme }: Themed<WorksheetOptions>, body: Box): MazeSection | BoardSection {
  const preset = bandOf(age ?? USUAL_AGE);
  if (
    puzzles.kind !== "mazes" ||
    puzzles.rows ||
    puzzles.columns ||
    puzzles.mask ||
    puzzles.difficulty ||
    puzzles.message ||
    puzzles.shape === "fitted" ||
    theme
  )
    return puzzles;
  const rooms = Math.min(preset.rooms, (body.width * body.height) / (puzzles.style === "blocks" ? 480 : 150));
  return { ...puzzles, ...sizeFor([puzzles.shape ?? "square"].flat()[0], rooms, body.width / body.height) };
}

/** A page for each pupil, with a name line, and then the key. */
export function planWorksheets(options: Themed<WorksheetOptions>, typeface: Typeface, onProgress?: OnProgress): Plan {
  const { trim = "8.5x11", seed = pickSeed() } = options;
  const title =
    plainText(options.title, "title") ??
    (options.puzzles.kind === "mazes"
      ? (options.theme?.title.replace(/Mazes$/, "Maze") ?? "Maze")
      : KINDS[options.puzzles.kind].title);
  typeface.set(title);
  const paper = paperFor(trim);
  const total = countOf([options.puzzles]);
  const box = boxOf(paper, 1);
  const body = inset(box, HEADER_ROOM, FOOTER_ROOM);
  let dealt = 0;
  // A picture keeps its own size, and a message sets one, unless an age is given.
  const isSelfSized =
    options.puzzles.kind === "mazes" && (options.puzzles.mask ?? options.puzzles.message) !== undefined;
  const dealer = new Dealer({
    ...options,
    age: options.age ?? (isSelfSized ? undefined : USUAL_AGE),
    isLevel: true,
    seed,
    trim,
    box: body,
    onDealt: () => onProgress?.("Making puzzles", ++dealt / total / 2),
  });
  const answers = dealer
    .deal(withPreset(options, body))
    .map((puzzle, index) => ({ puzzle, label: `Sheet ${index + 1}`, page: index + 1 }));
  const key = keyOf(
    answers.map(({ puzzle }) => puzzle),
    box,
  );
  const right = box.x + box.width - 1;
  const bottom = box.y + box.height - 4;
  const titleSize = Math.max(9, Math.min(22, (box.width - 2) / typeface.widthOf(title, 1, true)));
  // On a narrow page it takes two lines, so as to stay clear of the sheet's number.
  const creditLines = typeface.wrap(options.theme?.credit ?? "", box.width - LABEL_ROOM, CREDIT_SIZE).filter(Boolean);
  const credit = creditLines
    .toReversed()
    .map((line, fromLast) => quietText(line, [box.x + 1, bottom - 1.2 * CREDIT_SIZE * fromLast], CREDIT_SIZE));
  const sheets = answers.map(
    ({ puzzle, label }): Page =>
      () => [
        text("Name", [box.x + 1, box.y + 18], 11),
        rule(box.x + 36, box.y + 20, box.width * 0.62 - 36),
        text("Date", [box.x + box.width * 0.66, box.y + 18], 11),
        rule(box.x + box.width * 0.66 + 28, box.y + 20, box.width * 0.34 - 28),
        text(typeface.clip(title, box.width - 1, titleSize, true), [box.x + 1, box.y + 58], titleSize, {
          isBold: true,
        }),
        ...paragraph(typeface, puzzle.task, inset(box, 66, 0), puzzle.dressed && puzzle.task.length < 50 ? 15 : 11)[0],
        ...puzzleItems(puzzle, body, 0.3),
        quietText(label, [right, bottom], 9, "right"),
        ...credit,
      ],
  );
  const keys = key.map(
    (slots): Page =>
      () =>
        answerPage(typeface, slots, answers, box),
  );
  const puzzles = answers.map(({ puzzle: { kind, grade }, page }, index) => ({
    number: page,
    kind,
    grade,
    page,
    answerPage: total + 1 + key.findIndex((slots) => slots.some((slot) => slot.index === index)),
  }));
  return {
    title,
    seed,
    paper,
    pages: [...sheets, ...keys],
    puzzles,
    dealt: answers.map(({ puzzle }) => puzzle),
    warnings: [...dealer.warnings],
  };
}
