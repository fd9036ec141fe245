import { MazesheetError, unlessRefused } from "../../basics/errors.js";
import type { Note } from "../../basics/notes.js";
import { type PictureRoute, pictureIn, solvePicture } from "../../jobs/routes/solve-picture.js";
import type { Book } from "../../map/book.js";
import type { PictureHelp } from "../../map/picture.js";
import { findMaze } from "../../read/find-maze.js";
import { renderOver, routeItems, wallItems, zoomFor } from "../../render/overlay.js";
import type { Item } from "../../render/scene.js";
import type { Area } from "../../sheet/address.js";
import { cropped, shrunk } from "../../vision/raster/resample.js";
import type { Elsewhere } from "../page-name.js";
import type { Report } from "../task.js";
import { boardPageFor, isPlainMazePicture } from "./board-page.js";
import { CANVASES, MOST_CANVAS_PIXELS } from "./canvases.js";
import { offeredBook } from "./file-jobs.js";

/** All that the user has said about a picture. Points count from the top left of the crop. */
export interface PhotoEdits extends PictureHelp {
  readonly crop?: Area;
}

/** `key` tells one file from another, so that a tap does not read the picture again. */
export interface PhotoOrder {
  readonly key: string;
  readonly file: File;
  readonly edits: PhotoEdits;
}

export interface PhotoView {
  /** Absent while no maze is seen. */
  readonly corridor?: number;
  readonly hasCells: boolean;
  readonly walls: readonly Item[];
  readonly route?: PictureRoute;
  /** What is in doubt about the route, or why there is none yet. */
  readonly notes: readonly Note[];
}

let last: { readonly key: string; readonly whole: Book; crop?: string; part?: Book } | undefined;

async function bookFor({ key, file, edits: { crop, ...help } }: PhotoOrder): Promise<Book> {
  if (last?.key !== key) last = { key, whole: await offeredBook({ file }) };
  const opened = last;
  const { pixels } = pictureIn(opened.whole);
  if (crop && opened.crop !== JSON.stringify(crop)) {
    opened.part = (await import("../../vision/read-picture.js")).readPicture(cropped(pixels, crop));
    opened.crop = JSON.stringify(crop);
  }
  return pictureIn((crop && opened.part) || opened.whole).helped(help);
}

function noteOfRefusal(error: unknown): Note {
  if (error instanceof MazesheetError) return error.note;
  throw error;
}

async function viewOf(order: PhotoOrder): Promise<PhotoView> {
  const book = await bookFor(order);
  const { start, end } = order.edits;
  const reading = unlessRefused(pictureIn(book).read);
  const drawn = reading?.sheet && (await findMaze(book, { isVouchedFor: true }).catch(noteOfRefusal));
  const seen = {
    corridor: reading?.corridor,
    hasCells: !!reading?.sheet,
    walls: reading ? wallItems(reading, drawn && "placed" in drawn ? drawn : undefined) : [],
  };
  const result = await solvePicture(book, { start, end }).catch(noteOfRefusal);
  return "code" in result ? { ...seen, notes: [result] } : { ...seen, route: result, notes: result.notes };
}

export const PHOTO_JOBS = {
  /** It refuses what is no picture, and answers nothing for one that belongs here. */
  async admitPhoto(order: Omit<PhotoOrder, "edits">, report: Report): Promise<Elsewhere | undefined> {
    report("Reading the picture");
    const book = await offeredBook(order);
    last = book.picture ? { key: order.key, whole: book } : last;
    const elsewhere = (await isPlainMazePicture(book)) ? undefined : await boardPageFor(book);
    if (!elsewhere) pictureIn(book);
    return elsewhere;
  },

  async solvePhoto(order: PhotoOrder, report: Report): Promise<PhotoView> {
    report("Reading the picture");
    return viewOf(order);
  },

  async savePhoto(order: PhotoOrder, report: Report): Promise<Uint8Array> {
    report("Drawing the picture");
    const book = await bookFor(order);
    const { pixels, read } = pictureIn(book);
    const { start, end } = order.edits;
    const items = routeItems(await solvePicture(book, { start, end }), read().corridor);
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
