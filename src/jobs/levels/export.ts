// Maps as grids of numbers, for a game: tile codes, each room's walls, or each cell's distance.

import { withHidden } from "../../basics/fields.js";
import { SWITCH } from "../../basics/kinds.js";
import { byGiving, type Note, type Noted, noted } from "../../basics/notes.js";
import { isGiven, type Options, type OptionTable } from "../../basics/options.js";
import { listed } from "../../basics/words.js";
import { type Book, keepingSheets } from "../../map/book.js";
import {
  addressesAt,
  areaOf,
  checkIsOneFloor,
  checkIsSquare,
  type DrawnMaze,
  drawnMaze,
  type Position,
  positionOf,
  positionsOf,
} from "../../map/drawn-maze.js";
import { RULE_OPTIONS } from "../../map/rules/index.js";
import { NO_CELL } from "../../maze/grid.js";
import { BLOCK } from "../../maze/maze.js";
import { ALL_SIDES } from "../../maze/sides.js";
import { type Gist, READING_OPTIONS } from "../../read/find-options.js";
import { sum } from "../../read/judge/model.js";
import { isPaper, wholeIn } from "../../sheet/looks.js";
import { restyle } from "../generate/restyle.js";
import { rounded } from "../routes/scale.js";
import { distancesOf } from "../routes/solve.js";
import { CODE_OPTION, type Codes, codesOf, legendOfCodes, type TileCode } from "./codes.js";
import { ALONE, type Context, contextOf } from "./context.js";
import { ALL_OPTION, findLevels, inBookOrder, isSameLevel, notesOf, withoutGuessedEnds } from "./find-levels.js";
import { type LevelTiles, type TileUse, tilesOfLevel } from "./tile-kinds.js";

export const EXPORT_OPTIONS = {
  ...ALL_OPTION,
  ...CODE_OPTION,
  byLook: { kind: SWITCH, help: "the numbers in the cells are no codes, so go by colours and signs alone" },
  tiles: { kind: SWITCH, help: "each cell's tile code (the default for a map of blocks)" },
  sides: {
    kind: SWITCH,
    conflicts: ["code", "byLook", "tiles"],
    help: "each room's walls as a sum: north 1, east 2, south 4, west 8 (the default for a maze of borders)",
  },
  distances: {
    kind: SWITCH,
    conflicts: ["code", "byLook", "tiles", "sides"],
    help: "each cell's distance from the start, or -1",
  },
} as const satisfies OptionTable;

export const LEVEL_OPTIONS = { ...READING_OPTIONS, ...RULE_OPTIONS, ...EXPORT_OPTIONS };

export type LevelOptions = Options<typeof LEVEL_OPTIONS>;

export interface Level {
  readonly sheet: string;
  readonly range: string;
  /** Null where nothing marks one. */
  readonly start: Position | null;
  readonly ends: readonly Position[];
  /** What the numbers stand for. It is the same for all the levels of one export. */
  readonly legend: readonly TileCode[];
  readonly rows: readonly (readonly number[])[];
}

/** What the numbers of a level can be. */
export const CONTENTS = ["tiles", "sides", "distances"] as const;

export interface Levels extends Noted {
  readonly content: (typeof CONTENTS)[number];
  /** They were asked for as a list, so a program gets a list even if it has only one. */
  readonly isList: boolean;
  readonly levels: readonly Level[];
  /** @internal As they were read. */
  readonly mazes: readonly DrawnMaze[];
  /** @internal How many other levels the book has. */
  readonly others: number;
}

/** The numbers of some levels, cell by cell. */
interface Numbered {
  readonly numbers: readonly ArrayLike<number>[];
  readonly legend: readonly TileCode[];
  readonly notes?: readonly Note[];
}

const NO_ROUTE = -1;
/** As a share of the cells. */
const FEW_HOLES = 0.1;
const SIDE_CODES = ["North", "East", "South", "West"].map((name, side) => ({ code: 1 << side, name }));
/** With more different numbers than this, in more than this share of the cells, they are hardly the codes of tiles. */
const DATA = { numbers: 32, share: 0.2 };

/** @internal The levels of a book that the options point to. */
export async function levelsIn(given: Book, options: LevelOptions): Promise<Levels> {
  const book = keepingSheets(given);
  const { mazes, notes } = await findLevels(book, { ...options, gist: gistOf(options) });
  return levelsOf(mazes, book, options, notes);
}

/** @internal A level that a person has put right, and with `all` the others of its book as we read them. */
export async function levelsWith(own: DrawnMaze, book: Book | undefined, options: LevelOptions): Promise<Levels> {
  if (!book || !options.all) return levelsOf([own], book, options);
  const { mazes, notes } = await findLevels(book, { all: true, gist: gistOf(options) });
  const others = mazes.filter((other) => !isSameLevel(own, other));
  return levelsOf(inBookOrder([own, ...others], book), book, options, notes);
}

/** @internal `book` is the one that the mazes were read from, if it is at hand. */
export async function levelsOf(
  found: readonly DrawnMaze[],
  book: Book | undefined,
  options: LevelOptions,
  aboutBook: readonly Note[] = [],
): Promise<Levels> {
  const content = contentOf(found, options);
  const mazes = found.map((drawn) => prepared(drawn, content));
  const context =
    book && !book.maze && content === "tiles"
      ? await contextOf(book, mazes, options.all === true && options.sheet === undefined)
      : ALONE;
  const { numbers, legend, notes = [] } = numbered(mazes, content, options, context);
  const levels = mazes.map(({ placed: { maze, start, goals } }, at): Level => {
    const { rows, columns } = maze.grid;
    const rowAt = (row: number): number[] =>
      Array.prototype.slice.call(numbers[at], row * columns, (row + 1) * columns);
    return {
      sheet: found[at].sheet,
      range: found[at].range,
      start: start === NO_CELL ? null : positionOf(maze.grid, start),
      ends: positionsOf(maze.grid, goals),
      legend,
      rows: Array.from({ length: rows }, (_, row) => rowAt(row)),
    };
  });
  const all = { content, isList: options.all === true, levels, ...noted([...aboutBook, ...notesOf(mazes), ...notes]) };
  return withHidden(all, { mazes: found, others: context.others.length });
}

