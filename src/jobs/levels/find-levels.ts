// Which maps of a book a question about levels is put to.

import { MazesheetError } from "../../basics/errors.js";
import { SWITCH } from "../../basics/kinds.js";
import { byGiving, type Note } from "../../basics/notes.js";
import type { Options, OptionTable } from "../../basics/options.js";
import { lazily, remembering } from "../../basics/remembering.js";
import { type Book, sheetsToSearch } from "../../map/book.js";
import { addressAt, areaOf, type DrawnMaze, drawnMaze } from "../../map/drawn-maze.js";
import { withEnds } from "../../map/ends.js";
import { cellsWhere, looksOf } from "../../map/map-cells.js";
import { NO_CELL } from "../../maze/grid.js";
import { gridOfCodes, namedLevel } from "../../read/areas/level-area.js";
import { ABOUT_ENDS } from "../../read/ends/notes.js";
import { findMaze, findMazes, likeliestMaze } from "../../read/find-maze.js";
import type { FindOptions } from "../../read/find-options.js";
import { onFloor, overlap, rangeOf } from "../../sheet/address.js";
import type { Paint } from "../../sheet/looks.js";

export const ALL_OPTION = {
  all: { kind: SWITCH, help: "every level, in sheet order and then reading order" },
} as const satisfies OptionTable;

/** A map that is not plain to see is a level if it is like one that is: in size, within this many times. */
const SIZE_RATIO = 3;
/** Less than this share of its cells must have tiles that no such level has. */
const MOST_NEW_TILES = 0.1;
/** With less than this share of them, it may be a level all the same, and the user is told that it was left out. */
const DOUBTFUL_NEW_TILES = 0.3;

export interface FoundLevels {
  readonly mazes: readonly DrawnMaze[];
  /** Those about the book as a whole. */
  readonly notes: readonly Note[];
}

/** Whether a file is nothing but tile codes, as a game keeps its levels. */
export async function holdsCodes(book: Book): Promise<boolean> {
  if (book.maze || book.picture) return false;
  const sheet = await book.readSheet(book.searchOrder[0]);
  return (namedLevel(sheet) ?? gridOfCodes(sheet)) !== undefined;
}

/** Where the codes are, in a text that holds nothing else. */
export async function rangeOfCodes(book: Book): Promise<string | undefined> {
  const isText = book.sheetNames.length === 1 && !book.maze && !book.picture;
  const grid = isText ? gridOfCodes(await book.readSheet(book.sheetNames[0])) : undefined;
  return grid && rangeOf(grid);
}

export async function findLevels(book: Book, options: FindOptions & Options<typeof ALL_OPTION>): Promise<FoundLevels> {
  const asked = { ...options, range: options.range ?? (await rangeOfCodes(book)) };
  if (options.all && !book.maze) return everyLevel(book, asked);
  try {
    return { mazes: [await findMaze(book, asked)], notes: [] };
  } catch (error) {
    if (error instanceof MazesheetError && error.code === "no-maze")
      return { mazes: [await findMaze(book, { ...asked, isEager: true })], notes: [] };
    if (!(error instanceof MazesheetError) || error.code !== "several-mazes") throw error;
    const remedies = [{ action: "take them all", options: { all: true } }, byGiving("or choose one", "range")];
    throw new MazesheetError(error.code, error.note.text, { ...error.note, remedies });
  }
}

export function unlessNoMaze<Found>(finding: Promise<Found>): Promise<Found | undefined> {
  return finding.catch((error) => (error.code === "no-maze" ? undefined : Promise.reject(error)));
}

