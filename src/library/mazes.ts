import { MazesheetError } from "../basics/errors.js";
import { choiceOf, fieldsOf, isObject, listOf, NOTE, NUMBER, objectThat, TEXT, taken } from "../basics/kinds.js";
import type { Options } from "../basics/options.js";
import { withWalls } from "../map/added-walls.js";
import type { Book } from "../map/book.js";
import type { DrawnMaze } from "../map/drawn-maze.js";
import { drawnMaze, isAsMade, MAP_VERSION, WALL_STYLES } from "../map/drawn-maze.js";
import { withEnds } from "../map/ends.js";
import { restoredMaze, restoredSite } from "../map/restore.js";
import type { CHANGE_OPTIONS } from "./options.js";

const MAZE = objectThat<DrawnMaze>(
  "a maze from generate, findMaze or fromArray",
  ({ grid, range, sheet }) => isObject(grid) && typeof range === "string" && typeof sheet === "string",
);

const FACTS = fieldsOf({ walls: choiceOf(WALL_STYLES) }, { reading: TEXT, notes: listOf(NOTE) });

function damaged(problem: string): Error {
  return new MazesheetError("bad-option", `That copy of a maze cannot be used: ${problem}.`);
}

export function isMaze(source: Book | DrawnMaze): source is DrawnMaze {
  return isObject(source) && "grid" in source;
}

/** A maze that was handed out, or any copy of one, with the ends and the rules that it now states. */
export function mazeIn(given: unknown): DrawnMaze {
  const maze = taken("The first argument", given, MAZE);
  if (isAsMade(maze)) return maze;
  const { grid, range, sheet } = maze;
  const { walls, reading = "", notes = [] } = taken("", maze, FACTS);
  if (taken("grid.version", grid.version ?? 1, NUMBER) > MAP_VERSION) throw damaged("it was made by a newer Mazesheet");
  const site = grid.placed ?? restoredSite({ ...grid, walls, origin: range.split(":")[0] }, damaged);
  if (maze.floors && !site.floors) throw damaged("its floors are missing");
  return restoredMaze(site, maze, { sheet, walls, reading, notes }, damaged);
}

/** The maze with a record of the options that it was read with. */
export function withAsked(drawn: DrawnMaze, { start, end, wall }: Options<typeof CHANGE_OPTIONS>): DrawnMaze {
  return drawnMaze({ ...drawn.placed, asked: { start, end, wall: wall === undefined ? wall : [wall].flat() } }, drawn);
}

/** The maze with the walls and ends of some options, but for those that it was read with. */
export function changedBy(drawn: DrawnMaze, options: Options<typeof CHANGE_OPTIONS>): DrawnMaze {
  const { asked } = drawn.placed;
  const isKnown = (given: unknown, known: unknown): boolean => known !== undefined && String(given) === String(known);
  const start = isKnown(options.start, asked?.start) ? undefined : options.start;
  const end = isKnown(options.end, asked?.end) ? undefined : options.end;
  return withEnds(withWalls(drawn, options.wall), { ...options, start, end });
}
