// Reads a maze of any shape, by the room that its walls leave.
import { type FreeReading, type PointEnds, type Tracing, textOf } from "../../map/picture.js";
import type { Point } from "../../maze/grid.js";
import { rectangle } from "../../maze/paths.js";
import { type End, type EndSource, isFarFromMark, type Passage, passageIn } from "../photo/ends.js";
import { CAUTIONS, freeSpaceOf, PLAIN_CAUTION } from "../photo/free-space.js";
import { type MazeDrawing, WALL } from "../photo/site.js";
import { FIRM } from "../photo/strokes.js";
import type { Found } from "../photo/survey.js";
import { pixelsBetween, smoothLine } from "../photo/trace-route.js";
import { STEP } from "../raster/distance.js";
import { pointOf } from "../raster/plane.js";
import { doubtOf, FALSE_WALL, FAR_FROM_MARK, notesOn, type Subject } from "./reader.js";

/** More faint lines across a route than this are the paper's own. */
const MOST_FAINT_LINES = 3;

export function readFreeForm({ found }: Subject): FreeReading | undefined {
  const foundMaze = found();
  if (!foundMaze) return undefined;
  const { site, likeness } = foundMaze;
  const origin = site.toPicture([0, 0]);
  const step = site.toPicture([1, 0]);
  return {
    confidence: likeness,
    corridor: site.corridor * (step[0] - origin[0]),
    wallPath: () => wallPathOf(site, step[0] - origin[0]),
    trace: (ends) => trace(foundMaze, ends),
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
  const doubts = pixels ? doubtsAlong(passage, pixels, (pixel) => textOf(placeOf(pixel))).map(doubtOf) : [FALSE_WALL];
  return {
    points: pixels ? smoothLine(space, pixels).map(site.toPicture) : null,
    start: placeOf(start.pixel),
    end: placeOf(end.pixel),
    reading: `Walls are the ${isLight ? "light" : "dark"} lines, on no square grid. The start is ${wordsFor(start, "green")}, and the end is ${wordsFor(end, "red")}.`,
    notes: [...notesOn(found), ...(isFarFromMark(passage) ? [FAR_FROM_MARK] : []), ...doubts],
  };
}

function doubtsAlong({ space }: Passage, pixels: readonly number[], nameOf: (pixel: number) => string): string[] {
  const { site, clearance } = space;
  const faint = freeSpaceOf(site, CAUTIONS[0]).walls.values;
  const crossings = pixels.filter((pixel, at) => faint[pixel] && !faint[pixels[at - 1]]);
  const tightest = pixels.reduce((best, candidate) => (clearance[candidate] < clearance[best] ? candidate : best));
  const isTight = clearance[tightest] < (PLAIN_CAUTION.door * site.door * STEP) / 2;
  return [
    ...(crossings.length > 0 && crossings.length <= MOST_FAINT_LINES
      ? [`The route crosses a faint line at ${nameOf(crossings[0])}, which may be a wall.`]
      : []),
    ...(isTight
      ? [`The route goes through a narrow opening at ${nameOf(tightest)}, which may be a break in a wall.`]
      : []),
  ];
}
