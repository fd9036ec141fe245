import { type Command, Option } from "commander";
import { trailColor } from "../annotate/trail.js";
import { parseColor } from "../basics/colors.js";
import { MazesheetError } from "../basics/errors.js";
import { noteText } from "../basics/notes.js";
import { listed } from "../basics/words.js";
import { isWorkbook } from "../formats/open.js";
import { namesListedIn } from "../jobs/lists/lists.js";
import { pictureIn, routeOver } from "../jobs/routes/solve-picture.js";
import { asTravelled, describeTrip, type Trip } from "../jobs/routes/trip.js";
import type { Book } from "../map/book.js";
import type { DrawnMaze } from "../map/drawn-maze.js";
import { findMaze } from "../read/find-maze.js";
import { onFloor } from "../sheet/address.js";
import { type MazeFlags, openInput } from "./input.js";
import { checkMazeOutput, MAZE_FORMATS, presentMaze, type Written } from "./maze-output.js";
import type { MazeResult } from "./maze-result.js";
import {
  type AnimationFlags,
  addAnimationOptions,
  addOutputOptions,
  type OutputFlags,
  ROUNDED_OPTION,
  refuseUnused,
} from "./options.js";
import { report } from "./report.js";
import { progress } from "./terminal/progress.js";

export interface TripFlags extends MazeFlags, OutputFlags, AnimationFlags {
  readonly color?: string;
  readonly overlay?: boolean;
}

export interface Outcome extends Pick<MazeResult, "trip" | "edits" | "heat"> {
  /** The maze, where the trip gave it other ends. */
  readonly drawn?: DrawnMaze;
  readonly warnings?: readonly string[];
  readonly lines?: readonly string[];
  readonly json?: object;
}

export function addTripOptions(command: Command): Command {
  command.option("--color <colour>", "the trail: ColorIndex 2 to 56, #RRGGBB or a name; 0 clears the fill");
  command.addOption(
    new Option("--overlay", "draw on the picture that was read, with -o as .png, .jpg or .svg").conflicts("animate"),
  );
  return addOutputOptions(addAnimationOptions(command.option(...ROUNDED_OPTION)), MAZE_FORMATS);
}

/** What `walk` and `solve` share: read the maze, make the trip, show it. */
export async function runTrip(
  file: string,
  flags: TripFlags,
  travel: (drawn: DrawnMaze, book: Book) => Outcome | Promise<Outcome>,
  { lists = [], needsCells = true }: { lists?: readonly string[]; needsCells?: boolean } = {},
): Promise<void> {
  const isOverlay = flags.overlay || /\.jpe?g$/i.test(flags.output ?? "");
  if (!isOverlay) checkMazeOutput(flags);
  else if (flags.output === undefined)
    throw new MazesheetError("bad-option", "--overlay draws in a file. Add -o solved.png.");
  if (/\.(txt|[ct]sv|json|tmj)$/i.test(flags.output ?? ""))
    refuseUnused(flags, ["color"], "does not show in that kind of file. Write a workbook or a picture.");
  if (isOverlay) refuseUnused(flags, ["rounded", "animate"], "does not apply to a route that is drawn on the picture.");
  if (flags.color !== undefined && parseColor(flags.color) === null && isOverlay)
    throw new MazesheetError("bad-color", "A route on a picture needs a colour, and 0 is none. Choose another.");
  const book = await openInput(file, flags);
  const picture = isOverlay ? pictureIn(book) : book.picture;
  const reading = picture?.read();
  if (picture && reading && !reading.sheet && !needsCells)
    return (await import("./overlay.js")).solveFreeForm(picture, reading, flags);
  const found = await findMaze(book, {
    ...flags,
    listed: lists.length > 0 ? await namesListedIn(book, lists) : undefined,
  });
  const trail = trailColor(found, flags.color);
  progress("Finding the way", 0.45);
  const { lines = [], warnings: own = [], json, ...outcome } = await travel(found, book);
  const { trip } = outcome;
  const drawn = asTravelled(outcome.drawn ?? found, trip);
  const result = {
    ...outcome,
    drawn,
    trail,
    color: flags.color,
    recording: trip?.course.recording,
    book: isWorkbook(book) ? book : undefined,
  };
  const route = reading?.sheet && trip && routeOver(reading, drawn, trip);
  if (isOverlay && picture && route)
    await (await import("./overlay.js")).writeRoute(flags.output as string, picture, route, flags.color);
  const written: Written = isOverlay && route ? { notes: [] } : await presentMaze(result, flags);
  const warnings = [...new Set([...drawn.notes, ...(trip?.notes ?? []), ...written.notes].map(noteText)), ...own];
  report(flags, {
    json: flags.json
      ? { ...tripJson(drawn, trip), ...json, points: route?.points, reading: drawn.reading, warnings }
      : {},
    lines: [`${placeOf(drawn, book)}: ${drawn.reading}`, ...(trip ? [describeTrip(drawn, trip)] : []), ...lines],
    warnings,
    replay: written.replay,
    isNo: trip && trip.status !== "solved",
  });
}

export function placeOf({ sheet, range, floors }: Pick<DrawnMaze, "sheet" | "range" | "floors">, book: Book): string {
  if (floors) return listed(floors.map((floor) => onFloor(floor.sheet, floor.range)));
  return isWorkbook(book) ? `Sheet "${sheet}", ${range}` : range;
}

function tripJson({ sheet, range, walls, floors, start }: DrawnMaze, trip: Trip | undefined): object {
  const none = { start, end: null, steps: null, cost: null, path: null, loopAt: null };
  // Positions are left out unread, as the path says the same.
  const fields = trip
    ? Object.keys(trip).flatMap((name) => (name === "cells" ? [] : [[name, trip[name as keyof Trip]]]))
    : [];
  return { status: "solved", sheet, range, walls, floors, ...(trip ? Object.fromEntries(fields) : none) };
}
