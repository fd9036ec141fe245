import { withHidden } from "../../basics/fields.js";
import { checkCellCount } from "../../basics/limits.js";
import type { Note } from "../../basics/notes.js";
import { checkIsSquare, type DrawnMaze, drawnMaze, type Placed, type WallStyle } from "../../map/drawn-maze.js";
import { rulesLostIn } from "../../map/rules/index.js";
import { blockOfRoom, roomsOfBlocks, toBlocks } from "../../maze/blocks.js";
import { NO_CELL } from "../../maze/grid.js";
import type { Trip } from "../routes/trip.js";

/** The same maze with the other kind of wall. Its warnings say what that changes. */
export function restyle(drawn: DrawnMaze, walls: WallStyle): DrawnMaze {
  if (walls === drawn.walls) return drawn;
  checkIsSquare(drawn, "blocks");
  const { maze, origin, start, goals } = drawn.placed;
  const redrawn = (changed: Placed["maze"], move: (cell: number) => number, notes: readonly Note[] = []): DrawnMaze =>
    drawnMaze(
      { maze: changed, origin, start: start === NO_CELL ? start : move(start), goals: [...new Set(goals.map(move))] },
      { ...drawn, walls, notes: [...drawn.notes, ...notes, ...rulesLostIn(`Redrawn with ${walls}, it`, drawn)] },
    );
  if (walls === "blocks") {
    checkCellCount(2 * maze.grid.rows + 1, 2 * maze.grid.columns + 1, "In blocks, the maze");
    return redrawn(toBlocks(maze), (room) => blockOfRoom(maze.grid, room));
  }
  const rooms = roomsOfBlocks(maze);
  if (rooms) return redrawn(rooms.maze, rooms.roomOf);
  const text =
    "The corridors and walls are not all one cell wide on a regular grid, so borders cannot stand for them without " +
    "changing the maze. Each cell stays a room, and solid walls stay black inside their borders.";
  return redrawn(maze, (cell) => cell, [{ code: "blocks-kept", text }]);
}

/** @internal A maze of borders as blocks, with the cells of a trip moved to match. For formats that have no borders. */
export function asBlocks(drawn: DrawnMaze, trip?: Trip): { drawn: DrawnMaze; trip?: Trip } {
  if (drawn.walls === "blocks") return { drawn, trip };
  const { grid } = drawn.placed.maze;
  const rooms = trip?.course.cells;
  const jumps = new Set(trip?.course.story?.jumps);
  // A step goes through the gap between two rooms. A jump or a diagonal does not.
  const cells =
    rooms &&
    Int32Array.from(
      Array.from(rooms, (room, step) => {
        const before = rooms[step - 1] ?? room;
        const block = blockOfRoom(grid, room);
        const isStep = grid.fewestSteps(before, room) === 1 && !jumps.has(step);
        return isStep ? [(blockOfRoom(grid, before) + block) / 2, block] : [block];
      }).flat(),
    );
  const reachable = trip?.course.reachable;
  const course = {
    cells: cells ?? null,
    reachable: reachable && (() => reachable().map((room) => blockOfRoom(grid, room))),
  };
  return { drawn: restyle(drawn, "blocks"), trip: trip && withHidden(Object.create(trip) as Trip, { course }) };
}
