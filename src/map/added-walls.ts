import { MazesheetError } from "../basics/errors.js";
import { listed } from "../basics/words.js";
import { BLOCK, closeSide } from "../maze/maze.js";
import { firstSide } from "../maze/sides.js";
import { isBorderFlag, NOT } from "../sheet/looks.js";
import type { DrawnMaze } from "./drawn-maze.js";
import { drawnMaze, floorsOf } from "./drawn-maze.js";
import { cellsWhere } from "./map-cells.js";
import { RuleMap } from "./rules/rule-map.js";

/** The same maze, with the cells of some more looks as walls. Those that it was read with change nothing. */
export function withWalls(drawn: DrawnMaze, wall?: string | readonly string[]): DrawnMaze {
  if (wall === undefined) return drawn;
  const { placed } = drawn;
  const known = [
    ...(placed.asked?.wall ?? []),
    ...floorsOf(drawn).flatMap((floor) => floor.placed.source?.flags ?? []),
  ];
  const looks = [wall].flat().filter((look) => !known.includes(look));
  if (looks.length === 0) return drawn;
  const late = looks.find((look) => look.startsWith(NOT) || isBorderFlag(look));
  if (late)
    throw new MazesheetError(
      "bad-option",
      `The wall "${late}" changes how the sheet is read, so it must be given when the maze is found there.`,
    );

  const map = new RuleMap(drawn, looks);
  const { grid } = placed.maze;
  const kinds = placed.maze.kinds.slice();
  const open = placed.maze.open.slice();
  for (const cell of looks.flatMap((look) => cellsWhere(drawn, map.testFor(look, "a wall", true)))) {
    kinds[cell] = BLOCK;
    while (open[cell] !== 0) closeSide(grid, open, cell, firstSide(open[cell]));
  }
  const walled = { ...placed, maze: { grid, open, kinds } };
  return drawnMaze(walled, {
    ...drawn,
    reading: `${drawn.reading} Cells like ${listed(looks.map((look) => `"${look}"`))} are walls too.`,
  });
}
