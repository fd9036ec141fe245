import { batchesOf } from "../batches.js";
import { sizeFor } from "../jobs/generate.js";
import { KINDS } from "../puzzles/index.js";
import { pickSeed } from "../random.js";
import { Dealer } from "./dealer.js";
import { answerPage, FOOTER_ROOM, paragraph, placed, quietText, rule, text } from "./page-parts.js";
import { type Box, boxOf, inset, paperFor } from "./paper.js";
import { answersPerPageFor, countOf, type OnProgress, type Page, type Plan } from "./plan.js";
import type { BoardSection, MazeSection } from "./spec.js";
import { plainText, type Typeface } from "./typeface.js";

export interface WorksheetOptions {
  readonly title?: string;
  readonly trim?: string;
  readonly seed?: string;
  /** In years. It sets the size and difficulty, unless `puzzles` does. */
  readonly age?: number;
  /** A different one for each pupil. */
  readonly puzzles: MazeSection | BoardSection;
}

/** Our own rule of thumb, by the oldest age that each suits. */
const PRESETS = [
  { age: 5, rooms: 30, difficulty: "easy" },
  { age: 7, rooms: 80, difficulty: "easy" },
  { age: 9, rooms: 180, difficulty: "medium" },
  { age: 12, rooms: 400, difficulty: "hard" },
  { age: Number.POSITIVE_INFINITY, rooms: 800, difficulty: "expert" },
] as const;
const HEADER_ROOM = 100;

/** Every pupil gets the same size and grade. */
function withPreset({ puzzles, age }: WorksheetOptions, body: Box): MazeSection | BoardSection {
  const preset = PRESETS.find((candidate) => (age ?? 9) <= candidate.age) ?? PRESETS[0];
  if (puzzles.kind !== "mazes")
    return {
      ...puzzles,
      size: puzzles.size ?? KINDS[puzzles.kind].ageSizes[PRESETS.indexOf(preset)],
      difficulty: puzzles.difficulty ?? preset.difficulty,
    };
  if (puzzles.rows || puzzles.columns || puzzles.mask || puzzles.difficulty) return puzzles;
  const rooms = Math.min(preset.rooms, (body.width * body.height) / (puzzles.style === "blocks" ? 480 : 150));
  return { ...puzzles, ...sizeFor([puzzles.shape ?? "square"].flat()[0], rooms, body.width / body.height) };
}

/** A page for each pupil, with a name line, and then the key. */
export function planWorksheets(options: WorksheetOptions, typeface: Typeface, onProgress?: OnProgress): Plan {
  const { trim = "8.5x11", seed = pickSeed() } = options;
  const title =
    plainText(options.title, "title") ??
    (options.puzzles.kind === "mazes" ? "Maze" : KINDS[options.puzzles.kind].title);
  typeface.faceFor(title);
  const [paper, total] = [paperFor(trim), countOf([options.puzzles])];
  const box = boxOf(paper, 1);
  const body = inset(box, HEADER_ROOM, FOOTER_ROOM);
  let dealt = 0;
  const dealer = new Dealer({
    seed,
    trim,
    box: body,
    onDealt: () => onProgress?.("Making puzzles", ++dealt / total / 2),
  });
  const answers = dealer
    .deal(withPreset(options, body))
    .map((puzzle, index) => ({ puzzle, label: `Sheet ${index + 1}`, page: index + 1 }));
  const perPage =
    total === 1
      ? 1
      : answersPerPageFor(
          answers.map(({ puzzle }) => puzzle),
          box,
        );
  const [right, bottom] = [box.x + box.width - 1, box.y + box.height - 4];
  const sheets = answers.map(
    ({ puzzle, label }): Page =>
      () => [
        text("Name", [box.x + 1, box.y + 18], 11),
        rule(box.x + 36, box.y + 20, box.width * 0.62 - 36),
        text("Date", [box.x + box.width * 0.66, box.y + 18], 11),
        rule(box.x + box.width * 0.66 + 28, box.y + 20, box.width * 0.34 - 28),
        text(typeface.clip(title, box.width - 2, 22, true), [box.x + 1, box.y + 58], 22, { isBold: true }),
        ...paragraph(typeface, puzzle.task, inset(box, 66, 0), 11)[0],
        placed(puzzle, body, false, 0.3),
        quietText(label, [right, bottom], 9, "right"),
      ],
  );
  const keys = batchesOf(answers, perPage).map(
    (group): Page =>
      () =>
        answerPage(group, box, perPage),
  );
  const puzzles = answers.map(({ puzzle: { kind, grade }, page }, index) => ({
    number: page,
    kind,
    grade,
    page,
    answerPage: total + 1 + Math.floor(index / perPage),
  }));
  return { title, seed, paper, pages: [...sheets, ...keys], puzzles, warnings: [...dealer.warnings] };
}
