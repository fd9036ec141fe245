import { type Canvas, createCanvas, loadImage, Path2D as NodePath } from "@napi-rs/canvas";
import type { Pixels } from "../formats/image/pixels.js";
import { damagedPicture } from "../formats/image/read-picture.js";
import type { Canvases } from "../picture/canvas.js";

export async function decodePicture(bytes: Uint8Array): Promise<Pixels> {
  try {
    const image = await loadImage(bytes);
    const context = createCanvas(image.width, image.height).getContext("2d");
    context.drawImage(image, 0, 0);
    return context.getImageData(0, 0, image.width, image.height);
  } catch {
    throw damagedPicture();
  }
}

export const canvases: Canvases = {
  create: (width, height) => createCanvas(width, height).getContext("2d") as unknown as CanvasRenderingContext2D,
  pathOf: (data) => new NodePath(data) as unknown as Path2D,
  toPng: (context) => (context.canvas as unknown as Canvas).encode("png"),
};
