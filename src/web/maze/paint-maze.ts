import { HEAD_COLOR, toneColors, WALL_COLOR } from "../../annotate/colors.js";
import { endMarks } from "../../annotate/maze.js";
import { type Rgb, WHITE } from "../../basics/colors.js";
import type { DrawnMaze } from "../../map/drawn-maze.js";
import { planOf } from "../../map/plan.js";
import { NO_CELL } from "../../maze/grid.js";
import { FLOOR, OUTSIDE } from "../../maze/maze.js";
import { disc } from "../../maze/paths.js";
import { type Frame, stillFrame } from "../../maze/playback.js";
import { ALL_SIDES, EAST, hasSide, SOUTH } from "../../maze/sides.js";
import { drawScene } from "../../render/canvas.js";
import { cellColors, type MazeLook, mazeScene } from "../../render/maze-scene.js";
import type { Item } from "../../render/scene.js";
import { areaAt, overlap } from "../../sheet/address.js";
import { type Camera, seenBy, type ViewSize } from "./camera.js";
import { Bitmap, LEAST_DETAIL_SCALE, pixelOf } from "./paint-paper.js";

export interface MazeShown {
  readonly drawn: DrawnMaze;
  readonly look: MazeLook;
  /** Changes whenever `look.frame` shows something else. */
  readonly moment?: unknown;
}

/** From this many cells, a maze that is too small for detail is painted as a bitmap. */
const LEAST_BITMAP_CELLS = 3000;
/** Below this, the ends and the walker are too small to find, and get dots that are larger than a cell. */
const LEAST_MARK_SCALE = 9;

export class MazePainter {
  private bitmap?: { picture: Bitmap; drawn: DrawnMaze; key: string; goodUntil: number };

  /** False when it had to show a bitmap that is out of date, and should be asked again soon. */
  paint(context: CanvasRenderingContext2D, size: ViewSize, camera: Camera, picture: MazeShown): boolean {
    const { drawn } = picture;
    const { grid } = drawn.placed.maze;
    const { scale } = camera;
    const look = { ...picture.look, plan: planOf(drawn), scale };
    const isSquare = grid.shape === "square";
    const whole = areaAt({ row: 0, column: 0 }, grid.rows, grid.columns);
    const part = isSquare ? overlap(seenBy(camera, size), whole) : whole;
    const isFine = isSquare && scale < LEAST_DETAIL_SCALE && grid.size > LEAST_BITMAP_CELLS;
    const isFresh = !isFine || this.paintBitmap(context, { ...picture, look });
    const items =
      isFine || !part
        ? []
        : mazeScene(drawn, { ...look, part, isShut: true, lineWidth: Math.max(0.1, Math.min(0.25, 1.2 / scale)) })
            .items;
    const dots = scale < LEAST_MARK_SCALE ? dotsOf(picture, isFine ? 5 / scale : 3.5 / scale) : [];
    drawScene(context, { ...size, items: [...items, ...dots] }, (data) => new Path2D(data));
    return isFresh;
  }

  /** Panning reuses the bitmap, and playing remakes it only as often as leaves the page most of its time. */
  private paintBitmap(context: CanvasRenderingContext2D, { drawn, look, moment }: MazeShown): boolean {
    const key = `${moment} ${look.trail}`;
    if (
      !this.bitmap ||
      this.bitmap.drawn !== drawn ||
      (this.bitmap.key !== key && performance.now() > this.bitmap.goodUntil)
    ) {
      const started = performance.now();
      const picture = bitmapOf(
        look.frame ?? stillFrame(drawn.placed.maze),
        drawn.walls === "borders" ? 2 : 1,
        toneColors(look.trail),
        look.plan || look.heat ? cellColors(drawn, look) : undefined,
      );
      this.bitmap = { picture, drawn, key, goodUntil: performance.now() + 4 * (performance.now() - started) };
    }
    this.bitmap.picture.paint(context, drawn.placed.maze.grid);
    return this.bitmap.key === key;
  }
}

function dotsOf({ drawn: { placed }, look: { frame } }: MazeShown, radius: number): Item[] {
  const colors = new Map([...endMarks(placed)].map(([cell, { color }]) => [cell, color]));
  if (frame && frame.head !== NO_CELL) colors.set(frame.head, HEAD_COLOR);
  return [...colors].map(([cell, fill]) => ({ path: disc(placed.maze.grid.centre(cell), radius), fill }));
}

/** `colorOf` is for a map with more colours than its tones. */
function bitmapOf(
  frame: Frame,
  step: number,
  tones: readonly Rgb[],
  colorOf?: (cell: number) => Rgb | undefined,
): Bitmap {
  const { rows, columns } = frame.grid;
  const width = step * columns;
  const image = new ImageData(width, step * rows);
  const wall = pixelOf(WALL_COLOR);
  const paper = pixelOf(WHITE);
  const floors = tones.map(pixelOf);
  const pixels = new Uint32Array(image.data.buffer).fill(wall);
  const isOutside = (row: number, column: number): boolean =>
    row === rows || column === columns || frame.kindAt(row * columns + column) === OUTSIDE;
  for (let row = 0, cell = 0; row < rows; row++) {
    for (let column = 0, at = step * row * width; column < columns; column++, cell++, at += step) {
      const kind = frame.kindAt(cell);
      const own = colorOf?.(cell);
      if (kind !== FLOOR && kind !== OUTSIDE) {
        for (let line = 0; own !== undefined && line < step; line++)
          pixels.fill(pixelOf(own), at + line * width, at + line * width + step);
        continue;
      }
      pixels[at] = kind === OUTSIDE ? paper : own === undefined ? floors[frame.toneAt(cell)] : pixelOf(own);
      if (step === 1) continue;
      // The corner of a room in the open is floor too.
      if (colorOf && frame.openAt(cell) === ALL_SIDES) pixels[at + width + 1] = pixels[at];
      const east = kind === OUTSIDE ? isOutside(row, column + 1) : hasSide(frame.openAt(cell), EAST);
      const south = kind === OUTSIDE ? isOutside(row + 1, column) : hasSide(frame.openAt(cell), SOUTH);
      if (east) pixels[at + 1] = pixels[at];
      if (south) pixels[at + width] = pixels[at];
      if (kind === OUTSIDE && east && south && isOutside(row + 1, column + 1)) pixels[at + width + 1] = paper;
    }
  }
  return new Bitmap(image);
}
