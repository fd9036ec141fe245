// Each puzzle and each answer as a picture of its own, for people who lay out their own pages.
import type { Picture } from "../render/pictures.js";
import type { Puzzle } from "./puzzle.js";

export const LOOSE_FORMATS = ["svg", "png"] as const;
export type LooseFormat = (typeof LOOSE_FORMATS)[number];

export interface LooseFile<Content> {
  readonly name: string;
  readonly content: Content;
}

/** Along the longer side. It is 8 inches at 300 dots to the inch. */
const PIXELS = 2400;
/** In cells, and at most so many pixels. */
const LINE_WIDTHS = { maze: 1 / 9, board: 1 / 30 };
const THICKEST = 12;

function pictureOf(puzzle: NonNullable<Puzzle["dressed"]>, isSolved: boolean, title: string): Picture {
  const scale = PIXELS / Math.max(puzzle.width, puzzle.height);
  const lineWidth = Math.min(THICKEST / scale, LINE_WIDTHS[puzzle.kind === "maze" ? "maze" : "board"]);
  return { scene: puzzle.scene(lineWidth, isSolved), scale, title };
}

/** The pictures have no words on them, so the last file lists each one's grade and task, and any credit. */
export async function looseFiles<Content>(
  { puzzles, credit }: { readonly puzzles: readonly Puzzle[]; readonly credit?: string },
  format: LooseFormat,
  draw: (picture: Picture, share: number) => Content | Promise<Content>,
): Promise<LooseFile<Content | string>[]> {
  const files: LooseFile<Content | string>[] = [];
  const lines: string[] = [];
  for (const [index, puzzle] of puzzles.entries()) {
    const number = String(index + 1).padStart(Math.max(3, String(puzzles.length).length), "0");
    const pictures = {
      puzzle: pictureOf(puzzle.dressed ?? puzzle, false, `Puzzle ${index + 1}`),
      answer: pictureOf(puzzle, true, `Answer ${index + 1}`),
    };
    for (const [part, picture] of Object.entries(pictures))
      files.push({ name: `${part}-${number}.${format}`, content: await draw(picture, index / puzzles.length) });
    lines.push([number, puzzle.grade, puzzle.task].join("\t"));
  }
  return [...files, { name: "tasks.txt", content: `${[...lines, ...(credit ? ["", credit] : [])].join("\n")}\n` }];
}
