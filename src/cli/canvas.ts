import type { Canvas } from "@napi-rs/canvas";
import { MazesheetError } from "../basics/errors.js";
import { undecodable } from "../formats/picture/picture-formats.js";
import { orientationOfPng } from "../formats/picture/png.js";
import type { Pixels } from "../map/picture.js";
import { CANVAS_FONT, type Canvases } from "../render/canvas.js";
import { builtPath } from "./files.js";

/** For each EXIF orientation from 1, where the x axis and the y axis of the stored picture point once it is upright. */
const AXES = [
  [1, 0, 0, 1],
  [-1, 0, 0, 1],
  [-1, 0, 0, -1],
  [1, 0, 0, -1],
  [0, 1, 1, 0],
  [0, 1, -1, 0],
  [0, -1, -1, 0],
  [0, -1, 1, 0],
];

function loadCanvas(): Promise<typeof import("@napi-rs/canvas")> {
  return import("@napi-rs/canvas").catch(() => {
    throw new MazesheetError(
      "unsupported-file",
      'Pictures need the optional package @napi-rs/canvas, which is not installed. Run "npm install @napi-rs/canvas". SVG and PDF work without it.',
    );
  });
}

export async function decodePicture(bytes: Uint8Array): Promise<Pixels> {
  const { createCanvas, loadImage } = await loadCanvas();
  const image = await loadImage(bytes).catch(() => Promise.reject(undecodable(bytes)));
  // The package turns a JPEG upright by itself, but not a PNG.
  const [xAcross, xDown, yAcross, yDown] = AXES[orientationOfPng(bytes) - 1] ?? AXES[0];
  const [width, height] = xAcross === 0 ? [image.height, image.width] : [image.width, image.height];
  const context = createCanvas(width, height).getContext("2d");
  context.setTransform(xAcross, xDown, yAcross, yDown, width / 2, height / 2);
  context.drawImage(image, -image.width / 2, -image.height / 2);
  return context.getImageData(0, 0, width, height);
}

export async function loadCanvases(): Promise<Canvases> {
  const { createCanvas, GlobalFonts, Path2D: NodePath } = await loadCanvas();
  // With our own font, a picture is the same on every machine, also one that has no fonts.
  for (const weight of GlobalFonts.has(CANVAS_FONT) ? [] : ["Regular", "Bold"])
    GlobalFonts.registerFromPath(builtPath(`web/NotoSans-${weight}.ttf`), CANVAS_FONT);
  return {
    create: (width, height) => createCanvas(width, height).getContext("2d") as unknown as CanvasRenderingContext2D,
    pathOf: (data) => new NodePath(data) as unknown as Path2D,
    toPng: (context) => (context.canvas as unknown as Canvas).encode("png"),
  };
}
