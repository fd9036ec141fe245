import type { Maze } from "../maze.js";
import { firstSide } from "../sides.js";
import type { SpaceRule } from "./space.js";
import { flatSpace, type Space } from "./space.js";

/** From a cell to the next, through any open side. */
function steps({ grid, open }: Maze): Space {
  return flatSpace(grid.size, { straight: 1, diagonal: 2 }, (cell, emit) => {
    for (let sides = open[cell]; sides !== 0; sides &= sides - 1) {
      const side = firstSide(sides);
      emit(grid.across(cell, side), 1, side);
    }
  });
}

/** Each rule sees the moves that those before it allow. */
export function spaceOf(maze: Maze, rules: readonly SpaceRule[]): Space {
  const space = rules.reduce((inner, rule) => rule.wrap(inner), steps(maze));
  return rules.some((rule) => rule.isUneven) ? { ...space, isEven: false } : space;
}
