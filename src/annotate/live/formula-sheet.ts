import { type Area, addressOf, areaAt, cellCount, type Spot, spotsIn, topLeft, union } from "../../sheet/address.js";
import { Formula } from "../../sheet/conditional/formula.js";
import type { CellChange, Edit, Format } from "../../sheet/edits.js";
import { Sheet } from "../../sheet/sheet.js";
import type { CellValue } from "../../sheet/style.js";

/** One formula, written for the top left cell of an area and filled over it. */
export interface Filled {
  readonly area: Area;
  readonly formula: string;
  readonly format?: Format;
}

/** The addresses of the cells in one row of a table, by the names of their columns. */
type Row<Name extends string> = Readonly<Record<Name, string>>;

/** A table of working, in which each row follows from the row above it. */
export interface Working<Name extends string> {
  /** The formulas of the first row, in the order of the columns. */
  readonly first: Row<Name>;
  /** Those of every later row. Each may refer to the columns before it. */
  next(here: Row<Name>, above: Row<Name>): Row<Name>;
}

/** A new sheet whose formulas are worked out as they are added, so that a preview shows their results. */
export class FormulaSheet {
  readonly edits: Edit[] = [];
  private readonly cells: Sheet;

  constructor(name: string) {
    this.cells = new Sheet(name);
  }

  /** Puts values in an area, or formulas whose results are known. */
  put(area: Area, changeAt: (spot: Spot) => CellChange): void {
    for (const spot of spotsIn(area)) this.keep(spot, changeAt(spot).value ?? null);
    this.edits.push({
      op: "cells",
      sheet: this.cells.name,
      area,
      changeAt: (row, column) => changeAt({ row, column }),
    });
  }

  /** Areas that lie side by side are worked out together, a row at a time. */
  async fill(...fills: readonly Filled[]): Promise<void> {
    const { cells } = this;
    const surroundings = { sheetNamed: async () => undefined, definitionOf: () => undefined };
    const evaluators = await Promise.all(
      fills.map(({ formula, area }) =>
        new Formula(cells, surroundings, { steps: Number.POSITIVE_INFINITY }).value(formula, topLeft(area)),
      ),
    );
    const { top, bottom } = fills.map(({ area }) => area).reduce(union);
    for (let row = top; row <= bottom; row++) {
      for (const [index, { area }] of fills.entries()) {
        for (let column = area.left; column <= area.right; column++)
          this.keep({ row, column }, evaluators[index](row, column));
      }
    }
    for (const { area, formula, format } of fills) {
      const filledOver = cellCount(area) > 1 ? area : undefined;
      const changeAt = (row: number, column: number): CellChange => ({
        formula,
        filledOver,
        format,
        value: cells.valueAt(row, column),
      });
      this.edits.push({ op: "cells", sheet: cells.name, area, changeAt });
    }
  }

  /** Adds a table with a row of headings at `corner`. Gives the area of each column, from its second row on. */
  async addWorking<Name extends string>(
    corner: Spot,
    rows: number,
    { first, next }: Working<Name>,
  ): Promise<Record<Name, Area>> {
    const names = Object.keys(first) as Name[];
    const spotOf = (name: Name, row: number): Spot => ({
      row: corner.row + row,
      column: corner.column + names.indexOf(name),
    });
    const byName = <Value>(valueFor: (name: Name) => Value): Record<Name, Value> =>
      Object.fromEntries(names.map((name) => [name, valueFor(name)])) as Record<Name, Value>;
    const addressesIn = (row: number): Row<Name> => byName((name) => addressOf(spotOf(name, row)));
    const later = next(addressesIn(2), addressesIn(1));
    const columns = byName((name) => areaAt(spotOf(name, 2), rows, 1));
    this.put(areaAt(corner, 1, names.length), ({ column }) => ({ value: names[column - corner.column] }));
    await this.fill(...names.map((name) => ({ area: areaAt(spotOf(name, 1)), formula: first[name] })));
    await this.fill(...names.map((name) => ({ area: columns[name], formula: later[name] })));
    return columns;
  }

  private keep({ row, column }: Spot, value: CellValue): void {
    this.cells.setCell(row, column, 0, this.cells.valueId(value));
  }
}
