import type { WallStyle } from "../document/drawn-maze.js";
import { MazesheetError } from "../errors.js";
import { generate, ROOMS_BY_GRADE, sizeFor } from "../jobs/generate.js";
import { generateBoards } from "../jobs/generate-boards.js";
import { GRADES, type Grade } from "../maze/difficulty.js";
import type { Shape } from "../maze/grid.js";
import { createGrid } from "../maze/grids/index.js";
import type { Mask } from "../maze/mask.js";
import { wordMask } from "../maze/word-mask.js";
import { KINDS } from "../puzzles/index.js";
import { decided } from "../recognise/doubts.js";
import { counted, grouped } from "../words.js";
import { type Box, millimetres } from "./paper.js";
import { boardExtent, boardPuzzle, cellSizeIn, LEAST_CELL, mazeExtent, mazePuzzle, type Puzzle } from "./puzzle.js";
import type { BoardSection, MazeSection, OwnSection, Section } from "./spec.js";

/** So many repeats in a row mean that there are no more to find. */
const MOST_REPEATS = 1500;
/** A word in fewer rows than this cannot be read. */
const FEWEST_WORD_ROWS = 11;
/** More than any trim takes, so the search for a size that fits need start no higher. */
const MOST_ROOMS_ON_A_PAGE = 40_000;
const SHRINK_STEP = 0.98;

type Extent = Pick<Puzzle, "width" | "height">;

/** In rooms. */
interface Size {
  readonly rows: number;
  readonly columns: number;
}

