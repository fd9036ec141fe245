// The puzzle that stands for a book on its cover and its title page.
import { generate } from "../jobs/generate/generate.js";
import type { Theme } from "../render/theme.js";
import { mazePuzzle, type Puzzle } from "./puzzle.js";

/** In cells. A larger puzzle is only a grey patch at that size. */
const LARGEST = 900;

/** One of the commonest kind. A theme lists its best-known scenes first. */
export function showpieceOf(puzzles: readonly Puzzle[], theme: Theme | undefined, seed: string): Puzzle {
  const [commonest] = [...new Set(puzzles.map(({ kind }) => kind))]
    .map((kind) => puzzles.filter((puzzle) => puzzle.kind === kind))
    .sort((a, b) => b.length - a.length);
  const clear = commonest.filter(({ width, height }) => width * height <= LARGEST);
  const known = theme?.scenes.flatMap(({ shape }) => clear.findLast((puzzle) => shape && puzzle.shape === shape) ?? []);
  return known?.[0] ?? clear.at(-1) ?? mazePuzzle(generate({ shape: "circle", rows: 8, seed }));
}
