import { BLACK, type Rgb } from "../basics/colors.js";
import { checkCellCount } from "../basics/limits.js";
import { hasSide } from "../maze/sides.js";
import { areaAt, checkFitsSheet } from "../sheet/address.js";
import { Sheet } from "../sheet/sheet.js";
import { type CellValue, NO_BORDERS } from "../sheet/style.js";
import type { Book } from "./book.js";
import type { DrawnMaze } from "./drawn-maze.js";

/** The name of the one sheet of a file that has no sheets of its own. */
export const ONLY_SHEET = "Maze";

export interface GridCell {
  /** The set of sides that have a line. */
  readonly lines?: number;
  readonly fill?: Rgb | null;
  readonly value?: CellValue;
}

export function checkGridSize(rows: number, columns: number): void {
  checkCellCount(rows, columns, "The maze");
  checkFitsSheet(areaAt({ row: 0, column: 0 }, Math.max(1, rows), Math.max(1, columns)));
}

/** A sheet for a format that itself says what the walls are. `walls` are as for --wall. */
export function declaredSheet(
  { rows, columns, ...facts }: { rows: number; columns: number } & Omit<NonNullable<Sheet["declared"]>, "area">,
  cellAt: (row: number, column: number) => GridCell,
): Sheet {
  checkGridSize(rows, columns);
  const sheet = new Sheet(ONLY_SHEET);
  const styleIds = new Map<number, number>();
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      const { lines = 0, fill = null, value = null } = cellAt(row, column);
      const key = (fill ?? -1) * 16 + lines;
      if (!styleIds.has(key)) {
        const borders = NO_BORDERS.map((_, side) =>
          hasSide(lines, side) ? ({ weight: "thin", color: BLACK } as const) : null,
        );
        styleIds.set(key, sheet.styles.push({ fill, borders }) - 1);
      }
      sheet.setCell(row, column, styleIds.get(key) as number, sheet.valueId(value));
    }
  }
  sheet.declared = { area: areaAt({ row: 0, column: 0 }, rows, columns), ...facts };
  return sheet;
}

export function bookOf(sheet: Sheet): Book {
  sheet.isNameless = true;
  return { sheetNames: [sheet.name], searchOrder: [sheet.name], readSheet: async () => sheet };
}

/** A book for a maze that has no cells to be recognised in. */
export function bookHolding(maze: DrawnMaze): Book {
  return { ...bookOf(new Sheet(maze.sheet)), maze };
}
