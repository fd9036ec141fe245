import { MazesheetError } from "../basics/errors.js";
import { withHidden } from "../basics/fields.js";
import { listOf, objectThat, TEXT, taken, wholeFrom } from "../basics/kinds.js";
import { checkOptions } from "../basics/options.js";
import { blockage } from "../jobs/routes/no-route.js";
import { storyOf } from "../jobs/routes/solve.js";
import type { Course, Trip } from "../jobs/routes/trip.js";
import { type DrawnMaze, drawnMaze, floorCell } from "../map/drawn-maze.js";
import { POSITION } from "../map/ends.js";
import { cellsStated } from "../map/restore.js";
import { RULE_OPTIONS, withRules } from "../map/rules/index.js";
import { mazeIn } from "./mazes.js";

const TRIP = objectThat<Trip>(
  "a trip from solve or walk",
  (given) => typeof given.start === "string" && typeof given.end === "string" && "cells" in given,
);

/** A maze with the ends that a trip took, and that trip, or any copy of it, as the jobs need it. */
export function travelled(maze: DrawnMaze, given: Trip): { drawn: DrawnMaze; trip: Trip } {
  const drawn = mazeIn(maze);
  const checked = taken("The trip", given, TRIP);
  const trip = checked.course ? checked : withHidden({ ...checked }, { course: courseOf(drawn, checked) });
  const { maze: travelledOn, start, goals } = trip.course.placed;
  const { size, columns } = drawn.placed.maze.grid;
  if (travelledOn.grid.size !== size || travelledOn.grid.columns !== columns)
    throw new MazesheetError("bad-option", "That trip was made in another maze. Pass the maze that it belongs to.");
  return { drawn: drawnMaze({ ...drawn.placed, start, goals }, drawn), trip };
}

function courseOf(drawn: DrawnMaze, trip: Trip): Course {
  const { placed: map } = withRules(drawn, checkOptions(RULE_OPTIONS, trip.rules));
  const positions = trip.cells === null ? null : taken("trip.cells", trip.cells, listOf(POSITION));
  const cells = positions && Int32Array.from(positions, (position) => floorCell(map, position, "trip's cell"));
  const [start] = cellsStated(drawn, trip.start, "trip's start");
  const [end] = cellsStated(drawn, trip.end, "trip's end");
  const ends = map.goals.includes(end) ? {} : { goals: [end], endPlaces: undefined };
  const placed = { ...map, start, starts: map.starts?.includes(start) ? map.starts : undefined, ...ends };
  if (!cells) {
    const { reachable } = blockage(drawnMaze(placed, drawn), placed.starts ?? [start], placed.goals);
    return { placed, cells, reachable: () => reachable };
  }
  if (trip.status !== "solved") return { placed, cells };
  const path = taken("trip.path", trip.path ?? [], listOf(TEXT));
  const jumps = taken("trip.jumps", trip.jumps ?? [], listOf(wholeFrom(1, cells.length - 1)));
  let step = 0;
  const stops = taken("trip.via", trip.via ?? [], listOf(TEXT)).map((address) => {
    step = Math.max(step, path.indexOf(address, step));
    return step;
  });
  return { placed, cells, story: storyOf(placed, { cells, jumps }, stops) };
}
