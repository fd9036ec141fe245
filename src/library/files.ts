// Books in, and the mazes in them.

import { type CarveOptions, carve } from "../annotate/carve-into.js";
import { clearTrail as clearTrailJob } from "../annotate/trail.js";
import * as formats from "../formats/open.js";
import { createWorkbook as createWorkbookJob, type Workbook } from "../formats/xlsx/workbook.js";
import type { GeneratedMaze } from "../jobs/generate/generate.js";
import { WITH_LOOKS } from "../jobs/routes/map-reader.js";
import type { Book } from "../map/book.js";
import type { DrawnMaze } from "../map/drawn-maze.js";
import * as recognise from "../read/find-maze.js";
import type { FindOptions } from "../read/find-options.js";
import type { Edits } from "../sheet/edits.js";
import { FUNCTION, isObject, optionsIn, SWITCH, such, TEXT, taken } from "./arguments.js";
import { handedOut } from "./mazes.js";
import { AREA, FIND, GENERATE, withUnknown } from "./options.js";

type Helpers = formats.Helpers;

const BYTES = such<Uint8Array | ArrayBuffer>("the bytes of a file", (given) => typeof given.byteLength === "number");
const BOOK = such<Book>("a book from openFile or openWorkbook", ({ readSheet }) => typeof readSheet === "function");
const EDITS = such<Edits>(
  "a list of edits, such as paintTrail or drawMaze gives",
  (given) => Array.isArray(given) && Array.from(given).every(isEdit),
);

function isEdit(edit: unknown): boolean {
  if (!isObject(edit) || typeof edit.op !== "string" || typeof edit.sheet !== "string") return false;
  return edit.op !== "cells" || typeof edit.changeAt === "function";
}

/** @internal */
export const bookIn = (book: Book): Book => taken("The first argument", book, BOOK);

function checkingEdits(book: Workbook): Workbook {
  return { ...book, save: async (edits) => book.save(taken("The edits", edits, EDITS)) };
}

/** Opens an .xlsx or .xlsm file. */
export async function openWorkbook(content: Uint8Array | ArrayBuffer): Promise<Workbook> {
  return checkingEdits(await formats.openWorkbook(taken("The content", content, BYTES)));
}

/** Opens a file of any format that we read, telling it by content. */
export async function openFile(content: Uint8Array | ArrayBuffer, helpers: Helpers = {}): Promise<Book | Workbook> {
  optionsIn(helpers, { encoding: TEXT, readBeside: FUNCTION, decodePicture: FUNCTION, convertWorkbook: FUNCTION });
  const book = await formats.openFile(taken("The content", content, BYTES), helpers ?? {});
  return formats.isWorkbook(book) ? checkingEdits(book) : book;
}

/** A new workbook, made by edits that add its sheets. */
export async function createWorkbook(edits: Edits): Promise<Uint8Array<ArrayBuffer>> {
  return createWorkbookJob(taken("The edits", edits, EDITS));
}

/** The one maze that the options point to. */
export async function findMaze(book: Book, options?: FindOptions): Promise<DrawnMaze> {
  const asked = optionsIn(options, FIND);
  return withUnknown(handedOut(await recognise.findMaze(bookIn(book), asked), { reader: WITH_LOOKS, asked }), options);
}

/** Every maze in a book, with whatever ends it marks. One that `findMaze` would ask about has that as a warning. */
export async function findMazes(book: Book, options?: FindOptions): Promise<DrawnMaze[]> {
  const asked = optionsIn(options, FIND);
  const found = await recognise.findMazes(bookIn(book), asked);
  return found.map((drawn) => withUnknown(handedOut(drawn, { reader: WITH_LOOKS, asked }), options));
}

/** Generates a maze that fills a range of an existing sheet, with the edits that draw it there. */
export async function carveInto(book: Book, options: CarveOptions): Promise<{ maze: GeneratedMaze; edits: Edits }> {
  const { maze, edits } = await carve(bookIn(book), optionsIn(options, { ...GENERATE, ...AREA, force: SWITCH }));
  return { maze: withUnknown(handedOut(maze, { reader: WITH_LOOKS }), options), edits };
}

/** Takes our trail off every sheet that has one, or off the one named. Each cell gets back the fill that it had. */
export async function clearTrail(book: Book, options: { readonly sheet?: string } = {}): Promise<Edits> {
  return clearTrailJob(bookIn(book), optionsIn(options, { sheet: TEXT }));
}
