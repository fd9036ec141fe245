// What is drawn over the user's own picture.
import { type Rgb, WHITE } from "../basics/colors.js";
import { MAX_PIXELS } from "../basics/limits.js";
import type { PictureRoute } from "../jobs/routes/solve-picture.js";
import type { DrawnMaze } from "../map/drawn-maze.js";
import { END_COLOR, START_COLOR } from "../map/end-marks.js";
import type { PictureReading, Pixels } from "../map/picture.js";
import type { Point } from "../maze/grid.js";
import { BLOCK, FLOOR } from "../maze/maze.js";
import { disc, lineTo, moveTo, polyline } from "../maze/paths.js";
import { hasSide } from "../maze/sides.js";
import { type Canvases, drawScene } from "./canvas.js";
import type { Item } from "./scene.js";

/** Walls come in blue, green, red and black, but hardly ever in this. */
export const OVERLAY_COLOR = 0xe6007e;
const RING_COLOR = 0xff8c00;
const WALL_COLOR = 0x00a3e0;
/** In pixels. */
const LEAST_LINE = 5;
/** Clockwise from the top left, as rows and columns. */
const CORNERS = [
  [0, 0],
  [0, 1],
  [1, 1],
  [1, 0],
  [0, 0],
];

/** A white edge lets a line show on any ground. */
export function edged(path: string, width: number, color: Rgb = OVERLAY_COLOR): Item[] {
  return [
    { path, stroke: WHITE, width: 1.4 * width },
    { path, stroke: color, width },
  ];
}

/** `corridor` is in pixels. */
export function routeItems(
  { points, start, end }: Partial<PictureRoute>,
  corridor: number,
  color: Rgb = OVERLAY_COLOR,
): Item[] {
  const path = points?.map((point, at) => (at === 0 ? moveTo(point) : lineTo(point))).join("") ?? "";
  // In a fine maze the line takes more of its corridor, or it would be a hair.
  const width = Math.max(0.28 * corridor, Math.min(0.55 * corridor, LEAST_LINE));
  return [
    ...edged(path, width, color),
    ...[start, end].flatMap((point, at) =>
      point
        ? {
            path: disc(point, 0.3 * corridor),
            fill: at ? END_COLOR : START_COLOR,
            stroke: WHITE,
            width: 0.07 * corridor,
          }
        : [],
    ),
  ];
}

/** A ring round each spot that a warning is about. */
export function ringItems(points: readonly Point[], radius: number): Item[] {
  return edged(points.map((point) => disc(point, radius)).join(""), radius / 6, RING_COLOR);
}

/** The walls as they were read. `drawn` is the maze, where the picture has cells. */
export function wallItems(reading: PictureReading, drawn?: DrawnMaze): Item[] {
  if (!reading.sheet) return [{ path: reading.wallPath(), fill: WALL_COLOR }];
  if (!drawn) return [];
  const { maze, origin } = drawn.placed;
  const parts: string[] = [];
  for (const [cell, kind] of maze.kinds.entries()) {
    const corners = CORNERS.map(([down, across]) =>
      reading.pointAt(origin.row + maze.grid.rowOf(cell) + down, origin.column + maze.grid.columnOf(cell) + across),
    );
    if (kind === BLOCK) parts.push(polyline(...corners));
    else if (kind === FLOOR && drawn.walls === "borders")
      for (let side = 0; side < 4; side++)
        if (!hasSide(maze.open[cell], side)) parts.push(polyline(corners[side], corners[side + 1]));
  }
  return [
    {
      path: parts.join(""),
      ...(drawn.walls === "blocks" ? { fill: WALL_COLOR } : { stroke: WALL_COLOR, width: 0.1 * reading.corridor }),
    },
  ];
}

/** A new canvas with the picture, and items over it. `zoom` enlarges a picture whose corridors are too narrow to draw in. */
export function renderOver(
  pixels: Pixels,
  items: readonly Item[],
  canvases: Canvases,
  zoom = 1,
): CanvasRenderingContext2D {
  const { width, height } = pixels;
  const drawing = canvases.create(width, height);
  const image = drawing.createImageData(width, height);
  image.data.set(pixels.data);
  drawing.putImageData(image, 0, 0);
  const context = zoom === 1 ? drawing : canvases.create(zoom * width, zoom * height);
  context.scale(zoom, zoom);
  if (zoom > 1) Object.assign(context, { imageSmoothingEnabled: false }).drawImage(drawing.canvas, 0, 0);
  Object.assign(context, { globalCompositeOperation: "destination-over", fillStyle: "#FFFFFF" }).fillRect(
    0,
    0,
    width,
    height,
  );
  context.globalCompositeOperation = "source-over";
  drawScene(context, { width, height, items }, canvases.pathOf);
  return context;
}

/** In pixels. A picture with narrower corridors is enlarged, so that the route fits in them. */
const LEAST_CORRIDOR = 6;

export function zoomFor({ width, height }: Pixels, corridor: number, mostPixels = MAX_PIXELS): number {
  return Math.max(
    1,
    Math.min(Math.ceil(LEAST_CORRIDOR / corridor), Math.floor(Math.sqrt(mostPixels / (width * height)))),
  );
}
