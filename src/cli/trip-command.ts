import type { Command } from "commander";
import { COLOR_OPTION, trailColor } from "../annotate/trail.js";
import { parseColor } from "../basics/colors.js";
import { MazesheetError } from "../basics/errors.js";
import { SWITCH } from "../basics/kinds.js";
import type { Note } from "../basics/notes.js";
import { listed } from "../basics/words.js";
import { isWorkbook } from "../formats/open.js";
import { describeTrip } from "../jobs/routes/describe-trip.js";
import { pictureIn, routeOver } from "../jobs/routes/solve-picture.js";
import { asTravelled, type Trip } from "../jobs/routes/trip.js";
import type { Book } from "../map/book.js";
import type { DrawnMaze } from "../map/drawn-maze.js";
import { helpedByEnds } from "../map/picture-ends.js";
import { ROUNDED_OPTION } from "../render/picture-options.js";
import { onFloor } from "../sheet/address.js";
import { warningsOf } from "./flags.js";
import { type MazeFlags, openInput } from "./input.js";
import { addLiveOption, type LiveFlag } from "./live-option.js";
import { checkMazeOutput, MAZE_FORMATS, presentMaze, type Written } from "./maze-output.js";
import type { MazeResult } from "./maze-result.js";
import {
  type AnimationFlags,
  addAnimationOptions,
  addOptions,
  addOutputOptions,
  type OutputFlags,
  refuseUnused,
  wantsOverlay,
} from "./options.js";
import { report } from "./report.js";
import { progress } from "./terminal/progress.js";
import { inKindOf } from "./workbook-file.js";

export interface TripFlags extends MazeFlags, OutputFlags, AnimationFlags, LiveFlag {
  readonly color?: string;
  readonly overlay?: boolean;
}

/** What a command made of a maze. */
export interface Outcome extends Pick<MazeResult, "trip" | "edits" | "heat" | "hand"> {
  readonly drawn: DrawnMaze;
  readonly notes: readonly Note[];
  readonly lines?: readonly string[];
  readonly json?: object;
}

interface Travel {
  /** Finds the maze. */
  find(book: Book): Promise<DrawnMaze>;
  travel(drawn: DrawnMaze, book: Book): Outcome | Promise<Outcome>;
  /** False if it could as well be answered in a picture that has no cells. */
  readonly needsCells: boolean;
}

export function addTripOptions(command: Command): Command {
  addOptions(command, {
    ...COLOR_OPTION,
    overlay: {
      kind: SWITCH,
      conflicts: ["animate"],
      help: "draw on the picture that was read, with -o as .png, .jpg or .svg",
    },
    ...ROUNDED_OPTION,
  });
  return addOutputOptions(addLiveOption(addAnimationOptions(command)), MAZE_FORMATS);
}

function checkTripFlags(flags: TripFlags, isOverlay: boolean): void {
  if (!isOverlay) checkMazeOutput(flags);
  if (/\.(txt|[ct]sv|json|tmj)$/i.test(flags.output ?? ""))
    refuseUnused(flags, ["color"], "does not show in that kind of file. Write a workbook or a picture.");
  if (isOverlay)
    refuseUnused(flags, ["rounded", "animate", "live"], "does not apply to a route that is drawn on the picture.");
  if (flags.color !== undefined && parseColor(flags.color) === null && isOverlay)
    throw new MazesheetError("bad-color", "A route on a picture needs a colour, and 0 is none. Choose another.");
}

/** What `walk` and `solve` share: read the maze, make the trip, show it. */
export async function runTrip(file: string, flags: TripFlags, { find, travel, needsCells }: Travel): Promise<void> {
  const isOverlay = wantsOverlay(flags);
  checkTripFlags(flags, isOverlay);
  const book = helpedByEnds(await inKindOf(flags.output, await openInput(file, flags)), flags);
  const picture = isOverlay ? pictureIn(book) : book.picture;
  const reading = picture?.read();
  if (picture && reading && !reading.sheet && !needsCells)
    return (await import("./overlay.js")).solveFreeForm(picture, reading, flags);
  const found = await find(book);
  const trail = trailColor(found, flags.color);
  progress("Finding the way", 0.45);
  const { lines = [], notes, json, ...outcome } = await travel(found, book);
  const { trip } = outcome;
  const drawn = asTravelled(outcome.drawn, trip);
  const result = {
    ...outcome,
    drawn,
    trail,
    color: flags.color,
    recording: trip?.course.recording,
    book: isWorkbook(book) ? book : undefined,
  };
  const route = picture && reading?.sheet && trip && routeOver(picture, reading, drawn, trip);
  if (isOverlay && picture && route)
    await (await import("./overlay.js")).writeRoute(flags.output as string, picture, route, flags.color);
  const written: Written = isOverlay && route ? { notes: [] } : await presentMaze(result, flags);
  const warnings = warningsOf([...notes, ...(route?.notes ?? []), ...written.notes]);
  report(flags, {
    json: flags.json
      ? { ...tripJson(drawn, trip), ...json, points: route?.points, reading: drawn.reading, warnings }
      : {},
    lines: [`${placeOf(drawn, book)}: ${drawn.reading}`, ...(trip ? [describeTrip(trip)] : []), ...lines],
    warnings,
    replay: written.replay,
    live: written.live,
    isNo: trip && trip.status !== "solved",
  });
}

export function placeOf({ sheet, range, floors }: Pick<DrawnMaze, "sheet" | "range" | "floors">, book: Book): string {
  if (floors) return listed(floors.map((floor) => onFloor(floor.sheet, floor.range)));
  return isWorkbook(book) ? `Sheet "${sheet}", ${range}` : range;
}

function tripJson({ sheet, range, walls, floors, start }: DrawnMaze, trip: Trip | undefined): object {
  const none = { start, end: null, steps: null, cost: null, path: null, loopAt: null };
  // The path says the same as the positions, the warnings as the notes, and the command line as the rules.
  const names = Object.keys(trip ?? {}).filter((name) => !["cells", "notes", "rules"].includes(name));
  const fields = trip ? Object.fromEntries(names.map((name) => [name, trip[name as keyof Trip]])) : none;
  return { status: "solved", sheet, range, walls, floors, ...fields };
}
