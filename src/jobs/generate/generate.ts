import { MazesheetError, oneOf } from "../../basics/errors.js";
import { withHidden } from "../../basics/fields.js";
import { GRADES, type Grade } from "../../basics/grades.js";
import { checkCellCount } from "../../basics/limits.js";
import { pickSeed, Random } from "../../basics/random.js";
import {
  type DrawnMaze,
  drawnMaze,
  floorCell,
  type Position,
  WALL_STYLES,
  type WallStyle,
} from "../../map/drawn-maze.js";
import { blockOfRoom, toBlocks } from "../../maze/blocks.js";
import { EFFORT_CUTS, effortOf, gradeOfEffort } from "../../maze/difficulty.js";
import { END_PLACINGS, type EndPlacing, placeEnds } from "../../maze/end-placing.js";
import { braid } from "../../maze/generators/braid.js";
import { GENERATOR_NAMES, type GeneratorName, runGenerator } from "../../maze/generators/index.js";
import { createSite } from "../../maze/generators/site.js";
import { SHAPES, type Shape } from "../../maze/grid.js";
import { createGrid } from "../../maze/grids/index.js";
import { type Mask, maskedKinds } from "../../maze/mask.js";
import type { Ends, Maze } from "../../maze/maze.js";
import { type Trace, traceFor } from "../../maze/trace.js";
import { wordMask } from "../../maze/word-mask.js";
import type { Spot } from "../../sheet/address.js";
import type { Recording } from "../routes/run.js";

export interface GenerateOptions {
  /** In rooms. A circle has `rows` rings. One alone stands for both. Without them, the mask or the difficulty sets the size. */
  readonly rows?: number;
  readonly columns?: number;
  readonly shape?: Shape;
  /** A word, or any shape, for the maze to fill. */
  readonly mask?: string | Mask;
  readonly style?: WallStyle;
  readonly algorithm?: GeneratorName;
  readonly seed?: string;
  /** The share of dead ends to open, from 0 to 1. */
  readonly braid?: number;
  /** Where the ends go, unless `start` and `end` say. The default is "opposite". */
  readonly ends?: EndPlacing;
  readonly start?: string | Position;
  readonly end?: string | Position;
  /** A grade to aim for. */
  readonly difficulty?: Grade;
  /** @internal */
  readonly place?: { readonly sheet: string; readonly origin: Spot };
  /** @internal */
  readonly record?: boolean;
}

export interface GeneratedMaze extends DrawnMaze {
  readonly seed: string;
  readonly algorithm: GeneratorName;
  /** @internal */
  readonly recording?: Recording;
}

interface Carving {
  readonly rooms: Maze;
  readonly ends: Ends;
  readonly seed: string;
  readonly before: Maze;
}

const USUAL_ROOMS = 180;
/** Width to height, about that of a screen. */
const USUAL_RATIO = 1.8;
/** Rooms that give each grade about the middle of its band. */
export const ROOMS_BY_GRADE: Record<Grade, number> = { easy: 64, medium: 200, hard: 620, expert: 1700 };
const MOST_TRIES = 60;
const MOST_ROOMS_TRIED = 3_000_000;

/** @internal */
export function parseSize(text: string): { rows: number; columns: number } {
  const [, rows, columns = rows] = /^\s*(\d+)\s*(?:[x×*,]\s*(\d+)\s*)?$/i.exec(text) ?? [];
  if (Number(rows) > 0 && Number(columns) > 0) return { rows: Number(rows), columns: Number(columns) };
  throw new MazesheetError("bad-option", `--size takes rows and columns, at least 1x1, like 15x25, not "${text}".`);
}

/** The rows and columns that give a shape about this many rooms, `ratio` times as wide as it is tall. */
export function sizeFor(shape: Shape, rooms: number, ratio: number): { rows: number; columns: number } {
  if (shape === "circle") return { rows: Math.max(2, Math.round(Math.sqrt(rooms / 3.2))), columns: 1 };
  const columnsPerRow = ratio * { square: 1, hex: Math.sqrt(3) / 2, triangle: Math.sqrt(3) }[shape];
  const rows = Math.max(1, Math.round(Math.sqrt(rooms / columnsPerRow)));
  return { rows, columns: Math.max(shape === "triangle" ? 2 : 1, Math.round(rows * columnsPerRow)) };
}

export function generate(options: GenerateOptions = {}): GeneratedMaze {
  return generateInto(traceFor(options), options);
}

