import { type Board, NO_REGION } from "../board.js";
import { both, type CellSet, columnOf, lowestBit, noCells, rowOf, spotsIn, threeAt } from "./cells.js";

/** A board part-way through. Units are numbered as in `unitsAt`. */
export class StarsPosition {
  readonly board: Board;
  readonly size: number;
  /** Every white cell of each unit. */
  readonly units: readonly CellSet[];
  /** The cells that are neither starred nor crossed. */
  readonly open: CellSet;
  /** By unit: the stars still to place, and the cells still open. */
  readonly needs: number[];
  readonly left: number[];
  starsLeft: number;
  /** By unit: how many open cells it had when no star could starve it, which saves looking again. */
  readonly unstarvedAt: number[];

  /** A copy of `from`, or else the board with no marks. */
  constructor(board: Board, from?: StarsPosition) {
    const { size, quota, regions = [] } = board;
    this.board = board;
    this.size = size;
    this.starsLeft = from?.starsLeft ?? size * quota;
    this.units = from?.units ?? Array.from({ length: 3 * size }, () => noCells(size));
    this.open = from?.open.slice() ?? noCells(size);
    this.needs = from?.needs.slice() ?? this.units.map(() => quota);
    this.left = from?.left.slice() ?? noCells(3 * size);
    this.unstarvedAt = noCells(3 * size);
    for (let cell = 0; !from && cell < size * size; cell++) {
      if (regions[cell] === NO_REGION) continue;
      const row = Math.floor(cell / size);
      this.open[row] |= 1 << (cell % size);
      for (const unit of this.unitsAt(row, cell % size)) {
        this.units[unit][row] |= 1 << (cell % size);
        this.left[unit]++;
      }
    }
  }

  openIn(unit: number): CellSet {
    return both(this.units[unit], this.open);
  }

  /** The cell, and all that a star there would rule out. Some of those may be shut already. */
  shadowOf(spot: number, shadow = noCells(this.size)): CellSet {
    const row = rowOf(spot);
    for (let near = Math.max(0, row - 1); near <= row + 1 && near < this.size; near++)
      shadow[near] |= threeAt(columnOf(spot));
    const { size, needs } = this;
    const region = this.regionAt(row, columnOf(spot));
    const column = needs[size + columnOf(spot)] === 1 ? 1 << columnOf(spot) : 0;
    const cells = this.units[region];
    const isLast = -Number(needs[region] === 1);
    if (needs[row] === 1) shadow[row] |= this.units[row][row];
    if (column || isLast) for (let at = 0; at < size; at++) shadow[at] |= column | (cells[at] & isLast);
    return shadow;
  }

  /** False, with nothing done, if the cell is not open. */
  place(spot: number): boolean {
    if (!((this.open[rowOf(spot)] >> columnOf(spot)) & 1)) return false;
    this.cross(this.shadowOf(spot));
    for (const unit of this.unitsAt(rowOf(spot), columnOf(spot))) this.needs[unit]--;
    this.starsLeft--;
    // Once a row, column or region needs only one more star, a star in any of its cells rules out all the others.
    if (this.board.quota > 1) this.unstarvedAt.fill(0);
    return true;
  }

  /** Carries out a step. */
  take({ stars = [], crosses }: { readonly stars?: CellSet; readonly crosses?: CellSet }): void {
    for (const spot of spotsIn(stars)) this.place(spot);
    if (crosses) this.cross(crosses);
  }

  cross(cells: CellSet): void {
    for (let row = 0; row < this.size; row++) {
      for (let bits = cells[row] & this.open[row]; bits !== 0; bits &= bits - 1) {
        this.left[row]--;
        this.left[this.size + lowestBit(bits)]--;
        this.left[this.regionAt(row, lowestBit(bits))]--;
      }
      this.open[row] &= ~cells[row];
    }
  }

  private regionAt(row: number, column: number): number {
    return 2 * this.size + (this.board.regions as Int8Array)[row * this.size + column];
  }

  private unitsAt(row: number, column: number): number[] {
    return [row, this.size + column, this.regionAt(row, column)];
  }
}
