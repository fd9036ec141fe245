import { MazesheetError, unlessRefused } from "../basics/errors.js";
import type { Trip } from "../jobs/routes/trip.js";
import type { Book } from "../map/book.js";
import type { DrawnMaze, WallStyle } from "../map/drawn-maze.js";
import { drawnMaze, MAP_VERSION } from "../map/drawn-maze.js";
import { bookHolding, ONLY_SHEET } from "../map/grid-sheet.js";
import { restoredMaze, restoredSite } from "../map/restore.js";
import { addressOf } from "../sheet/address.js";
import { decodeText } from "./text/decode.js";

export const MAZE_FORMAT = "mazesheet-maze";
/** A file gets the lowest version that holds it, so that older releases go on reading what they can. */
const PLAIN_VERSION = 1;
const WEAVE_VERSION = 2;
const FIELDS = "format version shape walls origin start ends cells floors tiles letters given rules path fitting".split(
  " ",
);

/** With a trip, it holds that trip's path and rules. */
export function mazeJson(asRead: DrawnMaze, trip?: Trip): string {
  const drawn = trip ? drawnMaze({ ...asRead.placed, rules: trip.course.placed.rules }, asRead) : asRead;
  const { placed, walls, start, ends, grid, rules } = drawn;
  const { shape, floors, tiles, letters, fitting } = grid;
  const starts = drawn.given?.starts;
  const extras = { floors, tiles, letters, given: starts && starts.length > 1 ? { starts } : undefined, rules };
  const version =
    fitting || Object.values(extras).some(Boolean) ? MAP_VERSION : shape === "weave" ? WEAVE_VERSION : PLAIN_VERSION;
  const file = {
    format: MAZE_FORMAT,
    version,
    shape,
    walls,
    origin: floors ? undefined : addressOf(placed.origin),
    start,
    ends,
    cells: floors ? undefined : grid.cells,
    ...extras,
    path: trip?.path ?? undefined,
  };
  const text = JSON.stringify(file, undefined, 1);
  // Thousands of points go on one line.
  return fitting ? `${text.slice(0, -2)},\n "fitting": ${JSON.stringify(fitting)}\n}\n` : `${text}\n`;
}

/** Whether a file is a .maze.json to which nobody has added fields of their own. */
export function holdsOnlyAMaze(bytes: Uint8Array): boolean {
  const text = unlessRefused(() => decodeText(bytes)) ?? "";
  return text.trimStart().startsWith("{") && Object.keys(parseJson(text)).every((key) => FIELDS.includes(key));
}

function damaged(problem: string): MazesheetError {
  return new MazesheetError("damaged-file", `The .maze.json is damaged: ${problem}. Get a fresh copy, or mend that.`);
}

export function parseJson(text: string): Record<string, unknown> {
  try {
    return JSON.parse(text);
  } catch (error) {
    const problem = (error as Error).message.slice(0, 120);
    throw new MazesheetError("damaged-file", `The JSON is damaged: ${problem}. Get a fresh copy, or mend that.`);
  }
}

export function readMazeJson(file: Record<string, unknown>): Book {
  if (file.format !== MAZE_FORMAT)
    throw new MazesheetError(
      "unsupported-file",
      `The file is JSON, but it is no Tiled map, it has no rows of numbers, and its "format" is not "${MAZE_FORMAT}".`,
    );
  if (![PLAIN_VERSION, WEAVE_VERSION, MAP_VERSION].includes(Number(file.version))) {
    throw new MazesheetError(
      "unsupported-file",
      `The file is version ${file.version}, and this Mazesheet reads up to version ${MAP_VERSION}. Update Mazesheet.`,
    );
  }
  const site = restoredSite(file, damaged);
  const facts = {
    sheet: site.floors?.[0].sheet ?? ONLY_SHEET,
    walls: file.walls as WallStyle,
    reading: `Walls${file.rules ? ", ends and rules" : " and ends"} are as the file gives them.`,
    notes: [],
  };
  return bookHolding(restoredMaze(site, file, facts, damaged));
}
