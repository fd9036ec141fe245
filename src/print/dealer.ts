import { MazesheetError } from "../basics/errors.js";
import { GRADES, type Grade } from "../basics/grades.js";
import { counted, grouped } from "../basics/words.js";
import { generateBoards } from "../jobs/boards/generate-boards.js";
import { bandOf } from "../jobs/generate/ages.js";
import { KINDS } from "../puzzles/index.js";
import { decided } from "../read/judge/doubts.js";
import { scenesInOrder, type ThemeScene } from "../render/theme.js";
import { nearUsual, usualOf, winding } from "./evenness.js";
import { type Dealing, type Maker, mazeMaker } from "./maze-maker.js";
import { tooFine } from "./maze-sizes.js";
import { boardExtent, boardPuzzle, byHardness, cellSizeIn, LEAST_CELL, mazePuzzle, type Puzzle } from "./puzzle.js";
import type { BoardSection, MazeSection, OwnSection, Section } from "./spec.js";

/** So many repeats in a row mean that there are no more to find. */
const MOST_REPEATS = 1500;

/** Makes the puzzles of one book: each checked, each large enough for a pencil, and no two alike. */
export class Dealer {
  readonly warnings = new Set<string>();
  private readonly dealing: Dealing;
  private readonly identities = new Set<string>();
  private readonly scenes: readonly ThemeScene[];
  private scenesUsed = 0;
  private seeds = 0;

  constructor(dealing: Dealing) {
    this.dealing = dealing;
    this.scenes = dealing.theme ? scenesInOrder(dealing.theme, dealing.seed) : [];
  }

  deal(section: Section): Puzzle[] {
    if (section.kind === "own") return section.puzzles.map((entry) => this.own(entry));
    // Unless the section says otherwise, its puzzles rise through the grades in equal shares.
    const spreads = Array.from(
      { length: section.count },
      (_, index) => GRADES[Math.floor((index * GRADES.length) / Math.max(section.count, GRADES.length))],
    );
    const makers =
      section.kind === "mazes"
        ? this.mazeMakers(section, spreads)
        : spreads.map((spread) => this.boardMaker(section, spread));
    const puzzles = makers.map((make, index) => this.fresh(section, index, make));
    return this.graded(section, puzzles, spreads);
  }

  /** For a reader of some age, a book's grades say how hard each puzzle is among the others. */
  private graded(section: MazeSection | BoardSection, puzzles: Puzzle[], spreads: readonly Grade[]): Puzzle[] {
    const { age, theme, isLevel } = this.dealing;
    const isRising = theme && section.kind === "mazes" && !(section.rows ?? section.columns ?? section.mask);
    if (isLevel || section.difficulty || (age === undefined && !isRising)) return puzzles;
    // A theme's mazes grow from one round of its scenes to the next, and no scene may come again before all have come.
    const roundOf = (at: number): number =>
      isRising ? Math.floor((this.scenesUsed - puzzles.length + at) / this.scenes.length) || 0 : 0;
    return [...puzzles.entries()]
      .sort(([a, first], [b, second]) => roundOf(a) - roundOf(b) || byHardness(first, second))
      .map(([, puzzle], at) => ({ ...puzzle, grade: spreads[at] }));
  }

  private mazeMakers(section: MazeSection, spreads: readonly Grade[]): Maker[] {
    const { dealing } = this;
    const makers = spreads.map((spread, index) => {
      const scene = this.scenes[this.scenesUsed++ % this.scenes.length];
      return mazeMaker(dealing, section, { index, spread, scene }, this.warnings);
    });
    if (!(dealing.even ?? dealing.theme))
      return new Set([section.shape].flat()).size > 1 ? makers.map(winding) : makers;
    const usuals = new Map(
      Array.from(new Set(makers.map(({ level }) => level)), (level) => [
        level,
        usualOf(
          makers.filter((maker) => maker.level === level),
          dealing.seed,
        ),
      ]),
    );
    return makers.map((make) => nearUsual(make, usuals.get(make.level) as ReturnType<typeof usualOf>, makers.length));
  }

  private fresh(section: MazeSection | BoardSection, index: number, make: Maker): Puzzle {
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
      const puzzle = "walls" in drawn ? mazePuzzle(decided(drawn), this.dealing) : boardPuzzle(drawn, this.dealing);
      for (const { text } of drawn.notes) this.warnings.add(`${name}: ${text}`);
      const sort = puzzle.kind === "maze" ? "maze" : "board";
      const shrink = cellSizeIn(this.dealing.box, puzzle) / LEAST_CELL[sort];
      if (shrink < 1) {
        const [rows, columns] = [puzzle.height, puzzle.width].map((cells) => Math.floor((cells - 2) * shrink));
        throw tooFine(this.dealing, "It", puzzle, sort, `${rows}x${columns} cells`);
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

  private boardMaker({ kind, stars, ...asked }: BoardSection, spread: Grade): Maker {
    const { box, age } = this.dealing;
    const band = age === undefined ? undefined : bandOf(age);
    const { size = band && KINDS[kind].ageSizes[band.index], difficulty = band?.difficulty } = asked;
    const largest = Math.floor(Math.min(box.width, box.height) / LEAST_CELL.board - boardExtent(0).width);
    if (size && size > largest)
      throw tooFine(this.dealing, `A board of ${size}`, boardExtent(size), "board", `size ${largest}`);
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
    return (seed) => boardPuzzle(generateBoards({ ...options, seed }).boards[0], this.dealing);
  }
}