/** What decides how much paper a room takes. */
interface MazeKind {
  readonly shape: Shape;
  readonly style?: WallStyle;
}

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
    if (section.kind === "own") return section.puzzles.map((own) => this.own(own));
    return Array.from({ length: section.count }, (_, index) => this.fresh(section, index));
  }

  private fresh(section: MazeSection | BoardSection, index: number): Puzzle {
    // Unless the section says otherwise, its puzzles rise through the grades in equal shares.
    const spread = GRADES[Math.floor((index * GRADES.length) / Math.max(section.count, GRADES.length))];
    const make = section.kind === "mazes" ? this.mazeMaker(section, index, spread) : this.boardMaker(section, spread);
    for (let tries = 0; tries < MOST_REPEATS; tries++) {
      const puzzle = make(this.nextSeed());
      if (this.accept(puzzle)) return puzzle;
    }
    const noun = section.kind === "mazes" ? "maze" : "board";
    throw new MazesheetError(
      "bad-option",
      `Only ${counted(index, `different ${noun}`)} of that kind turned up, not ${grouped(section.count)}, counting turned and mirrored ones as the same. Ask for fewer, or for a larger size.`,
    );
  }

  /** The first is the book's own seed, so that a worksheet shows the maze which that seed gives anywhere. */
  private nextSeed(): string {
    this.seeds++;
    return this.seeds === 1 ? this.dealing.seed : `${this.dealing.seed}-${this.seeds}`;
  }

  private accept(puzzle: Puzzle): boolean {
    if (this.identities.has(puzzle.identity)) return false;
    this.identities.add(puzzle.identity);
    this.dealing.onDealt();
    return true;
  }

  private own({ name, puzzle: drawn }: OwnSection["puzzles"][number]): Puzzle {
    try {
      const puzzle = "walls" in drawn ? mazePuzzle(decided(drawn)) : boardPuzzle(drawn);
      for (const warning of drawn.warnings) this.warnings.add(`${name}: ${warning}`);
      const sort = puzzle.kind === "maze" ? "maze" : "board";
      const shrink = cellSizeIn(this.dealing.box, puzzle) / LEAST_CELL[sort];
      if (shrink < 1) {
        const [rows, columns] = [puzzle.height, puzzle.width].map((cells) => Math.floor((cells - 2) * shrink));
        throw this.tooFine("It", puzzle, sort, `${rows}x${columns} cells`);
      }
      if (this.accept(puzzle)) return puzzle;
      throw new MazesheetError(
        "bad-option",
        "The book has this puzzle already, perhaps turned or mirrored. Leave one out.",
      );
    } catch (error) {
      throw error instanceof MazesheetError
        ? new MazesheetError(error.code, `${name}: ${error.note.text}`, error.note)
        : error;
    }
  }

  private tooFine(what: string, extent: Extent, kind: keyof typeof LEAST_CELL, fitting: string): MazesheetError {
    const [cell, least] = [cellSizeIn(this.dealing.box, extent), LEAST_CELL[kind]].map(millimetres);
    return new MazesheetError(
      "too-large",
      `${what} is too fine for a pencil on ${this.dealing.trim}: its cells would be ${cell}, and the least is ${least}. At most ${fitting} would fit; or choose a larger trim.`,
    );
  }

  private boardMaker({ kind, size, stars, difficulty }: BoardSection, spread: Grade): (seed: string) => Puzzle {
    const { box } = this.dealing;
    const largest = Math.floor(Math.min(box.width, box.height) / LEAST_CELL.board - boardExtent(0).width);
    if (size && size > largest) throw this.tooFine(`A board of ${size}`, boardExtent(size), "board", `size ${largest}`);
    const grade = difficulty ?? spread;
    const options = {
      kind,
      stars,
      size:
        size ??
        Math.min(
          largest,
          Math.max(
            KINDS[kind].bookSizes[grade === "classic" ? "medium" : grade],
            stars && stars > 1 ? 4 * stars + 2 : 0,
          ),
        ),
      difficulty: grade,
    };
    return (seed) => boardPuzzle(generateBoards({ ...options, seed }).boards[0]);
  }

  private mazeMaker(section: MazeSection, index: number, spread: Grade): (seed: string) => Puzzle {
    const shapes = [section.shape ?? "square"].flat();
    const shape = shapes[index % shapes.length];
    const mask = typeof section.mask === "string" ? wordMask(section.mask) : section.mask;
    const { rows = section.columns, columns = rows } = section;
    const difficulty = section.difficulty ?? (rows || mask ? undefined : spread);
    const kind = { shape, style: section.style };
    const asked = rows && columns ? { rows, columns } : undefined;
    if (asked) this.checkFits(kind, asked);
    const size = asked ?? this.chosenSize(kind, mask, difficulty ?? spread);
    if (!asked && typeof section.mask === "string" && size.rows < FEWEST_WORD_ROWS) {
      throw new MazesheetError(
        "too-large",
        `"${section.mask}" is too long to spell on ${this.dealing.trim} with corridors that take a pencil. Choose a shorter word, or a wider trim such as 11x8.5.`,
      );
    }
    return (seed) => {
      const drawn = generate({ ...section, ...size, shape, mask, difficulty, seed });
      if (drawn.notes.some(({ code }) => code === "grade-missed"))
        this.warnings.add(
          `Some ${shape} mazes could not be made ${difficulty} at the size that fits. They are listed by how hard they measure.`,
        );
      return mazePuzzle(drawn);
    };
  }

  /** The size that suits the mask, or else the grade, made smaller if the page needs it. */
  private chosenSize(kind: MazeKind, mask: Mask | undefined, grade: Grade): Size {
    const { box } = this.dealing;
    return mask
      ? largestSize(box, kind, mask.rows * mask.columns, mask.columns / mask.rows)
      : largestSize(box, kind, ROOMS_BY_GRADE[grade], box.width / box.height);
  }

  /** Refuses a size that is too fine, and names the largest of the same proportions that is not. */
  private checkFits(kind: MazeKind, asked: Size): void {
    const { box } = this.dealing;
    if (fits(box, kind, asked)) return;
    const extent = extentOf(kind, asked);
    const margins = mazeExtent({ width: 0, height: 0 });
    const ratio = (extent.width - margins.width) / (extent.height - margins.height);
    const isCircle = kind.shape === "circle";
    const rooms = isCircle ? 4 * asked.rows ** 2 : asked.rows * asked.columns;
    const fitting = largestSize(box, kind, Math.min(MOST_ROOMS_ON_A_PAGE, rooms), ratio);
    const nameOf = ({ rows, columns }: Size): string => (isCircle ? `${rows} rings` : `${rows}x${columns}`);
    throw this.tooFine(`A maze of ${nameOf(asked)}`, extent, "maze", nameOf(fitting));
  }
}

/** The largest size that fits, of up to about `mostRooms` rooms and `ratio` times as wide as it is tall. */
function largestSize(box: Box, kind: MazeKind, mostRooms: number, ratio: number): Size {
  let rooms = mostRooms;
  while (rooms > 1 && !fits(box, kind, sizeFor(kind.shape, rooms, ratio))) rooms *= SHRINK_STEP;
  return sizeFor(kind.shape, rooms, ratio);
}

function fits(box: Box, kind: MazeKind, size: Size): boolean {
  return cellSizeIn(box, extentOf(kind, size)) >= LEAST_CELL.maze;
}

function extentOf({ shape, style }: MazeKind, { rows, columns }: Size): Extent {
  return mazeExtent(
    style === "blocks" ? { width: 2 * columns + 1, height: 2 * rows + 1 } : createGrid(shape, rows, columns),
  );
}
