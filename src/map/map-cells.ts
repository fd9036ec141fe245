// What the cells of a maze look like and hold, on all of its floors.

import { OUTSIDE } from "../maze/maze.js";
import type { LookTest, Paint } from "../sheet/looks.js";
import type { CellValue } from "../sheet/style.js";
import type { DrawnMaze, Placed } from "./drawn-maze.js";
import { areaOf, cellOfWhole, cellOnFloor, floorAt, floorsOf, spotAt } from "./drawn-maze.js";
import type { Tile } from "./tiles.js";
import { indexIn, tileAt, tilesIn } from "./tiles.js";

export type Mapped = Pick<DrawnMaze, "sheet" | "walls" | "placed">;

/** Empty for a maze that was not read from cells. */
export function looksOf(map: Mapped): Paint[] {
  return floorsOf(map).flatMap(
    ({ placed }) => placed.source?.legend ?? (placed.source ? tilesIn(placed.source.tiles(), areaOf(placed)) : []),
  );
}

export function isArrayMap({ placed }: Mapped): boolean {
  return placed.source?.isArray === true;
}

/** Undefined for a maze that was not read from cells. */
export function tileOf(placed: Placed, cell: number): Tile | undefined {
  const floor = floorAt(placed, cell);
  if (floor) return tileOf(floor.placed, cellOnFloor(placed, floor, cell));
  return placed.source && tileAt(placed.source.tiles(), spotAt(placed, cell));
}

/** Calls back with each cell, wall or floor, whose look passes a test. A merged cell holds its value all over. */
export function eachCell(map: Mapped, test: LookTest, use: (cell: number, value: CellValue) => void): void {
  for (const floor of floorsOf(map)) {
    const { source, maze, origin } = floor.placed;
    if (!source || !(source.legend ?? source.tiles().legend).some(test)) continue;
    const tiles = source.tiles();
    const { legend, ids } = tiles;
    const isWanted = Uint8Array.from(legend, (tile) => Number(test(tile)));
    const { rows, columns } = maze.grid;
    for (let row = 0; row < rows; row++) {
      const firstTile = indexIn(tiles, origin.row + row, origin.column);
      const firstOfWhole = cellOfWhole(map.placed, floor, row * columns);
      for (let column = 0; column < columns; column++) {
        const id = ids[firstTile + column];
        if (isWanted[id] && maze.kinds[row * columns + column] !== OUTSIDE)
          use(firstOfWhole + column, legend[id].value);
      }
    }
  }
}

export function cellsWhere(map: Mapped, test: LookTest): number[] {
  const cells: number[] = [];
  eachCell(map, test, (cell) => cells.push(cell));
  return cells;
}
