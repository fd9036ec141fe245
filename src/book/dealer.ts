import { MazesheetError } from "../errors.js";
import { GRADES, type Grade } from "../maze/difficulty.js";
import type { Shape } from "../maze/grid.js";
import { createGrid } from "../maze/grids/index.js";
import { wordMask } from "../maze/word-mask.js";
import { generate, ROOMS_BY_GRADE, sizeFor } from "../sheet/jobs/generate.js";
import { generateBoards } from "../sheet/jobs/generate-boards.js";
import { counted, grouped } from "../words.js";
import { type Box, millimetres } from "./paper.js";
import { boardExtent, boardPuzzle, cellSizeIn, LEAST_CELL, mazeExtent, mazePuzzle, type Puzzle } from "./puzzle.js";
import type { BoardSection, MazeSection, OwnSection, Section } from "./spec.js";

const BOARD_SIZES: Record<Grade, number> = { easy: 10, medium: 12, hard: 14, expert: 16 };
/** So many repeats in a row mean that there are no more to find. */
const MOST_REPEATS = 1500;
/** A word in fewer rows than this cannot be read. */
const FEWEST_WORD_ROWS = 11;

export interface Dealing {
  readonly seed: string;
  /** Where a puzzle goes on its page. */
  readonly box: Box;
  readonly trim: string;
  /** Called after each puzzle. */
  onDealt(): void;
}

/** Makes the puzzles of one book: each checked, each large enough for a pencil, and no two alike. */
export class Dealer {
  readonly warnings = new Set<string>();
  private readonly dealing: Dealing;
  private readonly identities = new Set<string>();
  private seeds = 0;

  constructor(dealing: Dealing) {
    this.dealing = dealing;
  }

  deal(section: Section): Puzzle[] {
    if (section.kind === "own") return this.own(section);
    return Array.from({ length: section.count }, (_, index) => {
      const spread = GRADES[Math.floor((index * GRADES.length) / Math.max(section.count, GRADES.length))];
      const make = section.kind === "mazes" ? this.mazeMaker(section, index, spread) : this.boardMaker(section, spread);
      for (let tries = 0; tries < MOST_REPEATS; tries++) {
        // The first has the book's own seed, so that a worksheet shows the maze which that seed gives anywhere.
        const puzzle = make(this.seeds++ === 0 ? this.dealing.seed : `${this.dealing.seed}-${this.seeds}`);
        if (this.accept(puzzle)) return puzzle;
      }
      const noun = section.kind === "x" ? "board" : "maze";
      throw new MazesheetError(
        "bad-option",
        `Only ${counted(index, `different ${noun}`)} of that kind turned up, not ${grouped(section.count)}, counting turned and mirrored ones as the same. Ask for fewer, or for a larger size.`,
      );
    });
  }

  private accept(puzzle: Puzzle): boolean {
    if (this.identities.has(puzzle.identity)) return false;
    this.identities.add(puzzle.identity);
    this.dealing.onDealt();
    return true;
  }

  private own({ puzzles }: OwnSection): Puzzle[] {
    return puzzles.map(({ name, puzzle: drawn }) => {
      try {
        const puzzle = "walls" in drawn ? mazePuzzle(drawn) : boardPuzzle(drawn);
        const shrink = cellSizeIn(this.dealing.box, puzzle) / LEAST_CELL[puzzle.kind];
        if (shrink < 1)
          throw this.tooFine(
            "It",
            puzzle,
            puzzle.kind,
            `${Math.floor((puzzle.height - 2) * shrink)}x${Math.floor((puzzle.width - 2) * shrink)} cells`,
          );
        if (this.accept(puzzle)) return puzzle;
        throw new MazesheetError(
          "bad-option",
          "The book has this puzzle already, perhaps turned or mirrored. Leave one out.",
        );
      } catch (error) {
        throw error instanceof MazesheetError ? new MazesheetError(error.code, `${name}: ${error.message}`) : error;
      }
    });
  }

