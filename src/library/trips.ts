import { MazesheetError } from "../basics/errors.js";
import { withHidden } from "../basics/fields.js";
import type { Course, Trip } from "../jobs/routes/trip.js";
import { type DrawnMaze, drawnMaze, floorCell, type Position } from "../map/drawn-maze.js";
import { breach } from "../maze/solvers/breach.js";
import { listOf, such, TEXT, taken } from "./arguments.js";
import { handedIn } from "./mazes.js";
import { POSITION } from "./options.js";

const TRIP = such<Trip>(
  "a trip from solve or walk",
  (given) => typeof given.start === "string" && typeof given.end === "string" && "cells" in given,
);

/** A maze with the ends that a trip took, and that trip, or any copy of it, as the jobs need it. */
export function travelled(maze: DrawnMaze, given: Trip): { drawn: DrawnMaze; trip: Trip } {
  const [{ drawn }, own] = [handedIn(maze), taken("The trip", given, TRIP)];
  const trip = own.course ? own : withHidden({ ...own }, { course: courseOf(drawn, own) });
  const { maze: travelledOn, start, goals } = trip.course.placed;
  const { size, columns } = drawn.placed.maze.grid;
  if (travelledOn.grid.size !== size || travelledOn.grid.columns !== columns)
    throw new MazesheetError("bad-option", "That trip was made in another maze. Pass the maze that it belongs to.");
  return { drawn: drawnMaze({ ...drawn.placed, start, goals }, drawn), trip };
}

function courseOf({ placed: own }: DrawnMaze, trip: Trip): Course {
  const { maze } = own;
  const positions = trip.cells === null ? null : (taken("trip.cells", trip.cells, listOf(POSITION)) as Position[]);
  const cells = positions && Int32Array.from(positions, (position) => floorCell(own, position, "trip's cell"));
  const path = taken("trip.path", trip.path ?? [], listOf(TEXT));
  const [start, end] = [cells?.[0], trip.status === "solved" ? cells?.at(-1) : undefined].map(
    (cell, at) =>
      cell ?? (own.floors ? [own.start, own.goals[0]][at] : floorCell(own, [trip.start, trip.end][at], "trip's end")),
  );
  const placed = { ...own, start, goals: own.goals.includes(end) ? own.goals : [end], endPlaces: undefined };
  if (!cells) return { placed, cells: null, reachable: breach(maze, placed).reachable };
  const reach = maze.grid.shape === "square" ? 1 : Number.POSITIVE_INFINITY;
  const isJump = (step: number): boolean =>
    step > 0 && [0, 1].some((axis) => Math.abs(positions[step][axis] - positions[step - 1][axis]) > reach);
  const jumps = [...cells.keys()].filter(isJump);
  const stepsAt = (addresses: unknown): number[] => {
    let step = 0;
    return taken("The trip's stops and keys", addresses ?? [], listOf(TEXT)).map((address) => {
      step = Math.max(step, path.indexOf(address, step));
      return step;
    });
  };
  const story = {
    cells,
    jumps,
    keys: stepsAt(trip.keys),
    stops: stepsAt(trip.via),
    isAllJumps: jumps.length === cells.length - 1,
  };
  return { placed, cells, story: trip.status === "solved" ? story : undefined };
}
