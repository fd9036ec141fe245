import { type Picture, picturePng, pictureSvg } from "../render/pictures.js";
import { writeOutput } from "./files.js";

export async function writePicture(path: string, format: ".svg" | ".png", picture: Picture): Promise<void> {
  await writeOutput(
    path,
    format === ".svg"
      ? pictureSvg(picture)
      : await picturePng(picture, await (await import("./canvas.js")).loadCanvases()),
  );
}
