import { type Grid, NO_CELL, type Point } from "../grid.js";

/** The cells in the ring round the centre. */
const HUB_CELLS = 6;

/**
 * Rings around one middle cell. A ring is a row, numbered clockwise from the top. A cell's sides are its one or
 * two outer ones, the clockwise one, the inner one and the anticlockwise one; the middle has six outer ones.
 */
export class CircleGrid implements Grid {
  readonly shape = "circle";
  readonly size: number;
  readonly rows: number;
  readonly columns: number;
  readonly width: number;
  readonly height: number;
  /** By ring: its first cell, its number of cells, and how many outer sides each has. */
  private readonly firsts: number[] = [0];
  private readonly counts: number[] = [1];
  private readonly outers: number[] = [HUB_CELLS];
  private readonly rings: Uint16Array;

  constructor(rings: number) {
    for (let ring = 1; ring < rings; ring++) {
      this.firsts.push(this.firsts[ring - 1] + this.counts[ring - 1]);
      this.counts.push(this.counts[ring - 1] * this.outers[ring - 1]);
      // Cells split once they would be one and a half times as wide as they are deep. 44/7 is 2π.
      this.outers.push(ring < rings - 1 && 88 * (ring + 1) >= 21 * this.counts[ring] ? 2 : 1);
    }
    this.rows = rings;
    this.columns = this.counts[rings - 1];
    this.size = this.firsts[rings - 1] + this.columns;
    this.width = this.height = 2 * rings;
    this.rings = new Uint16Array(this.size);
    for (const [ring, first] of this.firsts.entries()) this.rings.fill(ring, first, first + this.counts[ring]);
  }

  sideCount(cell: number): number {
    return cell === 0 ? HUB_CELLS : this.outers[this.rings[cell]] + 3;
  }

  innerSides(cell: number): number {
    const all = (1 << this.sideCount(cell)) - 1;
    return this.rings[cell] < this.rows - 1 ? all : cell === 0 ? 0 : all - 1;
  }

  across(cell: number, side: number): number {
    const ring = this.rings[cell];
    const place = cell - this.firsts[ring];
    const outers = this.outers[ring];
    const count = this.counts[ring];
    if (side < outers) return this.firsts[ring + 1] + place * outers + side;
    if (side === outers + 1) return this.firsts[ring - 1] + Math.floor(place / this.outers[ring - 1]);
    return this.firsts[ring] + ((place + (side === outers ? 1 : count - 1)) % count);
  }

  back(cell: number, side: number): number {
    const ring = this.rings[cell];
    const outers = this.outers[ring];
    if (side < outers) return this.outers[ring + 1] + 1;
    if (side === outers + 1) return (cell - this.firsts[ring]) % this.outers[ring - 1];
    return side === outers ? outers + 2 : outers;
  }

  fewestSteps(from: number, to: number): number {
    return Math.abs(this.rings[from] - this.rings[to]);
  }

  rowOf(cell: number): number {
    return this.rings[cell];
  }

  columnOf(cell: number): number {
    return cell - this.firsts[this.rings[cell]];
  }

  cellAt(row: number, column: number): number {
    return column >= 0 && column < this.counts[row] ? this.firsts[row] + column : NO_CELL;
  }

  centre(cell: number): Point {
    return this.pointAt(cell, cell === 0 ? 0 : 0.5, 0.5);
  }

  corner(cell: number, side: number): Point {
    const outers = this.outers[this.rings[cell]];
    return side <= outers ? this.pointAt(cell, 1, side / outers) : this.pointAt(cell, 0, Number(side === outers + 1));
  }

  bend(cell: number, side: number): number {
    const ring = this.rings[cell];
    return side < this.outers[ring] ? ring + 1 : side === this.outers[ring] + 1 ? -ring : 0;
  }

  /** `out` and `round` run from 0 to 1 across the cell. */
  private pointAt(cell: number, out: number, round: number): Point {
    const ring = this.rings[cell];
    const angle = (2 * Math.PI * (this.columnOf(cell) + round)) / this.counts[ring];
    return [this.rows + (ring + out) * Math.sin(angle), this.rows - (ring + out) * Math.cos(angle)];
  }
}
