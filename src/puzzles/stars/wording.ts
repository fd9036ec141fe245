import { listed } from "../../basics/words.js";
import { columnName, type Spot } from "../../sheet/address.js";
import { addressFrom, type Board, squareOf } from "../board.js";
import { type CellSet, squaresIn } from "./cells.js";

/** What the parts of one board are called, by the addresses of its sheet. */
export class Wording {
  private readonly board: Board;
  private readonly origin: Spot;

  constructor(board: Board, origin: Spot) {
    this.board = board;
    this.origin = origin;
  }

  cells(cells: CellSet, conjunction = "and"): string {
    return listed(
      squaresIn(cells).map((square) => addressFrom(this.origin, square)),
      conjunction,
      Number.POSITIVE_INFINITY,
    );
  }

  /** The same for units of any sorts. */
  mixedUnits(units: readonly number[]): string {
    const sortOf = (unit: number): number => Math.floor(unit / this.board.size);
    const sorts = [...new Set(units.map(sortOf))];
    return sorts.map((sort) => this.units(units.filter((unit) => sortOf(unit) === sort))).join(", and at ");
  }

  /** "row 3", "columns B and C", "the green region and the region at F2". They are all of one sort. */
  units(units: readonly number[]): string {
    const { size, regions, names } = this.board;
    if (units[0] >= 2 * size) {
      const nameOf = (region: number): string =>
        names?.[region] ??
        `the region at ${addressFrom(this.origin, squareOf(this.board, regions?.indexOf(region) ?? 0))}`;
      return listed(
        units.map((unit) => nameOf(unit - 2 * size)),
        "and",
        size,
      );
    }
    const lines = units.map((unit) =>
      unit < size ? String(this.origin.row + unit + 1) : columnName(this.origin.column + unit - size),
    );
    const isRun = units.length > 2 && units[units.length - 1] - units[0] === units.length - 1;
    return `${units[0] < size ? "row" : "column"}${units.length > 1 ? "s" : ""} ${isRun ? `${lines[0]} to ${lines.at(-1)}` : listed(lines, "and", size)}`;
  }
}

export function starCount(count: number): string {
  return count === 1 ? "one star" : `${count} stars`;
}
