import { MazesheetError } from "../../basics/errors.js";
import type { Note } from "../../basics/notes.js";
import { mazeJson } from "../../formats/maze-json.js";
import type { Corrections } from "../../jobs/reading/correct.js";
import { type DrawnMaze, drawnMaze, type Placed } from "../../map/drawn-maze.js";
import type { RuleOptions } from "../../map/rules/index.js";
import { withRules } from "../../map/rules/index.js";
import type { ReadingFacts } from "../../map/source.js";
import { factsOf } from "../../map/source.js";
import type { Tiles } from "../../map/tiles.js";
import type { Shape } from "../../maze/grid.js";
import { createGrid } from "../../maze/grids/index.js";
import type { LegendEntry } from "../../read/legend.js";
import type { Recipe } from "./link.js";

/** A maze as plain data, which can go to a worker and back. */
export interface MazeData
  extends Pick<DrawnMaze, "sheet" | "walls" | "reading" | "notes">,
    Pick<Placed, "origin" | "start" | "starts" | "goals" | "letters"> {
  readonly shape: Shape;
  readonly rows: number;
  readonly columns: number;
  readonly open: Uint8Array;
  readonly kinds: Uint8Array;
  readonly source?: ReadingFacts & { readonly tiles: Tiles };
  readonly rules?: RuleOptions;
}

export interface NamedFile {
  readonly name: string;
  readonly bytes: Uint8Array;
}

export interface MazeFile {
  /** Tells a worker that it has this file open already. */
  readonly key: string;
  readonly bytes: Uint8Array;
  /** Pasted cells are kept as a workbook, whose sheet the user has never seen. */
  readonly isPasted: boolean;
  /** Its maps are floor plans, whichever of them is shown. */
  readonly isPlan?: boolean;
  /** For a text that is not UTF-8. */
  readonly encoding?: string;
  /** The files that were opened with it, which a Tiled map may need. */
  readonly beside?: readonly NamedFile[];
  readonly corrections: Corrections;
}

export function correctionsOf({ corrections, isPlan }: MazeFile): Corrections {
  return { ...corrections, isPlan };
}

/** What was made of a file. */
export interface Review {
  /** Absent where there is no maze, and `refusal` says why. */
  readonly data?: MazeData;
  readonly refusal?: Note;
  /** The sheet that was read. Absent for a file that has no cells, and so nothing to correct. */
  readonly sheet?: string;
  readonly legend: readonly LegendEntry[];
}

/** A maze that was found in a file, or a sheet that has none. */
export interface FoundMaze {
  readonly name: string;
  readonly sheet: string;
  readonly place?: string;
}

/** The maze on the page, and where it came from. */
export interface MazeDocument extends Partial<Review> {
  readonly name: string;
  readonly kind: "drawing" | "file" | "carved";
  /** New with each change, so that a kept game knows its own maze. */
  readonly stamp: string;
  readonly recipe?: Recipe;
  readonly file?: MazeFile;
  readonly places?: readonly FoundMaze[];
}

export function dataOf({ placed, sheet, walls, reading, notes, rules, floors }: DrawnMaze): MazeData {
  const { maze, origin, start, starts, goals, letters } = placed;
  const { shape, rows, columns } = maze.grid;
  if (shape === "weave" || floors) {
    const what = floors ? "a maze of several floors" : "a weave maze";
    throw new MazesheetError("unsupported-file", `This page cannot show ${what}. Solve it with the command.`);
  }
  return {
    ...{ shape, rows, columns, open: maze.open, kinds: maze.kinds },
    ...{ origin, start, goals, letters, rules },
    ...(starts && starts.length > 1 && { starts }),
    ...(placed.source && { source: { ...factsOf(placed.source), tiles: placed.source.tiles() } }),
    ...{ sheet, walls, reading, notes },
  };
}

export function drawnOf(data: MazeData): DrawnMaze {
  const { shape, rows, columns, open, kinds, origin, start, starts, goals, letters, rules = {} } = data;
  const maze = { grid: createGrid(shape, rows, columns), open, kinds };
  const tiles = data.source?.tiles;
  const source = data.source && tiles && { ...data.source, tiles: () => tiles };
  return withRules(drawnMaze({ maze, origin, start, starts, goals, letters, source }, data), rules);
}

/** What the browser keeps of a maze: what the user gave, from which the rest is made again. See `database.ts`. */
export interface KeptMaze extends Pick<MazeDocument, "name" | "kind" | "stamp" | "file" | "recipe"> {
  /** For a maze that has neither a file nor a recipe: its .maze.json, and the sentence that was shown with it. */
  readonly json?: string;
  readonly reading?: string;
}

export function keptOf({ name, kind, stamp, file, recipe, data }: MazeDocument): KeptMaze {
  if (file || recipe || !data) return { name, kind, stamp, file, recipe };
  return { name, kind, stamp, json: mazeJson(drawnOf(data)), reading: data.reading };
}
