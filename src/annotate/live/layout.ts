// Where things lie on a live sheet, and how its formulas speak of a cell of the maze.

import {
  type Area,
  absolute,
  addressOf,
  areaAt,
  grown,
  heightOf,
  rangeOf,
  type Spot,
  topLeft,
  widthOf,
} from "../../sheet/address.js";
import type { ConditionalFormat, Edits } from "../../sheet/edits.js";
import type { FormulaSheet } from "./formula-sheet.js";

/** A cell's number is 100000 + 1000 × its row + its column, both from 1. All have six digits, so they pack in a text. */
export const FIRST_NUMBER = 100_000;
export const ROW_STEP = 1000;
/** What each side adds to a cell's number, clockwise from the north. */
export const SIDE_STEPS = [-ROW_STEP, 1, ROW_STEP, -1];

export const RESULT_ROW = 2;
export const CONTROL_ROW = 3;
const MAZE_CORNER: Spot = { row: 6, column: 1 };

export interface Layout {
  readonly sheet: string;
  readonly maze: Area;
  /** A number for each cell of the maze, to its right. */
  readonly numbers: Area;
  /** Hidden rows begin here, with one of single facts. */
  readonly facts: Spot;
  /** The corner of the hidden tables. */
  readonly working: Spot;
}

/** A live sheet as far as both kinds share it. The texts are the addresses of cells. */
export interface Stage extends Layout {
  readonly formulas: FormulaSheet;
  /** The number of the one S, or else "". */
  readonly start: string;
  readonly end: string;
  /** Adds a hidden cell, and gives its address. */
  addFact(formula: string): Promise<string>;
}

/** What one kind of live sheet adds. */
export interface Method {
  readonly title: string;
  readonly usage: string;
  /** The caption of the numbers, and their defined name. */
  readonly caption: string;
  readonly numbersName: string;
  /** The formula of the number of steps, or of a sentence, for a maze with one S and one E. */
  readonly length: string;
  /** Rules for an area of the maze's size. The first is on top. */
  rulesFor(area: Area): Omit<ConditionalFormat, "areas">[];
  readonly lastRow: number;
  readonly controls?: Edits;
}

export function layoutFor(sheet: string, rows: number, columns: number): Layout {
  const maze = areaAt(MAZE_CORNER, rows, columns);
  return {
    sheet,
    maze,
    numbers: areaAt({ row: maze.top, column: maze.right + 2 }, rows, columns),
    facts: { row: maze.bottom + 2, column: 0 },
    working: { row: maze.bottom + 3, column: 0 },
  };
}

export function fixed(area: Area): string {
  return absolute(rangeOf(area));
}

export function fixedCell(spot: Spot): string {
  return absolute(addressOf(spot));
}

export function rowOf(number: string): string {
  return `INT((${number}-${FIRST_NUMBER})/${ROW_STEP})`;
}

export function columnOf(number: string): string {
  return `MOD(${number},${ROW_STEP})`;
}

/** The row and column within an area of the formula's own cell, or of each cell of `range`. */
function placeIn(area: Area, range = ""): { row: string; column: string } {
  const corner = fixedCell(topLeft(grown(area, 1)));
  return { row: `(ROW(${range})-ROW(${corner}))`, column: `(COLUMN(${range})-COLUMN(${corner}))` };
}

export function numberIn(area: Area, range = ""): string {
  const { row, column } = placeIn(area, range);
  return `(${FIRST_NUMBER}+${ROW_STEP}*${row}+${column})`;
}

/** What `grid` holds at the place that the formula's own cell has in `area`. A plain reference would break when a cell is dragged. */
export function twinIn(grid: Area, area: Area): string {
  const { row, column } = placeIn(area);
  return `INDEX(${fixed(grid)},${row},${column})`;
}

/** What a grid holds beyond one side of a cell. It takes in the ring around the grid, so it is never an error. */
export function beyond(grid: Area, side: number, row: string, column: string): string {
  const [down, across] = [
    ["", "+1"],
    ["+1", "+2"],
    ["+2", "+1"],
    ["+1", ""],
  ][side];
  return `INDEX(${fixed(grown(grid, 1))},${row}${down},${column}${across})`;
}

/** The tests, for an AND, that one can leave a cell by a side. */
export function isOpen(maze: Area, side: number, row: string, column: string): string {
  const isWithin = [`${row}>1`, `${column}<${widthOf(maze)}`, `${row}<${heightOf(maze)}`, `${column}>1`][side];
  return `${isWithin},${beyond(maze, side, row, column)}<>"#"`;
}

export function plus(number: string, step: number): string {
  return `${number}${step < 0 ? "" : "+"}${step}`;
}

/** The formula, or "" in the rows after the work is done. */
export function unlessEmpty(cell: string, formula: string): string {
  return `IF(${cell}="","",${formula})`;
}
