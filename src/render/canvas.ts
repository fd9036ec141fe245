import { hexOf } from "../basics/colors.js";
import type { Scene } from "./scene.js";

/** A front end may give a font this name. Text is set in the machine's own where it does not. */
export const CANVAS_FONT = "Mazesheet Sans";

/** What a front end hands in to make pictures with: the browser's canvas, or one for Node. */
export interface Canvases {
  create(width: number, height: number): CanvasRenderingContext2D;
  pathOf(data: string): Path2D;
  toPng(context: CanvasRenderingContext2D): Promise<Uint8Array>;
}

export function drawScene(context: CanvasRenderingContext2D, { items }: Scene, pathOf: Canvases["pathOf"]): void {
  for (const item of items) {
    if ("scene" in item) {
      context.save();
      context.transform(item.scale, 0, 0, item.scale, ...item.at);
      if (item.turn) context.rotate((item.turn * Math.PI) / 180);
      drawScene(context, item.scene, pathOf);
      context.restore();
    } else if ("text" in item) {
      context.save();
      // Browsers will not set a font of a fraction of a pixel.
      context.transform(item.size / 100, 0, 0, item.size / 100, ...item.at);
      context.font = `${item.isBold ? "bold " : ""}100px "${CANVAS_FONT}", sans-serif`;
      context.textAlign = item.align ?? "left";
      context.fillStyle = hexOf(item.color);
      context.fillText(item.text, 0, 0);
      context.restore();
    } else if (item.path !== "") {
      const path = pathOf(item.path);
      if (item.fill !== undefined) {
        context.fillStyle = hexOf(item.fill);
        context.fill(path, item.isEvenOdd ? "evenodd" : "nonzero");
      }
      if (item.stroke !== undefined) {
        context.strokeStyle = hexOf(item.stroke);
        context.lineWidth = item.width ?? 1;
        context.lineCap = item.isSharp ? "square" : "round";
        context.lineJoin = item.isSharp ? "miter" : "round";
        context.stroke(path);
      }
    }
  }
}

/** A new canvas with the scene on white, at `scale` pixels to a unit. */
export function renderScene(scene: Scene, scale: number, canvases: Canvases): CanvasRenderingContext2D {
  const context = canvases.create(Math.ceil(scene.width * scale), Math.ceil(scene.height * scale));
  paintScene(context, scene, scale, canvases);
  return context;
}

/** The same, over all that a canvas held. */
export function paintScene(context: CanvasRenderingContext2D, scene: Scene, scale: number, canvases: Canvases): void {
  context.reset();
  context.fillStyle = "#FFFFFF";
  context.fillRect(0, 0, context.canvas.width, context.canvas.height);
  context.scale(scale, scale);
  drawScene(context, scene, canvases.pathOf);
}
