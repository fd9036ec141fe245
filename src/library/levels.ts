import { markCells } from "../annotate/trail.js";
import { objectThat, TEXT, taken } from "../basics/kinds.js";
import { checkOptions, type Options } from "../basics/options.js";
import { type LevelFile, levelFiles as levelFilesJob, NAME_OPTION } from "../formats/levels/index.js";
import { isWorkbook } from "../formats/open.js";
import {
  CONTENTS,
  LEVEL_OPTIONS,
  type Level,
  type LevelOptions,
  type Levels,
  levelsIn,
  levelsOf,
} from "../jobs/levels/export.js";
import { CHECK_OPTIONS, type Reach, type ReachOptions, reachIn, reachOn } from "../jobs/levels/reach.js";
import type { Book } from "../map/book.js";
import type { DrawnMaze } from "../map/drawn-maze.js";
import type { Edits } from "../sheet/edits.js";
import { bookIn } from "./files.js";
import { changedBy, isMaze, mazeIn } from "./mazes.js";
import { CHANGE_OPTIONS, withUnknown } from "./options.js";

const isNumbers = (row: unknown): boolean => Array.isArray(row) && row.length > 0 && row.every(Number.isFinite);

/** They go into source code as they are, so nothing but numbers may pass for numbers. */
const isLevel = (level: Level | undefined): boolean =>
  Array.isArray(level?.rows) &&
  level.rows.length > 0 &&
  [...level.rows, level.start ?? [0], level.ends?.[0] ?? [0]].every(isNumbers) &&
  Array.isArray(level.legend) &&
  level.legend.every((tile) => Number.isInteger(tile?.code));

const LEVELS = objectThat<Levels>(
  "what exportLevels gave",
  ({ content, levels }) =>
    CONTENTS.some((each) => each === content) && Array.isArray(levels) && levels.length > 0 && levels.every(isLevel),
);

/** A maze's ends may be positions too. */
type ForMaze<Given> = Omit<Given, keyof typeof CHANGE_OPTIONS> & Options<typeof CHANGE_OPTIONS>;

export type ExportOptions = ForMaze<LevelOptions>;
export type CheckOptions = ForMaze<ReachOptions>;

export interface MarkedReach extends Reach {
  /** For a workbook: they mark the cells that cannot be reached, as a trail does. Empty for anything else. */
  readonly edits: Edits;
}

/** A level, or with `all` every level, as rows of tile codes, wall bits or distances. */
export async function exportLevels(source: Book | DrawnMaze, options?: ExportOptions): Promise<Levels> {
  if (!isMaze(source))
    return withUnknown(await levelsIn(bookIn(source), checkOptions(LEVEL_OPTIONS, options)), options, LEVEL_OPTIONS);
  const { start, end, ...asked } = checkOptions({ ...LEVEL_OPTIONS, ...CHANGE_OPTIONS }, options);
  const drawn = changedBy(mazeIn(source), { ...asked, start, end });
  return withUnknown(await levelsOf([drawn], undefined, asked), options, LEVEL_OPTIONS);
}

/** The files that hold some levels, in the format that `fileName` ends with. */
export async function levelFiles(
  levels: Levels,
  fileName: string,
  options?: Options<typeof NAME_OPTION>,
): Promise<LevelFile[]> {
  return levelFilesJob(
    taken("The first argument", levels, LEVELS),
    taken("The file name", fileName, TEXT),
    checkOptions(NAME_OPTION, options),
  );
}

/** Whether every cell of some looks can be reached from the start, under the map's rules. */
export async function checkReach(source: Book | DrawnMaze, options?: CheckOptions): Promise<MarkedReach> {
  if (isMaze(source)) {
    const { start, end, ...asked } = checkOptions({ ...CHECK_OPTIONS, ...CHANGE_OPTIONS }, options);
    const drawn = changedBy(mazeIn(source), { ...asked, start, end });
    return withUnknown({ ...reachOn([drawn], asked), edits: [] }, options, CHECK_OPTIONS);
  }
  const reach = await reachIn(bookIn(source), checkOptions(CHECK_OPTIONS, options));
  const edits = isWorkbook(source) ? reach.levels.flatMap(({ maze, cells }) => markCells(maze, cells)) : [];
  return withUnknown({ ...reach, edits }, options, CHECK_OPTIONS);
}
