import { type Ends, FLOOR, type Maze, OUTSIDE } from "./maze.js";
import { firstSide } from "./sides.js";
import { costsEverywhere } from "./solvers/search.js";
import { spaceOf } from "./space/steps.js";

export const END_PLACINGS = ["opposite", "farthest"] as const;
export type EndPlacing = (typeof END_PLACINGS)[number];

/** The sides of a floor cell that face off the grid or out of the shape. */
export function outerSides({ grid, kinds }: Maze, cell: number): number {
  if (grid.gateSides) return grid.gateSides(cell);
  let outer = ~grid.innerSides(cell) & ((1 << grid.sideCount(cell)) - 1);
  for (let sides = grid.innerSides(cell); sides !== 0; sides &= sides - 1) {
    if (kinds[grid.across(cell, firstSide(sides))] === OUTSIDE) outer |= sides & -sides;
  }
  return outer;
}

/** Two cells on the edge of a maze of rooms: at opposite sides, or as far apart by route as any. */
export function placeEnds(maze: Maze, placing: EndPlacing): Ends {
  const { grid, kinds } = maze;
  const isWhole = !kinds.includes(OUTSIDE);
  if (placing === "opposite" && isWhole && grid.shape !== "circle" && !grid.gateSides)
    return { start: 0, goals: [grid.size - 1] };
  const edge: number[] = [];
  for (let cell = 0; cell < grid.size; cell++)
    if (kinds[cell] === FLOOR && outerSides(maze, cell) !== 0) edge.push(cell);
  const most = (score: (cell: number) => number): number =>
    edge.reduce((best, cell) => (score(cell) > score(best) + 1e-6 ? cell : best));
  if (placing === "opposite") {
    const progress = (cell: number): number =>
      grid.centre(cell)[1] + (grid.shape === "circle" && isWhole ? 0 : grid.centre(cell)[0]);
    return { start: most((cell) => -progress(cell)), goals: [most(progress)] };
  }
  // In a maze without loops, the farthest from anywhere is one end of the farthest pair.
  const farthestFrom = (start: number): number => {
    const costs = costsEverywhere(spaceOf(maze, []), [start]);
    return most((cell) => costs[cell]);
  };
  const first = farthestFrom(edge[0]);
  const [start, goal] = [first, farthestFrom(first)].sort((a, b) => a - b);
  return { start, goals: [goal] };
}
