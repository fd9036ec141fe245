import { GIFEncoder, nearestColorIndex, quantize } from "gifenc";
import { WALL_COLOR } from "../annotate/colors.js";
import { filmOf } from "../annotate/film.js";
import { checkIsWhole } from "../annotate/replay.js";
import { NO_ANIMATION } from "../annotate/replay-sheet.js";
import { MazesheetError } from "../basics/errors.js";
import { remembering } from "../basics/remembering.js";
import { capitalised } from "../basics/words.js";
import { type BoardAnswer, standingAfter } from "../jobs/boards/solve-board.js";
import { nameOf } from "../jobs/routes/algorithms.js";
import type { Run } from "../jobs/routes/run.js";
import type { DrawnBoard } from "../map/drawn-board.js";
import type { DrawnMaze } from "../map/drawn-maze.js";
import { boardScene } from "./board-scene.js";
import { type Canvases, paintScene, renderScene } from "./canvas.js";
import { type MazeLook, mazeScene } from "./maze-scene.js";
import { type Item, padded, type Scene } from "./scene.js";

/** A longer run shows several moves in each frame. */
const MOST_FRAMES = 240;
/** Along the longer side, unless the cells would be too small. */
const USUAL_PIXELS = 640;
/** The caption is this high, unless that would make it wider than the maze, which is so many of its heights. */
const CAPTION_PIXELS = 16;
const CAPTION_LETTERS = 24;
/** In cells. */
const LONGEST_SIDE = 200;
/** The last index is for pixels that are as in the frame before, which is what keeps the file small. */
const COLORS = 63;
/** The result stays in view this long before the GIF loops. */
const LAST_FRAME_MILLISECONDS = 2000;
/** Browsers slow down anything quicker. */
const LEAST_MILLISECONDS = 20;

/** `speed` is in steps a second. */
export async function mazeGif(
  drawn: DrawnMaze,
  run: Run,
  { trail, speed, story }: Pick<MazeLook, "trail" | "story"> & { speed?: number },
  canvases: Canvases,
): Promise<Uint8Array> {
  checkIsWhole(run);
  const { lastFrame, fold, frameAt } = filmOf(run, MOST_FRAMES);
  const { width, height } = drawn.placed.maze.grid;
  const size = Math.min(CAPTION_PIXELS / scaleFor(Math.max(width, height)), width / CAPTION_LETTERS);
  const sceneAt = (index: number): Scene => {
    // The names of floors stand above them.
    const scene = padded(
      mazeScene(drawn, { frame: frameAt(index), trail, story, isShut: true }),
      drawn.floors ? 0.5 : 0,
    );
    const line = (text: string, row: number): Item => ({
      text,
      at: [0, scene.height + 1.4 * size * row],
      size,
      color: WALL_COLOR,
      isBold: row === 1,
    });
    const caption = [line(nameOf(run.recording.algorithm), 1), line(capitalised(run.tally), 2)];
    return { ...scene, height: scene.height + Math.ceil(3 * size), items: [...scene.items, ...caption] };
  };
  return gifOf(drawn.placed.maze.grid, lastFrame, sceneAt, speed ? (1000 * fold) / speed : 60, canvases);
}

export function boardGif(
  { board, size }: DrawnBoard,
  answer: BoardAnswer,
  speed: number | undefined,
  canvases: Canvases,
): Promise<Uint8Array> {
  const sceneAt = (index: number): Scene => boardScene(board, { ...standingAfter(answer, index), lineWidth: 1 / 16 });
  return gifOf({ width: size, height: size }, answer.steps.length, sceneAt, 1000 / (speed ?? 2), canvases);
}

function scaleFor(side: number): number {
  return Math.max(4, Math.min(32, 4 * Math.floor(USUAL_PIXELS / 4 / side)));
}

async function gifOf(
  size: Omit<Scene, "items">,
  lastFrame: number,
  sceneAt: (index: number) => Scene,
  milliseconds: number,
  canvases: Canvases,
): Promise<Uint8Array> {
  const side = Math.max(size.width, size.height);
  if (side > LONGEST_SIDE)
    throw new MazesheetError("too-large", `A GIF shows at most ${LONGEST_SIDE} cells across. Write a .png.`, {
      remedies: [NO_ANIMATION],
    });
  const scale = scaleFor(side);
  const context = renderScene(padded(sceneAt(0), 0.5), scale, canvases);
  const imageAt = (index: number): ImageData => {
    paintScene(context, padded(sceneAt(index), 0.5), scale, canvases);
    return context.getImageData(0, 0, context.canvas.width, context.canvas.height);
  };
  const samples = [1, 2, 4].map((quarters) => imageAt(Math.ceil((lastFrame * quarters) / 4)).data);
  const pixels = new Uint8ClampedArray(3 * samples[0].length);
  for (const [index, sample] of samples.entries()) pixels.set(sample, index * sample.length);
  const colors = quantize(pixels, COLORS);
  const palette = Array.from({ length: COLORS + 1 }, (_, index) => colors[index] ?? [0, 0, 0]);
  const encoder = GIFEncoder();
  const indexOf = remembering((pixel: number) =>
    nearestColorIndex(colors, [...new Uint8Array(Uint32Array.of(pixel).buffer, 0, 3)]),
  );
  let before: Uint32Array | undefined;
  for (let index = 0; index <= lastFrame; index++) {
    const { data, width, height } = imageAt(index);
    const frame = new Uint32Array(data.buffer, data.byteOffset, width * height);
    const changes = new Uint8Array(frame.length).fill(COLORS);
    for (let at = 0; at < frame.length; at++) if (!before || frame[at] !== before[at]) changes[at] = indexOf(frame[at]);
    const delay =
      index === lastFrame ? LAST_FRAME_MILLISECONDS : Math.max(LEAST_MILLISECONDS, Math.min(60_000, milliseconds));
    encoder.writeFrame(changes, width, height, {
      palette: before ? undefined : palette,
      delay,
      transparent: true,
      transparentIndex: COLORS,
      dispose: 1,
    });
    before = frame;
    // Node frees a canvas's pixels only between tasks, so without a pause every frame would stay in memory.
    await new Promise((resume) => setTimeout(resume));
  }
  encoder.finish();
  return encoder.bytes();
}
