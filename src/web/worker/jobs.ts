import { MazesheetError } from "../../basics/errors.js";
import { parseJson, readMazeJson } from "../../formats/maze-json.js";
import { generate } from "../../jobs/generate/generate.js";
import type { DrawnMaze } from "../../map/drawn-maze.js";
import { drawnMaze, redrawn } from "../../map/drawn-maze.js";
import type { GeneratorName } from "../../maze/generators/index.js";
import type { Report } from "../task.js";
import { BOARD_JOBS } from "./board-jobs.js";
import type { BookOrder, BookPart, BookPreview } from "./book-jobs.js";
import { exportMaze } from "./export-job.js";
import { FILE_JOBS, reopenedFile } from "./file-jobs.js";
import { LEVEL_JOBS } from "./level-jobs.js";
import { linkOf, type Recipe, readLink } from "./link.js";
import type { KeptMaze, MazeDocument } from "./maze-data.js";
import { dataOf, drawnOf, type MazeData } from "./maze-data.js";
import { PHOTO_JOBS } from "./photo-jobs.js";
import { PLAN_JOBS } from "./plan-jobs.js";
import { travel } from "./travel-job.js";

/** The rooms as they stood before, and what the generator did to them. */
export interface Carving {
  readonly algorithm: GeneratorName;
  readonly before: MazeData;
  readonly events: Int32Array;
  readonly isCutShort: boolean;
}

export interface Carved {
  readonly data: MazeData;
  readonly recipe?: Recipe;
  readonly carving?: Carving;
}

function carve(recipe: Recipe, record: boolean): Carved {
  const made = generate({ ...recipe, record });
  const carving = made.recording && {
    algorithm: made.algorithm,
    before: dataOf(drawnMaze({ ...made.placed, maze: made.recording.before }, made)),
    events: made.recording.trace.view(),
    isCutShort: made.recording.trace.isCutShort,
  };
  return { data: dataOf(made), recipe: { ...recipe, seed: made.seed }, carving };
}

/** What the page can ask of a worker. Each job gets all that it needs, so a worker can be stopped at any time. */
export const JOBS = {
  ...FILE_JOBS,
  ...BOARD_JOBS,
  ...LEVEL_JOBS,
  ...PHOTO_JOBS,
  ...PLAN_JOBS,
  travel,
  export: exportMaze,

  async carve(recipe: Recipe, report: Report): Promise<Carved> {
    report("Carving");
    return carve(recipe, !recipe.weave);
  },

  // The PDF writer is large, and is loaded only for these.
  async previewBook(order: BookOrder, report: Report): Promise<BookPreview> {
    return (await import("./book-jobs.js")).previewBook(order, report);
  },

  async printBook(order: BookOrder & { part: BookPart }, report: Report): Promise<Uint8Array> {
    return (await import("./book-jobs.js")).printBook(order, report);
  },

  async link({ data, recipe }: Carved): Promise<string> {
    if (data.rules || data.floors)
      throw new MazesheetError(
        "bad-option",
        "A link holds only walls, and this map has rules. Send the workbook instead.",
      );
    return linkOf(recipe ?? redrawn(drawnOf(data)));
  },

  async reopen({ json, reading = "", ...kept }: KeptMaze, report: Report): Promise<MazeDocument> {
    report("Opening the maze");
    if (kept.file) return { ...kept, ...(await reopenedFile(kept.file)) };
    if (kept.recipe) return { ...kept, data: carve(kept.recipe, false).data };
    return { ...kept, data: { ...dataOf(readMazeJson(parseJson(json ?? "")).maze as DrawnMaze), reading } };
  },

  async follow(link: string, report: Report): Promise<Carved> {
    report("Opening the maze");
    const source = await readLink(link);
    return "placed" in source ? { data: dataOf(source) } : carve(source, false);
  },
};

export type Jobs = typeof JOBS;