export async function everyLevel(book: Book, { start, end, ...options }: FindOptions): Promise<FoundLevels> {
  const searches =
    options.range === undefined ? [{ isEager: true }] : sheetsToSearch(book, options.sheet).map((sheet) => ({ sheet }));
  const found: DrawnMaze[] = [];
  for (const search of searches)
    found.push(...((await unlessNoMaze(findMazes(book, { ...options, ...search }))) ?? []));
  const plain = found.filter(({ notes }) => !notes.some(isUnclear));
  // Where none is plain to see, the likeliest shows what a level looks like.
  const models = plain.length > 0 ? plain : [await likeliestMaze(book, { ...options, isEager: true })];
  const noveltyOf = noveltyBeside(models);
  const others = found.filter((drawn) => !models.some((model) => isSameLevel(model, drawn)));
  const siblings = others
    .filter((drawn) => noveltyOf(drawn) < MOST_NEW_TILES)
    .map((drawn) => drawnMaze(drawn.placed, { ...drawn, notes: drawn.notes.filter((note) => !isUnclear(note)) }));
  const ends = { ...options, start, end };
  const mazes = inBookOrder([...models, ...siblings], book).map((drawn) => withEnds(drawn, ends));
  // A sheet that gave no level may have one of quite another kind.
  const isAlone = ({ sheet }: DrawnMaze): boolean =>
    !mazes.some((level) => level.sheet === sheet) && others.filter((other) => other.sheet === sheet).length === 1;
  const missed = others.filter(
    (drawn) => noveltyOf(drawn) >= MOST_NEW_TILES && (noveltyOf(drawn) < DOUBTFUL_NEW_TILES || isAlone(drawn)),
  );
  const notes = missed.map(({ sheet, range }): Note => {
    const text = `${onFloor(sheet, range)} was left out, though it may be a level.`;
    return { code: "level-missed", text, remedies: [{ action: "take it by itself", options: { sheet, range } }] };
  });
  return { mazes, notes };
}

export function inBookOrder(mazes: readonly DrawnMaze[], { sheetNames }: Book): DrawnMaze[] {
  return mazes.toSorted(
    (a, b) =>
      sheetNames.indexOf(a.sheet) - sheetNames.indexOf(b.sheet) ||
      a.placed.origin.row - b.placed.origin.row ||
      a.placed.origin.column - b.placed.origin.column,
  );
}

const isUnclear = ({ code }: Note): boolean => code === "unclear-map";

/** The share of a map's cells whose tiles none of some levels has. It is 1 for a map of quite another size. */
function noveltyBeside(levels: readonly DrawnMaze[]): (drawn: DrawnMaze) => number {
  const keyOf = ({ fill, value }: Paint): string => `${fill} ${value}`;
  const known = lazily(() => new Set(levels.flatMap(looksOf).map(keyOf)));
  const sizeOf = ({ placed }: DrawnMaze): number => placed.maze.grid.size;
  return remembering((drawn: DrawnMaze) => {
    const isAsLarge = (level: DrawnMaze): boolean =>
      Math.abs(Math.log(sizeOf(level) / sizeOf(drawn))) <= Math.log(SIZE_RATIO);
    if (!levels.some((level) => isAsLarge(level) && level.walls === drawn.walls)) return 1;
    return cellsWhere(drawn, (paint) => !known().has(keyOf(paint))).length / sizeOf(drawn);
  });
}

export function isSameLevel(a: DrawnMaze, b: DrawnMaze): boolean {
  return a.sheet === b.sheet && overlap(areaOf(a.placed), areaOf(b.placed)) !== undefined;
}

/** What a person calls each of some levels: its sheet, and its range too where the sheet has several. */
function titlesOf(mazes: readonly Pick<DrawnMaze, "sheet" | "range">[]): string[] {
  return mazes.map(({ sheet, range }) =>
    mazes.filter((other) => other.sheet === sheet).length > 1 ? `${sheet}, ${range}` : sheet,
  );
}

/** The notes of some levels. Where there are several, each says which it is about. */
export function notesOf(levels: readonly Pick<DrawnMaze, "sheet" | "range" | "notes">[]): Note[] {
  const titles = titlesOf(levels);
  return levels.flatMap(({ notes }, at) =>
    notes.map((note) => (levels.length > 1 ? { ...note, text: `${titles[at]}: ${note.text}` } : note)),
  );
}

/** A level needs no ends, so one that is only a guess is left out, with all that was said of it. */
export function withoutGuessedEnds(drawn: DrawnMaze, needsStart: boolean): DrawnMaze {
  const { placed } = drawn;
  const guesses = drawn.notes.filter(({ code }) => code === "ends-guessed");
  const isGuess = (cell: number): boolean =>
    cell !== NO_CELL && guesses.some(({ cells }) => cells?.includes(addressAt(placed, cell)));
  const isAboutStart = ({ code, cells = [] }: Note): boolean =>
    code === "several-starts" || cells.includes(drawn.start ?? "");
  const notes = drawn.notes.filter((note) => !ABOUT_ENDS.includes(note.code) || (needsStart && isAboutStart(note)));
  const start = !needsStart && isGuess(placed.start) ? NO_CELL : placed.start;
  return drawnMaze({ ...placed, start, goals: placed.goals.filter((goal) => !isGuess(goal)) }, { ...drawn, notes });
}
