import { Random } from "../../src/basics/random.js";
import { Sheet } from "../../src/sheet/sheet.js";
import { Sizes } from "../../src/sheet/sizes.js";

export const STEPS = [
  [-1, 0],
  [0, 1],
  [1, 0],
  [0, -1],
];
export const pen = (weight, color = 0) => ({ weight, color });

export class Dice extends Random {
  one(choices) {
    return choices[this.below(choices.length)];
  }

  chance(share) {
    return this.fraction() < share;
  }

  between(least, most) {
    return least + this.below(most - least + 1);
  }

  /** A key of `{ name: share }`. */
  weighted(shares) {
    const entries = Object.entries(shares);
    let left = this.fraction() * entries.reduce((sum, [, share]) => sum + share, 0);
    for (const [name, share] of entries) {
      left -= share;
      if (left < 0) return name;
    }
    return entries[0][0];
  }
}

export function gridOf(rows, columns, at) {
  return Array.from({ length: rows }, (_, row) => Array.from({ length: columns }, (_, column) => at(row, column)));
}

export function cellsOf(grid) {
  return grid.flatMap((line, row) => line.map((_, column) => [row, column]));
}

/** Cells to draw on, counted from a corner that may be anywhere on the sheet. */
export class Canvas {
  cells = new Map();
  sizes = new Sizes();
  names = [];
  merges = [];
  activeCell = { row: 0, column: 0 };

  constructor(top, left) {
    Object.assign(this, { top, left });
  }

  spot([row, column]) {
    return { row: this.top + row, column: this.left + column };
  }

  at(row, column) {
    const key = `${row} ${column}`;
    if (!this.cells.has(key))
      this.cells.set(key, { ...this.spot([row, column]), fill: null, value: null, borders: [null, null, null, null] });
    return this.cells.get(key);
  }

  box(top, left, rows, columns, change) {
    for (let row = 0; row < rows; row++)
      for (let column = 0; column < columns; column++) change(this.at(top + row, left + column), row, column);
  }

  rule(top, left, rows, columns, line) {
    this.box(top, left, rows, columns, (cell) => cell.borders.splice(0, 4, ...cell.borders.map((own) => own ?? line)));
  }

  outline(top, left, rows, columns, line) {
    this.box(top, left, rows, columns, ({ borders }, row, column) => {
      for (const [side, isOuter] of [row === 0, column === columns - 1, row === rows - 1, column === 0].entries())
        if (isOuter) borders[side] = line;
    });
  }

  moveOntoSheet() {
    const cells = [...this.cells.values()];
    const [down, across] = ["row", "column"].map((axis) => -Math.min(0, ...cells.map((cell) => cell[axis])));
    for (const cell of cells) Object.assign(cell, { row: cell.row + down, column: cell.column + across });
    Object.assign(this, { top: this.top + down, left: this.left + across });
  }

  toSheet(name) {
    const sheet = new Sheet(name);
    const ids = new Map();
    for (const { row, column, fill, value, borders } of this.cells.values()) {
      if (row < 0 || column < 0) continue;
      const key = JSON.stringify([fill, borders]);
      if (!ids.has(key)) ids.set(key, sheet.styles.push({ fill, borders }) - 1);
      sheet.setCell(row, column, ids.get(key), sheet.valueId(value));
    }
    sheet.names.push(...this.names);
    sheet.merges.push(...this.merges);
    return Object.assign(sheet, { sizes: this.sizes, activeCell: this.activeCell });
  }
}

/** Steps from a cell to all that it reaches, by a search that shares nothing with the product's. */
export function distancesFrom(start, canMove) {
  const distances = new Map([[String(start), 0]]);
  for (const queue = [start]; queue.length > 0; ) {
    const cell = queue.shift();
    for (const [side, [down, across]] of STEPS.entries()) {
      const next = [cell[0] + down, cell[1] + across];
      if (distances.has(String(next)) || !canMove(cell, next, side)) continue;
      distances.set(String(next), distances.get(String(cell)) + 1);
      queue.push(next);
    }
  }
  return distances;
}

export function routeBetween(start, end, canMove) {
  const distances = distancesFrom(end, canMove);
  if (!distances.has(String(start))) return null;
  const route = [start];
  for (let at = start; distances.get(String(at)) > 0; route.push(at)) {
    const from = at;
    at = STEPS.map(([down, across]) => [from[0] + down, from[1] + across]).find(
      (next, side) => distances.get(String(next)) === distances.get(String(from)) - 1 && canMove(from, next, side),
    );
  }
  return route;
}
