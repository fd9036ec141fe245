import { MazesheetError } from "../../basics/errors.js";
import type { Note } from "../../basics/notes.js";
import type { Corrections } from "../../jobs/reading/correct.js";
import { type DrawnMaze, drawnMaze, type Placed } from "../../map/drawn-maze.js";
import type { Shape } from "../../maze/grid.js";
import { createGrid } from "../../maze/grids/index.js";
import type { LegendEntry } from "../../read/legend.js";
import type { Recipe } from "./link.js";

/** A maze as plain data, which can go to a worker and back. */
export interface MazeData
  extends Pick<DrawnMaze, "sheet" | "walls" | "reading" | "notes">,
    Pick<Placed, "origin" | "start" | "starts" | "goals" | "rules"> {
  readonly shape: Shape;
  readonly rows: number;
  readonly columns: number;
  readonly open: Uint8Array;
  readonly kinds: Uint8Array;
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
  /** For a text that is not UTF-8. */
  readonly encoding?: string;
  /** The files that were opened with it, which a Tiled map may need. */
  readonly beside?: readonly NamedFile[];
  readonly corrections: Corrections;
}

/** What was made of a file. */
export interface Review {
  /** Absent where there is no maze, and `refusal` says why. */
  readonly data?: MazeData;
  readonly refusal?: Note;
  /** The sheet that was read. Absent for a file that has no cells, and so nothing to correct. */
  readonly sheet?: string;
  readonly legend: readonly LegendEntry[];
  /** Whether borders are walls, where there are any. */
  readonly hasBorderWalls?: boolean;
}

/** A maze that was found in a file, or a sheet that has none. */
export interface Place {
  readonly name: string;
  readonly sheet: string;
  readonly place?: string;
}

/** The maze on the page, and where it came from. It is stored as it stands: see `database.ts` before changing it. */
export interface MazeDocument extends Partial<Review> {
  readonly name: string;
  readonly kind: "drawing" | "file" | "carved";
  /** New with each change, so that a kept game knows its own maze. */
  readonly stamp: string;
  readonly recipe?: Recipe;
  readonly file?: MazeFile;
  readonly places?: readonly Place[];
}

export function dataOf({ placed, sheet, walls, reading, notes }: DrawnMaze): MazeData {
  const { maze, origin, start, starts, goals, rules } = placed;
  const { shape, rows, columns } = maze.grid;
  if (shape === "weave")
    throw new MazesheetError("unsupported-file", "This page cannot show a weave maze. Solve it with the command.");
  return {
    shape,
    rows,
    columns,
    open: maze.open,
    kinds: maze.kinds,
    origin,
    start,
    goals,
    ...(starts && starts.length > 1 && { starts }),
    ...(rules && { rules }),
    sheet,
    walls,
    reading,
    notes,
  };
}

export function drawnOf(data: MazeData): DrawnMaze {
  const { shape, rows, columns, open, kinds, origin, start, starts, goals, rules } = data;
  return drawnMaze(
    { maze: { grid: createGrid(shape, rows, columns), open, kinds }, origin, start, starts, goals, rules },
    data,
  );
}
