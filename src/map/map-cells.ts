// What the cells of a maze look like and hold, on all of its floors.
import { OUTSIDE } from "../maze/maze.js";
import { overlap, spotsIn } from "../sheet/address.js";
import type { LookTest, Paint } from "../sheet/looks.js";
import type { CellValue } from "../sheet/style.js";
import { areaOf, cellAt, cellOfWhole, type DrawnMaze, floorsOf } from "./drawn-maze.js";

export type Mapped = Pick<DrawnMaze, "sheet" | "walls" | "placed">;

/** Empty for a maze that was not read from cells. */
export function looksOf(map: Mapped): Paint[] {
  return floorsOf(map).flatMap(({ placed }) => {
    const counts = placed.source?.view.census(areaOf(placed)) ?? [];
    return placed.source?.view.looks.filter((_, id) => counts[id] > 0) ?? [];
  });
}

/** Calls back with each cell, wall or floor, whose look passes a test. A merged cell holds its value all over. */
export function eachCell(map: Mapped, test: LookTest, use: (cell: number, value: CellValue) => void): void {
  for (const floor of floorsOf(map)) {
    const { placed } = floor;
    if (!placed.source) continue;
    const [{ view }, area] = [placed.source, areaOf(placed)];
    const wanted = Uint8Array.from(view.looks, (look) => Number(test(look)));
    if (!wanted.includes(1)) continue;
    const merged = new Map<number, CellValue>();
    for (const merge of view.sheet.merges) {
      const part = overlap(merge, area);
      for (const spot of part ? spotsIn(part) : [])
        merged.set(cellAt(placed, spot), view.sheet.valueAt(merge.top, merge.left));
    }
    const [isWanted, { grid, kinds }] = [view.mapped(area, wanted), placed.maze];
    for (let cell = isWanted.indexOf(1); cell >= 0; cell = isWanted.indexOf(1, cell + 1)) {
      if (kinds[cell] === OUTSIDE) continue;
      // A view lumps rare values together, so the sheet is asked.
      const value =
        merged.get(cell) ?? view.sheet.valueAt(area.top + grid.rowOf(cell), area.left + grid.columnOf(cell));
      use(cellOfWhole(map.placed, floor, cell), value);
    }
  }
}

export function cellsWhere(map: Mapped, test: LookTest): number[] {
  const cells: number[] = [];
  eachCell(map, test, (cell) => cells.push(cell));
  return cells;
}
