import { addressAt, type DrawnMaze } from "../../map/drawn-maze.js";

/** How often each cell is walked. */
export interface Traffic {
  /** Row by row. A route counts once for each time that it is in a cell, its first cell included. */
  readonly counts: Uint32Array;
  readonly routes: number;
  readonly busiest: { readonly cell: string; readonly count: number };
}

/** @internal `routeAt` gives the cells of each of `count` routes, or nothing for one that cannot be made. */
export function trafficOf(
  { placed }: DrawnMaze,
  count: number,
  routeAt: (index: number) => Int32Array | null | undefined,
): Traffic {
  const counts = new Uint32Array(placed.maze.grid.size);
  let routes = 0;
  for (let index = 0; index < count; index++) {
    const cells = routeAt(index) ?? [];
    for (const cell of cells) counts[cell]++;
    if (cells.length > 0) routes++;
  }
  const most = counts.reduce((highest, next) => Math.max(highest, next), 0);
  return { counts, routes, busiest: { cell: addressAt(placed, counts.indexOf(most)), count: most } };
}