  private tooFine(
    what: string,
    extent: Pick<Puzzle, "width" | "height">,
    kind: Puzzle["kind"],
    fitting: string,
  ): MazesheetError {
    const [cell, least] = [cellSizeIn(this.dealing.box, extent), LEAST_CELL[kind]].map(millimetres);
    return new MazesheetError(
      "too-large",
      `${what} is too fine for a pencil on ${this.dealing.trim}: its cells would be ${cell}, and the least is ${least}. At most ${fitting} would fit; or choose a larger trim.`,
    );
  }

  private boardMaker({ size, difficulty }: BoardSection, spread: Grade): (seed: string) => Puzzle {
    const { box } = this.dealing;
    const largest = Math.floor(Math.min(box.width, box.height) / LEAST_CELL.x - boardExtent(0).width);
    if (size && size > largest) throw this.tooFine(`A board of ${size}`, boardExtent(size), "x", `size ${largest}`);
    const grade = difficulty ?? spread;
    const options = {
      size: size ?? Math.min(largest, BOARD_SIZES[grade === "classic" ? "medium" : grade]),
      difficulty: grade,
    };
    return (seed) => boardPuzzle(generateBoards({ ...options, seed }).boards[0]);
  }

  private mazeMaker(section: MazeSection, index: number, spread: Grade): (seed: string) => Puzzle {
    const shapes = [section.shape ?? "square"].flat();
    const shape = shapes[index % shapes.length];
    const mask = typeof section.mask === "string" ? wordMask(section.mask) : section.mask;
    const { box } = this.dealing;
    const difficulty = section.difficulty ?? (section.rows || mask ? undefined : spread);
    const { rows, columns = rows } = section;
    const asked = rows && columns ? { rows, columns } : undefined;
    const extent = asked && extentOf(shape, asked, section);
    const margin = mazeExtent({ width: 0, height: 0 }).width;
    const ratio = extent
      ? (extent.width - margin) / (extent.height - margin)
      : mask
        ? mask.columns / mask.rows
        : box.width / box.height;
    const fits = (size: { rows: number; columns: number }): boolean =>
      cellSizeIn(box, extentOf(shape, size, section)) >= LEAST_CELL.maze;
    let rooms = asked
      ? Math.min(40_000, shape === "circle" ? 4 * asked.rows ** 2 : asked.rows * asked.columns)
      : mask
        ? mask.rows * mask.columns
        : ROOMS_BY_GRADE[difficulty ?? spread];
    while (rooms > 1 && !fits(sizeFor(shape, rooms, ratio))) rooms *= 0.98;
    const fitting = sizeFor(shape, rooms, ratio);
    if (asked && extent && !fits(asked)) {
      const nameOf = (size: typeof asked): string =>
        shape === "circle" ? `${size.rows} rings` : `${size.rows}x${size.columns}`;
      throw this.tooFine(`A maze of ${nameOf(asked)}`, extent, "maze", nameOf(fitting));
    }
    if (!asked && typeof section.mask === "string" && fitting.rows < FEWEST_WORD_ROWS) {
      throw new MazesheetError(
        "too-large",
        `"${section.mask}" is too long to spell on ${this.dealing.trim} with corridors that take a pencil. Choose a shorter word, or a wider trim such as 11x8.5.`,
      );
    }
    return (seed) => {
      const drawn = generate({ ...section, ...(asked ?? fitting), shape, mask, difficulty, seed });
      if (drawn.warnings.length > 0)
        this.warnings.add(
          `Some ${shape} mazes could not be made ${difficulty} at the size that fits. They are listed by how hard they measure.`,
        );
      return mazePuzzle(drawn);
    };
  }
}

function extentOf(
  shape: Shape,
  { rows, columns }: { rows: number; columns: number },
  { style }: MazeSection,
): Pick<Puzzle, "width" | "height"> {
  return mazeExtent(
    style === "blocks" ? { width: 2 * columns + 1, height: 2 * rows + 1 } : createGrid(shape, rows, columns),
  );
}
