// Routes and walls that are drawn on the user's own picture.
import type { Canvas } from "@napi-rs/canvas";
import { parseColor } from "../basics/colors.js";
import { type PictureRoute, pointEndsOf, traced } from "../jobs/routes/solve-picture.js";
import type { DrawnMaze } from "../map/drawn-maze.js";
import { type FreeReading, type OpenPicture, textOf } from "../map/picture.js";
import { renderOver, routeItems, wallItems, zoomFor } from "../render/overlay.js";
import type { Item } from "../render/scene.js";
import { sceneSvg } from "../render/svg.js";
import { loadCanvases } from "./canvas.js";
import { outputFormat, writeOutput } from "./files.js";
import type { MazeFlags } from "./input.js";
import type { OutputFlags } from "./options.js";
import { report } from "./report.js";

const JPEG_QUALITY = 90;

function overlayFormat(path: string): string {
  return outputFormat(path, [".png", ".jpg", ".svg"], [".jpeg"]);
}

async function writeOver(path: string, picture: OpenPicture, items: readonly Item[]): Promise<void> {
  const format = overlayFormat(path);
  const { pixels } = picture;
  const zoom = zoomFor(pixels, picture.read().corridor);
  const canvas = renderOver(pixels, format === ".svg" ? [] : items, await loadCanvases(), zoom)
    .canvas as unknown as Canvas;
  const scene = { width: pixels.width, height: pixels.height, items };
  await writeOutput(
    path,
    format === ".svg"
      ? sceneSvg(scene, zoom, "A picture of a maze, drawn over", canvas.toDataURL("image/jpeg"))
      : await (format === ".png" ? canvas.encode("png") : canvas.encode("jpeg", JPEG_QUALITY)),
  );
}

export function writeRoute(path: string, picture: OpenPicture, route: PictureRoute, color?: string): Promise<void> {
  return writeOver(
    path,
    picture,
    routeItems(route, picture.read().corridor, color === undefined ? undefined : (parseColor(color) ?? undefined)),
  );
}

export function writeWalls(path: string, picture: OpenPicture, drawn?: DrawnMaze): Promise<void> {
  return writeOver(path, picture, wallItems(picture.read(), drawn));
}

/** `solve`, for a picture that has no cells. */
export async function solveFreeForm(
  picture: OpenPicture,
  reading: FreeReading,
  flags: MazeFlags & OutputFlags & { color?: string },
): Promise<void> {
  const route = traced(reading, pointEndsOf(flags));
  if (flags.output !== undefined) await writeRoute(flags.output, picture, route, flags.color);
  const { status, points, warnings } = route;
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