/** @internal */
export function generateInto(trace: Trace | undefined, options: GenerateOptions): GeneratedMaze {
  const { seed = pickSeed(), place = { sheet: "Maze", origin: { row: 1, column: 1 } }, difficulty } = options;
  const walls = oneOf("style", options.style ?? "borders", WALL_STYLES);
  const algorithm = oneOf("algorithm", options.algorithm ?? "backtracker", GENERATOR_NAMES);
  const carveFrom = carver(options, algorithm);
  const best = difficulty && aimed(oneOf("difficulty", difficulty, GRADES), seed, carveFrom);
  const { rooms, ends, before } = best && !trace ? best : carveFrom(best?.seed ?? seed, trace);
  const maze = walls === "blocks" ? toBlocks(rooms) : rooms;
  const position = { maze, origin: maze.grid.shape === "square" ? place.origin : { row: 0, column: 0 } };
  const endAt = (address: string | Position | undefined, role: string, room: number): number => {
    if (address !== undefined) return floorCell(position, address, role);
    return walls === "blocks" ? blockOfRoom(rooms.grid, room) : room;
  };
  const grade = difficulty && gradeOfEffort(effortOf(rooms, ends));
  const missed = { code: "grade-missed", text: `No ${difficulty} maze turned up at this size. This one is ${grade}.` };
  const notes = grade === difficulty ? [] : [missed];
  const drawn = drawnMaze(
    {
      ...position,
      start: endAt(options.start, "start", ends.start),
      goals: [endAt(options.end, "end", ends.goals[0])],
    },
    { sheet: place.sheet, walls, reading: `Carved by ${algorithm} from seed ${seed}.`, notes },
  );
  const recording = trace && { algorithm, before, trace, blocks: walls === "blocks" ? maze : undefined };
  return withHidden(Object.assign(drawn, { seed, algorithm }), { recording });
}

/** Checks the options and lays out the grid once, for any number of seeds. */
function carver(options: GenerateOptions, algorithm: GeneratorName): (seed: string, trace?: Trace) => Carving {
  const shape = oneOf("shape", options.shape ?? "square", SHAPES);
  const placing = oneOf("place for the ends", options.ends ?? "opposite", END_PLACINGS);
  const { braid: share = 0, difficulty } = options;
  if (!(share >= 0 && share <= 1))
    throw new MazesheetError("bad-option", `braid is a share from 0 to 1, not ${share}.`);
  const mask = typeof options.mask === "string" ? wordMask(options.mask) : options.mask;
  const usual = mask
    ? sizeFor(shape, mask.rows * mask.columns, mask.columns / mask.rows)
    : sizeFor(shape, (difficulty && ROOMS_BY_GRADE[difficulty]) || USUAL_ROOMS, USUAL_RATIO);
  const { rows = options.columns ?? usual.rows, columns = options.rows ?? usual.columns } = options;
  if (options.style === "blocks") {
    if (shape !== "square")
      throw new MazesheetError("bad-option", `Blocks are square, so a ${shape} maze cannot have them.`, {
        remedies: [{ action: "draw it", options: { style: "borders" } }],
      });
    checkCellCount(2 * rows + 1, 2 * columns + 1, "In blocks, the maze");
  }
  const grid = createGrid(shape, rows, columns);
  const kinds = mask ? maskedKinds(grid, mask) : new Uint8Array(grid.size);
  return (seed, trace) => {
    const site = createSite(grid, kinds, new Random(seed), trace);
    runGenerator(algorithm, site);
    if (share > 0) braid(site, share);
    const rooms = { grid, open: site.open, kinds };
    const before = { grid, kinds, open: algorithm === "division" ? site.links : new Uint8Array(grid.size) };
    return { seed, rooms, ends: placeEnds(rooms, placing), before };
  };
}

/** The first maze of that grade from a row of seeds, or else the nearest to it. */
function aimed(grade: Grade, seed: string, carveFrom: (seed: string) => Carving): Carving {
  const least = EFFORT_CUTS[GRADES.indexOf(grade) - 1] ?? 0;
  const limit = EFFORT_CUTS[GRADES.indexOf(grade)] ?? Number.POSITIVE_INFINITY;
  const attempt = (from: string): { carving: Carving; miss: number } => {
    const carving = carveFrom(from);
    const effort = effortOf(carving.rooms, carving.ends);
    return { carving, miss: Math.max(least - effort, effort + 1 - limit, 0) };
  };
  let best = attempt(seed);
  const mostTries = Math.min(MOST_TRIES, MOST_ROOMS_TRIED / best.carving.rooms.grid.size);
  for (let tries = 1; tries < mostTries && best.miss > 0; tries++) {
    const next = attempt(`${seed}/${tries}`);
    if (next.miss < best.miss) best = next;
  }
  return best.carving;
}
