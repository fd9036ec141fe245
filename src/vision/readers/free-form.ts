// Reads a maze of any shape, by the room that its walls leave.
import type { Note } from "../../basics/notes.js";
import { type FreeReading, type PointEnds, type Tracing, textOf } from "../../map/picture.js";
import type { Point } from "../../maze/grid.js";
import { rectangle } from "../../maze/paths.js";
import { type End, type EndSource, isFarFromMark, type Passage, passageIn } from "../photo/ends.js";
import { CAUTIONS, freeSpaceOf, PLAIN_CAUTION } from "../photo/free-space.js";
import { type MazeDrawing, WALL } from "../photo/site.js";
import { FIRM } from "../photo/strokes.js";
import { corridorOf, type Found, isInOrBeside } from "../photo/survey.js";
import { pixelsBetween, smoothLine } from "../photo/trace-route.js";
import { STEP } from "../raster/distance.js";
import { pointOf } from "../raster/plane.js";
import { doubtOf, FALSE_WALL, FAR_FROM_MARK, notesOn, type Subject } from "./reader.js";
import { touchedSite } from "./touch-up.js";

/** More faint lines across a route than this are the paper's own. */
const MOST_FAINT_LINES = 3;

export function readFreeForm({ found }: Pick<Subject, "found">): FreeReading | undefined {
  const foundMaze = found();
  return foundMaze && freeReading(foundMaze);
}

function freeReading(found: Found): FreeReading {
  const { site, likeness } = found;
  const corridor = corridorOf(found);
  return {
    confidence: likeness,
    corridor,
    holds: (point) => isInOrBeside(site, point),
    touchedUp: (touchUps) => freeReading({ ...found, site: touchedSite(site, touchUps) }),
    wallPath: () => wallPathOf(site, corridor / site.corridor),
    trace: (ends) => trace(found, ends),
  };
}

function wallPathOf({ ink: { width, values }, toPicture }: MazeDrawing, step: number): string {
  const runs: string[] = [];
  for (let pixel = 0; pixel < values.length; pixel++) {
    const first = pixel;
    while (values[pixel] >= FIRM * WALL) pixel++;
    if (pixel > first)
      runs.push(rectangle(...toPicture([first % width, Math.floor(first / width)]), (pixel - first) * step, step));
  }
  return runs.join("");
}

function trace(found: Found, given: PointEnds): Tracing {
  const { site } = found;
  const { isLight } = found.inking;
  const passage = passageIn(site, given);
  const { space, start, end, isJoined } = passage;
  const placeOf = (pixel: number): Point => site.toPicture(pointOf(site.ink, pixel));
  const pixels = isJoined ? pixelsBetween(space, start.pixel, end.pixel) : undefined;
  const wordsFor = ({ source, pixel }: End, colour: string): string => {
    const words: Record<EndSource, string> = {
      given: "the point",
      color: `the ${colour} mark`,
      mark: "the mark",
      arrow: "the arrow",
      gap: "the gap",
      centre: "the middle",
    };
    return `${words[source]} at ${textOf(placeOf(pixel))}`;
  };
  const doubts = pixels ? doubtsAlong(passage, pixels, placeOf) : [FALSE_WALL];
  return {
    points: pixels ? smoothLine(space, pixels).map(site.toPicture) : null,
    start: placeOf(start.pixel),
    end: placeOf(end.pixel),
    reading: `Walls are the ${isLight ? "light" : "dark"} lines, on no square grid. The start is ${wordsFor(start, "green")}, and the end is ${wordsFor(end, "red")}.`,
    notes: [...notesOn(found), ...(isFarFromMark(passage) ? [FAR_FROM_MARK] : []), ...doubts],
  };
}

function doubtsAlong({ space }: Passage, pixels: readonly number[], placeOf: (pixel: number) => Point): Note[] {
  const { site, clearance } = space;
  const faint = freeSpaceOf(site, CAUTIONS[0]).walls.values;
  const crossings = pixels.filter((pixel, at) => faint[pixel] && !faint[pixels[at - 1]]);
  const tightest = pixels.reduce((best, candidate) => (clearance[candidate] < clearance[best] ? candidate : best));
  const isTight = clearance[tightest] < (PLAIN_CAUTION.door * site.door * STEP) / 2;
  return [
    ...(crossings.length > 0 && crossings.length <= MOST_FAINT_LINES
      ? [doubtOf("The route crosses a faint line, which may be a wall.", crossings.map(placeOf))]
      : []),
    ...(isTight
      ? [doubtOf("The route goes through a narrow opening, which may be a break in a wall.", [placeOf(tightest)])]
      : []),
  ];
}
