import { MazesheetError, oneOf } from "../../errors.js";
import { checkCellCount } from "../../limits.js";
import { blockFrame, blockOfRoom, toBlocks } from "../../maze/blocks.js";
import { braid } from "../../maze/generators/braid.js";
import { GENERATOR_NAMES, GENERATORS, type GeneratorName } from "../../maze/generators/index.js";
import { createSite } from "../../maze/generators/site.js";
import { SquareGrid } from "../../maze/grids/square.js";
import { Trace } from "../../maze/trace.js";
import { pickSeed, Random } from "../../random.js";
import type { Spot } from "../address.js";
import { type DrawnMaze, drawnMaze, WALL_STYLES, type WallStyle, withHidden } from "../drawn-maze.js";
import { Run } from "./run.js";

export interface GenerateOptions {
  /** In rooms. */
  readonly rows: number;
  readonly columns: number;
  readonly style?: WallStyle;
  readonly algorithm?: GeneratorName;
  readonly seed?: string;
  /** The share of dead ends to open, from 0 to 1. */
  readonly braid?: number;
  /** @internal */
  readonly place?: { readonly sheet: string; readonly origin: Spot };
  /** @internal */
  readonly record?: boolean;
}

export interface GeneratedMaze extends DrawnMaze {
  readonly seed: string;
  readonly algorithm: GeneratorName;
  /** @internal */
  readonly run?: Run;
}

export function generate(options: GenerateOptions): GeneratedMaze {
  const { rows, columns, seed = pickSeed(), place = { sheet: "Maze", origin: { row: 1, column: 1 } } } = options;
  const walls = oneOf("style", options.style ?? "borders", WALL_STYLES);
  const algorithm = oneOf("algorithm", options.algorithm ?? "backtracker", GENERATOR_NAMES);
  if (![rows, columns].every((count) => Number.isInteger(count) && count >= 1)) {
    throw new MazesheetError("bad-option", `A maze's size is at least 1x1, in whole rooms, not ${rows}x${columns}.`);
  }
  const scale = walls === "blocks" ? 2 : 1;
  checkCellCount(scale * rows, scale * columns, "The maze");
  const grid = new SquareGrid(rows, columns);
  const trace = options.record ? new Trace() : undefined;
  const site = createSite(grid, new Uint8Array(grid.size), new Random(seed), trace);
  GENERATORS[algorithm](site);
  if (options.braid) braid(site, options.braid);
  const rooms = { grid, open: site.open, kinds: site.kinds };
  const maze = walls === "blocks" ? toBlocks(rooms) : rooms;
  const [start, goal] = [0, grid.size - 1].map((room) => (walls === "blocks" ? blockOfRoom(grid, room) : room));
  const reading = `Carved by ${algorithm} from seed ${seed}.`;
  const drawn = drawnMaze(
    { maze, origin: place.origin, start, goals: [goal] },
    { sheet: place.sheet, walls, reading, warnings: [] },
  );
  const run =
    trace &&
    new Run(
      { ...rooms, open: new Uint8Array(grid.size) },
      trace,
      walls === "blocks" ? (frame) => blockFrame(frame, maze) : undefined,
    );
  return withHidden(Object.assign(drawn, { seed, algorithm }), { run });
}
