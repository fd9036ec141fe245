// A maze is plain data to its user. What the jobs need is hidden in its grid, or made again from a copy of that.

import { MazesheetError, oneOf } from "../basics/errors.js";
import { withHidden } from "../basics/fields.js";
import type { GeneratedMaze } from "../jobs/generate/generate.js";
import { type MapReader, WALLS_ONLY } from "../jobs/routes/map-reader.js";
import type { Trip } from "../jobs/routes/trip.js";
import { type DrawnMaze, drawnMaze, type MazeGrid } from "../map/drawn-maze.js";
import { type EndOptions, withEndsBy } from "../map/ends.js";
import { mazeOfText } from "../maze/cell-text.js";
import { NO_CELL, SHAPES } from "../maze/grid.js";
import { createGrid } from "../maze/grids/index.js";
import type { Trace } from "../maze/trace.js";
import { parseAddress } from "../sheet/address.js";
import { isObject, listOf, optionsIn, such, TEXT, taken } from "./arguments.js";
import { ENDS } from "./options.js";

/** Makes a result once more, with each step kept. */
export type Again = (trace: Trace) => GeneratedMaze | Trip;

export interface Origin {
  readonly drawn: DrawnMaze;
  readonly reader: MapReader;
  /** The options that it was read with. */
  readonly asked?: EndOptions;
  readonly again?: Again;
}

const MAZE = such<DrawnMaze & { grid: MazeGrid & { origin?: Origin } }>(
  "a maze from generate, findMaze or fromArray",
  ({ grid, range, sheet }) => isObject(grid) && typeof range === "string" && typeof sheet === "string",
);

export function handedOut<Drawn extends DrawnMaze>(drawn: Drawn, origin: Partial<Origin> = {}): Drawn {
  withHidden(drawn.grid, { origin: { reader: WALLS_ONLY, ...origin, drawn } });
  return drawn;
}

/** A maze that was handed out, or any copy of one, with the ends that it now states. */
export function handedIn(given: DrawnMaze): Origin {
  const maze = taken("The first argument", given, MAZE);
  const origin = maze.grid.origin ?? { drawn: restored(maze), reader: WALLS_ONLY };
  const { start, ends } = origin.drawn;
  const stated = optionsIn<EndOptions>({ start: maze.start ?? undefined, end: maze.ends }, ENDS);
  return { ...origin, drawn: withOtherEnds(origin, stated, { start: start ?? undefined, end: ends }) };
}

/** The maze with those ends of `options` that are not in place already. */
export function withOtherEnds(
  { drawn, reader }: Origin,
  options: EndOptions & { readonly byLabel?: boolean },
  inPlace: EndOptions = {},
): DrawnMaze {
  const [start, end] = (["start", "end"] as const).map((name) =>
    String(options[name]) === String(inPlace[name]) ? undefined : (options[name] as never),
  );
  return (start ?? end) === undefined
    ? drawn
    : withEndsBy(reader.placesOn(drawn, options.byLabel), drawn, { start, end });
}

function restored({ grid, floors, range, sheet, walls, reading }: DrawnMaze): DrawnMaze {
  const damaged = (problem: string): Error =>
    new MazesheetError("bad-option", `That copy of a maze cannot be used: ${problem}.`);
  if (floors) throw damaged("it has several floors");
  const cells = taken("grid.cells", grid.cells, listOf(TEXT));
  const shape = oneOf("shape", taken("grid.shape", grid.shape, TEXT), SHAPES);
  const maze = mazeOfText(createGrid(shape, cells.length, cells[0]?.length), cells, walls === "blocks", damaged);
  const placed = { maze, origin: parseAddress(range.split(":")[0]), start: NO_CELL, goals: [] };
  return drawnMaze(placed, { sheet, walls, reading, notes: [] });
}
