// What can be made of a maze, with or without a trip.

import { drawMaze as drawMazeJob } from "../annotate/maze.js";
import { COLOR_OPTION, paintTrail as paintTrailJob } from "../annotate/trail.js";
import { choiceOf, taken } from "../basics/kinds.js";
import { checkOptions } from "../basics/options.js";
import { mazeJson as mazeJsonJob } from "../formats/maze-json.js";
import { mazeTiled as mazeTiledJob } from "../formats/tiled/write-tiled.js";
import { measure as measureJob } from "../jobs/generate/measure.js";
import { restyle as restyleJob } from "../jobs/generate/restyle.js";
import type { Trip } from "../jobs/routes/trip.js";
import { type DrawnMaze, WALL_STYLES, type WallStyle } from "../map/drawn-maze.js";
import type { Measures } from "../maze/measures.js";
import { ROUNDED_OPTION } from "../render/picture-options.js";
import { mazeSvg as mazeSvgJob, type PictureOptions } from "../render/pictures.js";
import type { Edits } from "../sheet/edits.js";
import { mazeIn } from "./mazes.js";
import { travelled } from "./trips.js";

function shown(drawn: DrawnMaze, trip?: Trip): { drawn: DrawnMaze; trip?: Trip } {
  return (trip ?? undefined) === undefined ? { drawn: mazeIn(drawn) } : travelled(drawn, trip as Trip);
}

/** Counts what a maze is made of, and grades it. */
export function measure(drawn: DrawnMaze): Measures {
  return measureJob(mazeIn(drawn));
}

/** The same maze with the other kind of wall. Its warnings say what that changes. */
export function restyle(drawn: DrawnMaze, walls: WallStyle): DrawnMaze {
  const maze = mazeIn(drawn);
  const style = taken("The style", walls, choiceOf(WALL_STYLES));
  return style === maze.walls ? drawn : restyleJob(maze, style);
}

/** Edits that draw a maze on a new sheet. */
export function drawMaze(drawn: DrawnMaze): Edits {
  return drawMazeJob(mazeIn(drawn));
}

/** Paints the cells of a trip in place of any earlier trail in that maze. With no route, it paints what the start can reach. */
export function paintTrail(drawn: DrawnMaze, trip: Trip, color?: string | number): Edits {
  // The ends that the sheet marks keep their colours, whatever ends the trip had.
  return paintTrailJob(mazeIn(drawn), travelled(drawn, trip).trip, checkOptions(COLOR_OPTION, { color }).color);
}

/** A maze of any shape as SVG. */
export function mazeSvg(drawn: DrawnMaze, options: PictureOptions = {}): string {
  const { color, rounded } = checkOptions({ ...COLOR_OPTION, ...ROUNDED_OPTION }, options);
  const subject = shown(drawn, options?.trip);
  return mazeSvgJob(subject.drawn, { color, rounded, trip: subject.trip });
}

/** A maze as a .maze.json. */
export function mazeJson(drawn: DrawnMaze, trip?: Trip): string {
  const subject = shown(drawn, trip);
  return mazeJsonJob(subject.drawn, subject.trip);
}

/** A square maze as a map for the Tiled editor (.tmj). A maze of borders is given as blocks. */
export function mazeTiled(drawn: DrawnMaze, trip?: Trip): string {
  const subject = shown(drawn, trip);
  return mazeTiledJob(subject.drawn, subject.trip);
}
