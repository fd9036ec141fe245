import type { DrawnMaze } from "../../map/drawn-maze.js";
import { fitted } from "./camera.js";
import { MazePainter } from "./paint-maze.js";

/** In pixels, at twice the size that it is shown in. */
const THUMBNAIL = { width: 112, height: 80 };

export function thumbnailOf(drawn: DrawnMaze): ImageData {
  const canvas = Object.assign(document.createElement("canvas"), THUMBNAIL);
  const context = canvas.getContext("2d") as CanvasRenderingContext2D;
  const camera = fitted(drawn.placed.maze.grid, THUMBNAIL, false);
  context.setTransform(camera.scale, 0, 0, camera.scale, camera.x, camera.y);
  new MazePainter().paint(context, THUMBNAIL, camera, { drawn, look: {} });
  return context.getImageData(0, 0, THUMBNAIL.width, THUMBNAIL.height);
}
