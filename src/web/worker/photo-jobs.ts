import { MazesheetError } from "../../basics/errors.js";
import { type PictureRoute, pictureIn, solvePicture } from "../../jobs/routes/solve-picture.js";
import type { Book } from "../../map/book.js";
import type { PointEnds } from "../../map/picture.js";
import { findMaze } from "../../read/find-maze.js";
import { renderOver, routeItems, wallItems, zoomFor } from "../../render/overlay.js";
import type { Item } from "../../render/scene.js";
import { shrunk } from "../../vision/raster/resample.js";
import type { Report } from "../task.js";
import { CANVASES, MOST_CANVAS_PIXELS } from "./canvases.js";
import { offeredBook } from "./file-jobs.js";

/** `key` tells one file from another, so that a tap does not read the picture again. */
export interface PhotoOrder {
  readonly key: string;
  readonly file: File;
  readonly ends: PointEnds;
}

export interface PhotoView {
  readonly corridor: number;
  readonly hasCells: boolean;
  readonly walls: readonly Item[];
  readonly route?: PictureRoute;
  /** What is in doubt about the route, or why there is none yet. */
  readonly remarks: readonly string[];
}

let last: { readonly key: string; readonly book: Book } | undefined;

async function bookFor({ key, file }: PhotoOrder): Promise<Book> {
  if (last?.key !== key) last = { key, book: await offeredBook({ file }) };
  return last.book;
}

export const PHOTO_JOBS = {
  async solvePhoto(order: PhotoOrder, report: Report): Promise<PhotoView> {
    report("Reading the picture");
    const book = await bookFor(order);
    const reading = pictureIn(book).read();
    const seen = {
      corridor: reading.corridor,
      hasCells: !!reading.sheet,
      walls: wallItems(reading, reading.sheet && (await findMaze(book))),
    };
    try {
      const route = await solvePicture(book, order.ends);
      return { ...seen, route, remarks: route.notes.map(({ text }) => text) };
    } catch (error) {
      if (!(error instanceof MazesheetError)) throw error;
      return { ...seen, remarks: error.code === "missing-end" ? [] : [error.note.text] };
    }
  },

  async savePhoto(order: PhotoOrder, report: Report): Promise<Uint8Array> {
    report("Drawing the picture");
    const book = await bookFor(order);
    const { pixels, read } = pictureIn(book);
    const items = routeItems(await solvePicture(book, order.ends), read().corridor);
    const shrinking = Math.ceil(Math.sqrt((pixels.width * pixels.height) / MOST_CANVAS_PIXELS));
    const backdrop = shrinking > 1 ? shrunk(pixels, shrinking) : pixels;
    const route: Item = {
      scene: { width: pixels.width, height: pixels.height, items },
      at: [0, 0],
      scale: 1 / shrinking,
    };
    const zoom = zoomFor(pixels, read().corridor, MOST_CANVAS_PIXELS);
    const canvas = renderOver(backdrop, [route], CANVASES, zoom).canvas as unknown as OffscreenCanvas;
    return new Uint8Array(
      await (
        await canvas.convertToBlob({ type: /\.png$/i.test(order.file.name) ? "image/png" : "image/jpeg", quality: 0.9 })
      ).arrayBuffer(),
    );
  },
};
