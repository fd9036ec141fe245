/** In place of a cell's number, where there is none. */
export const NO_CELL = -1;

/** Across and down from the top left, in units of about one cell. */
export type Point = readonly [x: number, y: number];

export const SHAPES = ["square", "hex", "triangle", "circle"] as const;
export type Shape = (typeof SHAPES)[number];
/** Fitted cells fill the true outline of a mask. */
export const CARVED_SHAPES = [...SHAPES, "fitted"] as const;
export type CarvedShape = (typeof CARVED_SHAPES)[number];
/** A weave has square cells, and passages that cross. */
export type GridShape = CarvedShape | "weave";

/**
 * Numbers the cells of a shape from 0, and each cell's sides clockwise from 0. A cell has at most eight
 * sides, so a set of them fits in a byte.
 */
export interface Grid {
  readonly shape: GridShape;
  readonly size: number;
  readonly rows: number;
  /** The length of the longest row. */
  readonly columns: number;
  sideCount(cell: number): number;
  /** The set of sides that have a cell across them. */
  innerSides(cell: number): number;
  /** The cell across an inner side. */
  across(cell: number, side: number): number;
  /** The side of the cell across `side` that leads back here. */
  back(cell: number, side: number): number;
  /** No route between two cells has fewer steps than this. */
  fewestSteps(from: number, to: number): number;
  rowOf(cell: number): number;
  columnOf(cell: number): number;
  /** `NO_CELL` when the grid has no such cell. */
  cellAt(row: number, column: number): number;
  readonly width: number;
  readonly height: number;
  centre(cell: number): Point;
  /** Where a side begins, going clockwise round its cell. */
  corner(cell: number, side: number): Point;
  /** The radius of a side that is an arc, negative when it curves into the cell. 0 for a straight one. */
  bend?(cell: number, side: number): number;
  /** The points of a side, both ends too, where sides may follow a free outline. */
  lineOf?(cell: number, side: number): Point[];
  /** The outer sides that can be a way in or out, where not all can. */
  gateSides?(cell: number): number;
}
