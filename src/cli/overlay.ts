// Routes and walls that are drawn on the user's own picture.
import type { Canvas } from "@napi-rs/canvas";
import { parseColor } from "../basics/colors.js";
import { type PictureRoute, pointEndsOf, traced } from "../jobs/routes/solve-picture.js";
import type { OpenPicture } from "../map/book.js";
import type { DrawnMaze } from "../map/drawn-maze.js";
import { type FreeReading, type Pixels, textOf } from "../map/picture.js";
import type { Board } from "../puzzles/board.js";
import { markItems, type OverlaidMarks } from "../render/board-overlay.js";
import { renderOver, routeItems, wallItems, zoomFor } from "../render/overlay.js";
import type { Item } from "../render/scene.js";
import { sceneSvg } from "../render/svg.js";
import { loadCanvases } from "./canvas.js";
import { outputFormat, writeOutput } from "./files.js";
import { warningsOf } from "./flags.js";
import type { MazeFlags } from "./input.js";
import type { OutputFlags } from "./options.js";
import { report } from "./report.js";

const JPEG_QUALITY = 90;

function overlayFormat(path: string): string {
  return outputFormat(path, [".png", ".jpg", ".svg"], [".jpeg"]);
}

async function writeOver(path: string, pixels: Pixels, corridor: number, items: readonly Item[]): Promise<void> {
  const format = overlayFormat(path);
  const zoom = zoomFor(pixels, corridor);
  const canvas = renderOver(pixels, format === ".svg" ? [] : items, await loadCanvases(), zoom)
    .canvas as unknown as Canvas;
  const scene = { width: pixels.width, height: pixels.height, items };
  await writeOutput(
    path,
    format === ".svg"
      ? sceneSvg(scene, zoom, "A picture, drawn over", canvas.toDataURL("image/jpeg"))
      : await (format === ".png" ? canvas.encode("png") : canvas.encode("jpeg", JPEG_QUALITY)),
  );
}

export function writeRoute(path: string, picture: OpenPicture, route: PictureRoute, color?: string): Promise<void> {
  const { corridor } = picture.read();
  const items = routeItems(route, corridor, color === undefined ? undefined : (parseColor(color) ?? undefined));
  return writeOver(path, picture.pixels, corridor, items);
}

export function writeWalls(path: string, picture: OpenPicture, drawn?: DrawnMaze): Promise<void> {
  return writeOver(path, picture.pixels, picture.read().corridor, wallItems(picture.read(), drawn));
}

export function writeMarks(path: string, picture: OpenPicture, board: Board, marks: OverlaidMarks): Promise<void> {
  const items = markItems(board, marks, picture.boardPoints(board.kind));
  return writeOver(path, picture.pixels, picture.pixels.width, items);
}

/** `solve`, for a picture that has no cells. */
export async function solveFreeForm(
  picture: OpenPicture,
  reading: FreeReading,
  flags: MazeFlags & OutputFlags & { color?: string },
): Promise<void> {
  const route = traced(picture, reading, pointEndsOf(flags));
  if (flags.output !== undefined) await writeRoute(flags.output, picture, route, flags.color);
  const { status, points } = route;
  const warnings = warningsOf(route.notes);
  const [start, end] = [route.start, route.end].map(textOf);
  const none = { sheet: null, range: null, walls: null, steps: null, cost: null, path: null };
  const advice = flags.output === undefined ? " To see it, add -o solved.png." : "";
  report(flags, {
    json: { status, ...none, start, end, points, reading: route.reading, warnings },
    lines: [route.reading, points ? `Solved.${advice}` : `There is no route from ${start} to ${end}.`],
    warnings,
    isNo: !points,
  });
}
