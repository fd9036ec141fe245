// The mazes of a section, one recipe at a time.

import { GRADES, type Grade } from "../basics/grades.js";
import { bandOf } from "../jobs/generate/ages.js";
import { canFit, OVAL, suitsFitting } from "../jobs/generate/fit/fit.js";
import { generate } from "../jobs/generate/generate.js";
import type { Size } from "../jobs/generate/sizes.js";
import { ROOMS_BY_GRADE, roomsAskedBy } from "../jobs/generate/sizes.js";
import { coverOf, type Mask } from "../maze/mask.js";
import { wordMask } from "../maze/word-mask.js";
import { ART_SHARE } from "../render/errand.js";
import type { Theme, ThemeScene } from "../render/theme.js";
import { checkFits, fittedSize, largestSize, naturalSize, type Room, wrappedWords } from "./maze-sizes.js";
import { inset } from "./paper.js";
import { mazePuzzle, type Puzzle } from "./puzzle.js";
import type { LookOptions, MazeSection } from "./spec.js";

export interface Dealing extends Room, LookOptions {
  readonly seed: string;
  readonly theme?: Theme;
  readonly age?: number;
  /** All are for one class, so they do not rise through the grades. */
  readonly isLevel?: boolean;
  /** Called after each puzzle. */
  onDealt(): void;
}

export interface Maker {
  (seed: string): Puzzle;
  /** The same for makers whose mazes should be about as hard. */
  readonly level?: string;
}

/** Of an age's rooms, for each quarter of a book. */
const RISE = [0.75, 0.95, 1.2, 1.5];
/** A picture's rooms are counted after its eyes and ears are left out, so they can rise further. */
const THEMED_RISE = [0.75, 1, 1.35, 1.8];
/** A silhouette of fewer square rooms cannot be made out. */
const FEWEST_FOR_A_SHAPE = 58;
/** A fitted maze of fewer rooms is no puzzle at any age. */
const FEWEST_FITTED = 12;
/** Beneath a maze, for writing its message. */
export const MESSAGE_ROOM = 64;

/** A maze's place in its section. */
interface Turn {
  readonly index: number;
  /** The grade that its place calls for. */
  readonly spread: Grade;
  readonly scene?: ThemeScene;
}

export function mazeMaker(dealing: Dealing, section: MazeSection, turn: Turn, warnings: Set<string>): Maker {
  const { age } = dealing;
  const { index, spread, scene: { shape: silhouette, errand } = {} } = turn;
  const isFitted = silhouette && !(section.rows ?? section.columns) && suitsFitting(section);
  const shapes = [section.shape ?? (isFitted ? "fitted" : "square")].flat();
  const kind = { shape: shapes[index % shapes.length], style: section.style };
  const page = inset(dealing.box, 0, section.message === undefined ? 0 : MESSAGE_ROOM);
  const room = { ...dealing, box: errand ? inset(page, 0, page.height * (1 - 1 / (1 + 2 * ART_SHARE))) : page };
  const { rows = section.columns, columns = rows } = section;
  const asked = rows && columns ? { rows, columns } : undefined;
  const givenMask =
    typeof section.mask !== "string"
      ? section.mask
      : asked
        ? wordMask(section.mask)
        : wrappedWords(room, kind, section.mask);
  const forAge =
    age === undefined || section.difficulty
      ? undefined
      : bandOf(age).rooms * (dealing.isLevel ? 1 : (silhouette ? THEMED_RISE : RISE)[GRADES.indexOf(spread)]);
  const forMessage = roomsAskedBy({ message: section.message });
  const rooms = Math.max(
    forAge ?? (forMessage && !section.difficulty ? 0 : ROOMS_BY_GRADE[section.difficulty ?? spread]),
    forMessage ?? 0,
  );
  // A circle of an easy maze's rooms has only four rings, and is plain beside the other shapes.
  const isSmallCircle =
    kind.shape === "circle" && shapes.length > 1 && forAge === undefined && rooms <= ROOMS_BY_GRADE.easy;
  const isShaped =
    kind.shape === "fitted" || !(asked || kind.shape === "circle" || rooms < FEWEST_FOR_A_SHAPE || forMessage);
  const wanted = givenMask ?? (isShaped ? silhouette : undefined);
  const isSized = wanted !== givenMask || (wanted?.isScalable && (forAge ?? section.difficulty) !== undefined);
  const sizeFor = (shape: Mask | undefined): Size => {
    if (shape && !isSized) return naturalSize(room.box, kind, shape);
    if (kind.shape === "fitted") return fittedSize(room.box, shape ?? OVAL, rooms);
    if (shape) return largestSize(room.box, kind, rooms / coverOf(shape), shape.columns / shape.rows);
    return largestSize(room.box, kind, isSmallCircle ? 1.8 * rooms : rooms, room.box.width / room.box.height);
  };
  if (asked) checkFits(room, kind, asked);
  // In a small place, a scene's picture may be too thin for corridors that take a pencil.
  const isTooThin = kind.shape === "fitted" && wanted && !givenMask && !canFit(wanted, (asked ?? sizeFor(wanted)).rows);
  if (isTooThin)
    warnings.add("Some pictures are too thin to hold a maze at that size, so their mazes are plain ovals.");
  const mask = isTooThin ? undefined : wanted;
  const size = asked ?? sizeFor(mask);
  if (forAge && !asked && !givenMask && size.rows * size.columns < forAge / 2 && kind.shape !== "circle")
    warnings.add(
      `The mazes are smaller than suits age ${age}, since no more fits. Choose a larger trim, or fewer to a page.`,
    );
  const difficulty = section.difficulty ?? (asked || mask || forAge || forMessage ? undefined : spread);
  const make = (seed: string): Puzzle => {
    const drawn = generate({ ...section, ...size, ...kind, mask, difficulty, seed, isTopToBottom: !!errand });
    if (kind.shape === "fitted" && !asked && drawn.placed.maze.grid.size < FEWEST_FITTED)
      warnings.add("Some mazes have very few rooms, since no more fit. Choose a larger trim, or fewer to a page.");
    if (drawn.notes.some(({ code }) => code === "grade-missed"))
      warnings.add(
        `Some ${kind.shape} mazes could not be made ${difficulty} at the size that fits. They are listed by how hard they measure.`,
      );
    return mazePuzzle(drawn, dealing, { errand: errand && { ...errand, shape: mask }, message: section.message });
  };
  return Object.assign(make, { level: `${kind.shape} ${asked || (givenMask && !isSized) ? "" : rooms}` });
}
