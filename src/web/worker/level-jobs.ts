// The jobs that give a map to a game, and check it.

import { markCells } from "../../annotate/trail.js";
import type { Note } from "../../basics/notes.js";
import { checkOptions } from "../../basics/options.js";
import { type LevelExtension, type LevelFile, levelFiles, NAME_OPTION } from "../../formats/levels/index.js";
import { isWorkbook } from "../../formats/open.js";
import { zipped } from "../../formats/zipped/zip.js";
import type { TileCode } from "../../jobs/levels/codes.js";
import { type LevelOptions, type Levels, levelsWith } from "../../jobs/levels/export.js";
import { isSameLevel, rangeOfCodes } from "../../jobs/levels/find-levels.js";
import { describeReach, type Reach, reachOn } from "../../jobs/levels/reach.js";
import { correctedMaze } from "../../jobs/reading/correct.js";
import { type DrawnMaze, spotAt } from "../../map/drawn-maze.js";
import type { Spot } from "../../sheet/address.js";
import type { Report } from "../task.js";
import { numberedCells, type ShownCells } from "./cells.js";
import { bookIn } from "./file-jobs.js";
import { drawnOf, type MazeData, type MazeFile } from "./maze-data.js";

export interface LevelOrder {
  readonly data: MazeData;
  readonly file?: MazeFile;
  readonly options: LevelOptions;
  /** The look that must be within reach, if not all on the floor. */
  readonly reach?: string;
}

export interface ShownLevel {
  readonly content: Levels["content"];
  readonly cells: ShownCells;
  readonly legend: readonly TileCode[];
  /** How many levels the file has. */
  readonly count: number;
  /** Those that the page does not show already. */
  readonly notes: readonly Note[];
  /** Absent where the level has no start. */
  readonly reach?: { readonly sentences: readonly string[]; readonly lost: readonly Spot[] };
  readonly canBeMarked: boolean;
}

/** The level on the page, and all that were asked for. */
async function levelsFor({ data, file, options }: LevelOrder): Promise<[own: DrawnMaze, all: Levels]> {
  if (!file) return [drawnOf(data), await levelsWith(drawnOf(data), undefined, options)];
  const { book } = await bookIn(file);
  const { corrections } = file;
  // A maze may be less than the whole grid of codes, but a level never is.
  const range = corrections.range || corrections.picked ? undefined : await rangeOfCodes(book);
  const own = range === undefined ? drawnOf(data) : await correctedMaze(book, { ...corrections, range });
  return [own, await levelsWith(own, book, options)];
}

function reachOf({ mazes }: Levels, { options: { all }, reach }: LevelOrder): Reach {
  const started = mazes.filter(({ start }) => start);
  return reachOn(started, { all, reach });
}

export const LEVEL_JOBS = {
  async level(order: LevelOrder, report: Report): Promise<ShownLevel> {
    report("Numbering the tiles");
    const [own, all] = await levelsFor(order);
    const { content, levels, mazes, others } = all;
    const level = levels[mazes.indexOf(own)];
    const reaches = reachOf(all, order).levels;
    const ownReach = reaches.find(({ maze }) => isSameLevel(maze, own));
    const elsewhere = reaches
      .filter((other) => other !== ownReach && other.cells.length > 0)
      .flatMap((other) =>
        describeReach(other).map((text): Note => ({ code: "out-of-reach", text: `${other.sheet}: ${text}` })),
      );
    const isNew = ({ text }: Note): boolean => !order.data.notes.some((shown) => text.endsWith(shown.text));
    return {
      content,
      cells: numberedCells(own, level, content),
      legend: level.legend,
      count: levels.length + others,
      notes: [...all.notes.filter(isNew), ...elsewhere],
      reach: ownReach && {
        sentences: describeReach(ownReach),
        lost: ownReach.cells.map((cell) => spotAt(own.placed, cell)),
      },
      canBeMarked:
        reaches.some(({ cells }) => cells.length > 0) && !!order.file && isWorkbook((await bookIn(order.file)).opened),
    };
  },

  /** Several files come as one .zip. */
  async levelFile(
    { stem, extension, name, ...order }: LevelOrder & { stem: string; extension: LevelExtension; name?: string },
    report: Report,
  ): Promise<LevelFile> {
    report("Making the file");
    const naming = checkOptions(NAME_OPTION, { name }, () => "The name");
    const files = await levelFiles((await levelsFor(order))[1], stem + extension, naming);
    return files.length === 1 ? files[0] : { name: `${stem}.zip`, content: await zipped(files) };
  },

  async markedLevel({ stem, ...order }: LevelOrder & { stem: string }, report: Report): Promise<LevelFile | undefined> {
    report("Marking the workbook");
    const opened = order.file && (await bookIn(order.file)).opened;
    if (!opened || !isWorkbook(opened)) return undefined;
    const { levels } = reachOf((await levelsFor(order))[1], order);
    const edits = levels.flatMap(({ maze, cells }) => markCells(maze, cells));
    return { name: stem + opened.extension, content: await opened.save(edits) };
  },
};
