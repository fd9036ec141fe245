// Books in, and the mazes in them.

import { type CarveOptions, carve } from "../annotate/carve-into.js";
import { INTO_OPTIONS } from "../annotate/into-options.js";
import { clearTrail as clearTrailJob } from "../annotate/trail.js";
import { callback, fieldsOf, isObject, objectThat, TEXT, taken } from "../basics/kinds.js";
import { checkOptions } from "../basics/options.js";
import * as formats from "../formats/open.js";
import { createWorkbook as createWorkbookJob, type Workbook } from "../formats/xlsx/workbook.js";
import type { GeneratedMaze } from "../jobs/generate/generate.js";
import { GENERATE_OPTIONS } from "../jobs/generate/options.js";
import type { Book } from "../map/book.js";
import type { DrawnMaze } from "../map/drawn-maze.js";
import * as recognise from "../read/find-maze.js";
import type { FindOptions } from "../read/find-options.js";
import { AREA_OPTIONS } from "../read/find-options.js";
import type { Edits } from "../sheet/edits.js";
import { withAsked } from "./mazes.js";
import { FIND_OPTIONS, withUnknown } from "./options.js";

type Helpers = formats.Helpers;

const BYTES = objectThat<Uint8Array | ArrayBuffer>(
  "the bytes of a file",
  (given) => typeof given.byteLength === "number",
);
const BOOK = objectThat<Book>(
  "a book from openFile or openWorkbook",
  ({ readSheet }) => typeof readSheet === "function",
);
const EDITS = objectThat<Edits>(
  "a list of edits, such as paintTrail or drawMaze gives",
  (given) => Array.isArray(given) && Array.from(given).every(isEdit),
);

const HELPERS = fieldsOf(
  {},
  { encoding: TEXT, readBeside: callback(), decodePicture: callback(), convertWorkbook: callback() },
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
  taken("helpers", helpers ?? {}, HELPERS);
  const book = await formats.openFile(taken("The content", content, BYTES), helpers ?? {});
  return formats.isWorkbook(book) ? checkingEdits(book) : book;
}

/** A new workbook, made by edits that add its sheets. */
export async function createWorkbook(edits: Edits): Promise<Uint8Array<ArrayBuffer>> {
  return createWorkbookJob(taken("The edits", edits, EDITS));
}

/** The one maze that the options point to. */
export async function findMaze(book: Book, options?: FindOptions): Promise<DrawnMaze> {
  const asked = checkOptions(FIND_OPTIONS, options);
  return withUnknown(withAsked(await recognise.findMaze(bookIn(book), asked), asked), options);
}

/** Every maze in a book, with whatever ends it marks. One that `findMaze` would ask about has that as a warning. */
export async function findMazes(book: Book, options?: FindOptions): Promise<DrawnMaze[]> {
  const asked = checkOptions(FIND_OPTIONS, options);
  const found = await recognise.findMazes(bookIn(book), asked);
  return found.map((drawn) => withUnknown(withAsked(drawn, asked), options));
}

/** Generates a maze that fills a range of an existing sheet, with the edits that draw it there. */
export async function carveInto(book: Book, options: CarveOptions): Promise<{ maze: GeneratedMaze; edits: Edits }> {
  const { maze, edits } = await carve(bookIn(book), checkOptions({ ...GENERATE_OPTIONS, ...INTO_OPTIONS }, options));
  return { maze: withUnknown(maze, options), edits };
}

/** Takes our trail off every sheet that has one, or off the one named. Each cell gets back the fill that it had. */
export async function clearTrail(book: Book, options: { readonly sheet?: string } = {}): Promise<Edits> {
  return clearTrailJob(bookIn(book), checkOptions(AREA_OPTIONS, options));
}
