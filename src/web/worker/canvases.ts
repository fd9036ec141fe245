import { undecodable } from "../../formats/picture/picture-formats.js";
import type { Pixels } from "../../map/picture.js";
import type { Canvases } from "../../render/canvas.js";

/** Older iOS gives no canvas of more pixels than a square of this side. */
const SAFE_SIDE = 4096;
export const MOST_CANVAS_PIXELS = SAFE_SIDE ** 2;

export const CANVASES: Canvases = {
  create: (width, height) => new OffscreenCanvas(width, height).getContext("2d") as unknown as CanvasRenderingContext2D,
  pathOf: (data) => new Path2D(data),
  toPng: async ({ canvas }) =>
    new Uint8Array(await (await (canvas as unknown as OffscreenCanvas).convertToBlob()).arrayBuffer()),
};

/** It reads a band of rows at a time, so that a large photo needs no large canvas. */
export async function decodePicture(bytes: Uint8Array): Promise<Pixels> {
  const image = await createImageBitmap(new Blob([bytes as BlobPart])).catch(() => Promise.reject(undecodable(bytes)));
  const { width, height } = image;
  const bandHeight = Math.min(height, Math.floor(MOST_CANVAS_PIXELS / width));
  const context = CANVASES.create(width, bandHeight);
  const data = new Uint8ClampedArray(4 * width * height);
  for (let top = 0; top < height; top += bandHeight) {
    context.clearRect(0, 0, width, bandHeight);
    context.drawImage(image, 0, -top);
    data.set(context.getImageData(0, 0, width, Math.min(bandHeight, height - top)).data, 4 * width * top);
  }
  image.close();
  return { width, height, data };
}
