import type { Point } from "../../maze/grid.js";
import type { Area } from "../../sheet/address.js";

/** Where the maze lies on the canvas: pixels to a cell, and the pixel of its top left corner. */
export interface Camera {
  readonly scale: number;
  readonly x: number;
  readonly y: number;
}

export interface ViewSize {
  readonly width: number;
  readonly height: number;
}

export const RULER = { left: 34, top: 22 };
/** The height of the zoom buttons, in pixels. */
const ZOOM_BAR = 42;
/** Enough to bring a corner out from under the rulers or the zoom buttons. */
const EDGE_ROOM = 48;
/** Pixels to a cell. */
const LARGEST_SCALE = 90;

/** What is to be in view, in cells. */
export interface Extent extends ViewSize {
  readonly left?: number;
  readonly top?: number;
}

export function fitted(grid: Extent, size: ViewSize, hasRulers: boolean, hasZoomBar = hasRulers): Camera {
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
    x: Math.round((width + left - grid.width * scale) / 2 - (grid.left ?? 0) * scale),
    y: Math.round((height + top - grid.height * scale) / 2 - (grid.top ?? 0) * scale),
  };
}

/** Keeps the point under `pixel` where it is. */
export function zoomed({ scale, x, y }: Camera, factor: number, [atX, atY]: Point, least: number): Camera {
  const ratio = Math.max(least, Math.min(LARGEST_SCALE, scale * factor)) / scale;
  return { scale: scale * ratio, x: atX - (atX - x) * ratio, y: atY - (atY - y) * ratio };
}

/** Moves no more than it must to leave no part of the view empty that the maze could fill. */
export function heldInView({ scale, x, y }: Camera, grid: ViewSize, { width, height }: ViewSize): Camera {
  const held = (at: number, cells: number, length: number): number => {
    const first = EDGE_ROOM;
    const last = length - EDGE_ROOM - cells * scale;
    const slack = last > first - 2 * EDGE_ROOM ? EDGE_ROOM : 0;
    return Math.max(Math.min(first, last) - slack, Math.min(Math.max(first, last) + slack, at));
  };
  return { scale, x: held(x, grid.width, width), y: held(y, grid.height, height) };
}

/** The cells of a square grid that can be seen, with those beyond its edges. */
export function seenBy({ scale, x, y }: Camera, { width, height }: ViewSize): Area {
  return {
    top: Math.floor(-y / scale),
    left: Math.floor(-x / scale),
    bottom: Math.floor((height - y) / scale),
    right: Math.floor((width - x) / scale),
  };
}

export function pointAt({ scale, x, y }: Camera, [atX, atY]: Point): Point {
  return [(atX - x) / scale, (atY - y) / scale];
}

/** Moves no more than it must to have a point well in view. */
export function following(camera: Camera, [x, y]: Point, { width, height }: ViewSize): Camera {
  const shift = (pixel: number, length: number): number =>
    Math.max(length / 4 - pixel, Math.min(0, (3 * length) / 4 - pixel));
  return {
    ...camera,
    x: camera.x + shift(camera.x + x * camera.scale, width),
    y: camera.y + shift(camera.y + y * camera.scale, height),
  };
}
