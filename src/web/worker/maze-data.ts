import type { Note } from "../../basics/notes.js";
import { isGiven, optionsOf } from "../../basics/options.js";
import { mazeJson } from "../../formats/maze-json.js";
import type { Corrections } from "../../jobs/reading/correct.js";
import type { Moving } from "../../jobs/reading/moving.js";
import { type DrawnMaze, drawnMaze, type Placed } from "../../map/drawn-maze.js";
import type { RuleOptions } from "../../map/rules/index.js";
import { RULE_OPTIONS, withRules } from "../../map/rules/index.js";
import { sideBySide } from "../../map/side-by-side.js";
import type { ReadingFacts } from "../../map/source.js";
import { factsOf } from "../../map/source.js";
import type { Tiles } from "../../map/tiles.js";
import type { Grid, GridShape } from "../../maze/grid.js";
import { FittedGrid, type Fitting } from "../../maze/grids/fitted.js";
import { createGrid } from "../../maze/grids/index.js";
import { weaveOf } from "../../maze/grids/weave.js";
import type { LegendEntry } from "../../read/legend.js";
import type { Recipe } from "./link.js";

/** A maze as plain data, which can go to a worker and back. */
export interface MazeData
  extends Pick<DrawnMaze, "sheet" | "walls" | "reading" | "notes">,
    Pick<Placed, "origin" | "start" | "starts" | "goals" | "letters"> {
  readonly shape: GridShape;
  readonly rows: number;
  readonly columns: number;
  readonly open: Uint8Array;
  readonly kinds: Uint8Array;
  readonly source?: ReadingFacts & { readonly tiles: Tiles };
  readonly rules?: RuleOptions;
  readonly fitting?: Fitting;
  /** For a stack of sheets, which lie side by side. */
  readonly floors?: readonly MazeData[];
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
  /** Those of its other mazes, by `placeKeyOf`. */
  readonly setAside?: Readonly<Record<string, Corrections>>;
}

const placeKeyOf = ({ sheet, place }: Corrections): string => `${place} ${sheet}`;

/** When `next` is about another maze of the file, that one gets back what was said of it before. */
export function withCorrections(file: MazeFile, next: Corrections): MazeFile {
  const { corrections: before } = file;
  if (placeKeyOf(next) === placeKeyOf(before)) return { ...file, corrections: next };
  const { [placeKeyOf(next)]: earlier, ...setAside } = { ...file.setAside, [placeKeyOf(before)]: before };
  const said = Object.entries(next).filter(([, value]) => isGiven(value));
  return { ...file, setAside, corrections: { ...earlier, ...Object.fromEntries(said) } };
}

export function correctionsOf({ corrections, isPlan }: MazeFile): Corrections {
  return { ...corrections, isPlan };
}

/** What was made of a file. */
export interface Review {
  /** Absent where there is no maze, and `refusal` says why. */
  readonly data?: MazeData;
  readonly refusal?: Note;
  /** The same with the floors that it was joined to. */
  readonly building?: MazeData;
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
  readonly sheets?: readonly string[];
  /** For a maze with no file. A file has it among its corrections. */
  readonly moving?: Moving;
}

export function dataOf(drawn: Pick<DrawnMaze, "placed" | "sheet" | "walls"> & Partial<DrawnMaze>): MazeData {
  const { placed, sheet, walls, reading = "", notes = [], rules } = drawn;
  const { maze, origin, start, starts, goals, letters, floors } = placed;
  const { shape, rows, columns } = maze.grid;
  return {
    ...{ shape, rows, columns, open: maze.open, kinds: maze.kinds },
    ...{ origin, start, goals, letters, rules },
    ...(starts && starts.length > 1 && { starts }),
    ...(placed.source && { source: { ...factsOf(placed.source), tiles: placed.source.tiles() } }),
    ...(maze.grid instanceof FittedGrid && { fitting: maze.grid.fitting }),
    ...(floors && { floors: floors.map(dataOf) }),
    ...{ sheet, walls, reading, notes },
  };
}

function gridOf({ shape, rows, columns, open, fitting }: MazeData): Grid {
  if (shape === "fitted") return new FittedGrid(fitting as Fitting);
  return shape === "weave" ? weaveOf(createGrid("square", rows, columns), open) : createGrid(shape, rows, columns);
}

export function drawnOf(data: MazeData): DrawnMaze {
  const { open, kinds, origin, start, starts, goals, letters, rules = {} } = data;
  const grid = gridOf(data);
  const tiles = data.source?.tiles;
  const source = data.source && tiles && { ...data.source, tiles: () => tiles };
  const site = data.floors ? sideBySide(data.floors.map(drawnOf)) : { maze: { grid, open, kinds }, origin };
  return withRules(drawnMaze({ ...site, start, starts, goals, letters, source }, data), rules);
}

export function withRulesOf(data: MazeData, moving: Moving = {}): MazeData {
  const rules = optionsOf(RULE_OPTIONS, moving);
  return isGiven(rules) ? { ...data, rules: { ...data.rules, ...rules } } : data;
}

/** What the browser keeps of a maze: what the user gave, from which the rest is made again. See `database.ts`. */
export interface KeptMaze extends Pick<MazeDocument, "name" | "kind" | "stamp" | "file" | "recipe" | "moving"> {
  /** For a maze that has neither a file nor a recipe: its .maze.json, and the sentence that was shown with it. */
  readonly json?: string;
  readonly reading?: string;
}

export function keptOf({ name, kind, stamp, file, recipe, moving, data }: MazeDocument): KeptMaze {
  if (file || recipe || !data) return { name, kind, stamp, file, recipe, moving };
  return { name, kind, stamp, moving, json: mazeJson(drawnOf(data)), reading: data.reading };
}
