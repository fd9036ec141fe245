import type { COLOR_OPTION } from "../annotate/trail.js";
import { trailColor } from "../annotate/trail.js";
import type { Rgb } from "../basics/colors.js";
import { MazesheetError } from "../basics/errors.js";
import { MAX_PIXELS } from "../basics/limits.js";
import type { Options } from "../basics/options.js";
import { grouped } from "../basics/words.js";
import type { BoardAnswer } from "../jobs/boards/solve-board.js";
import { asTravelled, finalFrame, type Trip } from "../jobs/routes/trip.js";
import type { DrawnBoard } from "../map/drawn-board.js";
import type { DrawnMaze } from "../map/drawn-maze.js";
import { planOf } from "../map/plan.js";
import { kindOf } from "../puzzles/index.js";
import { boardScene } from "./board-scene.js";
import { type Canvases, renderScene } from "./canvas.js";
import { withCredit, withErrand } from "./errand.js";
import { LINE_WIDTH, mazeScene } from "./maze-scene.js";
import type { ROUNDED_OPTION } from "./picture-options.js";
import { padded, type Scene } from "./scene.js";
import { sceneSvg } from "./svg.js";
import type { Quest } from "./theme.js";

/** A scene with its margin, and the pixels to a unit that suit it. */
export interface Picture {
  readonly scene: Scene;
  readonly scale: number;
  /** For those who cannot see it. */
  readonly title: string;
}

export interface PictureOptions extends Options<typeof COLOR_OPTION & typeof ROUNDED_OPTION> {
  /** Draws this trip's route. */
  readonly trip?: Trip;
  /** @internal */
  readonly errand?: Quest;
  /** @internal */
  readonly heat?: (cell: number) => Rgb | undefined;
}

/** Along the longer side of a picture, unless its cells would be too small. */
const USUAL_PIXELS = 2000;
/** Pixels to a cell, below which an end fills its cell in place of a dot. */
const LEAST_DOT_SCALE = 8;

/** Powers of two keep the edges of square cells and their lines on whole pixels. */
function scaleFor(width: number, height: number, least: number): number {
  const fits = (scale: number): boolean => (width + 2) * (height + 2) * scale * scale <= MAX_PIXELS;
  const scales = [32, 16, 8, 4, 2, 1].filter((scale) => scale >= least && fits(scale));
  if (scales.length > 0)
    return scales.find((scale) => scale * Math.max(width, height) <= USUAL_PIXELS || scale <= 4 * least) ?? least;
  throw new MazesheetError(
    "too-large",
    `That picture would pass the limit of ${grouped(MAX_PIXELS)} pixels. Choose a smaller size, or write a workbook.`,
  );
}

/** @internal */
export function mazePicture(asRead: DrawnMaze, { trip, color, heat, rounded, errand }: PictureOptions = {}): Picture {
  const drawn = asTravelled(asRead, trip);
  const { width, height } = drawn.placed.maze.grid;
  const isFine = rounded || errand || drawn.placed.letters || ["weave", "fitted"].includes(drawn.grid.shape);
  const scale = scaleFor(width, height, drawn.walls === "blocks" ? 1 : 4) * (isFine && width * height < 2500 ? 2 : 1);
  const route = trip?.course.cells;
  const trail = color === undefined ? undefined : trailColor(drawn, color);
  const look = {
    route,
    story: trip?.course.story,
    plan: planOf(drawn),
    scale,
    trail,
    heat,
    isRounded: rounded,
    hasSolidEnds: drawn.walls === "blocks" && scale < LEAST_DOT_SCALE,
    frame: route ? undefined : finalFrame(drawn, trip),
    lineWidth: LINE_WIDTH * (scale < 16 ? 2 : drawn.grid.shape === "fitted" ? 0.65 : 1),
  };
  const scene = padded(mazeScene(drawn, look), 1);
  return {
    scene: errand ? withCredit(withErrand(scene, drawn, errand, "colour"), errand) : scene,
    scale,
    title: route ? "A maze and its route" : "A maze",
  };
}

/** @internal */
export function boardPicture({ board }: DrawnBoard, answer?: BoardAnswer): Picture {
  const scale = scaleFor(board.size, board.size, 4) * (board.regions ? 2 : 1);
  return {
    scene: padded(
      boardScene(board, { marks: answer?.squares.length ? answer.squares : undefined, lineWidth: 1 / 16 }),
      0.5,
    ),
    scale,
    title: `A ${kindOf(board).noun}`,
  };
}

export function pictureSvg({ scene, scale, title }: Picture): string {
  return sceneSvg(scene, scale, title);
}

export function picturePng({ scene, scale }: Picture, canvases: Canvases): Promise<Uint8Array> {
  return canvases.toPng(renderScene(scene, scale, canvases));
}

/** A maze of any shape as SVG. */
export function mazeSvg(drawn: DrawnMaze, options: PictureOptions = {}): string {
  return pictureSvg(mazePicture(drawn, options));
}

export function boardSvg(drawn: DrawnBoard, answer?: BoardAnswer): string {
  return pictureSvg(boardPicture(drawn, answer));
}