function contentOf(mazes: readonly DrawnMaze[], options: LevelOptions): Levels["content"] {
  if (options.distances) return "distances";
  if ([options.tiles, options.code, options.byLook].some(isGiven)) return "tiles";
  return options.sides || mazes.every(({ walls }) => walls === "borders") ? "sides" : "tiles";
}

function prepared(found: DrawnMaze, content: Levels["content"]): DrawnMaze {
  checkIsSquare(found, "a grid of numbers");
  checkIsOneFloor(found, "A grid of numbers");
  const drawn = withoutGuessedEnds(found, content === "distances");
  if (content === "sides") return restyle(drawn, "borders");
  if (content === "distances" || drawn.walls === "blocks") return drawn;
  const text = "Some of its walls are borders, which the codes of its tiles do not show.";
  const note: Note = { code: "lines-left-out", text, remedies: [{ action: "export those", options: { sides: true } }] };
  return drawnMaze(drawn.placed, { ...drawn, notes: [...drawn.notes, note] });
}

function numbered(
  mazes: readonly DrawnMaze[],
  content: Levels["content"],
  options: LevelOptions,
  context: Context,
): Numbered {
  if (content === "tiles") return tileCodes(mazes, options, context);
  if (content === "sides")
    return {
      numbers: mazes.map(({ placed }) => placed.maze.open.map((sides) => ~sides & ALL_SIDES)),
      legend: SIDE_CODES,
    };
  const numbers = mazes.map((drawn) =>
    distancesOf(drawn, options).map((cost) => (Number.isFinite(cost) ? rounded(cost) : NO_ROUTE)),
  );
  return { numbers, legend: [{ code: NO_ROUTE, name: "Unreachable" }] };
}

function tileCodes(mazes: readonly DrawnMaze[], options: LevelOptions, { others, keys }: Context): Numbered {
  const all = [...mazes, ...others].map((drawn) => tilesOfLevel(drawn, keys, options.byLook));
  const codes = codesOf(
    all.flatMap(({ uses }) => uses),
    options,
  );
  const own = all.slice(0, mazes.length);
  const numbers = own.map(({ uses, ids }) => {
    const byId = uses.map((use) => codes.get(use)?.code as number);
    const levelCodes = new Float64Array(ids.length);
    for (let cell = 0; cell < ids.length; cell++) levelCodes[cell] = byId[ids[cell]];
    return levelCodes;
  });
  const isTakenAsItIs = (use: TileUse): boolean => codes.get(use)?.code === wholeIn(use.value);
  const notes = own.some(({ uses, ids }) => areData(uses.filter(isTakenAsItIs), ids.length)) ? [NUMBERS_AS_CODES] : [];
  return {
    numbers,
    legend: legendOfCodes(
      own.flatMap(({ uses }) => uses),
      codes,
    ),
    notes: [...notes, ...notesOf(mazes.map((drawn, at) => ({ ...drawn, notes: holesIn(drawn, own[at], codes) })))],
  };
}

/** A few cells with no number, among many with one, may be a slip: a row that is too short, or an error. */
function holesIn({ placed }: DrawnMaze, { uses, ids }: LevelTiles, codes: Codes): Note[] {
  const unnumbered = uses.filter(({ value }) => wholeIn(value) === undefined);
  if (sum(unnumbered.map(({ cells }) => cells)) > FEW_HOLES * ids.length) return [];
  const isExplained = ({ entry, fill, starts, ends, cells }: TileUse): boolean =>
    entry !== undefined || !isPaper(fill) || starts + ends === cells;
  const holes = new Set(unnumbered.filter((use) => !isExplained(use)));
  if (holes.size === 0) return [];
  const cells = addressesAt(
    placed,
    Array.from(ids.keys()).filter((cell) => holes.has(uses[ids[cell]])),
  );
  const given = [...new Set(Array.from(holes, (use) => String(codes.get(use)?.code)))];
  const text = `No number is in ${listed(cells)}, so ${listed(given, "or")} was put there.`;
  return [{ code: "number-missing", cells, text, remedies: [byGiving("choose another", "code")] }];
}

const NUMBERS_AS_CODES: Note = {
  code: "numbers-as-codes",
  text: "The numbers in the cells were taken as their codes, but so many differ that they may be labels or distances.",
  remedies: [{ action: "go by colours and signs", options: { byLook: true } }],
};

function areData(numbered: readonly TileUse[], cells: number): boolean {
  return new Set(numbered.map(({ value }) => value)).size > Math.max(DATA.numbers, DATA.share * cells);
}

/** Two readings agree if they give the same numbers in the same place. */
function gistOf(options: LevelOptions): Gist {
  return {
    differs: "the numbers differ",
    of(found) {
      // Lines among blocks are most often only guides, so a reading that takes them for walls is no rival.
      const hasBlocks = found.placed.maze.kinds.includes(BLOCK);
      const content = contentOf([found], hasBlocks && !options.sides ? { ...options, tiles: true } : options);
      const { top, left, right } = areaOf(found.placed);
      const [numbers] = numbered([prepared(found, content)], content, { ...options, code: undefined }, ALONE).numbers;
      return [[top, left, right], numbers];
    },
  };
}
