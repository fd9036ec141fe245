import type { Grade } from "../basics/grades.js";
import { roomsOfBlocks } from "./blocks.js";
import { effortOf, gradeOfEffort } from "./difficulty.js";
import { NO_CELL } from "./grid.js";
import { BLOCK, type Ends, FLOOR, type Maze } from "./maze.js";
import { Sets } from "./sets.js";
import { countSides, EAST, firstSide, hasSide, SOUTH } from "./sides.js";
import { breadthFirst } from "./solvers/bfs.js";
import { walkMaze } from "./walkers/index.js";

export interface Measures {
  /** Of floor. */
  readonly cells: number;
  readonly deadEnds: number;
  /** Cells with three or more ways out. */
  readonly junctions: number;
  /** Independent ways round. An open hall of square cells is not one. */
  readonly loops: number;
  /** Pieces of floor beyond the first. */
  readonly unreachableParts: number;
  /** The rest are null when an end is not known or there is no route. */
  readonly routeLength: number | null;
  /** Cells on the shortest route with more than one way on. */
  readonly decisions: number | null;
  readonly rightHandGetsOut: boolean | null;
  readonly leftHandGetsOut: boolean | null;
  readonly difficulty: { readonly effort: number; readonly grade: Grade } | null;
}

export function measureMaze(maze: Maze, ends: Ends): Measures {
  const route = ends.start !== NO_CELL && ends.goals.length > 0 ? breadthFirst(maze, ends) : null;
  const isFork = (cell: number, step: number): boolean => countSides(maze.open[cell]) > (step === 0 ? 1 : 2);
  const getsOut = (rule: "right-hand" | "left-hand"): boolean | null =>
    route && walkMaze(maze, ends, rule, "stop").status === "solved";
  return {
    ...measureFloor(maze),
    routeLength: route && route.length - 1,
    decisions: route ? route.subarray(0, -1).filter(isFork).length : null,
    rightHandGetsOut: getsOut("right-hand"),
    leftHandGetsOut: getsOut("left-hand"),
    difficulty: route && difficultyOf(maze, ends),
  };
}

/** Counted in rooms, so that a maze is as hard in blocks as in borders. */
export function difficultyOf(maze: Maze, ends: Ends): { effort: number; grade: Grade } {
  const rooms = maze.kinds.includes(BLOCK) ? roomsOfBlocks(maze) : undefined;
  const effort = rooms
    ? effortOf(rooms.maze, { start: rooms.roomOf(ends.start), goals: ends.goals.map(rooms.roomOf) })
    : effortOf(maze, ends);
  return { effort, grade: gradeOfEffort(effort) };
}

function measureFloor({
  grid,
  open,
  kinds,
}: Maze): Pick<Measures, "cells" | "deadEnds" | "junctions" | "loops" | "unreachableParts"> {
  const parts = new Sets(grid.size);
  const counts = { cells: 0, deadEnds: 0, junctions: 0, loops: 0, unreachableParts: -1 };
  for (let cell = 0; cell < grid.size; cell++) {
    if (kinds[cell] !== FLOOR) continue;
    counts.cells++;
    counts.unreachableParts++;
    counts.deadEnds += Number(countSides(open[cell]) === 1);
    counts.junctions += Number(countSides(open[cell]) > 2);
    for (let sides = open[cell]; sides !== 0; sides &= sides - 1) {
      const next = grid.across(cell, firstSide(sides));
      if (next > cell) continue;
      if (parts.join(cell, next)) counts.unreachableParts--;
      else counts.loops++;
    }
    const isHall =
      grid.shape === "square" &&
      hasSide(open[cell] & open[cell + grid.columns], EAST) &&
      hasSide(open[cell] & open[cell + 1], SOUTH);
    counts.loops -= Number(isHall);
  }
  return counts;
}
