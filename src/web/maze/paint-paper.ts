// What lies under and over any sheet. All but the bitmap is painted in pixels.
import type { Rgb } from "../../basics/colors.js";
import type { Point } from "../../maze/grid.js";
import { type Area, columnName, type Spot } from "../../sheet/address.js";
import { type Camera, RULER, type ViewSize } from "./camera.js";

/** A few letters beside a point. */
export interface Tag {
  readonly at: Point;
  readonly text: string;
}

/** Below this many pixels to a cell, lines between cells cannot be seen, and a large sheet is drawn as one bitmap. */
export const LEAST_DETAIL_SCALE = 5;

/** A colour as an `ImageData` holds it. */
export function pixelOf(color: Rgb): number {
  return new Uint32Array(Uint8Array.of(color >> 16, color >> 8, color, 255).buffer)[0];
}

/** A picture of a few pixels to a cell, for a sheet that is too fine to draw cell by cell. */
export class Bitmap {
  private readonly full: OffscreenCanvas;
  private half?: OffscreenCanvas;

  constructor(image: ImageData) {
    this.full = new OffscreenCanvas(image.width, image.height);
    this.full.getContext("2d")?.putImageData(image, 0, 0);
  }

  paint(context: CanvasRenderingContext2D, { width, height }: ViewSize): void {
    const zoom = (context.getTransform().a * width) / this.full.width;
    Object.assign(context, { imageSmoothingEnabled: zoom < 4, imageSmoothingQuality: "high" });
    if (zoom >= 1.5) {
      context.drawImage(this.full, 0, 0, width, height);
      return;
    }
    // Alternating walls and corridors would make moiré against the screen's pixels. Averaging each two by two removes
    // it.
    const across = this.full.width / 2;
    const down = this.full.height / 2;
    if (!this.half) {
      this.half = new OffscreenCanvas(Math.ceil(across), Math.ceil(down));
      this.half.getContext("2d")?.drawImage(this.full, 0, 0, across, down);
    }
    context.drawImage(this.half, 0, 0, across, down, 0, 0, width, height);
  }
}

export function paintTags(context: CanvasRenderingContext2D, { scale, x, y }: Camera, tags: readonly Tag[]): void {
  Object.assign(context, { font: "bold 12px system-ui, sans-serif", textAlign: "center", textBaseline: "middle" });
  for (const { at, text } of tags) {
    const width = context.measureText(text).width + 8;
    const left = x + at[0] * scale;
    const top = y + (at[1] - 0.3) * scale - 10;
    context.beginPath();
    context.roundRect(left - width / 2, top - 8, width, 16, 5);
    Object.assign(context, { fillStyle: "#1B2330" }).fill();
    Object.assign(context, { fillStyle: "#FFFFFF" }).fillText(text, left, top + 1);
  }
}

export function paintGridLines(
  context: CanvasRenderingContext2D,
  { width, height }: ViewSize,
  { scale, x, y }: Camera,
  seen: Area,
): void {
  if (scale < LEAST_DETAIL_SCALE) return;
  context.fillStyle = "#E6E9EE";
  for (let column = seen.left; column <= seen.right; column++)
    context.fillRect(Math.round(x + column * scale), 0, 1, height);
  for (let row = seen.top; row <= seen.bottom; row++) context.fillRect(0, Math.round(y + row * scale), width, 1);
}

export function paintRulers(
  context: CanvasRenderingContext2D,
  size: ViewSize,
  { scale, x, y }: Camera,
  seen: Area,
  origin: Spot,
): void {
  Object.assign(context, {
    fillStyle: "#EEF1F5",
    font: "12px system-ui, sans-serif",
    textAlign: "center",
    textBaseline: "middle",
  });
  context.fillRect(0, 0, size.width, RULER.top);
  context.fillRect(0, 0, RULER.left, size.height);
  context.fillStyle = "#CCD3DD";
  context.fillRect(0, RULER.top, size.width, 1);
  context.fillRect(RULER.left, 0, 1, size.height);
  context.fillStyle = "#526071";
  // Where there is no room for every label, every few are shown.
  const eachLabel = (
    first: number,
    last: number,
    from: number,
    pixels: number,
    use: (place: number, offset: number) => void,
  ): void => {
    const step = Math.ceil(pixels / scale);
    for (let place = Math.ceil(Math.max(0, first + from) / step) * step; place <= last + from; place += step)
      use(place, (place - from + 0.5) * scale);
  };
  eachLabel(
    seen.left,
    seen.right,
    origin.column,
    4 + 9 * columnName(Math.max(0, seen.right + origin.column)).length,
    (column, offset) => {
      if (x + offset > RULER.left + 6) context.fillText(columnName(column), x + offset, RULER.top / 2 + 1);
    },
  );
  eachLabel(seen.top, seen.bottom, origin.row, 14, (row, offset) => {
    if (y + offset > RULER.top + 6) context.fillText(String(row + 1), RULER.left / 2, y + offset);
  });
}
