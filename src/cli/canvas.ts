import { createCanvas, loadImage } from "@napi-rs/canvas";
import type { Pixels } from "../formats/image/pixels.js";
import { damagedPicture } from "../formats/image/read-picture.js";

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
