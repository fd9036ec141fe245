import type { Grid, Point } from "../../maze/grid.js";

/** Where the maze lies on the canvas: pixels to a cell, and the pixel of its top left corner. */
export interface Camera {
  readonly scale: number;
  readonly x: number;
  readonly y: number;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

export const RULER = { left: 34, top: 22 };
const ZOOM_BAR = 26;
const LARGEST_SCALE = 90;

export function fitted(grid: Grid, size: Size, hasRulers: boolean, hasZoomBar = hasRulers): Camera {
  const { width } = size;
  const { left, top } = hasRulers ? RULER : { left: 0, top: 0 };
  // The zoom buttons must not cover the corner, where the end often is.
  const height = size.height - (hasZoomBar ? ZOOM_BAR : 0);
  const room = Math.min(
    (width - left - 8) / (grid.width + 1),
    (height - top - 8) / (grid.height + 1),
    LARGEST_SCALE / 1.5,
  );
  const scale = Math.max(0.01, room > 12 ? Math.floor(room) : room);
  return {
    scale,
    x: Math.round((width + left - grid.width * scale) / 2),
    y: Math.round((height + top - grid.height * scale) / 2),
  };
}

/** Keeps the point under `pixel` where it is. */
export function zoomed({ scale, x, y }: Camera, factor: number, [atX, atY]: Point, least: number): Camera {
  const ratio = Math.max(least, Math.min(LARGEST_SCALE, scale * factor)) / scale;
  return { scale: scale * ratio, x: atX - (atX - x) * ratio, y: atY - (atY - y) * ratio };
}

export function pointAt({ scale, x, y }: Camera, [atX, atY]: Point): Point {
  return [(atX - x) / scale, (atY - y) / scale];
}

/** Moves no more than it must to have a point well in view. */
export function following(camera: Camera, [x, y]: Point, { width, height }: Size): Camera {
  const shift = (pixel: number, length: number): number =>
    Math.max(length / 4 - pixel, Math.min(0, (3 * length) / 4 - pixel));
  return {
    ...camera,
    x: camera.x + shift(camera.x + x * camera.scale, width),
    y: camera.y + shift(camera.y + y * camera.scale, height),
  };
}
