import type { Rgb } from "../../basics/colors.js";
import { type Grid, NO_CELL, type Point } from "../grid.js";
import { sideSet } from "../sides.js";

export interface FittedSide {
  /** From where it begins, going clockwise round its cell, up to where the next begins. */
  readonly line: readonly Point[];
  /** The cell across it, if it is wide enough to be a door. */
  readonly to?: number;
  /** It is part of the outline. A "gate" faces the open paper, and so can be a way in or out. */
  readonly outer?: "wall" | "gate";
}

export interface FittedCell {
  readonly centre: Point;
  readonly sides: readonly FittedSide[];
}

/** One filled shape of a picture, as SVG path data. */
export interface ArtPart {
  readonly path: string;
  readonly fill?: Rgb;
  readonly isEvenOdd?: boolean;
}

/** Cells that are fitted to an outline, as plain data. */
export interface Fitting {
  readonly width: number;
  readonly height: number;
  /** In bands from the top, each from the left. */
  readonly rows: readonly (readonly FittedCell[])[];
  /** The picture that the maze lies in. Its parts are painted in order, at `scale` cells to a unit, with their origin at `at`. */
  readonly art: { readonly at: Point; readonly scale: number; readonly parts: readonly ArtPart[]; readonly tint?: Rgb };
}

export class FittedGrid implements Grid {
  readonly shape = "fitted";
  readonly fitting: Fitting;
  readonly cells: readonly FittedCell[];
  readonly size: number;
  readonly rows: number;
  readonly columns: number;
  readonly width: number;
  readonly height: number;
  /** The first cell of each row. */
  private readonly firsts: number[] = [];
  private readonly rowOfCell: readonly number[];
  private readonly doors: Uint8Array;
  private readonly longestStep: number;

  constructor(fitting: Fitting) {
    const { rows } = fitting;
    this.fitting = fitting;
    this.cells = rows.flat();
    this.size = this.cells.length;
    this.rows = rows.length;
    this.columns = Math.max(...rows.map(({ length }) => length));
    this.width = fitting.width;
    this.height = fitting.height;
    for (const row of rows.keys()) this.firsts.push(row === 0 ? 0 : this.firsts[row - 1] + rows[row - 1].length);
    this.rowOfCell = rows.flatMap((cells, row) => cells.map(() => row));
    this.doors = Uint8Array.from(this.cells, ({ sides }) => sideSet(sides.map(({ to }) => to !== undefined)));
    this.longestStep = this.cells.reduce(
      (most, { sides }, cell) => Math.max(most, ...sides.map(({ to = cell }) => this.apart(cell, to))),
      1,
    );
  }

  /** The outer wall, and the wall round each hole, as closed loops. */
  get outlines(): Point[][] {
    const lines = this.cells.flatMap(({ sides }, cell) =>
      sides.flatMap(({ outer }, side) => (outer ? [this.lineOf(cell, side)] : [])),
    );
    const lineFrom = new Map(lines.map((line) => [String(line[0]), line]));
    const loops: Point[][] = [];
    for (const first of lineFrom.values()) {
      const loop: Point[] = [];
      for (let line: Point[] | undefined = first; line; line = lineFrom.get(String(line.at(-1)))) {
        lineFrom.delete(String(line[0]));
        loop.push(...line.slice(1));
      }
      loops.push(loop);
    }
    return loops;
  }

  sideCount(cell: number): number {
    return this.cells[cell].sides.length;
  }

  innerSides(cell: number): number {
    return this.doors[cell];
  }

  gateSides(cell: number): number {
    return sideSet(this.cells[cell].sides.map(({ outer }) => outer === "gate"));
  }

  across(cell: number, side: number): number {
    return this.cells[cell].sides[side].to ?? NO_CELL;
  }

  back(cell: number, side: number): number {
    return this.cells[this.across(cell, side)].sides.findIndex(({ to }) => to === cell);
  }

  fewestSteps(from: number, to: number): number {
    return Math.floor(this.apart(from, to) / this.longestStep);
  }

  rowOf(cell: number): number {
    return this.rowOfCell[cell];
  }

  columnOf(cell: number): number {
    return cell - this.firsts[this.rowOfCell[cell]];
  }

  cellAt(row: number, column: number): number {
    return column >= 0 && column < this.fitting.rows[row]?.length ? this.firsts[row] + column : NO_CELL;
  }

  centre(cell: number): Point {
    return this.cells[cell].centre;
  }

  corner(cell: number, side: number): Point {
    return this.cells[cell].sides[side].line[0];
  }

  lineOf(cell: number, side: number): Point[] {
    return [...this.cells[cell].sides[side].line, this.corner(cell, (side + 1) % this.sideCount(cell))];
  }

  private apart(from: number, to: number): number {
    return Math.hypot(this.centre(from)[0] - this.centre(to)[0], this.centre(from)[1] - this.centre(to)[1]);
  }
}
