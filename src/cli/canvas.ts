import type { Canvas } from "@napi-rs/canvas";
import type { Pixels } from "../document/picture.js";
import { MazesheetError } from "../errors.js";
import { damagedPicture } from "../formats/image/header.js";
import type { Canvases } from "../picture/canvas.js";

function loadCanvas(): Promise<typeof import("@napi-rs/canvas")> {
  return import("@napi-rs/canvas").catch(() => {
    throw new MazesheetError(
      "unsupported-file",
      'PNG, JPEG and GIF need the optional package @napi-rs/canvas, which is not installed. Run "npm install @napi-rs/canvas". SVG and PDF work without it.',
    );
  });
}

export async function decodePicture(bytes: Uint8Array): Promise<Pixels> {
  const { createCanvas, loadImage } = await loadCanvas();
  try {
    const image = await loadImage(bytes);
    const context = createCanvas(image.width, image.height).getContext("2d");
    context.drawImage(image, 0, 0);
    return context.getImageData(0, 0, image.width, image.height);
  } catch {
    throw damagedPicture();
  }
}

export async function loadCanvases(): Promise<Canvases> {
  const { createCanvas, Path2D: NodePath } = await loadCanvas();
  return {
    create: (width, height) => createCanvas(width, height).getContext("2d") as unknown as CanvasRenderingContext2D,
    pathOf: (data) => new NodePath(data) as unknown as Path2D,
    toPng: (context) => (context.canvas as unknown as Canvas).encode("png"),
  };
}
