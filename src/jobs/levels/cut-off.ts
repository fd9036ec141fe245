import { addressAt, type DrawnMaze } from "../../map/drawn-maze.js";
import { FLOOR } from "../../maze/maze.js";
import { inWaves } from "../../maze/solvers/search.js";
import { spaceOf } from "../../maze/space/steps.js";

/** The first cell of each part of the floor that walls cut off from the start, or else from the largest part. */
export function cutOffParts({ placed }: DrawnMaze): string[] {
  const { maze, start } = placed;
  const space = spaceOf(maze, []);
  const isSeen = new Uint8Array(maze.grid.size);
  const parts: { first: number; size: number }[] = [];
  for (let first = 0; first < isSeen.length; first++) {
    if (isSeen[first] || maze.kinds[first] !== FLOOR) continue;
    const part = { first, size: 0 };
    parts.push(part);
    inWaves(space, [first], (cell) => {
      isSeen[cell] = 1;
      part.size += cell === start ? Number.POSITIVE_INFINITY : 1;
      return false;
    });
  }
  const main = parts.reduce((largest, part) => (part.size > largest.size ? part : largest), parts[0]);
  return parts.filter((part) => part !== main).map(({ first }) => addressAt(placed, first));
}
